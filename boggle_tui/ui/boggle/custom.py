"""Play a board of your own: pick a sample or a file, or type its letters or a share code."""

import re
from functools import partial
from pathlib import Path

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.events import Paste
from textual.widgets import Input, Static

from boggle_tui.engine.boggle.board import Board
from boggle_tui.engine.boggle.round import Round
from boggle_tui.engine.errors import GameError
from boggle_tui.formats.boggle.boards import board_line, parse_board
from boggle_tui.formats.boggle.share import is_share_code
from boggle_tui.formats.text import printable
from boggle_tui.storage.boggle.boards import board_with_rules, read_board, samples
from boggle_tui.storage.boggle.dealer import Dealer
from boggle_tui.ui.boggle import play
from boggle_tui.ui.boggle.board_view import BoardView
from boggle_tui.ui.page import BACK_KEY, HELP_KEY, Page
from boggle_tui.ui.widgets.file_picker import FilePicker

PREVIEW_BYTES = 200_000


class Letters(Input):
    BINDINGS = [Binding("enter", "screen.choose", "Play", key_display="Enter")]

    def _on_paste(self, event: Paste) -> None:
        """`Input` would keep only the first line of a pasted board, or of a friend's result."""
        event.prevent_default()
        event.stop()
        text = event.text
        if code := re.search(r"\bb\d-[-\w]+", text):
            text = code[0]
        elif len(text.splitlines()) > 1:
            try:
                text = board_line(parse_board(text))
            except GameError:
                text = "/".join(text.splitlines())
        self.insert_text_at_cursor(printable(text.strip())[: self.max_length])


class CustomScreen(Page):
    TITLE = "Custom board"
    AUTO_FOCUS = "Letters"
    help_text = (
        "Choose a sample or a file, or type a board: sixteen letters in a row, or rows with / "
        "between them. Q is the Qu tile and . is a blocked cell. A friend's share code or a "
        "file's path works too."
    )
    BINDINGS = [
        Binding("up", "move(-1)", show=False),
        Binding(
            "down",
            "move(1)",
            "Browse",
            key_display="↑↓",
            tooltip="move through the samples and files",
        ),
        BACK_KEY,
        HELP_KEY,
    ]
    DEFAULT_CSS = """
    CustomScreen { align: center middle; }
    CustomScreen > Vertical { max-width: 140; max-height: 44; }
    CustomScreen Letters, CustomScreen Letters:focus {
        border: round $primary; background: $background; background-tint: transparent; padding: 0 1;
    }
    CustomScreen FilePicker { width: 32; max-width: 45%; height: 100%; }
    CustomScreen BoardView { width: 100%; height: 1fr; }
    CustomScreen #message { height: auto; min-height: 1; padding: 0 2; text-align: center; }
    """

    def body(self) -> ComposeResult:
        self._letters = Letters(
            placeholder="Type letters such as eohm/ahfo/zrov/yple, or paste a share code",
            max_length=5000,
            select_on_focus=False,
        )
        self._letters.cursor_blink = False
        self._picker = FilePicker(samples())
        self._picker.can_focus = False
        self._preview, self._message = BoardView(Board(["."])), Static(id="message")
        with Vertical():
            yield self._letters
            yield Horizontal(self._picker, Vertical(self._preview, self._message))

    def on_mount(self) -> None:
        self._show()

    def on_input_changed(self) -> None:
        self._picker.always_marked = not self._letters.value
        self._picker.refresh()
        self._show()

    def on_rows_highlighted(self) -> None:
        self._letters.clear()
        self._show()

    def on_rows_chosen(self) -> None:
        self.action_choose()

    def action_move(self, step: int) -> None:
        self._picker.action_move(step)

    def action_choose(self) -> None:
        def deal(dealer: Dealer, text: str, file: Path | None) -> Round:
            board, rules = read_board(file) if file else board_with_rules(text)
            return dealer.given(board, rules, shared=is_share_code(text))

        text, file = self._letters.value, self._file()
        if file and self._picker.open_folder(file):
            return
        if self.is_active:
            dealer = Dealer(self.app.store)
            play(self.app, dealer, partial(deal, dealer, text, file))

    def _file(self) -> Path | None:
        return (
            self._picker.typed(self._letters.value)
            if self._letters.value
            else self._picker.current.path
        )

    def _show(self) -> None:
        board, message = Board(["."]), Content()
        try:
            file = self._file()
            if file and file.is_dir():
                message = Content.styled("Enter opens this folder", "$muted")
            elif file and file.stat().st_size > PREVIEW_BYTES:
                message = Content.styled("Too large to preview; Enter loads it", "$muted")
            else:
                board, rules = read_board(file) if file else board_with_rules(self._letters.value)
                message = Content.styled(
                    f"{board.rows}×{board.columns} · {rules.min_length}+ letters", "$muted"
                )
        except (GameError, OSError) as error:
            # Half a board is not a mistake, so what is typed is not scolded.
            message = Content.styled(printable(str(error)), "$error" if file else "$muted")
        self._preview.set_board(board)
        self._message.update(message)
