"""The word list filed by anagram, and the words that a rack can make with some tiles on a board."""

from __future__ import annotations

from array import array
from collections.abc import Iterable

from boggle_tui.engine import bits, gil, nodes
from boggle_tui.engine.bits import table
from boggle_tui.engine.scrabble.search import codes
from boggle_tui.engine.scrabble.search.racks import Rack
from boggle_tui.engine.trie import Trie

# A `Shortlist`'s sizes are powers of two. The few slots of one rack stay in the processor's cache.
LEAST_ROOM, FEW_SLOTS = 4096, 1024
# This many words keep a simulation's racks from one candidate to the next.
ROOM_TO_REMEMBER, WORDS_A_SLOT = 1 << 18, 8


class Anagrams:
    """Word `n` has the key `keys[n]`, and its letters in `text` from `n * LINE`.

    Only words shorter than `LINE` are filed, so each is followed by `EMPTY` within its own room.
    The words whose keys end alike are numbered from `starts[key & bucket_mask]`.

    Most keys that a search tries belong to no word, so two small Bloom filters turn them away
    first: `whole` knows the keys of words, and `nearly` those of words that lack one letter.
    Each table is indexed by a key and its own mask, which is less than its length.

    `letters` and `first` are the trie without the banned words.
    """

    def __init__(self, words: Trie, banned: Iterable[str] = ()) -> None:
        self.letters, self.first = words.copy_of_letters(), words.first
        for word in banned:
            if (node := words.node(word)) is not None:
                self._ban(node)
        self.letter_keys = codes.KEYS
        self.path = table(codes.LINE)
        buckets = 1 << max(len(words).bit_length(), 8)
        self.bucket_mask = buckets - 1
        self.whole_mask, self.nearly_mask = buckets // 8 - 1, buckets // 2 - 1
        self.whole = array("Q", [0]) * (self.whole_mask + 1)
        self.nearly = array("Q", [0]) * (self.nearly_mask + 1)
        self.keys = array("Q", [0]) * len(words)
        self.text = bytearray([codes.EMPTY]) * (len(words) * codes.LINE)
        self.starts = array("I", [0]) * (buckets + 1)
        state = gil.release()
        self._walk(nodes.ROOT, 0, 0, False)
        self._add_up_counts()
        self._walk(nodes.ROOT, 0, 0, True)
        gil.acquire(state)

    def _ban(self, node: int) -> None:
        self.letters[node] &= ~nodes.WORD

    def _add_up_counts(self) -> None:
        """Turn each bucket's count of words into the number where that bucket ends."""
        for bucket in range(self.bucket_mask + 1):
            self.starts[bucket + 1] += self.starts[bucket]

    def _walk(self, node: int, length: int, key: int, filing: bool) -> None:
        """Visit each word below `node`: once to count the buckets, and once to fill them."""
        if length > 1 and nodes.ends_word(self.letters[node]):
            if filing:
                self._file(length, key)
            else:
                self._count(length, key)
        children, child = self.letters[node] & ~nodes.WORD, self.first[node]
        while children and length < codes.LINE - 1:
            letter = self.path[length] = bits.lowest(children)
            self._walk(child, length + 1, key + self.letter_keys[letter], filing)
            children &= children - 1
            child += 1

    def _count(self, length: int, key: int) -> None:
        """Count the word in `path`, and add it to the filters. They stay cached in this pass."""
        self.starts[key & self.bucket_mask] += 1
        self.whole[key & self.whole_mask] |= self._filter_bits(key)
        for place in range(length):
            rest = key - self.letter_keys[self.path[place]]
            self.nearly[rest & self.nearly_mask] |= self._filter_bits(rest)

    def _file(self, length: int, key: int) -> None:
        """Add the word in `path`. A bucket fills from its end, which leaves `starts` right."""
        self.starts[key & self.bucket_mask] -= 1
        word = self.starts[key & self.bucket_mask]
        self.keys[word] = key
        for place in range(length):
            self.text[word * codes.LINE + place] = self.path[place]

    def may_spell(self, key: int) -> bool:
        return not self._filter_bits(key) & ~self.whole[key & self.whole_mask]

    def may_nearly_spell(self, key: int) -> bool:
        return not self._filter_bits(key) & ~self.nearly[key & self.nearly_mask]

    def _filter_bits(self, key: int) -> int:
        """The two bits that stand for `key` in a filter's slot.

        The low bits of the key choose the slot, so these come from two runs of its high bits.
        """
        return bits.ONE << (key >> 40) % 64 | bits.ONE << (key >> 46) % 64


