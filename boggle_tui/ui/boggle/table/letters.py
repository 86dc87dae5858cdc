"""Takes the letters of a real board."""

from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Static

from boggle_tui.engine.boggle.board import BLOCK, Board
from boggle_tui.engine.errors import GameError
from boggle_tui.formats.text import printable
from boggle_tui.play.boggle.table import dealer
from boggle_tui.play.boggle.table.active import ActiveTable
from boggle_tui.storage import lexicons
from boggle_tui.storage.boggle.boards import typed_board
from boggle_tui.ui import keys
from boggle_tui.ui.boggle.board_view import BoardView
from boggle_tui.ui.boggle.custom import Letters
from boggle_tui.ui.boggle.table.stage import begin_round
from boggle_tui.ui.page import Page
from boggle_tui.ui.widgets.stacks import VStack

BOXED_SIDES = (4, 5, 6)
_PROMPT = "Type the letters row by row. Q is the Qu die."


class LettersScreen(Page):
    TITLE = "A real board"
    AUTO_FOCUS = "Box"
    help_text = (
        "Type the board's 16, 25 or 36 letters, row by row. Q is the Qu die, and . is a blocked "
        "one. For another shape, put / between the rows. If some dice have two letters, also put "
        "spaces between the dice: t h e r/a Th i n."
    )
    BINDINGS = [keys.BACK, keys.HELP]
    DEFAULT_CSS = """
    LettersScreen { align: center middle; }
    LettersScreen > VStack { max-width: 80; max-height: 32; }
    LettersScreen BoardView { width: 100%; height: 1fr; }
    LettersScreen Static { height: 2; padding: 0 2; text-align: center; }
    """

    def __init__(self, game: ActiveTable, letters: str = "") -> None:
        super().__init__()
        self._game, self._message = game, Static()
        self._language = lexicons.language_of(self.app.settings.dictionary)
        self.box, self._view = Letters(_PROMPT, letters, 400), BoardView(Board([BLOCK]))

    def body(self) -> ComposeResult:
        yield VStack(self.box, self._view, self._message)

    def on_input_changed(self) -> None:
        try:
            board = self._board()
        except GameError:
            board, message = self._so_far(), "Keep typing." if self.box.value else ""
        else:
            shortest = dealer.rules_for(self.app.session, board).min_length
            message = f"{board.rows}×{board.columns} · {shortest}+ letters · Enter if this is all"
        self._view.set_board(board)
        self._message.update(Content.styled(message, "$muted"))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "move"

    def action_choose(self) -> None:
        try:
            begin_round(self.app, self._game, self._board())
        except GameError as error:
            self._message.update(Content.styled(printable(str(error)), "$error"))

    def _board(self) -> Board:
        return typed_board(self.box.value, language=self._language).board

    def _so_far(self) -> Board:
        """The letters as they would lie in the smallest box that has room for them."""
        tiles = [c for c in self._language.spell(self.box.value) if c.isalpha() or c == BLOCK]
        side = next((side for side in BOXED_SIDES if side * side >= len(tiles)), BOXED_SIDES[-1])
        return Board.of((tiles + [BLOCK] * side * side)[: side * side], side)
