"""A screen of settings, each changed in place and saved at once."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.content import Content
from textual.events import Click
from textual.widgets import Static

from boggle_tui.ui.page import BACK_KEY, HELP_KEY, Page
from boggle_tui.ui.widgets.rows import Rows

CHANGE_KEYS = [
    Binding("left", "change(-1)", show=False),
    Binding("right", "change(1)", "Change", key_display="←→", tooltip="change the setting"),
]
_LABEL_WIDTH = 20


class Choice(NamedTuple):
    name: str
    """What the store calls it."""
    label: str
    values: Mapping[str, str]
    """Each value, and how it is shown."""
    note: str = ""
    default: str = ""
    """The first value, unless given."""


class ChoicesPage(Page):
    help_text = "Each change is saved at once."
    BINDINGS = [*CHANGE_KEYS, Binding("enter,space", "change(1)", show=False), BACK_KEY, HELP_KEY]
    DEFAULT_CSS = """
    ChoicesPage { align: center middle; }
    ChoicesPage > Vertical { width: 64; max-width: 100%; height: auto; max-height: 100%; }
    ChoicesPage Rows { height: auto; max-height: 100%; padding: 1 1; }
    ChoicesPage #note { height: 3; padding: 0 2; }
    """

    def __init__(self, choices: Sequence[Choice | None]) -> None:
        super().__init__()
        self.rows: Rows[Choice] = Rows(self._row, choices, classes="panel")

    def body(self) -> ComposeResult:
        with Vertical():
            yield self.rows
            yield Static(id="note", classes="muted")

    def value(self, choice: Choice) -> str:
        return self.app.settings.get(
            choice.name, choice.default or next(iter(choice.values)), choice.values
        )

    def action_change(self, step: int) -> None:
        choice = self.rows.current
        values = list(choice.values)
        self.app.settings.set(
            choice.name, values[(values.index(self.value(choice)) + step) % len(values)]
        )
        self.app.apply_theme()
        self.rows.refresh()

    def on_rows_highlighted(self) -> None:
        self.query_one("#note", Static).update(Content(self.rows.current.note))

    def on_click(self, event: Click) -> None:
        point = event.screen_offset - self.rows.content_region.offset + self.rows.scroll_offset
        if event.widget is self.rows and point.y == self.rows.index and point.x >= _LABEL_WIDTH:
            self.action_change(-1 if point.x <= _LABEL_WIDTH + 2 else 1)

    def _row(self, choice: Choice, width: int) -> Content:
        shown = choice.values[self.value(choice)]
        return Content.assemble(
            f" {choice.label}".ljust(_LABEL_WIDTH),
            ("‹ ", "$muted"),
            (shown, "$primary"),
            (" ›", "$muted"),
        )
