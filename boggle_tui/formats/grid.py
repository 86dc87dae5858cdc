"""A grid of letters, as people type it or a spreadsheet saves it. docs/formats.md has the forms."""

import re
import unicodedata
from collections import Counter
from contextlib import suppress
from math import isqrt
from typing import NamedTuple

from boggle_tui.engine.spelling import spell
from boggle_tui.formats.errors import FormatError, located
from boggle_tui.formats.text import plural, quoted

MAX_SIDE = 10_000
MAX_CELLS = 6_250_000
MAX_MEGABYTES = 32
MAX_TILE_LETTERS = 4
MAX_TITLE_LINES = 20

_CONTENT = re.compile(r'[^\s,;|"/](?:.*[^\s,;|"/])?')
_SIZE = re.compile(r"([0-9]{1,9})(?:[\s,;|\"x×X]+([0-9]{1,9}))?")
_COMMENT = re.compile(r'(?:^"?|(?<=\s))#.*|^sep=.$', re.MULTILINE)
_EMPTY_CELL = re.compile(r'[,;][\s"]*+[,;]')
_WHICH_QU = "cannot tell which QU is one tile; put spaces between the cells"


class _Line(NamedTuple):
    number: int
    text: str


class _Size(NamedTuple):
    rows: int
    columns: int
    origin: str


def parse_grid(text: str, *, tiles: bool = False, first_line: int = 1) -> list[list[str]]:
    """The rows of a grid, all of one length, each cell an upper-case letter.

    With `tiles`, a cell may also be several letters or `.`, and `Qu` may be spelled out.
    """
    size, lines = _split_size(_lines(text, first_line))
    if not lines:
        raise FormatError("there are no rows of letters", first_line + text.rstrip().count("\n"))
    cells = _Cells(tiles)
    if len(lines) == 1:
        lines = _unfold(lines[0], size, cells)
    elif size and size.columns > 1 and len(lines) > size.rows and _one_a_line(lines, size):
        return _cut([cells.of(line, [line.text]) for line in lines], size, lines[-1])
    size = size or _infer_size(lines, cells)
    _check_limits(size, lines[0].number)
    rows = [_row(line, size, cells) for line in lines[: size.rows]]
    if len(lines) > size.rows:
        raise FormatError(f"an extra row; {size.origin} {size.rows}", lines[size.rows].number)
    if len(lines) < size.rows:
        cause = f"a row is missing: there are {len(lines)}, but {size.origin} {size.rows}"
        raise FormatError(cause, lines[-1].number + 1)
    return rows


def split_grid(text: str, first_line: int = 1) -> tuple[str, str]:
    """Text that begins with a size line and a grid, as the grid and whatever follows it."""
    size, lines = _split_size(_lines(text, first_line))
    if not size:
        raise FormatError(
            "the board needs a size line, such as 4 4", lines[0].number if lines else first_line
        )
    whole = text.split("\n")
    for length in (size.rows, 1, size.rows * size.columns):
        if length <= len(lines):
            end = lines[length - 1].number - first_line + 1
            with suppress(FormatError):
                parse_grid(grid := "\n".join(whole[:end]), tiles=True)
                return grid, "\n".join(whole[end:])
    # No form fits. Reading the usual one will name the fault.
    end = lines[size.rows - 1].number - first_line + 1 if size.rows <= len(lines) else len(whole)
    return "\n".join(whole[:end]), ""


class _Cells(dict[str, str]):
    """Checks and spells each different cell once."""

    def __init__(self, tiles: bool) -> None:
        self.tiles = tiles

    def __missing__(self, cell: str) -> str:
        spelled = spell(cell)
        if not (spelled.isalpha() or (self.tiles and cell == ".")):
            odd = next((c for c in cell if not spell(c).isalpha()), cell)
            hint = "; write . for a blocked cell" if self.tiles and odd in "#*-_" else ""
            raise FormatError(f"{quoted(odd)} is not a letter{hint}")
        if len(spelled) > (MAX_TILE_LETTERS if self.tiles else 1):
            raise FormatError(f"{quoted(cell)} is too long for one cell")
        self[cell] = spelled
        return spelled

    def of(self, line: _Line, parts: list[str] | str) -> list[str]:
        try:
            return list(map(self.__getitem__, parts))
        except FormatError:
            with located(line=line.number):
                raise

    def readings(self, line: _Line) -> list[list[str] | str]:
        """The ways to cut a line into cells: an unspaced `QU` may be one cell or two."""
        parts = _parts(line.text)
        if len(parts) > 1:
            return [parts]
        if not (self.tiles and "QU" in line.text.upper()):
            return [line.text]
        if "Qu" in line.text and line.text.replace("Qu", "").isupper():
            return [re.findall("Qu|.", line.text)]
        return [line.text, re.findall("[Qq][Uu]|.", line.text)]


def _trim(text: str) -> str:
    return match[0] if (match := _CONTENT.search(text)) else ""


def _parts(text: str) -> list[str]:
    for mark in ',;|"':
        text = text.replace(mark, " ")
    return text.split()


def _lines(text: str, first_line: int) -> list[_Line]:
    """The lines that hold something, without their margins."""
    text = unicodedata.normalize("NFC", text.removeprefix("\ufeff"))
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if text.count("\n") > MAX_CELLS + MAX_TITLE_LINES:
        raise FormatError(f"more lines than the limit of {MAX_CELLS:,} cells")
    if "#" in text or text.startswith("sep="):
        text = _COMMENT.sub("", text)
    lines = []
    margin = None
    for number, whole in enumerate(text.split("\n"), first_line):
        if line := _trim(whole):
            lines.append(_Line(number, line))
            if _SIZE.fullmatch(line) and len(lines) <= MAX_TITLE_LINES:
                margin = None
            elif "," in line or ";" in line:
                # A spreadsheet's empty columns are a margin only if every row has them.
                before = whole[: whole.find(line)]
                here = before.count(",") + before.count(";")
                if margin not in (None, here):
                    lines[-1] = _Line(number, f",,{line}")
                margin = here if margin is None else margin
    return lines


