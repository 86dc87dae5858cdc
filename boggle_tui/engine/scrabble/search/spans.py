"""The search itself: each line, each span of its gaps, and each word that fits the span."""

from __future__ import annotations

from boggle_tui.engine import bits
from boggle_tui.engine.scrabble.search import codes
from boggle_tui.engine.scrabble.search.anagrams import Anagrams, Shortlist
from boggle_tui.engine.scrabble.search.codes import table
from boggle_tui.engine.scrabble.search.finds import Finds
from boggle_tui.engine.scrabble.search.grid import Grid
from boggle_tui.engine.scrabble.search.racks import Rack

EMPTY = codes.EMPTY
BLANK = codes.BLANK
POINT = codes.POINT
DOWN = codes.DOWN
ONE = 1


class Line:
    """The gaps of one row or column, numbered from 1, with an edge of the board at each end.

    `points` and `keys` add up the tiles before each gap. With the rack's best tile for it, a gap
    adds `boosts` to the main word beyond face value, and scores `crossings` the other way.
    """

    def __init__(self, grid: Grid, rack: Rack) -> None:
        self.grid, self.rack = grid, rack
        self.squares, self.points, self.keys = table(32), table(32), table(32)
        self.times, self.boosts, self.crossings = table(32), table(32), table(32)

    def survey(self, line: int, anchors: int) -> None:
        self.anchored = self.blocked = self.crossed = 0
        self.squares[0] = line * 32
        gap = points = key = 0
        for square in range(line * 32 + 1, line * 32 + self.grid.size + 2):
            tile = self.grid.tiles[square]
            if tile != EMPTY:
                points += self.grid.values[tile]
                key += self.rack.letter_keys[tile & 63]
                continue
            gap += 1
            self.squares[gap], self.points[gap], self.keys[gap] = square, points, key
            self.anchored |= (anchors >> (square & 31) & 1) << gap
            self._weigh(gap, square)
        self.gaps = gap - 1
        self.blocked |= ONE << gap

    def _weigh(self, gap: int, square: int) -> None:
        value, crossing = self.rack.top_value, 0
        if self.grid.cross_points[square] >= 0:
            value = self.rack.top_value_of(self.grid.fits[square])
            crossing = self.grid.cross_points[square] + value * self.grid.letter_times[square]
            self.crossed |= ONE << (square & 31)
            if value < 0:
                self.blocked |= ONE << gap
        self.times[gap] = self.grid.word_times[square]
        self.boosts[gap] = value * (self.grid.letter_times[square] - 1)
        self.crossings[gap] = crossing * self.times[gap]


