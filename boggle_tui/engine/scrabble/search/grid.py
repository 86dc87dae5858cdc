"""The board as the search sees it: rows and columns alike, with the letters that fit each gap."""

from __future__ import annotations

from boggle_tui.engine import bits, trie
from boggle_tui.engine.errors import LimitError
from boggle_tui.engine.scrabble.board import MAX_SIZE, Layout
from boggle_tui.engine.scrabble.search import codes
from boggle_tui.engine.scrabble.search.anagrams import Anagrams
from boggle_tui.engine.scrabble.search.codes import table

EMPTY = codes.EMPTY
BLANK = codes.BLANK
WORD = trie.WORD
ONE = 1  # 64 bits wide when compiled, unlike a literal


def flip(square: int) -> int:
    """The same square in the line that crosses this one. See `codes.LINE`."""
    return (~square & 1024) | (square & 31) << 5 | (square >> 5 & 31)


class Grid:
    """`fits` has the letters that a word along a line may have at each square.

    `cross_points` has the face value of the tiles that cross the line there, or -1 for none, and
    `filled` a bit for each tile of a line.
    """

    def __init__(self, anagrams: Anagrams, values: list[int]) -> None:
        self.anagrams, self.values = anagrams, values
        self.tiles = table(codes.SQUARES, EMPTY)
        self.fits = table(codes.SQUARES)
        self.cross_points = table(codes.SQUARES)
        self.word_times, self.letter_times = table(codes.SQUARES, 1), table(codes.SQUARES, 1)
        self.filled = table(64)
        self.size = self.count = 0

    def set_layout(self, layout: Layout) -> None:
        if not 1 <= layout.size <= MAX_SIZE:
            raise LimitError(f"a board has from 1 to {MAX_SIZE} rows")
        self.size = layout.size
        self.tiles, self.filled = table(codes.SQUARES, EMPTY), table(64)
        for index, premium in enumerate(layout.premiums[: self.size**2]):
            square = (index // self.size + 1) * 32 + index % self.size + 1
            self.word_times[square] = self.word_times[flip(square)] = premium.word
            self.letter_times[square] = self.letter_times[flip(square)] = premium.letter
        columns = [layout.premiums[column :: self.size] for column in range(self.size)]
        self.symmetric = sum(columns, ()) == layout.premiums

    def load(self, cells: bytes) -> None:
        """Set out a whole board, row by row."""
        if len(cells) != self.size * self.size:
            raise ValueError("the cells do not fill the layout")
        for line in range(64):
            self.filled[line] = 0
        self.count = 0
        for row in range(self.size):
            for column in range(self.size):
                square, tile = (row + 1) * 32 + column + 1, cells[row * self.size + column]
                self._clear(square)
                self._clear(flip(square))
                if tile != EMPTY:
                    self._put(square, tile)
        for line in range(64):
            beside = (self.filled[line] << 1 | self.filled[line] >> 1) & ~self.filled[line]
            while beside:
                self._hook(line * 32 + bits.lowest(beside))
                beside &= beside - 1

    def anchors(self, line: int) -> int:
        """A bit for each gap of `line` where a tile would join those on the board."""
        if not self.count:
            centre = self.size // 2 + 1
            wanted = line == centre or (line == 32 + centre and not self.symmetric)
            return ONE << centre if wanted else 0
        here = self.filled[line]
        return (here << 1 | here >> 1 | self.filled[line - 1] | self.filled[line + 1]) & ~here

    def lay(self, start: int, word: int, blanks: int) -> int:
        """Put down a word that the search found. Returns a bit for each tile that it adds."""
        added = place = 0
        while self.anagrams.text[word + place] != EMPTY:
            if self.tiles[start + place] == EMPTY:
                letter = self.anagrams.text[word + place]
                self._put(start + place, letter + BLANK * (blanks >> place & 1))
                added |= ONE << place
            place += 1
        self._mend(start, added)
        return added

    def lift(self, start: int, added: int) -> None:
        """Undo `lay`."""
        rest = added
        while rest:
            square = start + bits.lowest(rest)
            self._clear(square)
            self._clear(flip(square))
            self.count -= 1
            rest &= rest - 1
        self._mend(start, added)

    def spell(self, start: int, word: int, blanks: int) -> tuple[bytes, bytes]:
        """A found word's tiles: all of them, and with a gap for each one already on the board."""
        whole, laid = bytearray(), bytearray()
        place = 0
        while self.anagrams.text[word + place] != EMPTY:
            there = self.tiles[start + place]
            tile = self.anagrams.text[word + place] + BLANK * (blanks >> place & 1)
            whole.append(tile if there == EMPTY else there)
            laid.append(tile if there == EMPTY else EMPTY)
            place += 1
        return bytes(whole), bytes(laid)

    def _put(self, square: int, tile: int) -> None:
        other = flip(square)
        self.tiles[square] = self.tiles[other] = tile
        self.fits[square] = self.fits[other] = ONE << (tile & 63)
        self.filled[square >> 5] |= ONE << (square & 31)
        self.filled[other >> 5] |= ONE << (other & 31)
        self.count += 1

    def _clear(self, square: int) -> None:
        self.tiles[square] = EMPTY
        self.fits[square], self.cross_points[square] = ~WORD, -1
        self.filled[square >> 5] &= ~(ONE << (square & 31))

    def _mend(self, start: int, changed: int) -> None:
        """Work out again the gaps beside the tiles that have come or gone."""
        self._hook(start - 1)
        while changed:
            square = start + bits.lowest(changed)
            changed &= changed - 1
            self._hook(self._next_gap(flip(square), -1))
            self._hook(self._next_gap(flip(square), 1))
            if self.tiles[square] == EMPTY:
                self._hook(square)
                self._hook(flip(square))
            if not changed:
                self._hook(self._next_gap(square, 1))

    def _next_gap(self, square: int, step: int) -> int:
        square += step
        while self.tiles[square] != EMPTY:
            square += step
        return square

    def _hook(self, gap: int) -> None:
        """Tell the line that crosses `gap` which letters join the tiles before and after it."""
        if not 0 < gap & 31 <= self.size:
            return
        first, end = self._next_gap(gap, -1) + 1, self._next_gap(gap, 1)
        if end - first == 1:
            self._clear(flip(gap))
            return
        points = 0
        for square in range(first, end):
            points += self.values[self.tiles[square]]
        self.cross_points[flip(gap)] = points
        self.fits[flip(gap)] = self._joiners(first, gap, end)

    def _joiners(self, first: int, gap: int, end: int) -> int:
        node = self._descend(0, first, gap)
        if node < 0:
            return 0
        joiners, letters = 0, self.anagrams.letters[node] & ~WORD
        child = self.anagrams.first[node]
        while letters:
            node = self._descend(child, gap + 1, end)
            if node >= 0 and self.anagrams.letters[node] & WORD:
                joiners |= ONE << bits.lowest(letters)
            letters &= letters - 1
            child += 1
        return joiners

    def _descend(self, node: int, first: int, end: int) -> int:
        """Where the tiles from `first` to `end` lead in the trie, or -1."""
        for square in range(first, end):
            letters, bit = self.anagrams.letters[node], self.fits[square]
            if not letters & bit:
                return -1
            node = self.anagrams.first[node] + bits.count(letters & (bit - 1))
        return node
