"""The word list filed by anagram, and the words that a rack can make with some tiles on a board."""

from __future__ import annotations

from array import array
from collections.abc import Iterable
from itertools import accumulate

from boggle_tui.engine import bits, trie
from boggle_tui.engine.scrabble.search import codes
from boggle_tui.engine.scrabble.search.codes import table
from boggle_tui.engine.scrabble.search.racks import Rack

EMPTY = codes.EMPTY
LINE = codes.LINE
WORD = trie.WORD
ONE = 1  # 64 bits wide when compiled, unlike a literal


def sieve_bits(key: int) -> int:
    """The two bits that stand for `key` in one slot of a Bloom filter."""
    return (ONE << (key >> 40 & 63)) | (ONE << (key >> 46 & 63))


class Anagrams:
    """Word `n` has the key `keys[n]`, and its letters in `text` from `n * LINE`.

    The words whose keys end alike are numbered from `starts[key & bucket_mask]`. Most keys that a
    search tries are of no word, so two small Bloom filters turn them away first: `whole` knows the
    keys of words, and `nearly` those of words that lack one letter.
    """

    def __init__(self, words: trie.Trie, banned: Iterable[str] = ()) -> None:
        self.letters, self.first = words.letters[:], words.first
        for word in banned:
            if (node := words.node(word)) is not None:
                self._ban(node)
        self.letter_keys = codes.KEYS
        self.path = table(LINE)
        buckets = 1 << max(len(words).bit_length(), 8)
        self.bucket_mask = buckets - 1
        self.whole_mask, self.nearly_mask = buckets // 8 - 1, buckets // 2 - 1
        self.whole = array("Q", [0]) * (self.whole_mask + 1)
        self.nearly = array("Q", [0]) * (self.nearly_mask + 1)
        self.keys = array("Q", [0]) * len(words)
        self.text = bytearray([EMPTY]) * (len(words) * LINE)
        self.starts = counts = array("I", [0]) * (buckets + 1)
        self._walk(0, 0, 0, False)
        self.starts = array("I", accumulate(counts))
        self._walk(0, 0, 0, True)

    def _ban(self, node: int) -> None:
        self.letters[node] &= ~WORD

    def _walk(self, node: int, length: int, key: int, filing: bool) -> None:
        """Visit each word below `node`: once to count the buckets, and once to fill them."""
        children = self.letters[node] & ~WORD
        if length > 1 and self.letters[node] & WORD:
            if filing:
                self._file(length, key)
            else:
                self.starts[key & self.bucket_mask] += 1
        child = self.first[node]
        while children and length < LINE - 1:
            letter = self.path[length] = bits.lowest(children)
            self._walk(child, length + 1, key + self.letter_keys[letter], filing)
            children &= children - 1
            child += 1

    def _file(self, length: int, key: int) -> None:
        self.starts[key & self.bucket_mask] -= 1
        word = self.starts[key & self.bucket_mask]
        self.keys[word] = key
        self.whole[key & self.whole_mask] |= sieve_bits(key)
        for place in range(length):
            self.text[word * LINE + place] = self.path[place]
            rest = key - self.letter_keys[self.path[place]]
            self.nearly[rest & self.nearly_mask] |= sieve_bits(rest)

    def may_spell(self, key: int) -> bool:
        return not sieve_bits(key) & ~self.whole[key & self.whole_mask]

    def may_nearly_spell(self, key: int) -> bool:
        return not sieve_bits(key) & ~self.nearly[key & self.nearly_mask]


class Shortlist:
    """The words that one rack makes, remembered because many spans hold the same letters.

    Entry `n` is the word at `words[n]` in the text. The low byte of `sources[n]` is the subset
    of the rack that makes it, and each byte above is one more than a blank's letter.
    """

    def __init__(self, anagrams: Anagrams, rack: Rack, alphabet: int) -> None:
        self.anagrams, self.rack, self.alphabet = anagrams, rack, alphabet
        self.asked, self.begins, self.ends = table(1024), table(1024), table(1024)
        self.sifted_keys, self.sifted_sources = table(128), table(128)
        self.firsts, self.lasts = table(128), table(128)
        self.era = self.room = self.sifted = 0
        self.grow()

    def grow(self) -> None:
        self.room = max(4 * self.room, 4096)
        self.words, self.sources = array("I", [0]) * self.room, array("Q", [0]) * self.room

    def clear(self) -> None:
        self.era += 64
        self.size = 0
        self.overflowed = False

    def look_up(self, through: int, group: int) -> int:
        """Where `begins` and `ends` bound the words of a group plus the key `through`."""
        slot = (through + group) & 1023
        if self.asked[slot] != through + group + self.era:
            self.asked[slot] = through + group + self.era
            self.begins[slot] = self.size
            self._add_group(through, group)
            self.ends[slot] = self.size
        return slot

    def _add_group(self, through: int, group: int) -> None:
        blanks = group & 7
        for member in range(group * 64, group * 64 + self.rack.group_sizes[group]):
            subset = self.rack.members[member]
            if blanks:
                self._try_blanks(through + self.rack.keys[subset], subset, blanks, self.alphabet)
            else:
                self._sift(through + self.rack.keys[subset], subset)
        self._add_sifted()

    def _try_blanks(self, key: int, source: int, blanks: int, letters: int) -> None:
        """Try `letters` for the blanks in alphabetical order, so that each choice comes once."""
        if blanks == 1 and not self.anagrams.may_nearly_spell(key):
            return
        while letters:
            letter = bits.lowest(letters)
            longer = key + self.anagrams.letter_keys[letter]
            chosen = source | (letter + ONE) << 8 * blanks
            if blanks > 1:
                self._try_blanks(longer, chosen, blanks - 1, letters)
            else:
                self._sift(longer, chosen)
            letters &= letters - 1
        if self.sifted > 64:
            self._add_sifted()

    def _sift(self, key: int, source: int) -> None:
        """Hold on to a key that may be a word's. No branch, for none could be predicted."""
        self.sifted_keys[self.sifted], self.sifted_sources[self.sifted] = key, source
        self.sifted += self.anagrams.may_spell(key)

    def _add_sifted(self) -> None:
        # In loops of their own, the reads from far-flung memory overlap.
        for held in range(self.sifted):
            bucket = self.sifted_keys[held] & self.anagrams.bucket_mask
            self.firsts[held] = self.anagrams.starts[bucket]
            self.lasts[held] = self.anagrams.starts[bucket + 1]
        for held in range(self.sifted):
            if self.size + self.lasts[held] - self.firsts[held] > self.room:
                self.overflowed = True
                break
            for word in range(self.firsts[held], self.lasts[held]):
                self.words[self.size], self.sources[self.size] = (
                    word * LINE,
                    self.sifted_sources[held],
                )
                self.size += self.anagrams.keys[word] == self.sifted_keys[held]
        self.sifted = 0
