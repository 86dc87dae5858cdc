"""Tile files: lines of `letter value count`, with `*` or `?` for the blank."""

import unicodedata

from boggle_tui.engine.scrabble.tiles import BLANK, TileSet
from boggle_tui.formats.errors import FormatError, located
from boggle_tui.formats.scrabble.boards import is_letter
from boggle_tui.formats.scrabble.lines import number, split_lines, without_titles
from boggle_tui.formats.text import quoted

MAX_VALUE = 99
MAX_COUNT = 999


def parse_tiles(text: str) -> TileSet:
    values, counts = {}, {}
    text = unicodedata.normalize("NFC", text).lower().replace("blank", BLANK)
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


def _tile(field: str) -> str:
    if field in ("*", BLANK):
        return BLANK
    if not is_letter(field):
        raise FormatError(f"{quoted(field)} is not one letter, or * for the blank")
    return field.upper()


def format_tiles(tiles: TileSet) -> str:
    return "".join(f"{tile} {tiles.values[tile]} {tiles.counts[tile]}\n" for tile in tiles.values)
