"""Play a board of your own: pick a sample or a file, or type its letters or a share code."""

import re

from textual.events import Paste

from boggle_tui.engine.boggle.board import BLOCK, Board
from boggle_tui.engine.errors import GameError
from boggle_tui.formats.boggle.boards import board_line, parse_board
from boggle_tui.formats.text import printable
from boggle_tui.storage.boggle.boards import (
    Given,
    looks_like_a_file,
    read_board,
    samples,
    typed_board,
)
from boggle_tui.storage.boggle.dealer import Dealer
from boggle_tui.ui.boggle import play
from boggle_tui.ui.boggle.board_view import BoardView
from boggle_tui.ui.picking import Box, PickerPage
from boggle_tui.ui.widgets.file_picker import File

_NO_BOARD = Board([BLOCK])
_CODE = re.compile(r"\b[bB]\d-[-\w]+")


class Letters(Box):
    def _on_paste(self, event: Paste) -> None:
        """`Input` would keep only the first line of a pasted board, or of a friend's result."""
        event.prevent_default()
        event.stop()
        text = event.text
        if code := _CODE.search(text):
            text = code[0]
        elif len(text.splitlines()) > 1:
            try:
                text = board_line(parse_board(text))
            except GameError:
                text = "/".join(text.splitlines())
        self.insert_text_at_cursor(printable(text.strip()))


class CustomScreen(PickerPage):
    TITLE = "Custom board"
    help_text = (
        "Choose a sample or a file, or type a board: sixteen letters in a row, or rows with / "
        "between them. Q is the Qu tile and . is a blocked cell. A friend's share code or a "
        "file's path works too."
    )

    def __init__(self) -> None:
        self._board = BoardView(_NO_BOARD)
        letters = Letters(placeholder="Type letters such as eohm/ahfo/zrov/yple, or a share code")
        super().__init__(self._board, samples(), letters)

    def preview(self, file: File | None) -> str:
        board, rules, _ = _read(file, self.box.value)
        self._board.set_board(board)
        return f"{board.rows}×{board.columns} · {rules.min_length}+ letters"

    def clear_preview(self) -> None:
        self._board.set_board(_NO_BOARD)

    def use(self, file: File | None) -> None:
        dealer, text = Dealer(self.app.store), self.box.value
        play(self.app, dealer, lambda: dealer.given(*_read(file, text)))


def _read(file: File | None, typed: str) -> Given:
    if file:
        return read_board(file.path)
    if looks_like_a_file(typed):
        raise GameError("no such file")
    return typed_board(code[0] if (code := _CODE.search(typed)) else typed)
