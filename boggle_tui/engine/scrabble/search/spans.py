"""Each run of gaps that a rack could fill, queued by the most equity that it could earn."""

from __future__ import annotations

from array import array

from boggle_tui.engine import bits
from boggle_tui.engine.scrabble.board import MAX_SIZE
from boggle_tui.engine.scrabble.search import codes
from boggle_tui.engine.scrabble.search.codes import table
from boggle_tui.engine.scrabble.search.grid import Grid
from boggle_tui.engine.scrabble.search.racks import Rack
from boggle_tui.engine.scrabble.tiles import RACK_SIZE

EMPTY = codes.EMPTY
POINT = codes.POINT
ONE = 1  # 64 bits wide when compiled, unlike a literal
TOP_RANK = 127
MOST = 2 * MAX_SIZE**2 * RACK_SIZE + 1


class Spans:
    """A line's gaps are numbered on from `32 * line`, with an edge of the board at each end.

    `points` and `keys` add up the line's tiles before each gap. With the rack's best tile for it, a
    gap adds `boosts` to the main word beyond face value, and scores `crossings` the other way.

    A span is `8 * first gap + tiles`. Its word multiplier is `times`, and `bounds` has the most
    that it earns beyond what `Rack.ceilings` allows for. `heads` starts a list of spans for each
    rank of equity, which `links` continues.
    """

    def __init__(self, grid: Grid, rack: Rack) -> None:
        self.grid, self.rack = grid, rack
        self.squares, self.points, self.keys = table(2048), table(2048), table(2048)
        self.boosts, self.crossings, self.gap_times = table(32), table(32), table(32)
        self.crossed, self.heads = table(64), table(128)
        self.spans, self.links = array("i", [0]) * MOST, array("i", [0]) * MOST
        self.times, self.bounds = array("q", [0]) * MOST, array("q", [0]) * MOST

    def survey(self) -> None:
        self.size = 1
        for rank in range(TOP_RANK + 1):
            self.heads[rank] = 0
        for number in range(1, self.grid.size + 1):
            self._add_line(number)
            self._add_line(32 + number)

    def _add_line(self, line: int) -> None:
        anchors = self.grid.anchors(line)
        if not anchors:
            return
        for first in range(1, self._number_gaps(line, anchors)):
            if not self.anchored >> first:
                return
            fewest = bits.lowest(self.anchored >> first) + 1
            most = min(bits.lowest(self.blocked >> first), self.rack.size)
            if fewest <= most:
                self._add_spans(line * 32, first, fewest, most)

    def _number_gaps(self, line: int, anchors: int) -> int:
        """Returns the number of the far edge. `anchored` and `blocked` get a bit for each gap."""
        self.anchored = self.blocked = self.crossed[line] = 0
        base = self.squares[line * 32] = line * 32
        gap = points = key = 0
        for square in range(base + 1, base + self.grid.size + 2):
            tile = self.grid.tiles[square]
            if tile != EMPTY:
                points += self.grid.values[tile]
                key += self.rack.letter_keys[tile & 63]
                continue
            gap += 1
            self.squares[base + gap] = square
            self.points[base + gap], self.keys[base + gap] = points, key
            self.anchored |= (anchors >> (square & 31) & 1) << gap
            self._weigh(gap, square)
        self.blocked |= ONE << gap
        return gap

    def _weigh(self, gap: int, square: int) -> None:
        value, crossing = self.rack.top_value, 0
        if self.grid.cross_points[square] >= 0:
            value = self.rack.top_value_of(self.grid.fits[square])
            crossing = self.grid.cross_points[square] + value * self.grid.letter_times[square]
            self.crossed[square >> 5] |= ONE << (square & 31)
            self.blocked |= (value < 0) << gap
        self.gap_times[gap] = self.grid.word_times[square]
        self.boosts[gap] = value * (self.grid.letter_times[square] - 1)
        self.crossings[gap] = crossing * self.gap_times[gap]

    def _add_spans(self, base: int, first: int, fewest: int, most: int) -> None:
        times, main, cross = 1, -self.points[base + first - 1], 0
        for count in range(1, most + 1):
            last = first + count - 1
            times *= self.gap_times[last]
            main += self.boosts[last]
            cross += self.crossings[last]
            if count >= fewest:
                bound = ((main + self.points[base + last + 1]) * times + cross) * POINT
                self._add(8 * (base + first) + count, times, bound)

    def _add(self, span: int, times: int, bound: int) -> None:
        count = span & 7
        from_rack = self.rack.size_ceilings[count] + (times - 1) * self.rack.size_richest[count]
        place, rank = self.size, self.rank_of(bound + from_rack)
        self.spans[place], self.times[place], self.bounds[place] = span, times, bound
        self.links[place], self.heads[rank] = self.heads[rank], place
        self.size += 1

    def rank_of(self, equity: int) -> int:
        return min(max((equity >> 7) + 16, 0), TOP_RANK)
