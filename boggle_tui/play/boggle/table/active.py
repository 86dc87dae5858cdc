"""Rounds at the table, from the first board to the final totals."""

from enum import Enum, auto
from typing import Any

from boggle_tui.engine.boggle.table import TableRound
from boggle_tui.formats.boggle.saved_table import Action, deal_of, format_line, parse_line, round_of
from boggle_tui.formats.damage import refusing_damage
from boggle_tui.play.active import ActiveGame
from boggle_tui.play.session import Session
from boggle_tui.storage.lexicons import lexicon_of
from boggle_tui.storage.saves import Save


class Stage(Enum):
    HUNTING = auto()
    """The board is on the screen, and the clock runs."""
    TYPING = auto()
    RESULTS = auto()


class ActiveTable(ActiveGame):
    """Every change is a saved move, so the same steps play a game and resume one."""

    GAME = "boggle.table"

    def __init__(self, session: Session, save: Save) -> None:
        super().__init__(session, save)
        self.rounds: list[TableRound] = []
        self.stage = Stage.HUNTING
        self.turn = 0
        """The number of the player whose list is being typed."""
        self.real_board = False
        """Whether this round is played with real dice."""
        self._began = 0.0
        with refusing_damage("game"):
            self.players: list[str] = parse_line(save.deal)
            for line in save.moves:
                self._apply(*parse_line(line))

    @property
    def round(self) -> TableRound:
        return self.rounds[-1]

    @property
    def player(self) -> str:
        return self.players[self.turn]

    @property
    def seconds_played(self) -> float:
        """Of this round."""
        return self.elapsed - self._began

    def scores(self) -> list[dict[str, int]]:
        """Each player's points in each round that has been scored."""
        scored = self.rounds if self.stage is Stage.RESULTS else self.rounds[:-1]
        return [{sheet.player: sheet.points for sheet in round.sheets()} for round in scored]

    def start_clock(self) -> None:
        if self.stage is Stage.HUNTING:
            super().start_clock()

    def tick(self) -> None:
        super().tick()
        if self.stage is Stage.HUNTING and 0 < self.round.rules.seconds <= self.seconds_played:
            self.turn_to(0)

    def begin(self, round: TableRound, *, real_board: bool = False) -> None:
        """A real board has been played already, so its round begins with the lists."""
        self._move(Action.ROUND, deal_of(round), self.elapsed, real_board)

    def correct_board(self, round: TableRound) -> None:
        """Move the lists to `round`, after a slip in typing a real board's letters."""
        self._move(Action.CORRECT, deal_of(round))

    def turn_to(self, turn: int) -> None:
        """Stop the clock, or leave the results, to type a player's list."""
        self.stop_clock()
        self._move(Action.TURN, turn % len(self.players))

    def write(self, *words: str, place: int | None = None) -> None:
        """Add words to the list that is being typed, or put them in the place of another."""
        end = len(self.round.lists[self.player])
        spelled = map(self.round.lexicon.spell, words)
        self._move(Action.WRITE, end if place is None else place, *spelled)

    def erase(self, place: int) -> None:
        self.write(place=place)

    def score(self) -> None:
        self._move(Action.SCORE)

    def allow(self, word: str, allowed: bool = True) -> None:
        """For this round only. The word list stays as it is."""
        self._move(Action.ALLOW if allowed else Action.DISALLOW, word)

    def finish(self) -> None:
        if not self.finished:
            self.stop_clock()
            self._save.finish(self.session.clock.now())

    def _move(self, action: Action, *values: object) -> None:
        self._apply(action, *values)
        self._save.add_move(format_line([action, *values]), self.elapsed)

    def _apply(self, action: str, *values: Any) -> None:
        match Action(action):
            case Action.ROUND:
                deal, self._began, self.real_board = values
                self.rounds.append(round_of(deal, self.players, lexicon_of))
                self.stage, self.turn = Stage.TYPING if self.real_board else Stage.HUNTING, 0
            case Action.CORRECT:
                lists = self.round.lists
                self.rounds[-1] = round_of(values[0], self.players, lexicon_of)
                self.round.lists = lists
            case Action.TURN:
                self.stage, self.turn = Stage.TYPING, values[0]
            case Action.WRITE:
                place, *words = values
                self.round.lists[self.player][place : place + 1] = words
            case Action.SCORE:
                self.stage = Stage.RESULTS
            case Action.ALLOW:
                self.round.allow(values[0])
            case Action.DISALLOW:
                self.round.allowed.discard(values[0])
