"""The word list as a prefix tree in two flat arrays, shared by all three games."""

from __future__ import annotations

import codecs
import re
from array import array
from collections.abc import Iterable, Iterator
from itertools import accumulate
from struct import Struct

from boggle_tui.engine import trie_loops
from boggle_tui.engine.errors import LimitError
from boggle_tui.engine.nodes import GAP as GAP
from boggle_tui.engine.nodes import MAX_DEPTH, Numbers, ends_word
from boggle_tui.engine.spelling import characters, spell

MAX_LETTERS = GAP
MAX_WORD_LENGTH = MAX_DEPTH
MAX_WORDS = 10_000_000
MAX_NODES = 50_000_000

# The root, each letter of the longest word allowed, and an empty depth below.
_DEPTHS = MAX_WORD_LENGTH + 2
# The numbers of nodes, words and skipped entries, and the length of the longest word.
_HEADER = Struct("4Q")


class Trie:
    """A set of upper-case words that can be walked a letter at a time. It never changes.

    A letter's code is its place in `alphabet`. Nodes are numbered breadth first, from 0, the
    root. `letters[node]` has a bit for each child's code; the children are numbered from
    `first[node]` in that order; the nodes `depth` letters down are numbered from `starts[depth]`.
    """

    letters: Numbers
    first: Numbers
    starts: Numbers

    def __init__(self, words: str | Iterable[str]) -> None:
        """Take words in any case and order: an iterable, or one string with spaces between."""
        text = spell(words if isinstance(words, str) else _one_to_a_line(words))
        text, self.alphabet, self.skipped = _spellable(text)
        if len(self.alphabet) > MAX_LETTERS:
            raise LimitError(
                f"the words use {len(self.alphabet)} different letters, and the limit is "
                f"{MAX_LETTERS}; folding accents may help"
            )
        self._number_letters()
        codes, gap = self.encode(text + " "), bytes([GAP])
        if len(codes) > MAX_WORDS and codes.replace(gap * 2, gap).count(gap) > MAX_WORDS + 1:
            raise LimitError(f"a word list holds at most {MAX_WORDS:,} words")
        try:
            self._plant(codes)
        except trie_loops.UnsortedError:
            self._plant(gap.join(sorted(codes.split(gap))) + gap)

    def _number_letters(self) -> None:
        """Make the tables for `encode`. A charmap starts at NUL, and needs `?` for the unknown."""
        known = f"\0{self.alphabet}?\n "
        self._charmap = codecs.charmap_build(known.ljust(256, "\ufffe"))
        self._charmap_codes = self._code_table(known)
        self._ascii_codes = self._code_table(map(chr, range(128)))

    def _code_table(self, characters: Iterable[str]) -> bytes:
        codes = (self.alphabet.index(c) if c in self.alphabet else GAP for c in characters)
        return bytes(codes).ljust(256, bytes([GAP]))

    def _plant(self, codes: bytes) -> None:
        counts = array("I", [1] + [0] * (_DEPTHS - 1))
        self._size = trie_loops.plant(codes, counts, array("Q"), array("I"), False)
        if (nodes := sum(counts)) > MAX_NODES:
            raise LimitError(f"the words have more than {MAX_NODES:,} different beginnings")
        self.starts = starts = array("I", accumulate(counts, initial=0))
        self.longest = counts.index(0) - 1
        self.letters = array("Q", [0]) * nodes
        self.first = array("I", [1]) * nodes
        next_node = array("I", [1]) + starts[1:]
        trie_loops.plant(codes, next_node, self.letters, self.first, True)

    def copy_of_letters(self) -> array[int]:
        """`letters`, for an index that leaves words out."""
        letters = array("Q")
        letters.frombytes(memoryview(self.letters).cast("B"))
        return letters

    def to_bytes(self) -> bytes:
        header = _HEADER.pack(len(self.letters), self._size, self.skipped, self.longest)
        return b"".join([header, self.letters, self.first, self.starts, self.alphabet.encode()])

    @classmethod
    def from_bytes(cls, data: bytes | memoryview) -> Trie:
        """Use what `to_bytes` gave, without copying it. The caller must know that it is intact."""
        trie, rest = cls.__new__(cls), memoryview(data)[_HEADER.size :]
        nodes, trie._size, trie.skipped, trie.longest = _HEADER.unpack_from(data)
        trie.letters, rest = rest[: 8 * nodes].cast("Q"), rest[8 * nodes :]
        trie.first, rest = rest[: 4 * nodes].cast("I"), rest[4 * nodes :]
        trie.starts, rest = rest[: 4 * (_DEPTHS + 1)].cast("I"), rest[4 * (_DEPTHS + 1) :]
        trie.alphabet = str(rest, "utf-8")
        trie._number_letters()
        return trie

    def __reduce__(self) -> tuple[object, tuple[bytes]]:
        return Trie.from_bytes, (self.to_bytes(),)

    def __len__(self) -> int:
        return self._size

    def __contains__(self, word: object) -> bool:
        node = self.node(word) if isinstance(word, str) else None
        return node is not None and bool(ends_word(self.letters[node]))

    def __iter__(self) -> Iterator[str]:
        """Every word, shortest first and then alphabetically."""
        return iter(self.words_at(self.word_nodes()))

    def node(self, prefix: str) -> int | None:
        """Where `prefix` leads, or None if no word begins so."""
        node = trie_loops.descend(self.letters, self.first, self.encode(spell(prefix)))
        return None if node < 0 else node

    def letters_after(self, prefix: str) -> list[str]:
        """The letters that follow `prefix` in some word."""
        node = self.node(prefix)
        mask = 0 if node is None else self.letters[node]
        return [letter for code, letter in enumerate(self.alphabet) if mask >> code & 1]

    def first_at_depth(self, depth: int) -> int:
        """The nodes from this one on are at least `depth` letters down."""
        return self.starts[max(0, min(depth, self.longest + 1))]

    def word_nodes(self) -> array[int]:
        """The node that ends each word, shortest first and then alphabetically."""
        nodes = array("I", [0]) * self._size
        trie_loops.word_nodes(self.letters, nodes)
        return nodes

    def words_at(self, nodes: array[int]) -> list[str]:
        """The letters that lead to each of `nodes`."""
        if nodes and max(nodes) >= len(self.letters):
            raise IndexError("no such node")
        codes = trie_loops.climb(self.letters, self.first, self.starts, nodes)
        return self.decode(codes).split(" ")[:-1]

    def encode(self, text: str) -> bytes:
        """A code for each character of upper-case `text`."""
        if text.isascii():
            return text.encode().translate(self._ascii_codes)
        # This is ten times as fast as `str.translate`, which is quick only for ASCII.
        mapped, _ = codecs.charmap_encode(text, "replace", self._charmap)
        return mapped.translate(self._charmap_codes)

    def decode(self, codes: bytes) -> str:
        """The letters that `codes` stand for, with a space for each `GAP`."""
        return codecs.charmap_decode(codes, "strict", self.alphabet.ljust(GAP + 1))[0]


def _one_to_a_line(entries: Iterable[str]) -> str:
    """An entry such as `ice cream` gets a hyphen, so that it is skipped and not read as two."""
    text = "\n".join(entries)
    return re.sub(r"(?<=\S)[ \t]+(?=\S)", "-", text) if " " in text or "\t" in text else text


def _spellable(text: str) -> tuple[str, str, int]:
    """Drop the entries that hold anything but letters: what is left, its alphabet, how many."""
    used = characters(text)
    skipped = 0
    if others := re.escape("".join(c for c in used if not c.isalpha() and not c.isspace())):
        text, skipped = re.subn(rf"(?<!\S)[^\s{others}]*+[{others}]\S*", "", text)
        used = characters(text)
    return text, "".join(sorted(filter(str.isalpha, used))), skipped
