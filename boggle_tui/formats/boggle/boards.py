"""Board files, and boards on one line."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from boggle_tui.engine.boggle.board import Board
from boggle_tui.engine.language import UNKNOWN, Language
from boggle_tui.engine.spelling import characters, spell
from boggle_tui.formats.errors import located


def holds_share_code(text: str) -> bool:
    """Every code has a hyphen, so most boards are read without importing the share formats."""
    if "-" not in text:
        return False
    from boggle_tui.formats.boggle.share import is_share_code

    return is_share_code(text)


def parse_board(text: str, first_line: int = 1, language: Language = UNKNOWN) -> Board:
    """A board in any of the forms in docs/formats.md, or the board of a share code."""
    # Imported late, because a round that rolls its board only writes boards.
    from boggle_tui.formats.grid import parse_grid

    if holds_share_code(text):
        from boggle_tui.formats.boggle.share import parse_share_code

        with located(line=first_line):
            return parse_share_code(text)[0]
    return Board(parse_grid(text, tiles=True, first_line=first_line, language=language))


def format_board(board: Board) -> str:
    return "\n".join([f"{board.rows} {board.columns}", *_rows(board)]) + "\n"


def board_line(board: Board) -> str:
    """`EOHM/AHFO/ZROV/YPLE`. A single row or column also needs its size to be read back."""
    size = f"{board.rows}x{board.columns} " if 1 in (board.rows, board.columns) else ""
    return size + "/".join(_rows(board))


def board_key(board: Board) -> str:
    """What the history knows a board by: its line or, for a huge one, its start and a checksum."""
    from zlib import crc32

    line = board_line(board)
    return line if len(line) <= 2000 else f"{line[:100]}…{crc32(line.encode()):x}"


def _rows(board: Board) -> list[str]:
    if all(len(tile) == 1 or tile == "QU" for tile in set(board.tiles)):
        rows = ["".join(row).replace("QU", "Q") for row in board]
        # A Qu tile before a U would look like Qu spelled out.
        if not any("QU" in row for row in rows):
            return rows
    return [" ".join(tile.title() if len(tile) == 2 else tile for tile in row) for row in board]


class Run(NamedTuple):
    """Boards of one size, written end to end with a capital letter to a cell."""

    letters: str
    rows: int
    columns: int


def parse_batch(
    text: str, first_line: int = 1, language: Language = UNKNOWN
) -> Iterator[Board | Run]:
    """One board a line. Lines laid out alike come as a `Run`, and only the first is parsed."""
    from boggle_tui.formats.grid_lines import trim

    text += "\n"
    letters = {ord(c): "a" for c in characters(text) if c.isalpha() and len(spell(c)) == 1}
    # Where rows are marked, how `QU` is read depends on more than the layout.
    marked = any(mark in text for mark in "/ ,;\t")
    layouts = text
    for qu in ("Qu", "qu", "QU", "qU") if marked else ("Qu",):
        layouts = layouts.replace(qu, "??")
    sizes: dict[str, tuple[int, int]] = {}
    end = first_line
    for alike in re.finditer(r"(.*)\n(?:\1\n)*+", layouts.translate(letters)):
        layout, lines = alike[1], text[alike.start() : alike.end() - 1]
        start, end = end, end + len(lines) // (len(layout) + 1) + 1
        if not trim(layout) or layout.lstrip().startswith("#"):
            continue
        if layout not in sizes and not layout.strip("a/ ,;\t"):
            board = parse_board(lines[: len(layout)], start)
            if layout.count("a") == len(board.tiles):
                sizes[layout] = board.rows, board.columns
        if layout in sizes:
            for mark in {"\n", *layout} - {"a"}:
                lines = lines.replace(mark, "")
            yield Run(language.spell(lines), *sizes[layout])
        else:
            for number, line in enumerate(lines.split("\n"), start):
                yield parse_board(line, number, language)
