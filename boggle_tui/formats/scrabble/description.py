"""Sentences in a GCG record's `#description`.

Other programs refuse a pragma that they do not know, so what GCG has no pragma for is written here.
"""

import re

from boggle_tui.engine.scrabble.events import Record

_PRAGMA = "description"


def description_of(record: Record) -> str:
    return record.pragma(_PRAGMA)


def with_sentence(record: Record, old: re.Pattern[str], new: str) -> Record:
    """`record`, with `new` in place of what matches `old`. The rest of its description stays."""
    description = " ".join(f"{old.sub('', description_of(record))} {new}".split())
    pragmas = [pragma for pragma in record.pragmas if pragma[0] != _PRAGMA]
    return record._replace(pragmas=(*pragmas, *[(_PRAGMA, description)] * bool(description)))
