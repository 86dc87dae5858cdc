"""A game under review: its analysis, which turn to look into next, and playing on from a turn."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from random import Random, getrandbits

from boggle_tui.engine.errors import GameError
from boggle_tui.engine.lexicon import Lexicon
from boggle_tui.engine.scrabble.computer import Computer
from boggle_tui.engine.scrabble.events import Player, Record
from boggle_tui.engine.scrabble.game import Game
from boggle_tui.engine.scrabble.game_analysis import GameAnalysis
from boggle_tui.engine.scrabble.moves import Move
from boggle_tui.engine.scrabble.tiles import TileSet
from boggle_tui.formats.scrabble.cgp import Cgp, format_cgp
from boggle_tui.formats.scrabble.club import club_of
from boggle_tui.formats.scrabble.review import Review, review_of
from boggle_tui.formats.scrabble.setup import setup_of, with_setup
from boggle_tui.play.scrabble import dealer
from boggle_tui.play.scrabble.active import ActiveScrabble
from boggle_tui.play.scrabble.terms import COMPUTER, YOU
from boggle_tui.play.session import Session
from boggle_tui.storage import lexicons
from boggle_tui.storage.scrabble import naming
from boggle_tui.storage.scrabble.equipment import load_leaves
from boggle_tui.storage.scrabble.records import import_review

MOVES_LISTED = 10
SHORTEST_LOOK = 0.1
SECONDS_A_TURN = 1.5
"""When every turn has had this long, the analysis rests."""
FAVOUR = 6
"""The turn that the player is looking at gets this many times as long."""


class ReviewedGame:
    """Making one may index a word list, which takes a moment."""

    def __init__(
        self,
        session: Session,
        review: Review,
        lexicon: Lexicon | None = None,
        active: ActiveScrabble | None = None,
    ) -> None:
        if not review.steps and not (review.upcoming and review.upcoming.view.rack):
            raise GameError("that game has no moves to review")
        self.session, self.review = session, review
        named = setup_of(review.record).lexicon
        self.lexicon = lexicon or lexicons.current_lexicon(
            naming.named_list(named) or session.settings.dictionary
        )
        self.notice = naming.list_notice(named, self.lexicon.name)
        self.active = active
        """The game itself, if it is one of the player's own."""
        names = [player.name for player in review.record.players]
        self.seat = 1 - names.index(COMPUTER) if names.count(COMPUTER) == 1 else None
        """The player's, in a game against the computer."""
        allowed = Lexicon(self.lexicon.trie) if session.settings.show_offensive else self.lexicon
        self._computer = Computer(allowed, load_leaves(review.tiles))
        self._playout = self._computer.playout(review.tiles)
        self.analysis = GameAnalysis(
            self._playout, review.steps, MOVES_LISTED, review.upcoming, self._first_hints()
        )
        self._spent: defaultdict[object, float] = defaultdict(float)

    @classmethod
    def of(cls, active: ActiveScrabble) -> ReviewedGame:
        game, record = active.game, active.record(doubled=False)
        if not game.ending:
            rack = f"rack{game.player + 1}", game.rack(game.player)
            record = record._replace(pragmas=(*record.pragmas, rack))
        return cls(active.session, review_of(record, game.layout, game.tiles), game.lexicon, active)

    @classmethod
    def from_file(cls, session: Session, path: Path) -> ReviewedGame:
        return cls(session, import_review(path, lexicons.language_of(session.settings.dictionary)))

    @classmethod
    def from_position(cls, session: Session, position: Cgp, tiles: TileSet) -> ReviewedGame:
        """A game with no moves yet, which begins at `position`."""
        players = Player(YOU, YOU), Player(COMPUTER, COMPUTER)
        record = Record(players, (), (("cgp", format_cgp(position)),))
        record = with_setup(record, position.setup)
        return cls(session, review_of(record, position.board.layout, tiles))

    @property
    def record(self) -> Record:
        """To export."""
        return self.active.record() if self.active else self.review.record

    def cgp(self, number: int) -> str:
        position = self.review.position(number)
        layout, named = position.board.layout, position.setup.lexicon
        setup = naming.setup_for(layout, self.review.tiles, self.lexicon, named)
        return format_cgp(position._replace(setup=setup))

    def next_to_refine(self, shown: int) -> int | None:
        """The turn that has had the least of its share of time, until all have had enough."""
        shares = {
            number: self._spent[turn] / (FAVOUR if number == shown else 1)
            for number, turn in self.analysis.turns.items()
            if not turn.finished
        }
        number = min(shares, key=lambda number: (shares[number], number != shown), default=None)
        return None if number is None or shares[number] >= SECONDS_A_TURN else number

    def refine(self, number: int, stopped: Callable[[], bool]) -> None:
        """Look further into a turn for a moment. Any thread may do so, but only one at a time."""
        turn, clock = self.analysis.turns[number], self.session.clock.monotonic
        # The looks grow longer, because one that ends part of the way through a step wastes it.
        start, seconds = clock(), max(self._spent[turn] / 4, SHORTEST_LOOK)

        def time_is_up() -> bool:
            return stopped() or (turn.looked_ahead and clock() - start >= seconds)

        turn.refine(self._playout, Random(), time_is_up)
        self._spent[turn] += clock() - start

    def try_move(self, number: int, move: Move) -> None:
        self.analysis.try_move(self._computer.playout(self.review.tiles), number, move)

    def play_on(self, number: int, first: Move | None = None) -> ActiveScrabble:
        """A game against the computer from just before a step. It may begin with `first`."""
        seed, review = getrandbits(63), self.review
        start = review.deal(number, seed)
        game = Game.from_position(self.lexicon, review.tiles, start, review.record_before(number))
        # A record that is taken up where it stopped keeps its rules. An earlier turn is practice.
        if number == len(review.steps) and (club := club_of(review.record)):
            game.club, game.seconds = club.rules, list(club.seconds)
        options = dealer.Options(seed=seed)
        if self.active:
            options = options._replace(level=self.active.terms.level, fold=self.active.terms.fold)
        seat = start.player if self.seat is None else self.seat
        active = dealer.seated(self.session, game, seat, options)
        if first:
            active.make(first)
        return active

    def _first_hints(self) -> dict[int, Move]:
        """For each turn that a person took in this game, if its rules allowed hints."""
        if not (active := self.active) or active.game.club:
            return {}
        first = len(active.earlier_steps)
        return {
            number: active.hints_for(step.view)[0].move
            for number, step in enumerate(self.review.steps[first:], first)
            if step.is_turn and (step.event.player == active.seat or not active.level)
        }
