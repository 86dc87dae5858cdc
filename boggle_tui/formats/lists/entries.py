"""What a word list's file holds, before its words are spelled."""

import re
from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

# Why an entry is left out.
NAME = "name"
ABBREVIATION = "abbreviation"
UNSPELLABLE = "unspellable"

LONG_LIST = 1000
"""A shorter list is somebody's own, and its capitals mean nothing."""


class Kind(Enum):
    PLAIN = "a plain list of words"
    DEFINITIONS = "a list of words with their definitions"
    COUNTS = "a list of words with their counts"
    SYSTEM = "a spell checker's list, in which names have capitals"
    HUNSPELL = "a Hunspell dictionary"


class Entries(NamedTuple):
    kind: Kind
    text: str
    """The words as they were written. A plain list keeps its lines."""
    definitions: Sequence[tuple[str, str]] = ()
    counts: Sequence[tuple[str, float]] = ()
    title: str = ""
    footer: str = ""


def spaced(text: str) -> str:
    """A list without its `#` comments, and with spaces where a spreadsheet puts punctuation."""
    if "#" in text:
        text = re.sub(r"#.*", "", text)
    for mark in ',;"':
        text = text.replace(mark, " ")
    return text
