"""One player's words in a round, each with its verdict and points."""

from bisect import bisect_right
from collections.abc import Container
from math import inf
from typing import NamedTuple

from boggle_tui.engine.boggle.board import Board
from boggle_tui.engine.boggle.checker import Checker, Verdict
from boggle_tui.engine.boggle.rules import Play, Rules

# A repeated or short word is a slip of the memory or the hand, so it is no strike.
_WRONG = (Verdict.NOT_A_WORD, Verdict.NOT_ON_BOARD)


class Entry(NamedTuple):
    word: str
    verdict: Verdict
    points: int
    at: float = 0


class Score(NamedTuple):
    words: int
    points: int


class Scoresheet:
    def __init__(self, board: Board, solution: Container[str], rules: Rules) -> None:
        self._rules = rules
        self._checker = Checker(board, solution, rules.min_length)
        self.entries: list[Entry] = []
        self.plays: list[Play] = []
        """The entries that scored."""
        self.strikes = 0
        self.extra_seconds = 0
        self._running_points = [0]

    @property
    def found(self) -> set[str]:
        return self._checker.found

    def add(self, word: str, at: float) -> Entry:
        verdict, points = self._checker.check(word), 0
        if verdict is Verdict.OK:
            points = self._rules.scoring.points(word)
            self.plays.append(Play(at, word))
            self._running_points.append(self._running_points[-1] + points)
            self.extra_seconds += self._rules.extra_seconds(word)
        self.strikes += verdict in _WRONG
        self.entries.append(Entry(word, verdict, points, at))
        return self.entries[-1]

    def score(self, at: float = inf) -> Score:
        """The score as it stood at a second of the round."""
        words = bisect_right(self.plays, at, key=lambda play: play.at)
        return Score(words, self._running_points[words])
