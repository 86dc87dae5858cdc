"""A game of Scrabble against the computer or between two people, saved a move at a time."""

import json
from collections.abc import Callable
from functools import cached_property
from random import Random

from boggle_tui.engine.scrabble.candidates import Candidate
from boggle_tui.engine.scrabble.computer import Budget, Computer
from boggle_tui.engine.scrabble.errors import GameOver, NotUnderClubRules
from boggle_tui.engine.scrabble.events import Record
from boggle_tui.engine.scrabble.game import Game
from boggle_tui.engine.scrabble.levels import Level
from boggle_tui.engine.scrabble.moves import Accept, Choice
from boggle_tui.engine.scrabble.position import View
from boggle_tui.engine.scrabble.record import record_of
from boggle_tui.engine.scrabble.result import Result, Side
from boggle_tui.engine.scrabble.review import Step
from boggle_tui.engine.scrabble.search.codes import Codebook
from boggle_tui.engine.scrabble.turn import Turn
from boggle_tui.formats.scrabble import saves
from boggle_tui.formats.scrabble.club import Club, with_club
from boggle_tui.formats.scrabble.results import verdict
from boggle_tui.play.active import ActiveGame
from boggle_tui.play.scrabble.terms import Terms
from boggle_tui.play.session import Session
from boggle_tui.storage.saves import Save
from boggle_tui.storage.scrabble.equipment import load_leaves
from boggle_tui.storage.scrabble.results import insertion

# What a save holds besides moves.
_HINT, _TAKE_BACK = "hint", "take back"


