"""Spelling a word in a round with the mouse, by clicking its tiles or by dragging over them."""

from boggle_tui.engine.boggle.board import BLOCK, Path
from boggle_tui.ui.boggle.board_view import BoardView
from boggle_tui.ui.widgets.grid_view import Place
from boggle_tui.ui.widgets.word_entry import WordEntry


class MouseTrace:
    """Puts the letters of the tiles that the mouse passes into the word box."""

    def __init__(self, view: BoardView, entry: WordEntry) -> None:
        self._view, self._entry = view, entry
        self._path: Path = ()
        self._dragging = False

    def path_for(self, text: str) -> Path:
        """The traced path. It is forgotten once the box holds something else."""
        if text != self._view.board.word(self._path):
            self._path = ()
        return self._path

    def press(self, place: Place) -> None:
        """Clicks spell a word a tile at a time, and a second click on its last tile plays it."""
        cell, self._dragging = self._view.cell_at(place), False
        path = self._view.path if self._entry.text else ()
        if path[-1:] == (cell,):
            self._entry.submit()
        elif not self._step(path, cell):
            self._step((), cell)

    def drag(self, place: Place) -> None:
        self._dragging = True
        self._step(self._path, self._view.cell_at(place))

    def release(self) -> None:
        if self._dragging and len(self._path) > 1:
            self._entry.submit()

    def _step(self, path: Path, cell: int) -> bool:
        """Trace on to `cell`, or back to it. False if the path cannot go there."""
        board = self._view.board
        if cell in path:
            path = path[: path.index(cell)]
        elif board.tiles[cell] == BLOCK or (path and cell not in board.neighbours(path[-1])):
            return False
        self._path = (*path, cell)
        self._entry.set_text(board.word(self._path))
        return True
