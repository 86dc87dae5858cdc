"""Loads a word list, whether it has a name or is a file."""

import os
from collections.abc import Callable
from typing import NamedTuple

from boggle_tui.engine.language import UNKNOWN, Language, language_for
from boggle_tui.engine.recognition import language_by_words
from boggle_tui.engine.trie import Trie
from boggle_tui.formats.errors import located
from boggle_tui.formats.lists.entries import Entries
from boggle_tui.formats.wordlist import Kind, WordList
from boggle_tui.storage import files, named_lists
from boggle_tui.storage.list_files import Report, no_report, read_file
from boggle_tui.storage.named_lists import ABOUT, BUNDLED, CHANGES, Source, is_file, own_file


def read_words(
    source: Source,
    *,
    changes: bool = True,
    language: Language = UNKNOWN,
    report: Report = no_report,
    is_typed: Callable[[str], bool] | None = None,
) -> WordList:
    """Any list. A named one has the user's changes."""
    if is_file(source):
        return read_file(os.fspath(source), language, report, is_typed)
    name = os.fspath(source)
    text, noted = named_lists.read_stored(name)
    if changes and own_file(name, CHANGES).exists():
        from boggle_tui.storage.list_changes import with_changes

        text = "\n".join(with_changes(name, text, noted).words)
    return WordList(Entries(Kind.PLAIN, text), noted if language == UNKNOWN else language)


def read_list(source: Source, *, changes: bool = True) -> str:
    """The text of a list's words, without anything else that its file holds."""
    return read_words(source, changes=changes).text


class LoadedList(NamedTuple):
    trie: Trie
    language: Language
    words: WordList | None = None
    """All that a file held. A named list has only words, and those may not have been read."""


def load_trie(source: Source = BUNDLED, *, fold: bool = False, changes: bool = True) -> Trie:
    """The words of a list. This is all that a solver needs."""
    return load_list(source, fold=fold, changes=changes).trie


def load_list(
    source: Source, *, fold: bool = False, changes: bool = True, report: Report = no_report
) -> LoadedList:
    """Any list, ready to search. A named list's trie comes from the cache if it can."""

    def build() -> LoadedList:
        words = read_words(source, changes=changes, report=report)
        with located(files.label(os.fspath(source))):
            return LoadedList(words.trie(fold), words.language, words)

    if fold or is_file(source):
        return build()
    from boggle_tui.storage.trie_cache import cached_trie

    name = os.fspath(source)
    sources = [named_lists.file_of(name), own_file(name, ABOUT)]
    if changes := changes and own_file(name, CHANGES).exists():
        sources.append(own_file(name, CHANGES))
    return LoadedList(
        *cached_trie(named_lists.cache_file(name, changes), sources, lambda: build()[:2])
    )


def evident_language(trie: Trie, name: str) -> Language | None:
    """The language noted for a list, or else the one whose typical words it has."""
    if (code := named_lists.about(name).get("language")) is not None:
        return language_for(code)
    language = language_by_words(trie.__contains__)
    return None if language == UNKNOWN else language