class Shortlist:
    """The words that a rack makes, remembered because many spans hold the same letters.

    They do not depend on where those letters lie. So after `remember`, they serve again if the same
    rack comes back on another board, as it does for every candidate in a simulation.

    Entry `n` is the word at `words[n]` in the text. `sources[n]` says how the rack makes it: its
    lowest field is the subset, and each field above is one more than a blank's letter. Entries
    that would pass `room` set `overflowed` instead, and the search starts again after `grow`.

    A slot of the memo holds a question in `asked`, and its entries from `begins` to `ends`.
    A question's slot is its bits under `slot_mask`, which is less than the length of those tables.
    """

    def __init__(self, anagrams: Anagrams, rack: Rack, alphabet: int) -> None:
        self.anagrams, self.rack, self.alphabet = anagrams, rack, alphabet
        self.sifted_keys, self.sifted_sources = table(codes.SIFTED_ROOM), table(codes.SIFTED_ROOM)
        self.bucket_starts, self.bucket_ends = table(codes.SIFTED_ROOM), table(codes.SIFTED_ROOM)
        self.generation = self.room = self.sifted = 0
        self.remembers = False
        self.grow()

    def remember(self) -> None:
        if not self.remembers:
            self.remembers, self.room = True, max(self.room, ROOM_TO_REMEMBER) // 4
            self.grow()

    def grow(self) -> None:
        self.room = max(4 * self.room, LEAST_ROOM)
        self.words, self.sources = array("I", [0]) * self.room, array("Q", [0]) * self.room
        slots = self.room // WORDS_A_SLOT if self.remembers else FEW_SLOTS
        self.asked, self.slot_mask = array("Q", [0]) * slots, slots - 1
        self.begins, self.ends = array("i", [0]) * slots, array("i", [0]) * slots
        self._forget()

    def begin(self) -> None:
        """Get ready for the rack's tiles. Remembered answers stay while half the room is free."""
        if not self.remembers or 2 * self.size > self.room:
            self._forget()
        self.asker = self.generation + self.rack.signature()

    def _forget(self) -> None:
        """Questions include `generation`, so the old ones no longer match."""
        self.generation += codes.GROUPS
        self.size = 0
        self.overflowed = False

    def look_up(self, board_key: int, group: int) -> int:
        """The slot for the words that a group of subsets makes with some tiles on the board."""
        question = board_key + group + self.asker
        slot = question & self.slot_mask
        if self.asked[slot] != question:
            self.asked[slot] = question
            self.begins[slot] = self.size
            self._add_group(board_key, group)
            self.ends[slot] = self.size
        return slot

    def _add_group(self, board_key: int, group: int) -> None:
        blanks, first = group % codes.COUNTS, group * codes.GROUP_ROOM
        for member in range(first, first + self.rack.group_sizes[group]):
            subset = self.rack.members[member]
            key = board_key + self.rack.keys[subset]
            if blanks:
                self._try_blanks(key, subset, blanks, self.alphabet)
            else:
                self._sift(key, subset)
        self._add_sifted()

    def _try_blanks(self, key: int, source: int, blanks: int, letters: int) -> None:
        """Try `letters` for the blanks in alphabetical order, so that each choice comes once."""
        if blanks == 1 and not self.anagrams.may_nearly_spell(key):
            return
        while letters:
            letter = bits.lowest(letters)
            longer = key + self.anagrams.letter_keys[letter]
            chosen = source | (letter + bits.ONE) << codes.FIELD_BITS * blanks
            if blanks > 1:
                self._try_blanks(longer, chosen, blanks - 1, letters)
            else:
                self._sift(longer, chosen)
            letters &= letters - 1
        # One blank sifts at most 63 keys, so half of the room is enough for the next.
        if self.sifted > codes.SIFTED_ROOM // 2:
            self._add_sifted()

    def _sift(self, key: int, source: int) -> None:
        """Hold on to a key that may be a word's. A branch here could not be predicted."""
        self.sifted_keys[self.sifted], self.sifted_sources[self.sifted] = key, source
        self.sifted += self.anagrams.may_spell(key)

    def _add_sifted(self) -> None:
        # The buckets lie far apart in memory. In a loop of their own, the reads overlap.
        for held in range(self.sifted):
            bucket = self.sifted_keys[held] & self.anagrams.bucket_mask
            self.bucket_starts[held] = self.anagrams.starts[bucket]
            self.bucket_ends[held] = self.anagrams.starts[bucket + 1]
        for held in range(self.sifted):
            start, end = self.bucket_starts[held], self.bucket_ends[held]
            if self.size + end - start > self.room:
                self.overflowed = True
                break
            for word in range(start, end):
                self.words[self.size] = word * codes.LINE
                self.sources[self.size] = self.sifted_sources[held]
                self.size += self.anagrams.keys[word] == self.sifted_keys[held]
        self.sifted = 0
