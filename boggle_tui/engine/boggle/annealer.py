"""Searches for a board by changing it a tile at a time."""

from collections.abc import Callable, Iterator
from math import exp

from boggle_tui.engine.boggle.board import Board
from boggle_tui.engine.boggle.dice import tiles_of
from boggle_tui.engine.boggle.generator import CannotGenerateError, Fixed, Generator
from boggle_tui.engine.boggle.rater import Rater, Rating

# A run cools from accepting the loss of this share of the score, typically, to this one.
HOT, COLD = 0.055, 0.018
STEPS_PER_CELL = 900
FAIR_ROLLS = 100


class Annealer:
    def __init__(self, generator: Generator, rater: Rater) -> None:
        self._generator, self._rater = generator, rater
        self._rng = generator.rng
        # Letters come as often as they do in words, which wastes few steps on J and X.
        self._letters = [tile[0] for word in generator.lexicon.sample for tile in tiles_of(word)]

    def best(self, fixed: Fixed, keep_going: Callable[[], bool]) -> Board:
        """The highest-scoring board found while `keep_going`."""
        top, best = -1, ""
        while True:
            for letters, rating in self._run(fixed, lambda rating: rating.points):
                if rating.points > top:
                    top, best = rating.points, letters
                if not keep_going():
                    return Board.of(best, self._generator.columns)

    def within(self, fewest: int, most: int, fixed: Fixed, keep_going: Callable[[], bool]) -> Board:
        """A board with `fewest` to `most` words: a fair roll, if one soon has them."""
        for _ in range(FAIR_ROLLS):
            board = self._generator.roll(fixed)
            if fewest <= self._rater.rate(board).words <= most:
                return board
            if not keep_going():
                break
        nearest = self._rater.rate(board).words
        while keep_going():
            for letters, rating in self._run(
                fixed, lambda r: min(0, r.words - fewest, most - r.words)
            ):
                if fewest <= rating.words <= most:
                    return Board.of(letters, self._generator.columns)
                nearest = min(nearest, rating.words, key=lambda words: abs(words - fewest))
                if not keep_going():
                    break
        raise CannotGenerateError(f"found no such board; the nearest had {nearest:,} words")

    def _run(self, fixed: Fixed, merit: Callable[[Rating], int]) -> Iterator[tuple[str, Rating]]:
        """Every board tried in one cooling from a fresh roll, as a letter to a cell."""
        letters = "".join(tile[0] for tile in self._generator.roll(fixed).tiles)
        rating = self._rate(letters)
        yield letters, rating
        free = [cell for cell in range(len(letters)) if cell not in fixed]
        steps = STEPS_PER_CELL * len(free)
        for step in range(steps):
            changed = self._change(letters, free)
            tried = self._rate(changed)
            yield changed, tried
            heat = (abs(merit(rating)) + 1) * HOT * (COLD / HOT) ** (step / steps)
            gain = merit(tried) - merit(rating)
            if gain >= 0 or self._rng.random() < exp(gain / heat):
                letters, rating = changed, tried

    def _change(self, letters: str, free: list[int]) -> str:
        cells = list(letters)
        one, other = self._rng.choices(free, k=2)
        if cells[one] == cells[other] or self._rng.random() < 0.35:
            cells[one] = self._rng.choice(self._letters)
        else:
            cells[one], cells[other] = cells[other], cells[one]
        return "".join(cells)

    def _rate(self, letters: str) -> Rating:
        generator = self._generator
        return Rating(*self._rater.rate_many(letters, generator.rows, generator.columns))
