"""The player's record."""

from datetime import date

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Static

from boggle_tui.engine.boggle.record import Record
from boggle_tui.formats.boggle.stats import NO_ROUNDS, chart, panels, summary
from boggle_tui.storage.boggle.history import History
from boggle_tui.ui import keys
from boggle_tui.ui.page import Page


class Chart(Widget):
    def __init__(self, record: Record) -> None:
        super().__init__(classes="panel")
        self._record = record
        self.border_title, self.border_subtitle = "Common words found", "oldest to newest"

    def render(self) -> Content:
        lines = chart(self._record, *self.size)
        return Content("\n").join(
            Content.assemble((axis, "$muted"), (bars, "$primary")) for axis, bars in lines
        )


class StatsScreen(Page):
    TITLE = "Statistics"
    help_text = (
        "Your Boggle record. Replays, practice and rounds with hints are left out.\n\n"
        "boggle stats and boggle history export it."
    )
    BINDINGS = [keys.BACK, keys.HELP]
    DEFAULT_CSS = """
    StatsScreen { align: center middle; }
    StatsScreen > Vertical { max-width: 120; max-height: 34; }
    StatsScreen #summary { margin: 1 0; text-align: center; }
    StatsScreen Horizontal { height: 9; }
    StatsScreen .panel { width: 1fr; height: 1fr; padding: 0 1; text-wrap: nowrap; }
    StatsScreen Horizontal .panel { width: 3fr; }
    StatsScreen Horizontal .panel:last-child { width: 2fr; }
    """

    def body(self) -> ComposeResult:
        record = Record(History(self.app.store).results(), date.today())
        if not record.rounds:
            yield Static(f"{NO_ROUNDS} Play one, and your progress shows here.", id="summary")
            return
        with Vertical():
            yield Static(Content(summary(record)), id="summary")
            with Horizontal():
                for heading, lines in panels(record).items():
                    panel = Static(Content("\n".join(lines)), classes="panel")
                    panel.border_title = heading
                    yield panel
            yield Chart(record)
