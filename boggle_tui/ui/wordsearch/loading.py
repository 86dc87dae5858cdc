"""Play a puzzle from files: pick its grid and then, unless that file has them too, its words."""

from functools import partial
from pathlib import Path

from boggle_tui.formats.text import plural
from boggle_tui.play.wordsearch import dealer
from boggle_tui.play.wordsearch.puzzles import Options
from boggle_tui.storage import named_lists
from boggle_tui.storage.wordsearch.inputs import GRID_FILE, WORDS_FILE, load_words
from boggle_tui.storage.wordsearch.puzzles import preview_grid
from boggle_tui.ui.picking import PickerPage
from boggle_tui.ui.widgets.file_picker import TEXT_SUFFIXES, File, opens_with
from boggle_tui.ui.wordsearch.inks import inks_for
from boggle_tui.ui.wordsearch.letters_view import NO_GRID, LettersView

# Almost any text can be read as a list of words, so its name must suit one too.
_LIST_SUFFIXES = (*TEXT_SUFFIXES, ".dic", ".lst", ".list", ".words")


class LoadScreen(PickerPage):
    """Asks for a grid or, given the file of one and its rows, for a list."""

    help_text = (
        "A grid is rows of letters, spaced or not. A list is words, and those that are in the "
        "grid are the ones to find; from a whole dictionary, only the longer ones. One file "
        "may hold both the grid and the list, in either order."
    )

    def __init__(self, grid: Path | None = None, rows: list[str] = NO_GRID):
        self._grid, self._rows = grid, rows
        self._letters = LettersView(rows, inks_for(self.app))
        super().__init__(self._letters, named_lists.installed() if grid else None)

    def on_mount(self) -> None:
        self.bar.set_title("Choose its word list" if self._grid else "Choose a puzzle or a grid")
        if self._grid:
            self.picker.open_folder(self._grid.parent)
        names = [file and file.name for file in self.picker.items]
        usual = WORDS_FILE if self._grid else GRID_FILE
        self.picker.select(names.index(usual) if usual in names else 0)

    def can_open(self, path: Path) -> bool:
        if not self._grid:
            return opens_with(lambda path: preview_grid(str(path)), path)
        return path.suffix.lower() in _LIST_SUFFIXES and opens_with(
            lambda path: load_words(str(path)), path, _LIST_SUFFIXES
        )

    def preview(self, file: File | None) -> str:
        if not file:
            return "No such file"
        if file.sample:
            return "A dictionary: find its longer words"
        if self._grid:
            return plural(len(load_words(str(file.path))[0]), "word")
        rows, words = preview_grid(str(file.path))
        self._letters.set_letters(rows)
        size = f"{len(rows)}×{len(rows[0])}"
        return (
            f"{size}, with {plural(words, 'word')} to find"
            if words
            else f"{size}; its list comes next"
        )

    def clear_preview(self) -> None:
        self._letters.set_letters(self._rows)

    def use(self, file: File | None) -> None:
        if file and self._grid:
            # An installed list goes by its name, which brings the player's changes to it.
            words = file.name if file.sample else str(file.path)
            self._play(Options(grid=str(self._grid), words=words))
        elif file:
            read = partial(preview_grid, str(file.path))
            self.app.work("Reading the grid", read, lambda seen: self._go_on(file.path, *seen))

    def _go_on(self, path: Path, rows: list[str], words: int) -> None:
        if words:
            self._play(Options(puzzle=str(path)))
        else:
            self.app.push_screen(LoadScreen(path, rows))

    def _play(self, options: Options) -> None:
        self.app.play(partial(dealer.start, self.app.session, options), "Setting the puzzle")
