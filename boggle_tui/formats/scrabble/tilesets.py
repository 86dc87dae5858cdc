"""Tile files: lines of `letter value count`, with `*` or `?` for the blank."""

import re
import unicodedata
from itertools import islice

from boggle_tui.engine.scrabble.tiles import BLANK, TileSet
from boggle_tui.formats.errors import FormatError, located
from boggle_tui.formats.scrabble.boards import is_letter
from boggle_tui.formats.scrabble.lines import MAX_TITLES, number, split_lines, without_titles
from boggle_tui.formats.text import quoted

MAX_VALUE = 99
MAX_COUNT = 999


def parse_tiles(text: str) -> TileSet:
    values, counts = {}, {}
    text = unicodedata.normalize("NFC", text).lower().replace("blank", BLANK)
    _check_header(text)
    for line, fields in without_titles(split_lines(text)):
        with located(line=line):
            if len(fields) != 3:
                raise FormatError("expected a letter, its value and its count, such as: q 10 1")
            tile = _tile(fields[0])
            if tile in values:
                raise FormatError(f"{quoted(tile)} is listed twice")
            values[tile] = number(fields[1], "a value", 0, MAX_VALUE)
            counts[tile] = number(fields[2], "a count", 0, MAX_COUNT)
    if not values.keys() - {BLANK}:
        raise FormatError("the tile set has no letters")
    with located():
        return TileSet(values, counts)


def _check_header(text: str) -> None:
    """Value and count are both numbers, so only a header could show that they are swapped."""
    for line, fields in islice(split_lines(text), MAX_TITLES):
        if re.fullmatch(
            r"\S+ (count|number|quantity|qty|freq)\w* (value|point|score)s?", " ".join(fields)
        ):
            raise FormatError("the columns must be letter, value, count, in that order", line)


def _tile(field: str) -> str:
    if field in ("*", BLANK):
        return BLANK
    if not is_letter(field):
        raise FormatError(f"{quoted(field)} is not one letter, or * for the blank")
    return field.upper()


def format_tiles(tiles: TileSet) -> str:
    return "".join(f"{tile} {tiles.values[tile]} {tiles.counts[tile]}\n" for tile in tiles.values)
