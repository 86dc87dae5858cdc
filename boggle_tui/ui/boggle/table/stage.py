"""What the screens of a game at the table share."""

from functools import partial

from textual.content import Content

from boggle_tui.engine.boggle.board import Board
from boggle_tui.engine.boggle.table import Marked, Ruling, TableRound
from boggle_tui.formats.text import listed
from boggle_tui.play.boggle.table import dealer
from boggle_tui.play.boggle.table.active import ActiveTable, Stage
from boggle_tui.ui.app import GameApp
from boggle_tui.ui.keys import key
from boggle_tui.ui.page import Page
from boggle_tui.ui.widgets.rows import spread

MENU = key("escape", "menu", "Menu", "open the menu, to leave the game for later")


class ScoringPage(Page):
    """A stage after the clock has stopped. It hands the game on to the next screen."""

    def __init__(self, game: ActiveTable) -> None:
        super().__init__()
        self.game, self.round = game, game.round
        self._stage = game.stage

    def leave(self) -> None:
        if self.game.stage is self._stage and self.game.round is self.round:
            self.game.leave()

    def action_menu(self) -> None:
        self.open_game_menu("The table", "The lists and the totals are kept.")


def begin_round(app: GameApp, game: ActiveTable, board: Board | None = None) -> None:
    """On a real board, or else on a fresh roll. A round whose lists are being typed keeps them."""

    def begin(round: TableRound) -> None:
        if game.stage is Stage.TYPING:
            game.correct_board(round)
        else:
            game.begin(round, real_board=board is not None)
        app.show_game(game)

    app.work("Solving" if board else "Shaking the dice", partial(dealer.deal, game, board), begin)


def marked_row(marked: Marked, width: int, allowed: bool = False) -> Content:
    """A word with its points, or struck out with the reason."""
    if marked.ruling is Ruling.SCORED:
        note = Content.assemble(
            ("allowed  " * allowed, "$muted"), (f"+{marked.points}", "$success")
        )
        return spread(Content.assemble((" ✓ ", "$success"), (marked.word, "bold")), note, width)
    shared = marked.ruling is Ruling.SHARED
    mark, style = (" ⇄ ", "$secondary") if shared else (" ✗ ", "$error")
    reason = f"also {listed(marked.others)}" if shared else marked.ruling.value
    word = Content.assemble((mark, style), (marked.word, "strike $muted"))
    return spread(word, Content.styled(reason, style), width)
