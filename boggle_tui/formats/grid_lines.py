"""The lines of a grid's file: its title, its size, and the rest, without comments or margins."""

import re
import unicodedata
from typing import NamedTuple

from boggle_tui.formats.errors import FormatError

MAX_SIDE = 10_000
MAX_CELLS = 6_250_000
MAX_TITLE_LINES = 20

_CONTENT = re.compile(r'[^\s,;|"/](?:.*[^\s,;|"/])?')
_SIZE = re.compile(r"([0-9]{1,9})(?:[\s,;|\"x×X]+([0-9]{1,9}))?")


class Line(NamedTuple):
    number: int
    text: str
    margin: int = 0
    """How many of a spreadsheet's empty cells come before the text."""


class Size(NamedTuple):
    rows: int
    columns: int
    origin: str = ""
    """How a message says where the size comes from."""

    def check(self, line: int) -> None:
        if not self.rows or not self.columns:
            raise FormatError("a grid needs at least one row and one column", line)
        if max(self.rows, self.columns) > MAX_SIDE or self.rows * self.columns > MAX_CELLS:
            cause = f"{self.rows} by {self.columns} is past the limit"
            raise FormatError(f"{cause} of {MAX_SIDE:,} a side and {MAX_CELLS:,} cells", line)


def trim(text: str) -> str:
    return match[0] if (match := _CONTENT.search(text)) else ""


def parts(text: str) -> list[str]:
    """What stands between a line's separators."""
    for mark in ',;|"':
        text = text.replace(mark, " ")
    return text.split()


def tidy(text: str) -> str:
    text = unicodedata.normalize("NFC", text.removeprefix("\ufeff"))
    return text.replace("\r\n", "\n").replace("\r", "\n")


def size_and_rows(text: str, first_line: int) -> tuple[Size | None, list[Line]]:
    """The size in tidy `text`, if it gives one, and the lines below. Lines above are a title."""
    lines = _lines(text, first_line)
    if lines and (match := _SIZE.match(lines[0].text)) and match[2]:
        number, rest = lines[0].number, trim(lines[0].text[match.end() :])
        if rest and not (lines[1:] and _SIZE.fullmatch(lines[1].text)):
            lines[:1] = [Line(number, match[0]), Line(number, rest)]
    for index, line in enumerate(lines[:MAX_TITLE_LINES]):
        if match := _SIZE.fullmatch(line.text):
            _check_title(lines[:index], line)
            rows, columns = match.groups()
            below = lines[index + 1 :]
            second = _SIZE.fullmatch(below[0].text) if below else None
            if second and not columns and not second[2]:
                columns, below = second[1], below[1:]
            size = Size(int(rows), int(columns or rows), f"the size on line {line.number} says")
            size.check(line.number)
            return size, below
    return None, lines


def _lines(text: str, first_line: int) -> list[Line]:
    if text.count("\n") > MAX_CELLS + MAX_TITLE_LINES:
        raise FormatError(f"more lines than the limit of {MAX_CELLS:,} cells")
    if "#" in text or text.startswith(("sep=", "```")):
        text = re.sub(r'(?m)(?:^"?|(?<=\s))#.*|^sep=.$|^```.*', "", text)
    lines = []
    for number, whole in enumerate(text.split("\n"), first_line):
        if match := _CONTENT.search(whole):
            margin = whole.count(",", 0, match.start()) + whole.count(";", 0, match.start())
            lines.append(Line(number, match[0], margin))
    return lines


def _check_title(title: list[Line], size: Line) -> None:
    """Even rows of letters are no title, but a grid with digits in it or a second grid below."""
    rows = ["".join(parts(line.text)) for line in title]
    if len(rows) > 1 and len(set(map(len, rows))) == 1 and all(map(str.isalpha, rows)):
        raise FormatError("a number below rows of letters; a size line goes first", size.number)
