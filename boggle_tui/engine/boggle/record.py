"""A player's finished rounds, and what they add up to."""

from collections import Counter
from collections.abc import Sequence
from datetime import date, timedelta
from heapq import nlargest
from itertools import groupby
from statistics import fmean
from typing import NamedTuple

from boggle_tui.engine.boggle.opponent import OPPONENTS


class Result(NamedTuple):
    id: int
    finished: float
    kind: str
    """`round`, `daily`, `match`, `practice` or `replay`."""
    match: str
    match_length: int
    board: str
    size: str
    seconds: int
    dictionary: str
    opponent: str
    strength: float
    hints: int
    counted: bool
    words: int
    points: int
    computer_words: int
    computer_points: int
    common_found: int
    common_total: int
    best_word: str

    @property
    def outcome(self) -> str:
        if self.points == self.computer_points:
            return "drew"
        return "won" if self.points > self.computer_points else "lost"


class Record:
    """Made from every result, oldest first. Only the counted ones make records."""

    def __init__(self, results: Sequence[Result], today: date) -> None:
        self.rounds = [result for result in results if result.counted]
        self.uncounted = len(results) - len(self.rounds)
        outcomes = Counter((result.opponent, result.outcome) for result in self.rounds)
        self.against = {
            level: tally
            for level in OPPONENTS
            if any(tally := [outcomes[level, outcome] for outcome in ("won", "drew", "lost")])
        }
        """Rounds won, drawn and lost, for each level that has been played."""
        self.best_rounds = nlargest(
            5, filter(lambda r: r.points, self.rounds), key=lambda result: result.points
        )
        best_words = dict.fromkeys(result.best_word for result in self.rounds if result.best_word)
        self.best_words = nlargest(5, best_words, key=len)

        runs = groupby(result.outcome == "won" for result in self.rounds)
        streaks = [len(list(run)) * won for won, run in runs] or [0]
        self.win_streak, self.best_win_streak = streaks[-1], max(streaks)
        self.day_streak = _days_running({date.fromtimestamp(r.finished) for r in results}, today)

    def common_shares(self, most: int) -> list[float]:
        """The share of common words found, oldest first, averaged down to at most `most` values."""
        shares = [r.common_found / r.common_total for r in self.rounds if r.common_total]
        count = min(most, len(shares))
        edges = [len(shares) * index // max(count, 1) for index in range(count + 1)]
        return [fmean(shares[edges[index] : edges[index + 1]]) for index in range(count)]


def _days_running(days: set[date], today: date) -> int:
    """A run is still alive if today has not been played yet."""
    day = today if today in days else today - timedelta(1)
    count = 0
    while day - timedelta(count) in days:
        count += 1
    return count
