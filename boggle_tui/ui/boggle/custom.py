"""Play a board of your own: pick a sample or a file, or type its letters or a share code."""

from pathlib import Path

from boggle_tui.engine.boggle.board import BLOCK, Board
from boggle_tui.engine.boggle.rules import MODES
from boggle_tui.engine.errors import GameError
from boggle_tui.formats.boggle.boards import board_line, parse_board
from boggle_tui.formats.boggle.share import is_share_code
from boggle_tui.formats.boggle.titles import clock_name
from boggle_tui.play.boggle import dealer
from boggle_tui.play.boggle.options import BOXED_RULES, Options, Setup
from boggle_tui.storage import lexicons
from boggle_tui.storage.boggle.boards import (
    Given,
    looks_like_a_file,
    read_board,
    samples,
    typed_board,
)
from boggle_tui.ui import keys
from boggle_tui.ui.boggle.board_view import BoardView
from boggle_tui.ui.boggle.sharing import describe_code
from boggle_tui.ui.cycling import following
from boggle_tui.ui.keys import key
from boggle_tui.ui.picking import PickerBox, PickerPage
from boggle_tui.ui.widgets.file_picker import File, opens_with

_NO_BOARD = Board([BLOCK])


class Letters(PickerBox):
    def paste(self, text: str) -> None:
        """A pasted board has several lines, and the box has one."""
        if len(text.splitlines()) > 1 and not is_share_code(text):
            try:
                text = board_line(parse_board(text))
            except GameError:
                text = "/".join(text.splitlines())
        super().paste(text)


class CustomScreen(PickerPage):
    TITLE = "Custom board"
    help_text = (
        "Choose a sample or a file, or type a board: sixteen letters in a row, or rows with / "
        "between them. Q is the Qu tile and . is a blocked cell. A friend's share code or a "
        "file's path works too."
    )
    BINDINGS = [
        key("tab", "next_rules", "Rules", "use the rules of another size of boxed game"),
        key(
            "shift+tab",
            "next_mode",
            "Mode",
            "change the mode: classic, hunt, rush or strikes",
            "Shift-Tab",
        ),
        keys.BACK,
        keys.HELP,
    ]

    def __init__(self) -> None:
        self._board, self._options = BoardView(_NO_BOARD), Options()
        letters = Letters("Type letters such as eohm/ahfo/zrov/yple, or a share code")
        super().__init__(self._board, samples(), letters)

    def can_open(self, path: Path) -> bool:
        return opens_with(read_board, path)

    def preview(self, file: File | None) -> str:
        given = self._read(file, self.box.value)
        # A friend's board stays hidden until the clock starts.
        if given.challenge and given.challenge.name:
            return describe_code(given)
        self._board.set_board(given.board)
        rules = Setup(self.app.settings, self._options).rules_for(given)
        parts = [f"{given.board.rows}×{given.board.columns}", rules.mode.name]
        parts += [f"{rules.min_length}+ letters", clock_name(rules.seconds)]
        return " · ".join(parts + ["6×6 points"] * bool(rules.scoring.per_letter))

    def clear_preview(self) -> None:
        self._board.set_board(_NO_BOARD)

    def use(self, file: File | None) -> None:
        session, text, options = self.app.session, self.box.value, self._options
        self.app.play(lambda: dealer.start(session, options._replace(board=self._read(file, text))))

    def action_next_rules(self) -> None:
        boxed = list(BOXED_RULES.values())
        rules = following(self._options.rules or boxed[0], boxed)
        self._options = self._options._replace(rules=rules)
        self.show_preview()

    def action_next_mode(self) -> None:
        mode = Setup(self.app.settings, self._options).mode
        self._options = self._options._replace(mode=following(mode.name, MODES))
        self.show_preview()

    def _read(self, file: File | None, typed: str) -> Given:
        language = lexicons.language_of(self.app.settings.dictionary)
        if file:
            return read_board(file.path, language=language)
        if looks_like_a_file(typed) and not is_share_code(typed):
            raise GameError("no such file")
        return typed_board(typed, language=language)
