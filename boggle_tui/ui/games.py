"""The games. Each is a package here with `start(app)` and `resume(app, save)`, loaded on use."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

from boggle_tui.engine.errors import GameError
from boggle_tui.storage.saves import Save

if TYPE_CHECKING:
    from boggle_tui.ui.app import GameApp

# The home screen lists these below Boggle: package, name, and a line about it.
OTHER_GAMES: list[tuple[str, str, str]] = [
    ("scrabble", "Scrabble", "a full game against the computer"),
    ("wordsearch", "Word search", "themed puzzles, or your own"),
]


def start(app: GameApp, game: str) -> None:
    import_module(f"boggle_tui.ui.{game}").start(app)


def resume(app: GameApp, game: str, id: int) -> None:
    try:
        import_module(f"boggle_tui.ui.{game}").resume(app, Save.resume(app.store, id))
    except GameError as error:
        app.tell(str(error), error=True)
