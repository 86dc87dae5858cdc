"""What counts, and for how long."""

from typing import NamedTuple, Self

from boggle_tui.engine.boggle.scorer import CLASSIC, SUPER_BIG, Scoring


class Rules(NamedTuple):
    min_length: int = 3
    seconds: int = 180
    """0 is a round with no clock."""
    scoring: Scoring = CLASSIC

    @classmethod
    def for_size(cls, rows: int, columns: int) -> Self:
        """The rules of the boxed game that is nearest in size."""
        if rows * columns >= 36:
            return cls(4, 240, SUPER_BIG)
        return cls(4 if rows * columns >= 25 else 3)
