"""What every screen has: a title bar, a footer of its keys, help, and a way back."""

from __future__ import annotations

from typing import TYPE_CHECKING

from textual.app import ComposeResult
from textual.binding import Binding
from textual.events import Event, InputEvent, Paste, Resize
from textual.screen import Screen

from boggle_tui.ui.widgets.key_bar import KeyBar
from boggle_tui.ui.widgets.title_bar import TitleBar

if TYPE_CHECKING:
    from boggle_tui.ui.app import GameApp

HELP_KEY = Binding("f1", "help", "Help", key_display="F1")
BACK_KEY = Binding("escape", "back", "Back", key_display="Esc", tooltip="go back")


class Page(Screen[None]):
    """A subclass fills `body`, and lists `BACK_KEY` and `HELP_KEY` last among its bindings.

    Help is `help_text` followed by each binding that has a tooltip.
    """

    if TYPE_CHECKING:
        app: GameApp

    TITLE = ""
    help_text = ""
    DEFAULT_CSS = """
    Page { overflow: hidden hidden; }
    Page .panel { border: round $rule; border-title-color: $muted; border-subtitle-color: $muted; }
    Page .panel:focus {
        border: round $primary; border-title-color: $primary; border-title-style: bold;
    }
    Page .muted { color: $muted; }
    """

    def compose(self) -> ComposeResult:
        self.bar = TitleBar(self.TITLE or "")
        yield self.bar
        yield from self.body()
        yield KeyBar()

    def body(self) -> ComposeResult:
        raise NotImplementedError

    async def on_event(self, event: Event) -> None:
        # A screen that has been left still gets what was in its queue, with its widgets gone.
        left = not self.app.is_running or self not in self.app.screen_stack
        if not left or not isinstance(event, Resize | InputEvent | Paste):
            await super().on_event(event)

    def action_back(self) -> None:
        if len(self.app.screen_stack) > 2:
            self.app.pop_screen()
        else:
            self.app.go_home()

    def action_help(self) -> None:
        from boggle_tui.ui.dialogs import Help

        if self.is_active:
            self.app.push_screen(Help(self.help_text, self.BINDINGS))
