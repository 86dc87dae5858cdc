"""The line that the player is marking, by keys, by a drag or by two clicks."""

from collections.abc import Callable

from boggle_tui.engine.wordsearch.lines import Cell, nearest_line
from boggle_tui.engine.wordsearch.puzzle import Puzzle


class Marker:
    def __init__(self, puzzle: Puzzle, marked: Callable[[list[Cell]], object]) -> None:
        self._puzzle, self._marked = puzzle, marked
        self.cursor: Cell = (0, 0)
        self.first: Cell | None = None
        self._pressed = self.cursor

    @property
    def cells(self) -> list[Cell]:
        """From the first letter towards the cursor, in the nearest of the eight directions."""
        if self.first is None:
            return []
        return list(filter(self._puzzle.holds, nearest_line(self.first, self.cursor)))

    def move(self, down: int, right: int) -> None:
        if self._puzzle.holds(cell := (self.cursor[0] + down, self.cursor[1] + right)):
            self.cursor = cell

    def choose(self) -> None:
        """Take the cursor's letter as a word's first, or as its last."""
        if cells := self.cells:
            self.first, self.cursor = None, cells[-1]
            self._marked(cells)
        else:
            self.first = self.cursor

    def cancel(self) -> None:
        self.first = None

    def press(self, cell: Cell) -> None:
        self._pressed = self.cursor = cell

    def drag(self, cell: Cell) -> None:
        self.first, self.cursor = self._pressed, cell
