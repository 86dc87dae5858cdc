"""Every finished round, newest first."""

from functools import partial

from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Static

from boggle_tui.engine.boggle.record import Result
from boggle_tui.engine.boggle.round import Round
from boggle_tui.formats.boggle.history import HISTORY_HEADING, history_line
from boggle_tui.formats.text import plural
from boggle_tui.storage.boggle.dealer import Dealer
from boggle_tui.ui import keys
from boggle_tui.ui.boggle.review import RoundReview
from boggle_tui.ui.keys import key
from boggle_tui.ui.page import Page
from boggle_tui.ui.widgets.rows import Rows


class HistoryScreen(Page):
    TITLE = "History"
    help_text = (
        "Your Boggle rounds. A star marks one that is off the record: "
        "a replay, practice, or a round with hints."
    )
    BINDINGS = [
        key("enter", "review", "Review", "open the round's review"),
        keys.BACK,
        keys.HELP,
    ]
    DEFAULT_CSS = """
    HistoryScreen { align-horizontal: center; }
    HistoryScreen > Static { max-width: 90; margin-top: 1; padding-left: 1; text-wrap: nowrap; }
    HistoryScreen > Rows { max-width: 90; height: 1fr; }
    """

    def body(self) -> ComposeResult:
        self._dealer = Dealer(self.app.store)
        self._rounds = Rows(_row, self._dealer.history.results()[::-1], empty="No rounds yet.")
        rounds = plural(len(self._rounds.items), "round")
        self.bar.set_status(Content.assemble(("* off the record   ", "$muted"), rounds))
        yield Static(HISTORY_HEADING, classes="muted")
        yield self._rounds

    def on_rows_chosen(self) -> None:
        self.action_review()

    def action_review(self) -> None:
        def show(round: Round) -> None:
            self.app.push_screen(RoundReview(round, self._dealer))

        if self._rounds.items and self.is_active:
            self.app.work(
                "Opening", partial(self._dealer.history.reopen, self._rounds.current), show
            )


def _row(result: Result, width: int) -> Content:
    line = Content(history_line(result))
    return line.highlight_regex(r" won +\S+", style="$success").highlight_regex(
        r"^.{16}", style="$muted"
    )
