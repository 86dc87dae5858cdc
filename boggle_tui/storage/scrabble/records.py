"""GCG files."""

from pathlib import Path
from typing import NamedTuple

from boggle_tui.engine.scrabble.board import Layout
from boggle_tui.engine.scrabble.record import Record
from boggle_tui.engine.scrabble.review import BadEvent, Step, steps
from boggle_tui.engine.scrabble.tiles import TileSet
from boggle_tui.formats.errors import FormatError, located
from boggle_tui.formats.scrabble.gcg import decode_gcg, format_gcg, parse_gcg
from boggle_tui.storage import files

MAX_MEGABYTES = 1


class Review(NamedTuple):
    record: Record
    steps: list[Step]


def load_review(source: str | Path, layout: Layout, tiles: TileSet) -> Review:
    """A record, and the board at each of its events."""
    with located(files.label(source)):
        record = parse_gcg(decode_gcg(files.read_bytes(source, MAX_MEGABYTES)))
        try:
            return Review(record, list(steps(record, layout, tiles)))
        except BadEvent as error:
            raise FormatError(str(error), error.event.line) from None


def save_record(path: Path, record: Record) -> None:
    files.write_bytes(path, format_gcg(record).encode())
