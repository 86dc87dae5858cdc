"""Word search's screens."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from boggle_tui.formats.wordsearch.saves import Deal
from boggle_tui.storage.saves import Save
from boggle_tui.storage.wordsearch.dealer import Dealer
from boggle_tui.storage.wordsearch.history import SavedGame, best_times

if TYPE_CHECKING:
    from boggle_tui.ui.app import GameApp


def start(app: GameApp, *, offer_resume: bool = False) -> None:
    from boggle_tui.ui.wordsearch.lobby import PuzzleLobby

    app.show(PuzzleLobby(offer_resume))


def resume(app: GameApp, save: Save) -> None:
    dealer = Dealer(app.store)
    app.work("Loading", lambda: SavedGame.load(save), lambda saved: show(app, dealer, saved))


def play(app: GameApp, dealer: Dealer, deal: Callable[[], Deal]) -> None:
    """Start the puzzle that `deal` sets."""
    app.work(
        "Setting the puzzle",
        deal,
        lambda dealt: show(app, dealer, SavedGame.start(app.store, dealt)),
    )


def show(app: GameApp, dealer: Dealer, saved: SavedGame) -> None:
    """Show a puzzle to play or, once its last move is made, record it and show the answers."""
    if saved.game.finished:
        from boggle_tui.ui.wordsearch.review import PuzzleReview

        best = best_times(app.store).get((saved.kind, saved.game.mode))
        saved.finish()
        app.show(PuzzleReview(saved, dealer, best))
    else:
        from boggle_tui.ui.wordsearch.puzzle import PuzzleScreen

        app.show(PuzzleScreen(saved, dealer))
