"""Board, tile and console files as numbered lines of fields."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from boggle_tui.formats.errors import FormatError
from boggle_tui.formats.text import quoted

Line = tuple[int, list[str]]

MAX_TITLES = 5
_FIELD = re.compile(r'[^\s,;"]+')


def split_lines(text: str, first: int = 1) -> Iterator[Line]:
    """Each line that says anything. A spreadsheet's commas, semicolons and quotes are spaces."""
    for number, line in enumerate(text.split("\n"), first):
        if fields := _FIELD.findall(line.partition("#")[0]):
            yield number, fields


def without_titles(lines: Iterable[Line]) -> Iterator[Line]:
    """Skip a few lines of words above the data. If no data follows, they were no titles."""
    rest, titles = iter(lines), []
    for line in islice(rest, MAX_TITLES + 1):
        fields = line[1]
        # `joker 0 2` is a tile with a bad name.
        is_tile = len(fields) == 3 and fields[1].isdecimal() and fields[2].isdecimal()
        if is_tile or not any(sum(map(str.isalpha, field)) > 3 for field in fields):
            return chain([line], rest)
        titles.append(line)
    return chain(titles, rest)


def number(field: str, name: str, low: int, high: int) -> int:
    if not (field.isdecimal() and len(field) < 10 and low <= int(field) <= high):
        raise FormatError(f"{name} must be a number from {low} to {high}, not {quoted(field)}")
    return int(field)