class ActiveScrabble(ActiveGame):
    """Only club rules have a clock. Without one, a game that is only glanced at is not saved."""

    GAME = "scrabble"

    def __init__(
        self, session: Session, game: Game, terms: Terms, save: Save | None = None
    ) -> None:
        """`game` is as it was dealt, and the moves of `save` are made on it."""
        self.game, self.terms, self.seat = game, terms, terms.seat
        self.level = Level(terms.level) if terms.level else None
        """None when two people play."""
        self.names, self.about = terms.names, terms.describe(game)
        if not save:
            deal = json.dumps([saves.format_save(game), terms._asdict()])
            save = Save(session.store, self.GAME, f"Scrabble · {self.about}", deal)
        super().__init__(session, save)
        self.hidden = not self.level
        """Whether the racks are face down, until the person whose turn it is calls `show_rack`."""
        self._hints, self._take_backs, self._charged = [0, 0], [0, 0], 0.0
        self._on_screen = False
        for line in save.moves:
            self._replay(*saves.parse_timed(line))
        self._charge(save.elapsed)
        # Letters that the search cannot number are refused now, and not at the computer's turn.
        Codebook(game.lexicon.trie.alphabet, game.tiles)

    @cached_property
    def computer(self) -> Computer:
        return Computer(self.game.lexicon, load_leaves(self.game.tiles))

    def prepare(self) -> None:
        """Index the word list, on any thread, so that no move or hint has to wait for that."""
        self.computer.playout(self.game.tiles)

    @property
    def person(self) -> int:
        """The seat of whoever is at the keyboard."""
        return self.seat if self.level else self.game.player

    @property
    def view(self) -> View:
        return self.game.view(self.person)

    @property
    def over(self) -> bool:
        return self.finished or self.game.ending is not None

    @property
    def computers_turn(self) -> bool:
        return not self.over and self.game.player != self.person

    @property
    def can_challenge(self) -> bool:
        return self.game.open_to_challenge and not (self.over or self.computers_turn)

    @property
    def outcome(self) -> Result:
        """How the game ended, or how it would if it were given up now."""
        game = self.game
        sides = tuple(
            Side.of(game, seat)._replace(
                gave_up=seat == self.person and not game.ending,
                name="" if self.level else self.names[seat],
                hints=self._hints[seat],
                take_backs=self._take_backs[seat],
            )
            for seat in (self.seat, 1 - self.seat)
        )
        return Result(sides, self.terms.level, game.layout.size, bool(game.earlier))

    @property
    def result(self) -> str:
        return verdict(self.outcome)

    @cached_property
    def earlier_steps(self) -> list[Step]:
        """In a game that is played on from a review, what happened before it began."""
        if not (earlier := self.game.earlier):
            return []
        from boggle_tui.formats.scrabble.review import review_of

        return review_of(earlier, self.game.layout, self.game.tiles).steps

    def record(self, *, doubled: bool = True) -> Record:
        from boggle_tui.storage.scrabble.records import labelled

        game = self.game
        record = labelled(record_of(game, self.names, doubled=doubled), game)
        return with_club(record, game.club and Club(game.club, game.seconds))

    def start_clock(self) -> None:
        self._on_screen = True
        self._set_clock()

    def stop_clock(self) -> None:
        self._on_screen = False
        self._set_clock()

    def tick(self) -> None:
        super().tick()
        self._charge(self.elapsed)

    def show_rack(self) -> None:
        self.hidden = False
        self._set_clock()

    def computer_move(self) -> Callable[[Callable[[], bool]], Choice]:
        """The computer's choice in this position, to work out on any thread.

        It is given a function that says when to stop thinking.
        """
        rng = Random(f"{self.terms.seed} {len(self.game.turns)}")
        choose = self.computer.turn(self.game, Level(self.terms.level), rng)
        return lambda stop: choose(Budget(self.session.clock.monotonic, stopped=stop))

    def make(self, choice: Choice) -> Turn:
        """Make a move or answer the last play, for whoever's turn it is."""
        if self.over:
            raise GameOver
        self._charge(now := self.elapsed)
        player, turn = self.game.player, self.game.make(choice)
        self._log(saves.format_choice(choice, turn), now)
        if self.game.player != player and not self.level:
            self.hidden = True
        self._set_clock()
        if self.game.ending:
            self.finish()
        elif self.game.position.over and self.can_challenge and self.level:
            # The computer plays only valid words, so there is nothing to ask.
            self.make(Accept())
        return turn

    def hints(self) -> list[Candidate]:
        """Good moves, in words that the opponent's level knows. They count as one hint a turn."""
        self._check_help("hints")
        if self._save.moves[-1:] != [_HINT]:
            self._hints[self.person] += 1
            self._log(_HINT)
        return self.hints_for(self.view)

    def hints_for(self, view: View) -> list[Candidate]:
        """The same for any turn, without counting as help."""
        return self.computer.hints(view, level=self.level or Level.CLUB)

    def take_back(self) -> Turn:
        """Undo a person's last move, and the computer's reply to it."""
        self._check_help("take-backs")
        turn = self._take_back()
        self._log(_TAKE_BACK)
        self.hidden = not self.level
        return turn

    def finish(self) -> None:
        """Before the game has ended, this gives it up. Without a move, it leaves no result."""
        if not self.finished:
            self.stop_clock()
            save, now = self._save, self.session.clock.now()
            if self.game.turns:
                save.finish(now, "", insertion(save.id, self.outcome))
            else:
                save.discard()
                save.finish(now)

    def _check_help(self, kind: str) -> None:
        if self.over:
            raise GameOver
        if self.game.club:
            raise NotUnderClubRules(kind)

    def _take_back(self) -> Turn:
        turn = self.game.take_back(self.seat if self.level else None)
        self._take_backs[turn.player] += 1
        return turn

    def _set_clock(self) -> None:
        """It stops while the keyboard changes hands, and once the last move is made."""
        waiting = self.hidden or self.over or self.game.position.over
        if self.game.club and self._on_screen and not waiting:
            super().start_clock()
        else:
            super().stop_clock()
            self._charge(self.elapsed)

    def _charge(self, elapsed: float) -> None:
        """Put the time since the last charge on the clock of the player to move."""
        self.game.seconds[self.game.player] += elapsed - self._charged
        self._charged = elapsed

    def _log(self, entry: str, elapsed: float = 0) -> None:
        self._save.add_move(saves.format_timed(entry, elapsed), elapsed)

    def _replay(self, entry: str, elapsed: float) -> None:
        self._charge(elapsed)
        if entry == _HINT:
            self._hints[self.person] += 1
        elif entry == _TAKE_BACK:
            self._take_back()
        else:
            saves.replay(self.game, entry)
