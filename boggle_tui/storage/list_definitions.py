"""The definitions that came with a word list, such as a tournament list's."""

import os
from bisect import bisect_left
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from boggle_tui.engine.errors import GameError
from boggle_tui.formats.wordlist import Accents, WordList
from boggle_tui.storage import files, list_files, named_lists


def list_definitions(words: Iterable[str], source: str) -> dict[str, list[str]]:
    """What the list that `source` names says of each upper-case word. Most lists say nothing."""
    lines = _sorted_lines(_definitions(source))

    def of(word: str) -> list[str]:
        # A line end is the character after a tab, so these two bound the word's lines.
        start, end = (bisect_left(lines, word + after) for after in "\t\n")
        return [line.partition("\t")[2] for line in lines[start:end]]

    return {word: of(word) for word in words}


def has_definitions(source: str) -> bool:
    if source in named_lists.installed():
        return named_lists.own_file(source, named_lists.DEFINITIONS).exists()
    return bool(_definitions(source))


def format_definitions(words: WordList, accents: Accents) -> str:
    """A line for each definition, with a tab after its word. Every line follows a line end."""
    written = [word for word, _ in words.entries.definitions]
    spelled = words.spell("\n".join(written), accents).split("\n") if written else []
    pairs = zip(spelled, words.entries.definitions, strict=True)
    return "".join([f"\n{word}\t{text}" for word, (_, text) in pairs])


def list_in_file(source: str) -> WordList | None:
    """The list in a file, read again for its definitions or counts, if it can have any."""
    path = Path(source)
    with suppress(GameError, OSError, ValueError):
        if named_lists.is_file(source) and path.is_file() and not list_files.hunspell_pair(source):
            return _read(os.path.realpath(path), path.stat().st_mtime_ns)
    return None


@lru_cache(maxsize=1)
def _read(path: str, written: int) -> WordList:
    return list_files.read_file(path)


@lru_cache(maxsize=1)
def _sorted_lines(text: str) -> list[str]:
    """Sorted by word alone, so that a word's definitions keep their order."""
    return sorted(text.split("\n"), key=lambda line: line.partition("\t")[0])


def _definitions(source: str) -> str:
    is_installed = source in named_lists.installed()
    path = named_lists.own_file(source, named_lists.DEFINITIONS) if is_installed else Path(source)
    # Damaged or missing definitions mean no definition, not the end of the game.
    with suppress(GameError, OSError, ValueError):
        return _definitions_in(path.absolute(), is_installed, path.stat().st_mtime_ns)
    return ""


@lru_cache(maxsize=1)
def _definitions_in(path: Path, is_installed: bool, written: int) -> str:
    if is_installed:
        return files.read_text(path, 2 * list_files.MAX_MEGABYTES)
    if not (words := list_in_file(str(path))):
        return ""
    # The game may be playing the file with its accents or without them.
    kept, folded = (format_definitions(words, how) for how in (Accents.KEEP, Accents.FOLD))
    return kept if kept == folded else "\n".join(dict.fromkeys((kept + folded).split("\n")))