def _split_size(lines: list[_Line]) -> tuple[_Size | None, list[_Line]]:
    """The size line, if there is one, and the lines below it. Lines above it are a title."""
    if len(lines) == 1 and (match := _SIZE.match(lines[0].text)) and match[2]:
        number, text = lines[0]
        rest = _trim(text[match.end() :])
        lines = [_Line(number, match[0]), _Line(number, rest)] if rest else lines
    for index, line in enumerate(lines[:MAX_TITLE_LINES]):
        if match := _SIZE.fullmatch(line.text):
            rows, columns = match.groups()
            below = lines[index + 1 :]
            second = _SIZE.fullmatch(below[0].text) if below else None
            if second and not columns and not second[2]:
                columns, below = second[1], below[1:]
            size = _Size(int(rows), int(columns or rows), f"the size on line {line.number} says")
            _check_limits(size, line.number)
            return size, below
    return None, lines


def _check_limits(size: _Size, line: int) -> None:
    if not size.rows or not size.columns:
        raise FormatError("a grid needs at least one row and one column", line)
    if max(size.rows, size.columns) > MAX_SIDE or size.rows * size.columns > MAX_CELLS:
        cause = f"{size.rows} by {size.columns} is past the limit"
        raise FormatError(f"{cause} of {MAX_SIDE:,} a side and {MAX_CELLS:,} cells", line)


def _unfold(line: _Line, size: _Size | None, cells: _Cells) -> list[_Line]:
    """The rows of a grid that is written on one line."""
    if "/" in line.text:
        _check_limits(_Size(line.text.count("/") + 1, 1, ""), line.number)
        return [_Line(line.number, row) for row in map(_trim, line.text.split("/")) if row]
    if size and size.rows == 1:
        return [line]
    parts = _parts(line.text)
    shortest = min(map(len, parts))
    spaced_rows = len(parts) == size.rows if size else shortest >= min(len(parts), 3)
    if spaced_rows and min(len(parts), shortest) > 1:
        return [_Line(line.number, row) for row in parts]
    if not (size or cells.tiles):
        return [line]
    for reading in (readings := cells.readings(line)):
        columns = size.columns if size else isqrt(len(reading))
        if len(reading) == columns * (size.rows if size else columns):
            spelled = cells.of(line, reading)
            return [
                _Line(line.number, " ".join(spelled[start : start + columns]))
                for start in range(0, len(spelled), columns)
            ]
    found = plural(len(cells.of(line, readings[0])), "cell")
    if size:
        raise FormatError(f"{found}, but {size.origin} {size.rows} by {size.columns}", line.number)
    raise FormatError(f"{found} do not make a square; put / between the rows", line.number)


def _one_a_line(lines: list[_Line], size: _Size) -> bool:
    return len(lines) == size.rows * size.columns or all(len(line.text) == 1 for line in lines[1:3])


def _cut(column: list[list[str]], size: _Size, last: _Line) -> list[list[str]]:
    if len(column) != size.rows * size.columns:
        found = plural(len(column), "cell")
        raise FormatError(f"{found}, but {size.origin} {size.rows} by {size.columns}", last.number)
    flat = [cell for (cell,) in column]
    return [flat[start : start + size.columns] for start in range(0, len(flat), size.columns)]


def _infer_size(lines: list[_Line], cells: _Cells) -> _Size:
    """Without a size line, the width is the one that most rows agree on."""
    _check_limits(_Size(len(lines), 1, ""), lines[-1].number)
    votes = Counter(len(reading) for line in lines for reading in cells.readings(line))
    columns, first = max(votes, key=votes.__getitem__), lines[0]
    if list(votes.values()).count(len(lines)) > 1:
        raise FormatError(_WHICH_QU, first.number)
    if columns == 1 and len(lines) > 1 and isqrt(len(lines)) ** 2 == len(lines):
        raise FormatError("one cell a line needs a size line above it", first.number)
    fits = any(len(reading) == columns for reading in cells.readings(first))
    if (not fits or len(lines) == columns + 1) and _is_prose(first) and not _is_prose(lines[-1]):
        cause = "this looks like a title; start it with # or put a size line below it"
        raise FormatError(cause, first.number)
    return _Size(len(lines), columns, "the other rows have")


def _is_prose(line: _Line) -> bool:
    return line.text[:3].istitle() and line.text[1:3].islower() and line.text[:2] != "Qu"


def _row(line: _Line, size: _Size, cells: _Cells) -> list[str]:
    # A plain row of A to Z, spaced or not, needs no look at each cell: a million take 5 ms.
    plain = line.text[::2] if line.text[1::2].isspace() else line.text
    spelled_qu = cells.tiles and "Qu" in plain
    if len(plain) == size.columns and plain.isascii() and plain.isalpha() and not spelled_qu:
        return list(plain.upper())
    if _EMPTY_CELL.search(line.text):
        hint = "; write . for a blocked cell" if cells.tiles else ""
        raise FormatError(f"a cell is empty{hint}", line.number)
    readings = [_parts(line.text)] if size.columns == 1 else cells.readings(line)
    for reading in readings:
        if len(reading) == size.columns:
            return cells.of(line, reading)
    found = len(cells.of(line, readings[0]))
    cause = f"the row has {plural(found, 'cell')}, but {size.origin} {size.columns}"
    if len(readings[-1]) < size.columns < found:
        cause = _WHICH_QU
    raise FormatError(cause, line.number)
