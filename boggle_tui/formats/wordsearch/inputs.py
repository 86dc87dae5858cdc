"""A grid, and the words to look for in it."""

from collections.abc import Sequence
from itertools import islice
from operator import lt
from typing import NamedTuple

from boggle_tui.engine.language import UNKNOWN, Language
from boggle_tui.engine.trie import MAX_WORDS
from boggle_tui.engine.wordsearch.entries import Entry, WordList
from boggle_tui.formats.errors import FormatError
from boggle_tui.formats.grid import parse_grid
from boggle_tui.formats.wordlist import no_words, spaced
from boggle_tui.formats.wordsearch.list_kinds import is_dictionary, language_of


class Search(NamedTuple):
    rows: list[str]
    words: list[str]
    skipped: int = 0
    """How many entries had more than letters in them."""
    listed: WordList = WordList(())
    """The words as they were typed. A dictionary keeps none."""
    left_out: Sequence[str] = ()
    """The lines that were taken for headings or instructions."""


def parse_rows(text: str, *, fold: bool = False, language: Language = UNKNOWN) -> list[str]:
    rows = list(map("".join, parse_grid(text, language=language)))
    if not fold:
        return rows
    # A cell holds one letter, so Œ stays as it is.
    folded = {letter: language.fold(letter) for letter in set().union(*rows)}
    table = str.maketrans({letter: bare for letter, bare in folded.items() if len(bare) == 1})
    return [row.translate(table) for row in rows]


def parse_words(
    text: str, *, fold: bool = False, language: Language = UNKNOWN
) -> tuple[list[str], int]:
    """A dictionary's different words, in order, and how many entries were not all letters."""
    entries = (language.fold if fold else language.spell)(spaced(text)).split(maxsplit=MAX_WORDS)
    if len(entries) > MAX_WORDS:
        raise FormatError(f"a word list holds at most {MAX_WORDS:,} words")
    words = list(filter(str.isalpha, entries))
    if not words:
        raise no_words(text)
    # Long lists are usually sorted, which shows far sooner than hashing that nothing repeats.
    ascending = all(map(lt, words, islice(words, 1, None)))
    return words if ascending else list(dict.fromkeys(words)), len(entries) - len(words)


def parse_search(
    rows: list[str], text: str, *, fold: bool = False, language: Language = UNKNOWN
) -> Search:
    """The words of a typed list or of a dictionary, to be looked for in `rows`."""
    if is_dictionary(text):
        return Search(rows, *parse_words(_with_phrases_joined(text), fold=fold, language=language))
    from boggle_tui.formats.wordsearch.lists import read_entries

    title, typed, left_out = read_entries(text)
    if not language.dotted_i:
        language = language_of("İ" if any("İ" in row for row in rows) else "")
    entries = [Entry.typed(item.text, item.clue, language, fold=fold) for item in typed]
    usable = [entry for entry in entries if entry.word.isalpha()]
    if not usable:
        raise no_words(" ".join(entry.word for entry in entries))
    listed = WordList.of(usable, title)
    return Search(rows, listed.words, len(entries) - len(usable), listed, left_out)


def _with_phrases_joined(text: str) -> str:
    """Where most lines are one word, a space is inside a phrase."""
    return text.replace(" ", "") if text.count(" ") * 2 < text.count("\n") else text
