"""The app: its theme, its store, moving between screens, and leaving the terminal sound."""

from __future__ import annotations

import asyncio
import gc
import os
import signal
import sys
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import TypeVar

from textual.app import App, SuspendNotSupported
from textual.binding import Binding
from textual.events import Event, InputEvent, Paste
from textual.screen import Screen

from boggle_tui.formats.text import printable
from boggle_tui.storage.settings import Settings
from boggle_tui.storage.store import Store
from boggle_tui.ui.page import Page
from boggle_tui.ui.theme import DARK, TERMINAL, THEMES, few_colours
from boggle_tui.ui.waiting import Job, wait_for

T = TypeVar("T")
Choices = Mapping[str, Callable[[], object] | None]


class GameApp(App[None]):
    TITLE = "Boggle"
    ALLOW_SELECT = False
    ENABLE_COMMAND_PALETTE = False
    BINDINGS = [
        Binding("ctrl+c,ctrl+q", "leave", "Quit", show=False, priority=True),
        Binding("ctrl+z", "suspend_process", "Suspend", show=False, priority=True),
    ]
    CSS = """
    * { scrollbar-size: 1 1; }
    ToastRack { margin-bottom: 4; }
    Toast { width: auto; max-width: 42; padding: 0 1; }
    """

    def __init__(self, store: Store, opening: Callable[[GameApp], object] | None = None) -> None:
        self.few_colours = few_colours()
        super().__init__(ansi_color=self.few_colours or None)
        self.animation_level = "none"
        self.store, self.settings = store, Settings(store)
        self._opening = opening or GameApp.go_home
        self._warned = False
        for theme in THEMES.values():
            self.register_theme(theme)
        self.apply_theme()

    def apply_theme(self) -> None:
        self.theme = (
            TERMINAL.name if self.few_colours else self.settings.get("theme", DARK.name, THEMES)
        )

    def on_mount(self) -> None:
        # Left alone, these would end the process with the terminal still in mouse mode.
        for name in ("SIGTERM", "SIGHUP", "SIGINT", "SIGQUIT"):
            with suppress(AttributeError, NotImplementedError, RuntimeError):
                asyncio.get_running_loop().add_signal_handler(
                    getattr(signal, name), self.action_leave
                )
        self._opening(self)
        self.set_interval(1, self._warn_if_not_saving)

    def on_ready(self) -> None:
        # From here on, collections must be short enough to go unnoticed between keys.
        gc.freeze()
        gc.set_threshold(5_000)

    async def on_event(self, event: Event) -> None:
        # Keys typed just behind Ctrl-C arrive when there is no screen left to take them.
        if self.screen_stack or not isinstance(event, InputEvent | Paste):
            await super().on_event(event)

    def show(self, screen: Screen[None]) -> None:
        """Make `screen` the only one."""
        for page in self.screen_stack:
            if isinstance(page, Page):
                page.leave()
        while len(self.screen_stack) > 2:
            self.pop_screen()
        if len(self.screen_stack) == 2:
            self.switch_screen(screen)
        else:
            self.push_screen(screen)

    def go_home(self) -> None:
        from boggle_tui.ui.home import HomeScreen

        self.show(HomeScreen())

    def tell(self, message: str, *, error: bool = False) -> None:
        """A passing message, which may hold the user's own text."""
        self.clear_notifications()
        self.notify(
            printable(message),
            severity="error" if error else "information",
            timeout=8 if error else 4,
            markup=False,
        )

    def ask(self, title: str, message: str, choices: Choices, *, covers: bool = False) -> None:
        """Open a short menu. With `covers`, the screen behind it is hidden."""
        from boggle_tui.ui.dialogs import Menu

        self.push_screen(Menu(title, message, choices, covers=covers))

    def work(self, label: str, task: Callable[[], T], then: Callable[[T], object]) -> None:
        """Run `task`, showing `label` if it takes long. Pass on its result, or show its error."""
        wait_for(self, Job(label, lambda _: task()), then)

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

    def _warn_if_not_saving(self) -> None:
        if self.store.problem and not self._warned:
            self._warned = True
            self.tell(
                f"Cannot save, so games last only until you quit. {self.store.problem}", error=True
            )
