"""A word search in progress, saved a move at a time."""

import json
from contextlib import suppress
from functools import cached_property

from boggle_tui.engine.errors import GameError
from boggle_tui.engine.lexicon import Lexicon
from boggle_tui.engine.wordsearch.game import Game, Hint, Outcome
from boggle_tui.engine.wordsearch.lines import Cell
from boggle_tui.formats.wordsearch.saves import Deal, format_moves, parse_moves
from boggle_tui.play.active import ActiveGame
from boggle_tui.play.session import Session
from boggle_tui.play.wordsearch.puzzles import Options
from boggle_tui.play.wordsearch.times import GAME, Time, best_times
from boggle_tui.storage import lexicons, named_lists
from boggle_tui.storage.saves import Save
from boggle_tui.storage.wordsearch.puzzles import themes

REPLAY = "replay"


class ActivePuzzle(ActiveGame):
    GAME = GAME

    def __init__(self, session: Session, save: Save, deal: Deal, options: Options) -> None:
        """`options` are for the puzzle that comes next."""
        super().__init__(session, save)
        self.kind, self.options = deal.kind, options
        moves = [move for text in save.moves for move in parse_moves(text)]
        self.game = Game(deal.puzzle, deal.mode, moves)
        self.time_to_beat: Time | None = None
        """Once the puzzle is finished, the best time that there was before it."""
        self._saved_moves = len(moves)

    @property
    def replay(self) -> bool:
        """Whether the player had seen this grid before."""
        return self._save.series == REPLAY

    @property
    def counts(self) -> bool:
        return not (self.game.revealed or self.game.hints_used or self.replay)

    @cached_property
    def lexicon(self) -> Lexicon:
        """The list that says what the words mean. Themes are English, whatever list is in use."""
        if self.game.puzzle.title.lower() in themes():
            return lexicons.current_lexicon(named_lists.BUNDLED)
        if self.options.dictionary:
            # The file may have gone since the puzzle was set.
            with suppress(GameError):
                return lexicons.load_lexicon(self.options.dictionary, fold=self.options.fold)
        return lexicons.current_lexicon(self.session.settings.dictionary)

    def mark(self, first: Cell, last: Cell) -> Outcome:
        outcome = self.game.mark(first, last, self.elapsed)
        self._keep()
        return outcome

    def enter(self, word: str) -> Outcome:
        outcome = self.game.enter(word, self.elapsed)
        self._keep()
        return outcome

    def hint(self) -> Hint | None:
        hint = self.game.hint(self.elapsed)
        self._keep()
        return hint

    def finish(self) -> None:
        """Any words that are still hidden are revealed."""
        self.game.reveal(self.elapsed)
        self._keep()

    def _keep(self) -> None:
        game = self.game
        for move in game.moves[self._saved_moves :]:
            self._save.add_move(format_moves([move]), move.seconds)
            self._saved_moves += 1
        if game.finished and not self.finished:
            self.time_to_beat = best_times(self.session).get((self.kind, game.mode))
            result = json.dumps([self.kind, game.mode, game.seconds]) if self.counts else ""
            self._save.finish(self.session.clock.now(), result)
