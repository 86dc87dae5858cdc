"""The computer as an opponent, and as the giver of hints."""

import sys
from collections.abc import Callable, Collection, Iterable
from functools import partial
from itertools import islice
from random import Random
from typing import NamedTuple

from boggle_tui.engine.errors import GameError
from boggle_tui.engine.lexicon import Lexicon, Tier
from boggle_tui.engine.scrabble.candidates import Candidate, by_equity
from boggle_tui.engine.scrabble.game import Game
from boggle_tui.engine.scrabble.leaves import Leaves
from boggle_tui.engine.scrabble.levels import Level
from boggle_tui.engine.scrabble.moves import Accept, Challenge, Choice, Exchange, Move, Pass, Play
from boggle_tui.engine.scrabble.playout import Playout
from boggle_tui.engine.scrabble.position import View
from boggle_tui.engine.scrabble.scorer import score_placement
from boggle_tui.engine.scrabble.solver import Solver
from boggle_tui.engine.scrabble.tiles import RACK_SIZE, TileSet, in_order

THINKING_SECONDS = 2.0

# The rarest words that each modest level knows, and the range of scores that it aims for.
_MODEST = {
    Level.BEGINNER: (Tier.EVERYDAY, 5, 16),
    Level.CASUAL: (Tier.COMMON, 11, 28),
    Level.CLUB: (Tier.KNOWN, 10**9, 10**9),
}
DOUBT = 0.25
"""The chance that a modest level challenges a valid play with a word that it does not know."""
_EVERY_MOVE = 10**6


class Budget(NamedTuple):
    """How long the expert may think. It asks both callables many times a second."""

    clock: Callable[[], float]
    seconds: float = THINKING_SECONDS
    stopped: Callable[[], bool] = lambda: False

    def start(self) -> Callable[[], bool]:
        deadline = self.clock() + self.seconds
        return lambda: self.stopped() or self.clock() >= deadline


class Computer:
    """Chooses from a `View` alone, and makes no offensive word. Threads may share it."""

    def __init__(self, lexicon: Lexicon, leaves: Leaves) -> None:
        self.lexicon, self.leaves = lexicon, leaves
        self._banned = frozenset(lexicon.offensive)

    def solver(self, view: View) -> Solver:
        """The first call indexes the word list, so a screen does well to make it early."""
        solver = Solver(self.lexicon.trie, view.tiles, self._banned)
        solver.load(view.board)
        return solver

    def playout(self, tiles: TileSet) -> Playout:
        """What `Analysis` works with. Each thread needs its own."""
        return Playout(Solver(self.lexicon.trie, tiles, self._banned), self.leaves)

    def turn(self, game: Game, level: Level, rng: Random) -> Callable[[Budget], Choice]:
        """A function that chooses for the player to move. It does not look at `game` again."""
        if game.open_to_challenge and self.doubts(game.turns[-1].words(game.tiles), level, rng):
            return lambda _: Challenge()
        if game.position.over:
            return lambda _: Accept()
        return partial(self.move, game.view(game.player), level, rng)

    def move(self, view: View, level: Level, rng: Random, budget: Budget) -> Move:
        """A legal move. Only the expert needs the budget; the others answer at once."""
        if level in _MODEST:
            return self._modest_move(view, level, rng)
        if level is Level.GREEDY:
            return next(iter(self.best_plays(view, 1)), None) or _no_play(view)
        if level is Level.STRONG:
            return self.hints(view, 1)[0].move
        from boggle_tui.engine.scrabble.analysis import expert_move

        time_is_up = budget.start()
        return expert_move(self.playout(view.tiles), view, rng, time_is_up)

    def doubts(self, words: Collection[str], level: Level, rng: Random) -> bool:
        """Whether to challenge a play that made these words."""
        if any(word not in self.lexicon for word in words):
            return True
        return not self._knows(level, words) and rng.random() < DOUBT

    def hints(self, view: View, count: int = 5, level: Level = Level.EXPERT) -> list[Candidate]:
        """The best moves by score plus leave, in words that `level` knows; or else a pass."""
        if count < 0:
            raise GameError("the number of hints cannot be negative")
        ranked = by_equity(
            self.playout(view.tiles), view, _EVERY_MOVE if level in _MODEST else count
        )
        known = (hint for hint in ranked if self._would_make(level, view, hint.move))
        hints = list(islice(known, min(count, sys.maxsize)))
        return hints or [Candidate(Pass(), in_order(view.rack), 0)]

    def best_plays(self, view: View, count: int = 5) -> list[Play]:
        """The plays that score most."""
        return self.solver(view).best(view.rack, count)

    def missed(self, view: View, scored: int, count: int = 5) -> list[Play]:
        """The best plays that beat `scored` points, each word once."""
        plays: dict[str, Play] = {}
        for play in self.best_plays(view, count * 20):
            if play.score > scored:
                plays.setdefault(view.tiles.upper(play.word), play)
        return list(plays.values())[:count]

    def _modest_move(self, view: View, level: Level, rng: Random) -> Move:
        _, low, high = _MODEST[level]
        plays = self.solver(view).plays(view.rack).nearest(rng.randint(low, high))
        return next((play for play in plays if self._would_make(level, view, play)), _no_play(view))

    def _would_make(self, level: Level, view: View, move: Move) -> bool:
        if level not in _MODEST or not isinstance(move, Play):
            return True
        # The main word rules out most plays, and is much quicker to check than the cross-words.
        if not self._knows(level, [view.tiles.upper(move.word)]):
            return False
        words = score_placement(view.board, view.tiles, move.placement).words
        return self._knows(level, (word.text for word in words))

    def _knows(self, level: Level, words: Iterable[str]) -> bool:
        return level not in _MODEST or all(
            self.lexicon.tier(word) <= _MODEST[level][0] for word in words
        )


def _no_play(view: View) -> Move:
    return Exchange(view.rack) if view.in_bag >= RACK_SIZE else Pass()
