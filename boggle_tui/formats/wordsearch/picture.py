"""A grid as SVG, which scales to any page and prints even when backgrounds do not."""

from collections.abc import Iterator, Sequence
from html import escape

from boggle_tui.engine.wordsearch.lines import Cell
from boggle_tui.engine.wordsearch.puzzle import Puzzle

# In the picture's own units.
_CELL, _BORDER, _RULER = 20, 4, 11
_INKS = ["#e6194b", "#2f9e44", "#4363d8", "#f58231", "#911eb4", "#0c8599"]


def draw_grid(puzzle: Puzzle, rows: Sequence[str], *, key: bool) -> str:
    """`rows` are the puzzle's letters in either case. A key adds marks and numbers."""
    width, height = (side * _CELL + 2 * _BORDER for side in (puzzle.width, puzzle.height))
    ruler = _RULER if key else 0
    box = f"{-ruler} {-ruler} {width + 2 * ruler} {height + ruler}"
    lit = {cell for match in puzzle.key for cell in match.cells} if key else set()
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}" text-anchor="middle">',
            f'<rect x="1" y="1" width="{width - 2}" height="{height - 2}" rx="6"'
            ' fill="none" stroke="#111" stroke-width=".8"/>',
            *(_marks(puzzle) if key else ()),
            f'<g font-size="{15 if rows[0].islower() else 14 if rows[0].isupper() else 12}">',
            *_letters(puzzle, rows, lit),
            "</g></svg>",
        ]
    )


def _marks(puzzle: Puzzle) -> Iterator[str]:
    yield '<g stroke-width="16" stroke-linecap="round" stroke-opacity=".3">'
    for index, match in enumerate(puzzle.key):
        (x1, y1), (x2, y2) = _centre(puzzle, match.cells[0]), _centre(puzzle, match.cells[-1])
        yield f'<path d="M{x1} {y1}L{x2} {y2}" stroke="{_INKS[index % len(_INKS)]}"/>'
    yield '</g><g font-size="6" fill="#555">'
    for column in range(puzzle.width):
        yield f'<text x="{_centre(puzzle, (0, column))[0]}" y="-3">{column + 1}</text>'
    for row in range(puzzle.height):
        x, y = _centre(puzzle, (row, -1))
        yield f'<text x="{x}" y="{y + 2}">{row + 1}</text>'
    yield "</g>"


def _letters(puzzle: Puzzle, rows: Sequence[str], lit: set[Cell]) -> Iterator[str]:
    xs = [_centre(puzzle, (0, column))[0] for column in range(puzzle.width)]
    for row, letters in enumerate(rows):
        y = _centre(puzzle, (row, 0))[1]
        for column, (x, letter) in enumerate(zip(xs, letters, strict=True)):
            faint = ' fill="#999"' if lit and (row, column) not in lit else ""
            yield f'<text x="{x}" y="{y + 5}"{faint}>{escape(letter)}</text>'


def _centre(puzzle: Puzzle, cell: Cell) -> tuple[int, int]:
    row, column = puzzle.cell_as_seen(cell)
    return column * _CELL + _CELL // 2 + _BORDER, row * _CELL + _CELL // 2 + _BORDER
