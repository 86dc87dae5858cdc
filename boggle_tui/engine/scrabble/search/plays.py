"""The search itself: the spans in order of promise, and each word that fits a span."""

from __future__ import annotations

from boggle_tui.engine import bits, gil
from boggle_tui.engine.scrabble.search import codes
from boggle_tui.engine.scrabble.search.anagrams import Anagrams, Shortlist
from boggle_tui.engine.scrabble.search.finds import Finds
from boggle_tui.engine.scrabble.search.grid import Grid
from boggle_tui.engine.scrabble.search.racks import Rack
from boggle_tui.engine.scrabble.search.spans import Spans

BLANK = codes.BLANK
POINT = codes.POINT
DOWN = codes.DOWN
HOPELESS = codes.HOPELESS
ONE = 1  # 64 bits wide when compiled, unlike a literal


class Search:
    """Finds the plays of `rack` on `grid`.

    The span in hand fills the gaps `first` to `last`, and its word begins at the square `start`.
    `fussy` has a bit for each place in the word where not every letter will do.
    """

    def __init__(self, anagrams: Anagrams, grid: Grid, rack: Rack, alphabet: int) -> None:
        self.anagrams, self.grid, self.rack = anagrams, grid, rack
        self.shortlist = Shortlist(anagrams, rack, alphabet)
        self.spans = Spans(grid, rack)
        self.finds = Finds()

    def run(self, wanted: int) -> Finds:
        """Find the `wanted` plays with the most equity, or with 0 all of them."""
        while True:
            self.finds.clear(wanted)
            self.shortlist.clear()
            state = gil.release()
            self.spans.survey()
            self._try_spans()
            gil.acquire(state)
            if self.shortlist.overflowed:
                self.shortlist.grow()
            elif self.finds.overflowed:
                self.finds.grow()
            else:
                return self.finds

    def _try_spans(self) -> None:
        rank = self.spans.rank_of(-HOPELESS)
        while rank >= self.spans.rank_of(self.finds.floor):
            place = self.spans.heads[rank]
            while place:
                self.times = self.spans.times[place]
                self._try_span(self.spans.spans[place], self.spans.bounds[place])
                place = self.spans.links[place]
            rank -= 1

    def _try_span(self, span: int, bound: int) -> None:
        count = span & 7
        self.first, self.last = span >> 3, (span >> 3) + count - 1
        through = self.spans.keys[self.last + 1] - self.spans.keys[self.first - 1]
        for group in range(8 * count, 8 * count + min(count, self.rack.blanks) + 1):
            from_rack = self.rack.ceilings[group] + (self.times - 1) * self.rack.richest[group]
            if bound + from_rack >= self.finds.floor:
                slot = self.shortlist.look_up(through, group)
                if self.shortlist.begins[slot] < self.shortlist.ends[slot]:
                    self._try_words(self.shortlist.begins[slot], self.shortlist.ends[slot])

    def _try_words(self, begin: int, end: int) -> None:
        start = self.start = self.spans.squares[self.first - 1] + 1
        inside = (ONE << self.spans.squares[self.last + 1] - start) - 1
        crossed = self.spans.crossed[start >> 5] >> (start & 31) & inside
        filled = self.grid.filled[start >> 5] >> (start & 31) & inside
        # One letter is no word, and a lone tile that makes a word across is found across.
        if inside == 1 or (self.first == self.last and crossed and start >= DOWN):
            return
        # Two places, tested without a branch between them, turn away nearly every misfit.
        one = bits.lowest(filled or crossed or ONE)
        rest = (filled | crossed) & ~(ONE << one)
        two = bits.lowest(rest or ONE)
        self.fussy = rest & (rest - 1)
        fits_one, fits_two = self.grid.fits[start + one], self.grid.fits[start + two]
        for entry in range(begin, end):
            word = self.shortlist.words[entry]
            likely = fits_one >> self.anagrams.text[word + one] & 1
            if likely & fits_two >> self.anagrams.text[word + two] and self._fits(word):
                self.word, self.subset = word, self.shortlist.sources[entry] & 255
                blanked = self.shortlist.sources[entry] >> 8
                self._place_blanks(self._score(word), blanked, 0, self.first)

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
        score = (self.spans.points[self.last + 1] - self.spans.points[self.first - 1]) * self.times
        for gap in range(self.first, self.last + 1):
            square = self.spans.squares[gap]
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
            square = self.spans.squares[gap]
            place = square - self.start
            if self.anagrams.text[self.word + place] == letter:
                # A second blank for the same letter goes further on, so that no play comes twice.
                onward = gap + 1 if rest & 255 == blanked & 255 else self.first
                less = score - loss * self._weight(square)
                self._place_blanks(less, rest, blanks | ONE << place, onward)
