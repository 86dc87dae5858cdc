"""A puzzle in plain text."""

import textwrap

from boggle_tui.engine.wordsearch.puzzle import Puzzle
from boggle_tui.formats.text import printable


def format_grid(puzzle: Puzzle) -> str:
    """A grid file, size line and all."""
    size = puzzle.height if puzzle.height == puzzle.width else f"{puzzle.height} {puzzle.width}"
    return f"{size}\n{_spaced(puzzle)}"


def format_words(puzzle: Puzzle) -> str:
    return "".join(f"{word}\n" for word in puzzle.words)


def format_key(puzzle: Puzzle) -> str:
    """Column, row and word, as in a report, and then the direction."""
    return "".join(f"{m.column} {m.row} {m.word} {m.direction.label}\n" for m in puzzle.key)


def format_sheet(puzzle: Puzzle) -> str:
    """The grid, the words and the key, for a person to read."""
    words = textwrap.fill(
        "  ".join(puzzle.words), max(puzzle.width * 2, 60), break_long_words=False
    )
    title = f"{printable(puzzle.title)}\n\n" if puzzle.title else ""
    return (
        f"{title}{_spaced(puzzle)}\n{words}\n\nKey (column and row, from 0)\n{format_key(puzzle)}"
    )


def _spaced(puzzle: Puzzle) -> str:
    return "".join(" ".join(row) + "\n" for row in puzzle.rows)
