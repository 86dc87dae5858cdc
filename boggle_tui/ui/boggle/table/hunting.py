"""The board and the clock, for people who sit some way from the screen."""

from math import ceil

from textual.app import ComposeResult
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Static

from boggle_tui.formats.text import minutes
from boggle_tui.play.boggle.table.active import ActiveTable, Stage
from boggle_tui.ui import keys
from boggle_tui.ui.boggle.board_view import BoardView
from boggle_tui.ui.boggle.clock import HURRY_SECONDS
from boggle_tui.ui.keys import key
from boggle_tui.ui.timed import TimedPage
from boggle_tui.ui.widgets.big_letters import big_clock
from boggle_tui.ui.widgets.grid_view import Scale
from boggle_tui.ui.widgets.meter import meter
from boggle_tui.ui.widgets.stacks import HStack, VStack

CLOCK_WIDTH = 28
# A tile of every height, so that the board fills whatever room there is.
SCALES = [Scale(2 * height + 1, height, 2, 1) for height in range(40, 5, -1)]


class BigClock(Widget):
    DEFAULT_CSS = "BigClock { height: 1fr; content-align: center bottom; text-wrap: nowrap; }"

    def __init__(self) -> None:
        super().__init__()
        self._shown: tuple[int, int] = (0, 0)

    def show(self, seconds: int, out_of: int) -> None:
        """`out_of` is 0 for a clock that counts up."""
        if (seconds, out_of) != self._shown:
            self._shown = seconds, out_of
            self.refresh()

    def render(self) -> Content:
        seconds, out_of = self._shown
        style = "$error" if out_of and seconds <= HURRY_SECONDS else "$primary"
        lines = big_clock(minutes(seconds), self.size.width, self.size.height - 2)
        bar = meter(seconds / out_of, len(lines[0]), style) if out_of else Content()
        return Content.assemble(("\n".join(lines), style), "\n\n", bar)


class HuntingScreen(TimedPage):
    help_text = (
        "Write down the words that you can make by joining tiles that touch, by a side or a "
        "corner. A word uses each tile once. Only words that nobody else finds will score."
    )
    BINDINGS = [
        keys.PAUSE,
        key("space", "pause"),
        key("ctrl+r", "rotate", "Rotate", "rotate the board"),
        key("ctrl+n", "stop", "Pencils down", "stop now, and type the lists"),
        keys.HELP,
    ]
    # Without a title bar, a terminal of 24 lines has room for big letters.
    DEFAULT_CSS = """
    HuntingScreen TitleBar { display: none; }
    HuntingScreen > HStack { align: center middle; }
    HuntingScreen VStack { width: 1fr; max-width: 35%; margin-left: 2; }
    HuntingScreen Static { height: 1fr; max-height: 40%; padding-top: 1; text-align: center; }
    """

    def __init__(self, game: ActiveTable) -> None:
        super().__init__(game)
        self.game, self.round = game, game.round
        self.board, self._clock = BoardView(self.round.board, beside=CLOCK_WIDTH + 2), BigClock()
        self.board.scales = [*SCALES, *self.board.scales]

    def body(self) -> ComposeResult:
        about = Content.assemble(
            (f"Round {len(self.game.rounds)}\n", "bold"),
            (f"{self.round.rules.min_length} letters or more", "$muted"),
        )
        yield HStack(self.board, VStack(self._clock, Static(about)))

    def tick(self) -> None:
        limit, played = self.round.rules.seconds, self.game.seconds_played
        if self.game.stage is Stage.HUNTING:
            self._clock.show(max(ceil(limit - played), 0) if limit else int(played), limit)
        elif self.is_active:
            self.app.bell()
            self.app.show_game(self.game)
            self.app.ask("Time is up", "Pencils down!", {"Type in the lists": None}, covers=True)

    def leave(self) -> None:
        """Once the clock has run out, the next screen has the game."""
        if self.game.stage is Stage.HUNTING and self.game.round is self.round:
            super().leave()

    def action_rotate(self) -> None:
        self.board.rotate()

    def action_stop(self) -> None:
        self.game.turn_to(0)
        self.app.show_game(self.game)
