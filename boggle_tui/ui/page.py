"""What every screen has: a title bar, a bar of its keys, help, and a way back."""

from __future__ import annotations

from typing import TYPE_CHECKING

from textual.app import ComposeResult
from textual.events import Event, InputEvent, Key, Paste, Resize
from textual.screen import Screen

from boggle_tui.ui.widgets.key_bar import KeyBar
from boggle_tui.ui.widgets.title_bar import TitleBar

if TYPE_CHECKING:
    from boggle_tui.ui.app import GameApp


class Page(Screen[None]):
    """A subclass fills `body`, and ends its bindings with `keys.BACK` and `keys.HELP`."""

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

    def take_key(self, event: Key) -> bool:
        """Use a key as typing, and say so; otherwise it goes to the bindings."""
        return False

    def leave(self) -> None:
        """Let go of any game, before the next screen looks for one to resume. May come twice."""

    async def on_key(self, event: Key) -> None:
        """Bindings run here. Left to the app, they would fall behind the letters of a burst."""
        event.stop()
        event.prevent_default()
        if not self.is_active:
            self.app.post_message(Key(event.key, event.character))
        elif not self.take_key(event) and (bound := self.active_bindings.get(event.key)):
            await self.app.run_action(bound.binding.action, bound.node)

    async def on_event(self, event: Event) -> None:
        # A screen that has been left still gets what was in its queue, with its widgets gone.
        # Keys are let through, for `on_key` to pass them on to the screen that came next.
        here = self.app.is_running and (isinstance(event, Key) or self in self.app.screen_stack)
        if here or not isinstance(event, Resize | InputEvent | Paste):
            await super().on_event(event)

    def on_unmount(self) -> None:
        self.leave()

    def action_back(self) -> None:
        if len(self.app.screen_stack) > 2:
            self.app.pop_screen()
        else:
            self.app.go_home()

    def action_help(self) -> None:
        from boggle_tui.ui.dialogs import Help

        self.app.push_screen(Help(self.help_text, self.BINDINGS))
