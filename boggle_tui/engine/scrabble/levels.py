"""How well the computer plays."""

from enum import Enum


class Level(Enum):
    BEGINNER = "beginner"
    CASUAL = "casual"
    CLUB = "club"
    GREEDY = "greedy"
    STRONG = "strong"
    EXPERT = "expert"

    @property
    def summary(self) -> str:
        return _SUMMARIES[self]


_SUMMARIES = {
    Level.BEGINNER: "everyday words, for about 10 points a turn",
    Level.CASUAL: "common words, for about 18 points a turn",
    Level.CLUB: "the highest score among well-known words",
    Level.GREEDY: "always the highest score",
    Level.STRONG: "weighs the score against the tiles that it keeps",
    Level.EXPERT: "looks ahead, and searches the endgame",
}
