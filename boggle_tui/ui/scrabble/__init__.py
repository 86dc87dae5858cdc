"""Scrabble's screens."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from boggle_tui.engine.scrabble.record import Record
from boggle_tui.storage.saves import Save
from boggle_tui.storage.scrabble import dealer
from boggle_tui.storage.scrabble.records import export_record
from boggle_tui.storage.scrabble.sitting import Sitting

if TYPE_CHECKING:
    from boggle_tui.ui.app import GameApp


def start(app: GameApp, *, offer_resume: bool = False) -> None:
    from boggle_tui.ui.scrabble.lobby import ScrabbleLobby

    app.show(ScrabbleLobby(offer_resume))


def new_game(app: GameApp, like: Sitting | None = None) -> None:
    """A game on the same terms as `like`, or else by the settings."""
    store = app.store
    _play(app, lambda: dealer.rematch(store, like) if like else dealer.deal(store, dealer.Wishes()))


def resume(app: GameApp, save: Save) -> None:
    _play(app, lambda: dealer.resume(app.store, save))


def export(app: GameApp, record: Record) -> None:
    app.work("Saving", lambda: export_record(record), lambda path: app.tell(f"Saved as {path}"))


def _play(app: GameApp, set_up: Callable[[], Sitting]) -> None:
    from boggle_tui.ui.scrabble.game import GameScreen

    app.work("Setting out the board", set_up, lambda sitting: app.show(GameScreen(sitting)))
