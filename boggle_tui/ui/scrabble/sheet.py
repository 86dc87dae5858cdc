"""Beside the board in a game: the scores, the clocks and the moves so far."""

from collections.abc import Iterator
from typing import NamedTuple

from textual.app import ComposeResult
from textual.content import Content

from boggle_tui.engine.scrabble.club import CHALLENGE_BONUS, Ruling
from boggle_tui.engine.scrabble.moves import Exchange
from boggle_tui.formats.scrabble.names import short_names
from boggle_tui.formats.text import minutes
from boggle_tui.play.scrabble.active import ActiveScrabble
from boggle_tui.ui.scrabble import wording
from boggle_tui.ui.widgets.rows import Rows, spread
from boggle_tui.ui.widgets.stacks import VStack
from boggle_tui.ui.widgets.text_lines import TextLines


class Line(NamedTuple):
    player: int
    action: str
    score: int
    total: int


class ScoreSheet(VStack):
    DEFAULT_CSS = """
    ScoreSheet #scores { height: 2; padding: 0 2 0 1; text-wrap: nowrap; }
    ScoreSheet Rows { height: 1fr; }
    """

    def __init__(self, active: ActiveScrabble) -> None:
        super().__init__()
        self._active, self._scores = active, TextLines(id="scores")
        self.moves: Rows[Line] = Rows(self._row, empty="None yet", classes="panel")
        self.moves.can_focus, self.moves.border_title = False, "Moves"

    def compose(self) -> ComposeResult:
        yield from (self._scores, self.moves)

    def on_resize(self) -> None:
        self.update()

    def update(self) -> None:
        self.show_scores()
        lines = list(self._lines())
        self.moves.show(lines, len(lines))

    def show_scores(self) -> None:
        active, width, rows = self._active, self.size.width - 3, []
        room = min(max(width - 16, 4), max(8, *map(len, active.names)))
        names = short_names(active.names, room)
        for player in (active.seat, 1 - active.seat):
            to_move = player == active.game.player and not active.over
            left = Content.assemble(
                ("▸" if to_move else " ", "$primary"),
                Content.styled(names[player], "bold" * to_move).truncate(room, pad=True),
                (f" {active.game.scores[player]:4}", "bold"),
            )
            rows.append(spread(left, self._state(player, to_move), width))
        self._scores.update(wording.lines(*rows))

    def _state(self, player: int, to_move: bool) -> Content:
        game = self._active.game
        if not game.club:
            state = "thinking…" if self._active.computers_turn else "your turn"
            return Content.styled(state * to_move, "$muted")
        if (left := game.club.seconds_left(game.seconds[player])) < 0:
            return Content.styled(f"−{minutes(-left)}", "bold $error")
        return Content.styled(minutes(left), "bold" if to_move else "$muted")

    def _lines(self) -> Iterator[Line]:
        active = self._active
        for step in active.earlier_steps:
            event = step.event
            yield Line(event.player, wording.step_name(step), event.score, event.total)
        for turn in active.game.turns:
            player, move, before = turn.player, turn.move, turn.before.scores
            action = wording.move_name(move)
            if isinstance(move, Exchange) and not (active.level and player == active.seat):
                action = f"exchange {len(move.tiles)}"
            yield Line(player, action, turn.score, turn.total)
            if turn.ruling is Ruling.WITHDRAWN:
                yield Line(player, "withdrawn", -turn.score, before[player])
            elif turn.ruling is Ruling.BONUS:
                yield Line(player, "challenge bonus", CHALLENGE_BONUS, turn.total + CHALLENGE_BONUS)
            elif turn.ruling is Ruling.TURN_LOST:
                yield Line(1 - player, "lost a turn", 0, before[1 - player])

    def _row(self, line: Line, width: int) -> Content:
        names, mine = self._active.names, line.player == self._active.seat
        total = Content.styled(f"{line.total:6}" * (width >= 40), "$muted")
        room = width - len(total)
        return (
            wording.score_row(names, line.player, line.action, f"{line.score:2}", room, mine)
            + total
        )
