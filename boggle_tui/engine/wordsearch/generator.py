"""Making puzzles in which every word appears exactly once."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence, Set
from math import isqrt
from random import Random

from boggle_tui.engine.errors import GameError, LimitError
from boggle_tui.engine.spelling import spell
from boggle_tui.engine.wordsearch.canvas import Canvas, Watchlist
from boggle_tui.engine.wordsearch.lines import DIRECTIONS, Direction, Match
from boggle_tui.engine.wordsearch.nesting import headings, nest
from boggle_tui.engine.wordsearch.puzzle import Puzzle

MAX_SIDE = 200
MAX_WORDS = 2_000
_CROSSINGS_TO_TRY = 60
_CELLS_TO_TRY = 500
_FEW_TRIES = 2
_LAST_RESORT = 0
"""The seed behind a size that is offered, so that the size works whatever luck comes with it."""

Size = tuple[int, int]
"""Rows, then columns."""


class NoRoomError(GameError):
    """`words` were left over at the size asked for. At the size `enough`, none is."""

    def __init__(self, words: Sequence[str], size: Size, enough: Size) -> None:
        self.words, self.enough = words, enough
        more = f" and {len(words) - 20:,} more" if len(words) > 20 else ""
        super().__init__(
            f"no room for {', '.join(words[:20])}{more} in {size[0]}x{size[1]}; "
            f"{enough[0]}x{enough[1]} would do"
        )


def make_puzzle(
    words: Sequence[str],
    rng: Random,
    *,
    size: Size | None = None,
    directions: Collection[Direction] = DIRECTIONS,
    offensive: Set[str] = frozenset(),
    title: str = "",
) -> Puzzle:
    """Hide `words` in a grid of that size, or in a square that suits them.

    Outside the words themselves, no line of the grid spells one of them or an `offensive` word.
    """
    words = list(dict.fromkeys(map(spell, words)))
    _check(words, size, directions)
    maker = _Maker(words, directions, offensive)
    seed = rng.getrandbits(64)
    if size is None:
        side = min(max(isqrt(maker.letters * 2) + 1, maker.longest, 8), MAX_SIDE)
        return maker.grow((side, side), seed)._replace(title=title)
    left = words
    for luck in seed, _LAST_RESORT:
        made = maker.make(size, luck, tries=max(_FEW_TRIES, 400 // len(words)))
        if isinstance(made, Puzzle):
            return made._replace(title=title)
        left = min(made, left, key=len)
    enough = maker.grow(size, _LAST_RESORT)
    raise NoRoomError(left, size, (enough.height, enough.width))


def _check(words: list[str], size: Size | None, directions: Collection[Direction]) -> None:
    if not words or not directions:
        raise GameError("a puzzle needs at least one word and one direction")
    if not all(word.isalpha() for word in words):
        raise GameError("the words of a puzzle are letters only")
    if len(words) > MAX_WORDS:
        raise LimitError(
            f"a puzzle holds at most {MAX_WORDS:,} words, and these are {len(words):,}"
        )
    if not all(0 < side <= MAX_SIDE for side in size or ()):
        raise LimitError(f"a puzzle is from 1 to {MAX_SIDE} cells a side")
    if len(longest := max(words, key=len)) > MAX_SIDE:
        raise LimitError(f"{longest[:20]}… is longer than the limit of {MAX_SIDE} letters")


class _Maker:
    def __init__(
        self, words: list[str], directions: Collection[Direction], offensive: Set[str]
    ) -> None:
        self.hosts = nest(words, directions)
        self.headings = {word: headings(self.hosts[word], directions) for word in self.hosts}
        self.unwanted = Watchlist([*words, *offensive])
        self.filler = "".join(self.hosts)
        self.letters, self.longest = len(self.filler), max(map(len, words))

    def grow(self, size: Size, seed: int) -> Puzzle:
        """The puzzle at the first size, from `size` up, that takes the words with ease."""
        side = min(size)
        while side <= MAX_SIDE:
            height, width = max(size[0], side), max(size[1], side)
            # Crossings seldom save more than a tenth of the cells.
            if height * width >= self.letters * 0.9:
                made = self.make((height, width), seed, _FEW_TRIES)
                if isinstance(made, Puzzle):
                    return made
            side = min(side + 1 + side // 25, max(MAX_SIDE, side + 1))
        raise LimitError(f"the words do not fit even the largest grid, {MAX_SIDE}x{MAX_SIDE}")

    def make(self, size: Size, seed: int, tries: int) -> Puzzle | list[str]:
        """The puzzle, or the fewest words that were left over."""
        rng = Random(seed)
        order = list(self.hosts)
        fewest = order
        for _ in range(tries):
            canvas = Canvas(*size, self.unwanted)
            placed = self._place_all(order, canvas, size, rng)
            left = [word for word in order if word not in placed]
            if not left and canvas.fill(self.filler, _relatives(self.filler), rng):
                key = [guest.within(placed[word]) for word in order for guest in self.hosts[word]]
                return Puzzle(canvas.rows, tuple(sorted(key, key=lambda match: match.word)))
            fewest = min(fewest, left or fewest, key=len)
            order = left + list(placed)
        return fewest

    def _place_all(
        self, words: list[str], canvas: Canvas, size: Size, rng: Random
    ) -> dict[str, Match]:
        placed = {}
        used: Counter[Direction] = Counter()
        for word in words:
            ways = [way for way in self.headings[word] if way.room(*size) >= len(word)]
            rng.shuffle(ways)
            ways.sort(key=used.__getitem__)
            for start, direction in _places(word, ways, canvas, rng):
                if match := canvas.write(word, start, direction):
                    placed[word] = match
                    used[direction] += 1
                    break
        return placed


def _places(
    word: str, directions: list[Direction], canvas: Canvas, rng: Random
) -> Iterator[tuple[int, Direction]]:
    """Where `word` could lie: across other words if it can, and in the earliest of `directions`."""
    shared = [
        (cell, offset)
        for offset, letter in enumerate(word)
        for cell in _some(canvas.holding[letter], _CROSSINGS_TO_TRY, rng)
    ]
    rng.shuffle(shared)
    for direction in directions:
        starts = (canvas.start_of(cell, offset, direction) for cell, offset in shared)
        crossings = {start: canvas.crossings(word, start, direction) or 0 for start in starts}
        for start in sorted(crossings, key=lambda start: -crossings[start]):
            if crossings[start]:
                yield start, direction
    cells = _some(canvas.cells, _CELLS_TO_TRY, rng)
    for direction in directions:
        for start in cells:
            if canvas.crossings(word, start, direction) is not None:
                yield start, direction


def _some(cells: list[int], count: int, rng: Random) -> list[int]:
    return rng.sample(cells, min(count, len(cells)))


def _relatives(letters: str) -> str:
    """Other letters of the same script, which Unicode keeps close together."""
    near = {chr(ord(letter) + step) for letter in set(letters) for step in range(-5, 6)}
    return "".join(sorted(c for c in near.difference(letters) if c.isalpha() and spell(c) == c))
