"""The bundled glossary of English: a line of plain words for each headword.

A letter's file has lines of `headword, inflections, meaning`, separated by tabs. `themes.tsv` has
lines of `theme, word, meaning`, for the senses that word search themes intend.
"""

from collections import defaultdict
from functools import cache
from string import ascii_uppercase

from boggle_tui.storage import paths
from boggle_tui.storage.definitions import Definition

FOLDER = paths.DICTIONARIES / "glossary"


def define(word: str) -> list[Definition]:
    """An upper-case word's own entry, and then the entry of each headword that it inflects."""
    return list(_near(word[:2]).get(word, [])) if word and word[0] in ascii_uppercase else []


def headwords(word: str) -> list[str]:
    return [entry.lemma for entry in define(word)]


def define_in_theme(word: str, theme: str) -> list[Definition]:
    """The sense that a theme intends, if the word's ordinary entry does not give it."""
    meaning = _themes().get((theme.lower(), word))
    return [Definition(word, "", meaning)] if meaning else []


def rows(name: str, containing: str = "") -> list[list[str]]:
    """The fields of each line in one of the glossary's files."""
    return [line.split("\t") for line in _lines(name) if containing in line]


@cache
def _lines(name: str) -> list[str]:
    return (FOLDER / f"{name}.tsv").read_text("utf-8").splitlines()


@cache
def _near(start: str) -> dict[str, list[Definition]]:
    """At least the words with this start. Indexing a whole letter would hold up a key."""
    start = start.lower()
    entries = defaultdict[str, list[Definition]](list)
    for headword, inflections, meaning in rows(start[0], start):
        if headword.startswith(start) or start in inflections:
            entry = Definition(headword.upper(), "", meaning)
            entries[entry.lemma].insert(0, entry)
            for inflection in inflections.upper().split():
                entries[inflection].append(entry)
    return entries


@cache
def _themes() -> dict[tuple[str, str], str]:
    return {(theme, word.upper()): meaning for theme, word, meaning in rows("themes")}
