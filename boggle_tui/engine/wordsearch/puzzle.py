"""A grid together with the words to find in it."""

from collections.abc import Sequence, Set
from typing import NamedTuple

from boggle_tui.engine.errors import GameError
from boggle_tui.engine.wordsearch.lines import Cell, Match
from boggle_tui.engine.wordsearch.solver import solve


class Puzzle(NamedTuple):
    rows: tuple[str, ...]
    key: tuple[Match, ...]
    """Where each word lies, in alphabetical order."""
    title: str = ""

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def words(self) -> list[str]:
        return [match.word for match in self.key]

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.height and 0 <= cell[1] < self.width

    def read(self, cells: Sequence[Cell]) -> str:
        """The letters in `cells`, or none if any is off the grid."""
        if not all(map(self.holds, cells)):
            return ""
        return "".join(self.rows[row][column] for row, column in cells)

    def spells(self, match: Match) -> bool:
        return self.read(match.cells) == match.word


def puzzle_from(
    rows: Sequence[str],
    words: Sequence[str],
    title: str = "",
    *,
    offensive: Set[str] = frozenset(),
    min_length: int = 1,
) -> Puzzle:
    """The puzzle that any grid and list make: those of the words that occur in the grid."""
    wanted = [word for word in words if len(word) >= min_length and word not in offensive]
    key = sorted(solve(rows, wanted), key=lambda match: match.word)
    if not key:
        raise GameError("none of the list's words is in the grid")
    return Puzzle(tuple(rows), tuple(key), title)
