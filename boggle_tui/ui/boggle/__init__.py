"""Boggle's screens."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from boggle_tui.engine.boggle.round import Round
from boggle_tui.storage.boggle.dealer import Dealer
from boggle_tui.storage.saves import Save

if TYPE_CHECKING:
    from boggle_tui.ui.app import GameApp


def play(app: GameApp, dealer: Dealer, deal: Callable[[], Round], save: Save | None = None) -> None:
    """Show the round that `deal` makes, and save it as a new one unless `save` is given."""
    from boggle_tui.ui.boggle.round import RoundScreen

    def show(round: Round) -> None:
        app.show(RoundScreen(round, dealer, save or dealer.history.start(round)))

    app.work("Shaking the dice", deal, show)


def resume(app: GameApp, save: Save) -> None:
    dealer = Dealer(app.store)
    play(app, dealer, lambda: dealer.history.load(save), save)
