"""What counts, for how long, and what else ends a round."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple, Self

from boggle_tui.engine.boggle.scorer import CLASSIC, SUPER_BIG, Scoring


class Mode(NamedTuple):
    name: str
    summary: str
    seconds: int | None = None
    """The clock that it starts with, if that is not the usual one."""
    seconds_per_letter: int = 0
    """What each letter of a good word adds to the clock."""
    strikes: int = 0
    """How many wrong words end it. With 0, they cost nothing."""
    hunt: bool = False
    """Whether it ends when every common word is found."""


# Share codes number the modes in this order, so a new one goes at the end.
MODES = {
    mode.name: mode
    for mode in (
        Mode("classic", "outscore the computer before the bell"),
        Mode("hunt", "find every common word, with no clock", seconds=0, hunt=True),
        Mode("rush", "a short clock that each word extends", seconds=30, seconds_per_letter=2),
        Mode("strikes", "three wrong words end the round", strikes=3),
    )
}
DEFAULT_MODE = MODES["classic"]


class Play(NamedTuple):
    """A word, and the second of the round at which it is played."""

    at: float
    word: str


class Rules(NamedTuple):
    min_length: int = 3
    seconds: int = 180
    """0 is a round with no clock."""
    scoring: Scoring = CLASSIC
    mode: Mode = DEFAULT_MODE

    @classmethod
    def for_size(cls, rows: int, columns: int) -> Self:
        """The rules of the boxed game that is nearest in size."""
        if rows * columns >= 36:
            return cls(4, 240, SUPER_BIG)
        return cls(4 if rows * columns >= 25 else 3)

    @classmethod
    def for_custom(cls, rows: int, columns: int) -> Self:
        """A board that someone chose has the classic rules, and time to suit its size."""
        return cls(seconds=cls.for_size(rows, columns).seconds)

    def in_mode(self, mode: Mode) -> Self:
        seconds = self.seconds if mode.seconds is None else mode.seconds
        return self._replace(mode=mode, seconds=seconds)

    def extra_seconds(self, word: str) -> int:
        """What finding `word` adds to the clock."""
        return self.mode.seconds_per_letter * len(word)

    def in_time(self, plays: Iterable[Play]) -> Iterator[Play]:
        """Those of a run of good words that are played before the clock runs out."""
        deadline = self.seconds
        for play in plays:
            if self.seconds and play.at > deadline:
                return
            yield play
            deadline += self.extra_seconds(play.word)
