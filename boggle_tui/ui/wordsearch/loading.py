"""Play a puzzle from files: pick its grid, and then its word list."""

from functools import partial
from pathlib import Path

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Input, Static

from boggle_tui.engine.errors import GameError
from boggle_tui.formats.text import plural, printable
from boggle_tui.storage import wordlists
from boggle_tui.storage.wordsearch.dealer import Dealer
from boggle_tui.storage.wordsearch.inputs import GRID_FILE, WORDS_FILE, load_rows, load_words
from boggle_tui.ui.page import BACK_KEY, HELP_KEY, Page
from boggle_tui.ui.widgets.file_picker import File, FilePicker
from boggle_tui.ui.wordsearch import play
from boggle_tui.ui.wordsearch.inks import inks_for
from boggle_tui.ui.wordsearch.letters_view import LettersView

PREVIEW_BYTES = 200_000
_NO_GRID = [" "]


class LoadScreen(Page):
    """Asks for a grid or, given the file of one and its rows, for a list."""

    AUTO_FOCUS = "Input"
    help_text = (
        "A grid is rows of letters, spaced or not. A list is words, and those that are in the "
        "grid are the ones to find; from a whole dictionary, only the longer ones."
    )
    BINDINGS = [
        Binding(
            "enter",
            "choose",
            "Choose",
            key_display="Enter",
            priority=True,
            tooltip="use the file, or open the folder",
        ),
        Binding("up", "move(-1)", show=False, priority=True),
        Binding("down", "move(1)", "Browse", key_display="↑↓", priority=True, tooltip="browse"),
        BACK_KEY,
        HELP_KEY,
    ]
    DEFAULT_CSS = """
    LoadScreen { align: center middle; }
    LoadScreen > Vertical { max-width: 140; max-height: 44; }
    LoadScreen Input, LoadScreen Input:focus {
        border: round $primary; background: $background; background-tint: transparent; padding: 0 1;
    }
    LoadScreen FilePicker { width: 32; max-width: 45%; height: 100%; }
    LoadScreen LettersView { width: 100%; height: 1fr; margin: 1 1 0 1; }
    LoadScreen #message { height: auto; min-height: 1; padding: 0 2; text-align: center; }
    """

    def __init__(self, dealer: Dealer, grid: Path | None = None, rows: list[str] = _NO_GRID):
        super().__init__()
        self._dealer, self._grid, self._rows = dealer, grid, rows
        self._lists = wordlists.installed() if grid else {}
        self._path = Input(placeholder="Pick a file below, or type its path", max_length=4096)
        self._path.cursor_blink = False
        self._picker = FilePicker(self._lists)
        self._picker.can_focus = False
        self._preview = LettersView(rows, inks_for(self.app))
        self._message = Static(id="message")

    def body(self) -> ComposeResult:
        with Vertical():
            yield self._path
            yield Horizontal(self._picker, Vertical(self._preview, self._message))

    def on_mount(self) -> None:
        self.bar.set_title("Choose its word list" if self._grid else "Choose a grid")
        self.bar.set_status(Content.styled(f"step {2 if self._grid else 1} of 2", "$muted"))
        if self._grid:
            self._picker.open_folder(self._grid.parent)
        names = [file and file.name for file in self._picker.items]
        usual = WORDS_FILE if self._grid else GRID_FILE
        self._picker.select(names.index(usual) if usual in names else 0)

    def on_input_changed(self) -> None:
        self._picker.always_marked = not self._path.value
        self._picker.refresh()
        self._show()

    def on_rows_highlighted(self) -> None:
        self._path.clear()
        self._show()

    def on_rows_chosen(self) -> None:
        self.action_choose()

    def action_move(self, step: int) -> None:
        self._picker.action_move(step)

    def action_choose(self) -> None:
        file, dealer = self._file(), self._dealer
        if not (file and self.is_active) or self._picker.open_folder(file.path):
            return
        if self._grid:
            # An installed list goes by its name, which brings the player's changes to it.
            words = file.name if file.note else str(file.path)
            play(self.app, dealer, partial(dealer.given, str(self._grid), words))
        else:
            self.app.work(
                "Reading the grid",
                partial(load_rows, str(file.path)),
                lambda rows: self.app.push_screen(LoadScreen(dealer, file.path, rows)),
            )

    def _file(self) -> File | None:
        if not self._path.value:
            return self._picker.current
        path = self._picker.typed(self._path.value)
        return File(path.name, path) if path else None

    def _show(self) -> None:
        rows, style = self._rows, "$muted"
        try:
            if not (file := self._file()):
                message = "No such file"
            elif file.path.is_dir():
                message = "Enter opens this folder"
            elif file.note:
                message = "A dictionary: find its longer words"
            elif file.path.stat().st_size > PREVIEW_BYTES:
                message = "Too large to preview; Enter loads it"
            elif self._grid:
                message = plural(len(load_words(str(file.path))[0]), "word")
            else:
                rows = load_rows(str(file.path))
                message = f"{len(rows)}×{len(rows[0])}"
        except (GameError, OSError) as error:
            message, style = printable(str(error)), "$error"
        self._preview.set_letters(rows)
        self._message.update(Content.styled(message, style))
