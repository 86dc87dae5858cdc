"""Puzzles in the store: each move as it is made, and the best times of those finished."""

import json
from contextlib import suppress
from typing import NamedTuple

from boggle_tui.engine.wordsearch.game import Game, Mode
from boggle_tui.formats.wordsearch.saves import (
    Deal,
    format_deal,
    format_moves,
    parse_deal,
    parse_moves,
)
from boggle_tui.storage import saves
from boggle_tui.storage.saves import Save
from boggle_tui.storage.store import Store

GAME = "wordsearch"


class SavedGame:
    """A game that is played through `game`, and written down by `keep`."""

    def __init__(self, save: Save, deal: Deal) -> None:
        self.save, self.kind = save, deal.kind
        moves = [move for text in save.moves for move in parse_moves(text)]
        self.game = Game(deal.puzzle, deal.mode, moves)
        self._kept = len(moves)

    @classmethod
    def start(cls, store: Store, deal: Deal) -> "SavedGame":
        title = " · ".join(filter(None, ["Word search", deal.puzzle.title]))
        return cls(Save.start(store, GAME, title, format_deal(deal)), deal)

    @classmethod
    def load(cls, save: Save) -> "SavedGame":
        return cls(save, parse_deal(save.deal))

    @property
    def unaided(self) -> bool:
        return not (self.game.revealed or self.game.hints_used)

    def keep(self) -> None:
        """Save the moves made since the last call."""
        for move in self.game.moves[self._kept :]:
            self.save.add_move(format_moves([move]), move.seconds)
            self._kept += 1

    def finish(self) -> None:
        result = [self.kind, self.game.mode, self.game.seconds]
        self.save.finish(json.dumps(result) if self.unaided else "")


class Time(NamedTuple):
    seconds: float
    when: float


def best_times(store: Store) -> dict[tuple[str, Mode], Time]:
    """The best unaided time for each kind of puzzle and mode, the latest played first."""
    best: dict[tuple[str, Mode], Time] = {}
    for listing in saves.finished(store, GAME):
        # A puzzle that was aided has no result.
        with suppress(ValueError, TypeError):
            kind, mode, seconds = json.loads(listing.result or "")
            key, time = (str(kind), Mode(mode)), Time(float(seconds), listing.finished or 0)
            best[key] = min(best.get(key, time), time)
    return best
