"""Every subset of a rack, with what it scores at face value and what the rest is worth keeping."""

from __future__ import annotations

from array import array

from boggle_tui.engine import bits
from boggle_tui.engine.scrabble import tiles
from boggle_tui.engine.scrabble.errors import TooManyTiles
from boggle_tui.engine.scrabble.search import codes
from boggle_tui.engine.scrabble.search.codes import table

BLANK = codes.BLANK
POINT = codes.POINT
HOPELESS = codes.HOPELESS
RACK_SIZE = tiles.RACK_SIZE
BINGO_BONUS = tiles.BINGO_BONUS
ONE = 1  # 64 bits wide when compiled, unlike a literal


class Worths:
    """A leave's equity is the sum of `singles`, of `pairs`, and of one of `shapes`.

    The shape is found by adding up the tiles' `kinds`.
    """

    def __init__(self) -> None:
        self.singles = array("i", [0]) * (BLANK + 1)
        self.pairs = array("i", [0]) * (BLANK + 1) ** 2
        self.kinds = array("i", [0]) * (BLANK + 1)
        self.shapes = array("i", [0]) * 512


class Rack:
    """A subset is a bit mask over `tiles`, and its group is `8 * size + blanks`.

    `ceilings` has the most equity that a group adds to a play on plain squares, and `richest` the
    most face value. `size_ceilings` and `size_richest` have the same for all groups of a size.
    """

    def __init__(self, values: list[int]) -> None:
        self.values, self.letter_keys = values, codes.KEYS
        self.tiles = table(8)
        self.keys, self.points, self.groups = table(128), table(128), table(128)
        self.sums, self.shapes, self.extras = table(128), table(128), table(128)
        self.members, self.group_sizes = table(4096), table(64)
        self.ceilings, self.richest = table(64), table(64)
        self.size_ceilings, self.size_richest = table(8), table(8)

    def load(self, held: bytes, worths: Worths, out_bonus: int) -> None:
        """Take up the tiles `held`. Playing them all earns `out_bonus` points of equity."""
        if len(held) > RACK_SIZE:
            raise TooManyTiles
        self.size = self.blanks = self.letters = self.top_value = 0
        for tile in held:
            self._insert(tile)
        self.everything = (1 << self.size) - 1
        for subset in range(1, self.everything + 1):
            self._add_up(subset, worths)
        for subset in range(self.everything + 1):
            kept = self.everything ^ subset
            self.extras[subset] = self.sums[kept] + worths.shapes[self.shapes[kept]]
        self.bonus = BINGO_BONUS if self.size == RACK_SIZE else 0
        self.extras[self.everything] += out_bonus * POINT
        self._group()

    def _insert(self, tile: int) -> None:
        place = self.size
        while place and self.tiles[place - 1] > tile:
            self.tiles[place] = self.tiles[place - 1]
            place -= 1
        self.tiles[place] = tile
        self.size += 1
        self.top_value = max(self.top_value, self.values[tile])
        if tile == BLANK:
            self.blanks += 1
        else:
            self.letters |= ONE << tile

    def _add_up(self, subset: int, worths: Worths) -> None:
        """Work a subset out from smaller ones."""
        tile, rest = self.tiles[bits.lowest(subset)], subset & (subset - 1)
        self.keys[subset] = self.keys[rest] + self.letter_keys[tile]
        self.points[subset] = self.points[rest] + self.values[tile] * POINT
        self.groups[subset] = self.groups[rest] + 8 + (tile == BLANK)
        self.shapes[subset] = self.shapes[rest] + worths.kinds[tile]
        if not rest:
            self.sums[subset] = worths.singles[tile]
            return
        # Without the first tile, plus without the second, counts what has neither of them twice.
        second, others = self.tiles[bits.lowest(rest)], rest & (rest - 1)
        apart = self.sums[rest] + self.sums[subset ^ rest ^ others] - self.sums[others]
        self.sums[subset] = apart + worths.pairs[tile * (BLANK + 1) + second]

    def _group(self) -> None:
        for group in range(64):
            self.group_sizes[group] = self.richest[group] = 0
            self.ceilings[group] = HOPELESS
        twins = 0
        for place in range(1, self.size):
            twins |= (self.tiles[place] == self.tiles[place - 1]) << place
        for subset in range(1, self.everything + 1):
            # Of two like tiles the first is always taken first, so no two subsets are alike.
            if not (subset & twins) >> 1 & ~subset:
                self._enrol(subset, self.groups[subset])
        self.ceilings[self.groups[self.everything]] += self.bonus * POINT
        for size in range(1, self.size + 1):
            self.size_ceilings[size], self.size_richest[size] = HOPELESS, 0
            for group in range(8 * size, 8 * size + self.blanks + 1):
                self.size_ceilings[size] = max(self.size_ceilings[size], self.ceilings[group])
                self.size_richest[size] = max(self.size_richest[size], self.richest[group])

    def _enrol(self, subset: int, group: int) -> None:
        self.members[group * 64 + self.group_sizes[group]] = subset
        self.group_sizes[group] += 1
        self.richest[group] = max(self.richest[group], self.points[subset])
        self.ceilings[group] = max(self.ceilings[group], self.points[subset] + self.extras[subset])

    def top_value_of(self, letters: int) -> int:
        """The value of the dearest tile that can be one of `letters`; -1 if none can."""
        value = self.values[BLANK] if self.blanks and letters else -1
        letters &= self.letters
        while letters:
            value = max(value, self.values[bits.lowest(letters)])
            letters &= letters - 1
        return value

    def best_exchange(self) -> int:
        """The subset whose loss leaves the most equity."""
        best = self.everything
        for subset in range(1, self.everything):
            if self.extras[subset] > self.extras[best]:
                best = subset
        return best

    def leave_equity(self, subset: int) -> int:
        return self.extras[subset & self.everything]

    def taken(self, subset: int) -> bytes:
        held = bytearray()
        for place in range(self.size):
            if subset >> place & 1:
                held.append(self.tiles[place])
        return bytes(held)
