"""Cuts a typed or pasted list into rows and cells, without its bullets, numbers and comments."""

import re
import unicodedata
from collections import Counter
from typing import NamedTuple

from boggle_tui.formats.errors import located
from boggle_tui.formats.lists.tidying import (
    BULLET,
    SEPARATORS,
    SMALL_PRINT,
    is_total,
    plain_text,
    split_cells,
)

_COMMENT = re.compile(r'(?:^"?|(?<=\s))#(?!\d).*')
# What a worksheet prints around its words: lines to fill in, and the number of the page.
_FORM_LINE = re.compile(
    r"""(?ix) \W* (?: (?:name|date|class|teacher|score) (?: \W*__ | :\W*$ )
    | (?:date|class): \s*\d | (?:name|teacher): \s*(?:mrs?|ms|miss)\b
    | page\ \d+ (?:\ of\ \d+)? \W*$ )"""
)
_LINE_TO_WRITE_ON = re.compile(r"(?<![ _.…]) *+[_.…]{4,}+")
_NUMBER = r"[(#]?\d+(?:[.):]+|(?=\s*[-–,;\t]\s))[,;]?|#\d+|\(?(?:[a-zA-Z]|[ivx]+)\)(?=\s)"
_EMOJI = "[\U0001f300-\U0001faff\ufe0f\u200d]+"
_MARKER = re.compile(rf"^(?:(?:{BULLET}|{_EMOJI}|{_NUMBER})\s*)+")
_LETTER_MARKER = re.compile(r"^ *([a-zA-Z]|[ivx]+)\.\s+")
_BARE_NUMBER = re.compile(r'^"?\d+"?[\s,;]+')
_NEXT_NUMBER = re.compile(r"(?<!\s)\s++(?=\d+[.)]\s)")
# What people type between a word and its clue, or between columns. A dictionary has `CAT a pet`.
_TYPED_GAP = re.compile(r"(?<![\s-])(?:\s*+[-–=]++\s+|\s*+[—=]\s*|\s*+:\s+| {2,})")
_DEFINED = re.compile(r"([A-Z]{2,}) ([a-z<{\[]\S* .*)")
_BARELY_DIVIDED = re.compile(r"(\w+)(?:[-–]| (?=\(\w+\.?\) ))(\S+ \S+ .*)")
_NAMED_GROUP = re.compile(r"(?im)^([\w ]{0,30}\b(?:group|words|list|week)(?: \w+)?:) +(.*,.*)")
_BETWEEN_ENTRIES = re.compile("[,;|/•，、،]")


class Row(NamedTuple):
    line: int
    cells: list[str]
    """Some may be empty, but not the last."""
    marked: bool
    """Whether it began with a bullet or a number."""
    gap_below: bool
    paired: bool = False
    """Whether a dash, a colon or the like divides its cells, as it does a word and its clue."""

    @property
    def text(self) -> str:
        return ", ".join(filter(None, self.cells))


def parse_table(text: str) -> list[Row]:
    """The rows that have a letter in them."""
    text = _with_heading_line(plain_text(unicodedata.normalize("NFC", text)))
    lines = list(map(_content, text.splitlines()))
    filled = [index for index, line in enumerate(lines) if line]
    if filled[1:] and is_total(lines[filled[-1]], lines[filled[-2]]):
        lines[filled[-1]] = ""
    bare = _unmarked(lines)
    delimiter = _delimiter([line for line in bare if line and not line.endswith(":")])
    rows = []
    for index, (line, below) in enumerate(zip(lines, [*lines[1:], ""], strict=False)):
        with located(line=index + 1):
            cells = _cells(bare[index], delimiter) if line else []
        if cells:
            marked = bare[index] != line.lstrip(" ")
            paired = delimiter == " " and bare[index].split() != " ".join(cells).split()
            rows.append(Row(index + 1, cells, marked, not below, paired))
    return rows


def _content(line: str) -> str:
    line = _COMMENT.sub("", line).rstrip()
    if _FORM_LINE.match(line) or SMALL_PRINT.match(line) or not any(map(str.isalpha, line)):
        return ""
    return _LINE_TO_WRITE_ON.sub("", line)


def split_entries(cell: str) -> list[str]:
    """The entries in a cell that holds no clue: `otter, sea lion` or `1. otter 2. heron`."""
    parts = _BETWEEN_ENTRIES.split(_NEXT_NUMBER.sub(",", cell))
    entries = (_MARKER.sub("", part.strip()).strip('" ') for part in parts)
    return [entry for entry in entries if any(map(str.isalpha, entry))]


def is_marked(cell: str) -> bool:
    return bool(_MARKER.match(cell))


def _with_heading_line(text: str) -> str:
    """`Animals: cat, dog, hen` has a heading. So has `# Animals`, if bullets follow it."""
    if len(_NAMED_GROUP.findall(text)) == text.count(":"):
        text = _NAMED_GROUP.sub(lambda line: "\n".join([line[1], *line[2].split(",")]), text)
    if text.count(":") == 1:
        text = re.sub(r"\A([^\n,:]+:) +(?=[^\n,]+,[^\n,]+,)", r"\1\n", text)
    return re.sub(r"\A\s*#+ (.*)(?=\n+[-*] )", r"\1:", text)


def _unmarked(lines: list[str]) -> list[str]:
    # The T of `T. rex` is no marker, unless the list also has an a and a b, or an i and a ii.
    letters = {match[1].lower() for match in map(_LETTER_MARKER.match, lines) if match}
    if letters >= {"a", "b"} or letters >= {"i", "ii"}:
        lines = [_LETTER_MARKER.sub("", line) for line in lines]
    bare = [_MARKER.sub("", line.lstrip(" ")) for line in lines]
    # Among unnumbered lines, the 3 of `3 bears` is part of the entry.
    if sum(bool(_BARE_NUMBER.match(line)) for line in bare) * 2 > sum(map(bool, bare)):
        return [_BARE_NUMBER.sub("", line) for line in bare]
    return bare


def _delimiter(lines: list[str]) -> str:
    """What ends the first cell of most lines. A space stands for any typed gap."""
    votes = Counter(map(_first_delimiter, lines))
    del votes[""]
    if votes[" "] * 2 <= len(lines):
        del votes[" "]
    return max(votes, key=votes.__getitem__, default="\t")


def _first_delimiter(line: str) -> str:
    line = re.sub(r'"[^"]*"', "x", line.strip())
    if _DEFINED.match(line):
        return " "
    places = {line.index(mark): mark for mark in SEPARATORS if mark in line}
    if gap := _TYPED_GAP.search(line):
        places.setdefault(gap.start(), " ")
    if places:
        return places[min(places)]
    return " " if _BARELY_DIVIDED.match(line) else ""


def _cells(line: str, delimiter: str) -> list[str]:
    if delimiter != " ":
        cells = split_cells(line, delimiter)
    elif defined := _DEFINED.fullmatch(line):
        cells = list(defined.groups())
    elif gap := _TYPED_GAP.search(line.strip()):
        # Spaces may divide any number of columns, but a clue can have dashes and colons of its own.
        cells = _TYPED_GAP.split(line.strip(), maxsplit=0 if gap[0].isspace() else 1)
    else:
        cells = list(match.groups()) if (match := _BARELY_DIVIDED.fullmatch(line)) else [line]
    cells = [" ".join(cell.split()) for cell in cells]
    while cells and not cells[-1]:
        cells.pop()
    return cells
