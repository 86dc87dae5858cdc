"""Making puzzles in which every word appears exactly once."""

from collections.abc import Callable, Collection, Iterator, Sequence, Set
from functools import lru_cache
from math import isqrt
from random import Random
from typing import NamedTuple

from boggle_tui.engine.errors import GameError, LimitError
from boggle_tui.engine.spelling import spell
from boggle_tui.engine.wordsearch.canvas import Canvas, Watchlist
from boggle_tui.engine.wordsearch.lines import DIRECTIONS, Direction, Match
from boggle_tui.engine.wordsearch.nesting import host_directions, nest
from boggle_tui.engine.wordsearch.placing import Packer, Spreader
from boggle_tui.engine.wordsearch.puzzle import Puzzle

MAX_SIDE = 200
MAX_WORDS = 2_000
MAX_LETTERS = 50_000
_WORDS_TO_PLACE = 200
"""Each way of placing is tried again and again until it has handled about this many words."""
_LAST_RESORT = 0
"""The seed behind a size that is offered, so that the size works whatever luck comes with it."""

Size = tuple[int, int]
"""Rows, then columns."""
Progress = Callable[[float], None]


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
    progress: Progress = lambda _: None,
) -> Puzzle:
    """Hide `words` in a grid of that size, or in a square that suits them.

    Outside the words themselves, no line of the grid spells one of them or an `offensive` word.
    `progress` hears what fraction of the present attempt is done.
    """
    words = list(dict.fromkeys(map(spell, words)))
    _check(words, size, directions)
    maker = _Maker(words, directions, offensive, progress)
    rng = Random(rng.getrandbits(64))
    side = min(max(isqrt(maker.letters * 2) + 1, maker.longest, 8), MAX_SIDE)
    trying = size or (side, side)
    while True:
        left = list(maker.hosts)
        for layout in maker.layouts(trying, rng):
            if layout.left:
                left = min(left, layout.left, key=len)
            elif puzzle := maker.finish(layout, rng):
                return puzzle._replace(title=title)
            else:
                left = []
        if not left:
            raise GameError("no letter can fill the grid without spelling one of the words again")
        enough = maker.enough(trying, left)
        if size:
            raise NoRoomError(left, size, enough)
        trying = enough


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
    if sum(map(len, words)) > MAX_LETTERS:
        raise LimitError(f"a puzzle's words have at most {MAX_LETTERS:,} letters in all")


# The copies in a class set all look out for the same words.
_watchlist = lru_cache(maxsize=1)(Watchlist)


class _Layout(NamedTuple):
    canvas: Canvas
    placed: dict[str, Match]
    left: list[str]


class _Maker:
    def __init__(
        self,
        words: list[str],
        directions: Collection[Direction],
        offensive: Set[str],
        progress: Progress,
    ) -> None:
        self.hosts = nest(words, directions)
        self.directions = {
            word: host_directions(self.hosts[word], directions) for word in self.hosts
        }
        self.unwanted = _watchlist(frozenset([*words, *offensive]))
        self.filler = "".join(self.hosts)
        self.letters, self.longest = len(self.filler), max(map(len, words))
        self.progress = progress

    def layouts(self, size: Size, rng: Random) -> Iterator[_Layout]:
        """Attempts at placing every word: spread out while there is hope of it, then packed."""
        cells = size[0] * size[1]
        # Many words seldom cross enough to need fewer cells than they have letters; a few may.
        if self.letters <= cells + _WORDS_TO_PLACE:
            yield from self._attempts(size, lambda canvas: Spreader(canvas, rng, len(self.hosts)))
            yield from self._attempts(size, lambda canvas: Packer(canvas, rng))
        yield from self._last_resort(size)

    def finish(self, layout: _Layout, rng: Random) -> Puzzle | None:
        """Fill the cells around the words, if that can be done."""
        spares = _letters_of_same_script(self.filler)
        if not layout.canvas.fill(self.filler, spares, rng, lambda x: self.progress((1 + x) / 2)):
            return None
        key = [guest.within(at) for word, at in layout.placed.items() for guest in self.hosts[word]]
        return Puzzle(layout.canvas.rows, tuple(sorted(key, key=lambda match: match.word)))

    def enough(self, size: Size, left: list[str]) -> Size:
        """A size that takes every word, given that `size` had no room for `left`."""
        while left:
            if min(size) == MAX_SIDE:
                raise LimitError(
                    f"the words do not fit even the largest grid, {MAX_SIDE}x{MAX_SIDE}"
                )
            size = _enlarged(size, sum(map(len, left)))
            for layout in self._last_resort(size):
                if not (left := layout.left):
                    break
        return size

    def _last_resort(self, size: Size) -> Iterator[_Layout]:
        rng = Random(_LAST_RESORT)
        return self._attempts(size, lambda canvas: Packer(canvas, rng))

    def _attempts(self, size: Size, placer_for: Callable[[Canvas], Packer]) -> Iterator[_Layout]:
        """The words that one attempt leaves over go first in the next."""
        order = list(self.hosts)
        for _ in range(max(_WORDS_TO_PLACE // len(order), 1)):
            placer = placer_for(Canvas(*size, self.unwanted))
            placed = {}
            for done, word in enumerate(order):
                self.progress(done / len(order) / 2)
                if match := placer.place(word, self.directions[word]):
                    placed[word] = match
            left = [word for word in order if word not in placed]
            yield _Layout(placer.canvas, placed, left)
            order = left + list(placed)


def _enlarged(size: Size, letters: int) -> Size:
    """The size with room for that many more letters. The shorter side grows first."""
    # A large grid is slow to try, so it grows by more than it is likely to need.
    cells = size[0] * size[1] + letters * (1.5 if letters > _WORDS_TO_PLACE else 1)
    side = min(min(size) + 1 + min(size) // 25, MAX_SIDE)
    while side < MAX_SIDE and max(size[0], side) * max(size[1], side) < cells:
        side += 1
    return max(size[0], side), max(size[1], side)


def _letters_of_same_script(letters: str) -> str:
    """Other letters of the same script, which Unicode keeps close together."""
    near = {chr(ord(letter) + step) for letter in set(letters) for step in range(-5, 6)}
    return "".join(sorted(c for c in near.difference(letters) if c.isalpha() and spell(c) == c))
