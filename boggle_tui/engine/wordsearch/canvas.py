"""A grid in the making, which takes no letter that would spell something unwanted."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from random import Random

from boggle_tui.engine.wordsearch.lines import STEPS, Direction, Match

EMPTY, EDGE = ".", "#"


class Watchlist:
    """Words to look out for, whichever way they are read."""

    def __init__(self, words: Iterable[str]) -> None:
        self.words = {reading for word in words for reading in (word, word[::-1])}
        self.beginnings = {word[:end] for word in self.words for end in range(1, len(word) + 1)}
        self.longest = max(map(len, self.words))


class Canvas:
    """Cells in one list, with an edge after each row and rows of edge above and below."""

    def __init__(self, height: int, width: int, unwanted: Watchlist) -> None:
        self._stride, self._unwanted = width + 1, unwanted
        edge = EDGE * (self._stride + 1)
        self._letters = list(edge + (EMPTY * width + EDGE) * height + edge)
        self._steps = [down * self._stride + right for down, right in STEPS]
        self._taken: set[tuple[int, int]] = set()
        self.cells = [cell for cell, letter in enumerate(self._letters) if letter == EMPTY]
        self.holding: dict[str, list[int]] = defaultdict(list)
        """The cells where each letter of the words has been written."""

    @property
    def rows(self) -> tuple[str, ...]:
        return tuple(filter(None, "".join(self._letters).split(EDGE)))

    def start_of(self, cell: int, offset: int, direction: Direction) -> int:
        """Where a word starts if its letter at `offset` is to fall on `cell`."""
        return cell - offset * self._steps[direction]

    def crossings(self, word: str, start: int, direction: Direction) -> int | None:
        """How many letters `word` would share, or None if it cannot lie there."""
        if not 0 <= start < len(self._letters):
            return None
        shared = 0
        for cell, letter in zip(self._span(word, start, direction), word, strict=True):
            # Words may cross, but not run along one another.
            if self._letters[cell] == letter and (cell, direction % 4) not in self._taken:
                shared += 1
            elif self._letters[cell] != EMPTY:
                return None
        return shared

    def write(self, word: str, start: int, direction: Direction) -> Match | None:
        """Write a word that can lie there, unless it spells something with the letters around."""
        span = self._span(word, start, direction)
        fresh = {c: x for c, x in zip(span, word, strict=True) if self._letters[c] == EMPTY}
        for cell, letter in fresh.items():
            self._letters[cell] = letter
        # A word of no new letters would be a second copy of one that is there.
        if not fresh or any(
            first not in span or last not in span
            for cell in fresh
            for first, last in self._spelled_through(cell)
        ):
            for cell in fresh:
                self._letters[cell] = EMPTY
            return None
        for cell, letter in fresh.items():
            self.holding[letter].append(cell)
        self._taken.update((cell, direction % 4) for cell in span)
        row, column = divmod(start - self._stride - 1, self._stride)
        return Match(row, column, word, direction)

    def fill(self, letters: str, spares: str, rng: Random) -> bool:
        """Fill the empty cells from `letters`, or from `spares` where none of them will do."""
        different = sorted(set(letters))

        def choices() -> Iterator[str]:
            yield rng.choice(letters)
            yield from rng.sample(different, len(different))
            yield from rng.sample(spares, len(spares))

        empty = [cell for cell in self.cells if self._letters[cell] == EMPTY]
        return all(any(self._takes(cell, letter) for letter in choices()) for cell in empty)

    def _takes(self, cell: int, letter: str) -> bool:
        self._letters[cell] = letter
        return not any(self._spelled_through(cell))

    def _span(self, word: str, start: int, direction: Direction) -> range:
        step = self._steps[direction]
        return range(start, start + step * len(word), step)

    def _spelled_through(self, cell: int) -> Iterator[tuple[int, int]]:
        """The two ends of each unwanted word that passes through `cell`."""
        letters, unwanted = self._letters, self._unwanted
        for step in self._steps[:4]:
            first, behind = cell, ""
            while letters[first] not in (EMPTY, EDGE) and len(behind) < unwanted.longest:
                text = behind = letters[first] + behind
                last = cell
                while text in unwanted.beginnings:
                    if text in unwanted.words:
                        yield first, last
                    last += step
                    text += letters[last]
                first -= step
