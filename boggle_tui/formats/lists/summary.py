"""What installing a word list did, and how to say so."""

import sys
from collections.abc import Mapping
from enum import Enum
from typing import NamedTuple

from boggle_tui.engine.language import UNKNOWN, Language
from boggle_tui.formats.lists.entries import ABBREVIATION, NAME, UNSPELLABLE
from boggle_tui.formats.text import listed, plural, quoted
from boggle_tui.formats.wordlist import Kind

# After `make play` or pipx, the pip on the user's path is not the game's.
_PYTHON = f'"{sys.executable}"' if " " in sys.executable else sys.executable
GET_FREQUENCIES = f"{_PYTHON} -m pip install wordfreq"


class Evidence(Enum):
    """Where the game learns which words are common."""

    COUNTS = "Its own counts say which words are common."
    BUNDLED = "The bundled list says which words are common."
    WORDFREQ = "wordfreq says which words are common."
    NEEDS_WORDFREQ = f"To tell the game which words are common, run: {GET_FREQUENCIES}"
    NONE = "No word will be called common, as nothing says which ones are."


class Summary(NamedTuple):
    name: str
    kind: Kind
    language: Language
    words: int
    letters: str
    left_out: Mapping[str, int]
    definitions: int
    evidence: Evidence
    title: str = ""
    footer: str = ""
    folded: bool = False
    """Whether accents were dropped."""

    def sentences(self) -> list[str]:
        """Everything but the number of words and their letters."""
        lines = [f"The file is {self.kind.value}."]
        if self.language == UNKNOWN:
            lines.append("Its language was not recognised.")
        else:
            lines.append(f"Its language is {self.language.name}.")
        if self.title:
            lines.append(f"Took {quoted(self.title, 50)} for its title.")
        if self.footer:
            lines.append(f"Took {quoted(self.footer, 50)} for its footer.")
        if self.definitions:
            lines.append(f"Kept {plural(self.definitions, 'definition')}.")
        if self.folded:
            accented = " ".join(c for c in self.letters if not c.isascii() and c < "\u0250")
            lines.append(f"Dropped the accents{accented and f', except on {accented}'}.")
        if left_out := describe_left_out(self.left_out):
            lines.append(f"Left out {left_out}.")
        return [*lines, self.evidence.value]


def describe_left_out(left_out: Mapping[str, int]) -> str:
    """`3 names, 1 abbreviation and 2 words that no tiles can spell`, or nothing."""
    nouns = [(NAME, "name", ""), (ABBREVIATION, "abbreviation", "")]
    nouns.append((UNSPELLABLE, "word", " that no tiles can spell"))
    parts = [plural(n, noun) + rest for key, noun, rest in nouns if (n := left_out.get(key))]
    return listed(parts)
