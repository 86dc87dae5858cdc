"""What a word is worth."""

from collections.abc import Iterable
from typing import NamedTuple


class Scoring(NamedTuple):
    name: str
    by_length: tuple[int, ...]
    """The points for a word of 0, 1, 2… letters."""
    per_letter: int = 0
    """What each letter earns in a longer word; with 0, the last of `by_length` goes on."""

    def for_length(self, length: int) -> int:
        if length < len(self.by_length):
            return self.by_length[length]
        return self.per_letter * length or self.by_length[-1]

    def points(self, word: str) -> int:
        return self.for_length(len(word))

    def total(self, words: Iterable[str]) -> int:
        return sum(map(self.for_length, map(len, words)))


# Words under three letters score only if the rules let them be played.
CLASSIC = Scoring("classic", (0, 1, 1, 1, 1, 2, 3, 5, 11))
SUPER_BIG = Scoring("super", CLASSIC.by_length, per_letter=2)

SCORINGS = {scoring.name: scoring for scoring in (CLASSIC, SUPER_BIG)}
