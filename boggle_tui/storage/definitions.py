"""Definitions, read in place from a WordNet database (`man 5 wndb` has its format)."""

import mmap
import os
import re
from bisect import bisect_left
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from boggle_tui.storage import paths

SYSTEM_FOLDERS = [Path("/usr/share/wordnet"), Path("/usr/local/WordNet-3.0/dict")]
PARTS_OF_SPEECH = {"noun": "noun", "verb": "verb", "adj": "adjective", "adv": "adverb"}
FILES = [name for p in PARTS_OF_SPEECH for name in (f"index.{p}", f"data.{p}", f"{p}.exc")]

# The regular inflections: an ending, and what the lemma has in its place.
_ENDINGS = {
    "noun": "s: ses:s xes:x zes:z ches:ch shes:sh oes:o men:man ies:y",
    "verb": "s: ies:y es: ed:e ed: ied:y ing:e ing:",
    "adj": "er: est: er:e est:e ier:y iest:y",
    "adv": "",
}


class Definition(NamedTuple):
    lemma: str
    part_of_speech: str
    text: str


def own_folder() -> Path:
    return paths.home() / "wordnet"


def find_folder() -> Path | None:
    chosen = [Path(folder) for folder in [os.environ.get("WNSEARCHDIR")] if folder]
    folders = [*chosen, own_folder(), *SYSTEM_FOLDERS]
    return next((f for f in folders if all(os.access(f / name, os.R_OK) for name in FILES)), None)


def define(word: str, folder: Path) -> list[Definition]:
    """The first sense of `word` as each part of speech, the most used first."""
    word = word.lower()
    senses = []
    for part in PARTS_OF_SPEECH:
        # A damaged database means no definition, not the end of the game.
        with suppress(OSError, ValueError, IndexError):
            for lemma in _lemmas(word, part, folder):
                if sense := _first_sense(lemma, part, folder):
                    uses, definition = sense
                    senses.append(
                        (uses * (2 if lemma == word else 1) + (lemma == word) / 2, definition)
                    )
    return [definition for _, definition in sorted(senses, key=lambda sense: -sense[0])]


def _lemmas(word: str, part: str, folder: Path) -> Iterator[str]:
    irregular = _line(folder / f"{part}.exc", word)[1:]
    endings = (pair.split(":") for pair in _ENDINGS[part].split())
    regular = [word[: -len(end)] + stem for end, stem in endings if word.endswith(end)]
    plausible = [lemma for lemma in regular if len(lemma) > 1 and not word.endswith("ss")]
    yield from dict.fromkeys([word, *(irregular or plausible)])


def _first_sense(lemma: str, part: str, folder: Path) -> tuple[int, Definition] | None:
    """How many of a lemma's senses are in common use, and the first that is not a name."""
    if not (entry := _line(folder / f"index.{part}", lemma)):
        return None
    uses, *offsets = entry[-int(entry[2]) - 1 :]
    with (folder / f"data.{part}").open("rb") as data:
        for offset in offsets:
            data.seek(int(offset))
            synset, _, gloss = data.readline().decode("latin-1").partition(" | ")
            if re.search(rf" {re.escape(lemma)}[ (]", synset[16:]):
                text = re.split(r'[;:] *"', gloss)[0].strip(" ;\r\n")
                return int(uses), Definition(lemma.upper(), PARTS_OF_SPEECH[part], text)
    return None


def _line(path: Path, key: str) -> list[str]:
    """The fields of the line that begins with `key`, in a sorted file."""
    with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as text:

        def line_at(offset: int) -> bytes:
            text.seek(text.rfind(b"\n", 0, offset) + 1)
            return text.readline()

        wanted = f"{key} ".encode()
        line = line_at(bisect_left(range(len(text)), wanted, key=line_at))
    return line.decode("latin-1").split() if line.startswith(wanted) else []
