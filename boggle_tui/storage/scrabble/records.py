"""GCG files."""

import os
import time
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from boggle_tui.engine.scrabble.board import Layout
from boggle_tui.engine.scrabble.record import Record
from boggle_tui.engine.scrabble.review import BadEvent, Step, steps
from boggle_tui.engine.scrabble.tiles import TileSet
from boggle_tui.formats.errors import FormatError, located
from boggle_tui.formats.scrabble.gcg import decode_gcg, format_gcg, parse_gcg
from boggle_tui.storage import files
from boggle_tui.storage.scrabble.equipment import load_layout, load_tiles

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


def import_review(path: Path) -> Review:
    """GCG does not name the board, so this takes the bundled one that fits the scores best."""
    reviews, refusals = [], []
    for board, tiles in (("standard", "english"), ("small", "english"), ("super", "super")):
        try:
            reviews.append(load_review(path, load_layout(board), load_tiles(tiles)))
        except FormatError as error:
            refusals.append(error)
    if not reviews:
        raise refusals[0]
    return min(reviews, key=lambda review: sum(step.misscored for step in review.steps))


def export_record(record: Record) -> Path:
    """Save under a new name in the current folder, or at home if that folder has gone."""
    folder = Path.home()
    with suppress(OSError):
        folder = Path.cwd()
    names = (folder / f"scrabble-{time.strftime('%Y-%m-%d')}-{n}.gcg" for n in count(1))
    path = next(name for name in names if not os.path.lexists(name))
    save_record(path, record)
    return path


def save_record(path: Path, record: Record) -> None:
    files.write_bytes(path, format_gcg(record).encode())
