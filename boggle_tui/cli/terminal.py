"""Hands the terminal to the Textual app."""

from __future__ import annotations

import os
import sys
import threading
from collections.abc import Callable
from typing import TYPE_CHECKING

from boggle_tui.engine.errors import GameError
from boggle_tui.storage.store import Store

if TYPE_CHECKING:
    from boggle_tui.ui.app import GameApp


def open_app(opening: Callable[[GameApp], object] | None = None, store: Store | None = None) -> int:
    """Run the app until the player leaves. `opening` shows its first screen, in place of home."""
    _claim_keyboard()
    threading.excepthook = _end_if_the_terminal_has_gone
    from boggle_tui.ui.app import GameApp

    app = GameApp(store or Store(), opening)
    try:
        app.run()
    finally:
        app.store.close()
    return app.return_code or 0


def _claim_keyboard() -> None:
    """A board may have come down a pipe, and the keys must still come from the terminal."""
    if not sys.stdout.isatty():
        raise GameError("the game needs a terminal; see --help for the commands that do not")
    if not sys.stdin.isatty():
        os.dup2(os.open("CONIN$" if sys.platform == "win32" else "/dev/tty", os.O_RDWR), 0)


def _end_if_the_terminal_has_gone(failure: threading.ExceptHookArgs) -> None:
    """Textual's writer thread dies with the terminal, and the app would wait on it for ever.

    That would keep the game from being resumed. Every move is saved already.
    """
    if isinstance(failure.exc_value, OSError):
        os._exit(1)
    threading.__excepthook__(failure)