class Search:
    """Finds the plays of `rack` on `grid`. The span in hand fills the gaps `first` to `last`."""

    def __init__(self, anagrams: Anagrams, grid: Grid, rack: Rack, alphabet: int) -> None:
        self.anagrams, self.grid, self.rack = anagrams, grid, rack
        self.shortlist = Shortlist(anagrams, rack, alphabet)
        self.line = Line(grid, rack)
        self.finds = Finds()

    def run(self, wanted: int) -> Finds:
        """Find the `wanted` plays with the most equity, or with 0 all of them."""
        while True:
            self.finds.clear(wanted)
            self.shortlist.clear()
            for number in range(1, self.grid.size + 1):
                self._try_line(number)
                self._try_line(32 + number)
            if self.shortlist.overflowed:
                self.shortlist.grow()
            elif self.finds.overflowed:
                self.finds.grow()
            else:
                return self.finds

    def _try_line(self, number: int) -> None:
        anchors = self.grid.anchors(number)
        if not anchors:
            return
        self.line.survey(number, anchors)
        for first in range(1, self.line.gaps + 1):
            if not self.line.anchored >> first:
                return
            fewest = bits.lowest(self.line.anchored >> first) + 1
            most = min(bits.lowest(self.line.blocked >> first), self.rack.size)
            if fewest <= most:
                self._try_start(first, fewest, most)

    def _try_start(self, first: int, fewest: int, most: int) -> None:
        """Bound each span that begins at the gap `first`, and try those that could be kept."""
        times, main, cross = 1, -self.line.points[first - 1], 0
        for count in range(1, most + 1):
            last = first + count - 1
            times *= self.line.times[last]
            main += self.line.boosts[last]
            cross += self.line.crossings[last]
            bound = ((main + self.line.points[last + 1]) * times + cross) * POINT
            from_rack = self.rack.size_ceilings[count] + (times - 1) * self.rack.size_richest[count]
            if (count >= fewest) & (bound + from_rack >= self.finds.floor):
                self.first, self.last, self.times, self.bound = first, last, times, bound
                self._try_span(count)

    def _try_span(self, count: int) -> None:
        self.start = self.line.squares[self.first - 1] + 1
        length = self.line.squares[self.last + 1] - self.start
        inside = (ONE << length) - 1
        crossed = self.line.crossed >> (self.start & 31) & inside
        # A lone tile that makes a word across is found across.
        if length == 1 or (count == 1 and crossed and self.start >= DOWN):
            return
        self.fussy = crossed | (self.grid.filled[self.start >> 5] >> (self.start & 31) & inside)
        through = self.line.keys[self.last + 1] - self.line.keys[self.first - 1]
        for group in range(8 * count, 8 * count + min(count, self.rack.blanks) + 1):
            from_rack = self.rack.ceilings[group] + (self.times - 1) * self.rack.richest[group]
            if self.bound + from_rack >= self.finds.floor:
                slot = self.shortlist.look_up(through, group)
                self._try_words(self.shortlist.begins[slot], self.shortlist.ends[slot])

    def _try_words(self, begin: int, end: int) -> None:
        for entry in range(begin, end):
            word = self.shortlist.words[entry]
            if self._fits(word):
                self.word, self.subset = word, self.shortlist.subsets[entry]
                self._place_blanks(self._score(word), self.shortlist.blanked[entry], 0, self.first)

    def _fits(self, word: int) -> bool:
        fussy = self.fussy
        while fussy:
            place = bits.lowest(fussy)
            if not self.grid.fits[self.start + place] >> self.anagrams.text[word + place] & 1:
                return False
            fussy &= fussy - 1
        return True

    def _score(self, word: int) -> int:
        """What `word` scores in this span if none of its new tiles is a blank."""
        score = (self.line.points[self.last + 1] - self.line.points[self.first - 1]) * self.times
        for gap in range(self.first, self.last + 1):
            square = self.line.squares[gap]
            letter = self.anagrams.text[word + square - self.start]
            score += self.grid.values[letter] * self._weight(square)
            score += max(self.grid.cross_points[square], 0) * self.grid.word_times[square]
        return score + (self.rack.bonus if self.subset == self.rack.everything else 0)

    def _weight(self, square: int) -> int:
        """How many times the value of a tile on `square` counts."""
        crossing = self.grid.word_times[square] * (self.grid.cross_points[square] >= 0)
        return self.grid.letter_times[square] * (self.times + crossing)

    def _place_blanks(self, score: int, blanked: int, blanks: int, first: int) -> None:
        """Keep the word once for each way to put the blanks on the letters in `blanked`."""
        if not blanked:
            equity = score * POINT + self.rack.extras[self.subset]
            if equity >= self.finds.floor:
                self.finds.add(equity, score, self.start, self.word, blanks, self.subset)
            return
        letter, rest = (blanked & 255) - 1, blanked >> 8
        loss = self.grid.values[letter] - self.grid.values[BLANK]
        for gap in range(first, self.last + 1):
            square = self.line.squares[gap]
            place = square - self.start
            if self.anagrams.text[self.word + place] == letter:
                # A second blank for the same letter goes further on, so that no play comes twice.
                onward = gap + 1 if rest & 255 == blanked & 255 else self.first
                less = score - loss * self._weight(square)
                self._place_blanks(less, rest, blanks | ONE << place, onward)
