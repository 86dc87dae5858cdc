"""The base of every screen and dialog. It handles keys strictly in the order that they came.

Textual gives a letter to the focused widget at once but runs a binding later, so in a fast burst
Backspace and Enter would fall behind the letters that follow them.
"""

import asyncio

from textual.events import Event, Idle, InputEvent, Key, Paste, Resize, ScreenResume
from textual.reactive import Reactive
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import Input

from boggle_tui.formats.text import printable

NESTING = 3
"""How many turns of the event loop a list's message takes to climb to its screen."""


class Box(Input):
    """A line of text. It passes keys up to its screen, which hands the letters back in turn."""

    DEFAULT_CSS = """
    Box, Box:focus {
        border: round $primary; background: $background; background-tint: transparent; padding: 0 1;
    }
    """

    def __init__(self, placeholder: str = "", value: str = "", max_length: int = 50_000) -> None:
        super().__init__(value, placeholder, max_length=max_length, select_on_focus=False)
        self.cursor_blink = False

    def on_key(self, event: Key) -> None:
        event.prevent_default()

    def on_paste(self, event: Paste) -> None:
        event.prevent_default()

    def type_text(self, text: str) -> None:
        self.replace(text, *self.selection)

    def paste(self, text: str) -> None:
        self.type_text(printable(" ".join(text.split())))


class OrderedScreen(Screen[None]):
    # Textual would draw the whole screen again, and only the two widgets change.
    focused: Reactive[Widget | None] = Reactive(None, repaint=False)

    def take_key(self, event: Key) -> bool:
        """Use a key as typing, and say so; otherwise it goes to the bindings."""
        if isinstance(self.focused, Box) and event.is_printable:
            self.focused.type_text(event.character or "")
            return True
        return False

    def leave(self) -> None:
        """Let go of any game, before the next screen looks for one to resume. May come twice."""

    async def on_key(self, event: Key) -> None:
        event.stop()
        event.prevent_default()
        if not self.is_active:
            self.app.post_message(Key(event.key, event.character))
        elif not self.take_key(event) and (bound := self.active_bindings.get(event.key)):
            await self.app.run_action(bound.binding.action, bound.node)

    def on_paste(self, event: Paste) -> None:
        if isinstance(self.focused, Box):
            self.focused.paste(event.text)

    async def on_event(self, event: Event) -> None:
        # A screen that has been left still gets what was in its queue, with its widgets gone.
        # Keys are let through, for `on_key` to pass them on to the screen that came next.
        here = self.app.is_running and (isinstance(event, Key) or self in self.app.screen_stack)
        if isinstance(event, ScreenResume):
            await self._come_to_front(event)
        elif here or not isinstance(event, Resize | InputEvent | Paste):
            await super().on_event(event)

    async def on_idle(self, event: Idle) -> None:
        """Put off drawing while messages are on their way, so that a key needs only one frame."""
        for _ in range(NESTING):
            await asyncio.sleep(0)
            if self.message_queue_size:
                event.prevent_default()
                return

    def on_unmount(self) -> None:
        self.leave()

    async def _come_to_front(self, event: ScreenResume) -> None:
        """Draw once, when the widgets have fitted themselves to their sizes, and not before too."""
        # The styles are up to date, because a change of theme reaches every screen at once.
        event.refresh_styles = False
        with self.app.batch_update():
            await super().on_event(event)
        await asyncio.sleep(0)
