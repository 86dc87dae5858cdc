"""A puzzle as a web page to print, with the answer key on its own sheet."""

from collections.abc import Iterator
from html import escape
from importlib.resources import files
from math import ceil
from string import Template

from boggle_tui.engine.wordsearch.lines import Cell, Match
from boggle_tui.engine.wordsearch.puzzle import Puzzle
from boggle_tui.formats.text import plural, printable

# In millimetres. The sheet is what both A4 and US Letter leave under the heading.
_SHEET_WIDTH, _SHEET_HEIGHT = 180, 218
_EM, _LINE, _LARGEST_CELL, _SMALLEST_GRID = 3.5, 5.2, 14, 110
_CELL = 20
"""In the picture's own units."""
_INKS = ["#e6194b", "#2f9e44", "#4363d8", "#f58231", "#911eb4", "#0c8599"]


def format_page(puzzle: Puzzle) -> str:
    widest = (max(map(len, puzzle.words)) * 0.72 + 4.5) * _EM
    columns = min(max(int(_SHEET_WIDTH / widest), 1), 5)
    arrows = " ".join(way.arrow for way in sorted({match.direction for match in puzzle.key}))
    template = files("boggle_tui.formats.wordsearch").joinpath("page.html").read_text("utf-8")
    return Template(template).substitute(
        title=escape(printable(puzzle.title)) or "Word search",
        instructions=f"Find {plural(len(puzzle.key), 'word')}, running {arrows}",
        width=f"{_grid_width(puzzle, columns):.0f}",
        columns=columns,
        grid=_picture(puzzle, ()),
        words="\n".join(f"<li>{escape(word)}</li>" for word in puzzle.words),
        key=_picture(puzzle, puzzle.key),
        answers="\n".join(map(_answer, puzzle.key)),
    )


def _grid_width(puzzle: Puzzle, columns: int) -> float:
    """As wide as leaves room for the words below. A very long list runs on to another sheet."""
    height = _SHEET_HEIGHT - ceil(len(puzzle.key) / columns) * _LINE
    cell = (height if height >= _SMALLEST_GRID else _SHEET_HEIGHT) / puzzle.height
    return min(min(cell, _LARGEST_CELL) * puzzle.width, _SHEET_WIDTH)


def _answer(match: Match) -> str:
    place = f"{match.row + 1}, {match.column + 1} {match.direction.arrow}"
    return f"<li>{escape(match.word)} <small>{place}</small></li>"


def _picture(puzzle: Puzzle, key: tuple[Match, ...]) -> str:
    """SVG, because it scales to any grid and prints even when backgrounds do not."""
    width, height = puzzle.width * _CELL + 8, puzzle.height * _CELL + 8
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">',
            f'<rect x="1" y="1" width="{width - 2}" height="{height - 2}" rx="6"'
            ' fill="none" stroke="#111" stroke-width=".8"/>',
            '<g stroke-width="15" stroke-linecap="round" stroke-opacity=".3">',
            *_strokes(key),
            '</g><g font-size="12" font-family="sans-serif" text-anchor="middle">',
            *_letters(puzzle, {cell for match in key for cell in match.cells}),
            "</g></svg>",
        ]
    )


def _strokes(key: tuple[Match, ...]) -> Iterator[str]:
    for index, match in enumerate(key):
        (x1, y1), (x2, y2) = _centre(match.cells[0]), _centre(match.cells[-1])
        yield f'<path d="M{x1} {y1}L{x2} {y2}" stroke="{_INKS[index % len(_INKS)]}"/>'


def _letters(puzzle: Puzzle, lit: set[Cell]) -> Iterator[str]:
    for row, letters in enumerate(puzzle.rows):
        for column, letter in enumerate(letters):
            x, y = _centre((row, column))
            faint = ' fill="#aaa"' if lit and (row, column) not in lit else ""
            yield f'<text x="{x}" y="{y + 4}"{faint}>{escape(letter)}</text>'


def _centre(cell: Cell) -> tuple[int, int]:
    return cell[1] * _CELL + _CELL // 2 + 4, cell[0] * _CELL + _CELL // 2 + 4
