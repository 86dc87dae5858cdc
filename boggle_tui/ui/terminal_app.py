"""The part of the app that knows nothing of games: its events, its frames, and how it stops."""

import asyncio
import os
import signal
import sys
from contextlib import suppress

from textual.app import App, SuspendNotSupported
from textual.binding import Binding
from textual.events import Compose, Event, InputEvent, Paste, Resize
from textual.filter import ANSIToTruecolor, LineFilter
from textual.geometry import Size
from textual.screen import Screen

from boggle_tui.ui import garbage
from boggle_tui.ui.ordered import OrderedScreen


class _Backdrop(OrderedScreen):
    """The screen at the bottom of the stack, which is always covered."""

    def on_compose(self, event: Compose) -> None:
        # Textual would give it a tooltip and a rack for messages, which slows the start.
        event.prevent_default()


class TerminalApp(App[None]):
    """However it is stopped or suspended, it leaves the terminal sound."""

    ALLOW_SELECT = False
    ENABLE_COMMAND_PALETTE = False
    BINDINGS = [
        Binding("ctrl+c,ctrl+q", "leave", "Quit", show=False, priority=True),
        Binding("ctrl+z", "suspend_process", "Suspend", show=False, priority=True),
    ]
    _reported_size = Size()

    def get_line_filters(self) -> list[LineFilter]:
        # This one copies every line to replace ANSI colours, of which the RGB themes have none.
        return [f for f in super().get_line_filters() if not isinstance(f, ANSIToTruecolor)]

    def get_default_screen(self) -> Screen[None]:
        return _Backdrop()

    def on_mount(self) -> None:
        # Left alone, these would end the process with the terminal still in mouse mode.
        for name in ("SIGTERM", "SIGHUP", "SIGINT", "SIGQUIT"):
            with suppress(AttributeError, NotImplementedError, RuntimeError):
                asyncio.get_running_loop().add_signal_handler(
                    getattr(signal, name), self.action_leave
                )

    def on_ready(self) -> None:
        garbage.settle()

    def post_display_hook(self) -> None:
        garbage.collect_soon()

    async def on_event(self, event: Event) -> None:
        if isinstance(event, Resize):
            # The size is reported twice at the start, which would lay the screen out again.
            if event.size == self._reported_size:
                return
            self._reported_size = event.size
        # Keys typed just behind Ctrl-C arrive when there is no screen left to take them.
        if self.screen_stack or not isinstance(event, InputEvent | Paste):
            await super().on_event(event)

    def action_leave(self) -> None:
        # Through the screen's queue, so that words typed just before are saved first.
        if not self.screen.call_later(self.exit):
            self.exit()

    def action_suspend_process(self) -> None:
        if pause := getattr(self.screen, "action_pause", None):
            pause()
        if sys.platform == "win32":
            return
        # Textual would stop only this process, leaving a parent such as make with the terminal.
        with suppress(SuspendNotSupported), self.suspend():
            handler = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
            os.killpg(0, signal.SIGTSTP)
            signal.signal(signal.SIGTSTP, handler)
