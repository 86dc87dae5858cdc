"""One round against the computer. Times are seconds of play, given by the caller."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence
from itertools import accumulate
from random import Random
from typing import NamedTuple

from boggle_tui.engine.boggle.board import Board
from boggle_tui.engine.boggle.checker import Checker, Verdict
from boggle_tui.engine.boggle.opponent import Opponent, Play, plan
from boggle_tui.engine.boggle.rules import Rules
from boggle_tui.engine.boggle.solver import Solver
from boggle_tui.engine.errors import GameError
from boggle_tui.engine.lexicon import Lexicon, Tier


class NoWordsError(GameError):
    """There would be nothing to find."""


class Occasion(NamedTuple):
    """Why a round is played, beyond itself."""

    replay: bool = False
    daily: str = ""
    """The date, if this is a daily board."""
    practice: Sequence[str] = ()
    """The words that were hidden for the player to practise."""
    match: str = ""
    """What the rounds of one match have in common."""
    match_round: int = 0
    match_length: int = 0


class Entry(NamedTuple):
    word: str
    verdict: Verdict
    points: int


class Score(NamedTuple):
    words: int
    points: int


class Hint(NamedTuple):
    """Each hint at a word tells more: how many are left, its first tile, its first letters."""

    word: str
    step: int
    words_left: int

    @property
    def shows_tile(self) -> bool:
        return self.step >= 2

    @property
    def letters(self) -> str:
        return self.word[: min(self.step - 1, len(self.word) - 1)]


class Round:
    def __init__(
        self,
        board: Board,
        rules: Rules,
        lexicon: Lexicon,
        opponent: Opponent,
        luck: Random | Sequence[Play],
        occasion: Occasion | None = None,
    ) -> None:
        """`luck` decides what the computer finds; a saved round gives its plays instead."""
        self.board, self.rules, self.lexicon, self.opponent = board, rules, lexicon, opponent
        self.occasion = occasion or Occasion()
        self.solution = Solver(lexicon.trie).solve(board, rules.min_length)
        if not self.solution:
            raise NoWordsError(
                f"the board has no word of {rules.min_length} letters or more in this word list"
            )
        if isinstance(luck, Random):
            seconds = rules.seconds or Rules.for_size(board.rows, board.columns).seconds
            luck = plan(self.solution, lexicon, opponent.strength, seconds, luck)
        self.plays = luck
        # Sorted now, while the dice are shaken, so that the review opens at once on any board.
        rank = {word: max(lexicon.tier(word), Tier.COMMON) for word in self.solution}
        self.ranked = sorted(sorted(rank, key=len, reverse=True), key=rank.__getitem__)
        """The board's words: the common ones, then each rarer tier, longest first in each."""
        self.common = [
            w for w in self.ranked if rank[w] == Tier.COMMON and w not in lexicon.offensive
        ]
        self.offensive = {word for word in lexicon.offensive if word in self.solution}
        self.lengths = Counter(map(len, rank))
        """How many of the board's words have each length."""
        self._running_points = [0, *accumulate(rules.scoring.points(play.word) for play in luck)]
        self._checker = Checker(board, self.solution, rules.min_length)
        self.entries: list[Entry] = []
        self.hints: list[Hint] = []
        self.finished = False

    @property
    def found(self) -> set[str]:
        return self._checker.found

    @property
    def for_the_record(self) -> bool:
        return not (self.hints or self.occasion.replay or self.occasion.practice)

    def is_over(self, at: float) -> bool:
        return self.finished or 0 < self.rules.seconds <= at

    def submit(self, word: str, at: float) -> Entry | None:
        """Play a word. None if it came too late."""
        if self.is_over(at):
            return None
        word = self.board.respell(word)
        verdict = self._checker.check(word)
        points = self.rules.scoring.points(word) if verdict is Verdict.OK else 0
        self.entries.append(Entry(word, verdict, points))
        return self.entries[-1]

    def finish(self) -> None:
        """End the round. The computer plays out its time, so stopping while ahead gains nothing."""
        self.finished = True

    def player_score(self) -> Score:
        return Score(len(self.found), self.rules.scoring.total(self.found))

    def computer_score(self, at: float = 0) -> Score:
        words = len(self.plays)
        if not self.finished:
            words = bisect_right(self.plays, at, key=lambda play: play.at)
        return Score(words, self._running_points[words])

    def hint(self) -> Hint | None:
        """The next hint at the same word, until it is found. None if no word is left."""
        left = [word for word in self.common if word not in self.found] or [
            word
            for word in self.solution
            if word not in self.found and word not in self.lexicon.offensive
        ]
        if not left:
            return None
        if current := self.current_hint:
            self.hints.append(Hint(current.word, current.step + 1, len(left)))
        else:
            self.hints.append(Hint(min(left, key=self._worth_hinting), 1, len(left)))
        return self.hints[-1]

    @property
    def current_hint(self) -> Hint | None:
        return self.hints[-1] if self.hints and self.hints[-1].word not in self.found else None

    def _worth_hinting(self, word: str) -> tuple[bool, int, int]:
        return word not in self.occasion.practice, self.lexicon.tier(word), -len(word)
