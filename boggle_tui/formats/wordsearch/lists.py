"""A list as a person types it: a heading, then words and phrases, perhaps with clues."""

import unicodedata
from collections.abc import Iterator, Sequence
from statistics import mean, median
from typing import NamedTuple

from boggle_tui.engine.wordsearch.entries import Entry, WordList
from boggle_tui.formats.errors import FormatError
from boggle_tui.formats.lists.decoration import has_study_aids
from boggle_tui.formats.lists.layout import parse_entries
from boggle_tui.formats.lists.tidying import MEANING_HEADING, WORD_HEADING, find_column
from boggle_tui.formats.text import quoted
from boggle_tui.formats.wordsearch.headings import (
    find_header,
    heading_length,
    title_of,
    without_asides,
)
from boggle_tui.formats.wordsearch.list_kinds import (
    MAX_CHARACTERS,
    MAX_LINES,
    is_dictionary,
    language_of,
)
from boggle_tui.formats.wordsearch.table import Row, is_marked, parse_table, split_entries

_LONGEST_USUAL_PHRASE = 3


class Typed(NamedTuple):
    text: str
    clue: str = ""
    line: int | None = None


class TypedList(NamedTuple):
    title: str
    entries: list[Typed]
    left_out: Sequence[str] = ()
    """The lines below the title that were taken for headings or instructions."""


def parse_list(text: str, *, fold: bool = False) -> WordList:
    """The words to hide. Nothing is skipped: `yo-yo` is YOYO, and `R2D2` is refused."""
    typed = read_entries(text)
    return spelled_list(typed.entries, typed.title, fold=fold)


def read_entries(text: str) -> TypedList:
    """A list's title and its entries. docs/wordsearch.md gives the rules."""
    if is_dictionary(text):
        limits = f"{MAX_LINES:,} lines and {MAX_CHARACTERS:,} characters"
        raise FormatError(f"a list of words to hide has at most {limits}")
    if has_study_aids(text):
        listed = parse_entries(text)
        clues = dict(listed.definitions)
        return TypedList(listed.title, [Typed(w, clues.get(w, "")) for w in listed.text.split()])
    rows = parse_table(text)
    names = rows[0].cells if len(rows) == 1 else []
    if None not in (find_column(names, WORD_HEADING), find_column(names, MEANING_HEADING)):
        return TypedList("", [])
    if header := find_header(rows):
        entries = _columns(rows[header.row + 1 :], header.word, header.clue)
        return TypedList(title_of(rows[: header.row]), list(entries))
    if _alternate(rows[(start := len(rows) % 2) :]):
        pairs = zip(rows[start::2], rows[start + 1 :: 2], strict=True)
        return TypedList(title_of(rows[:start]), [Typed(a.text, b.text, a.line) for a, b in pairs])
    length = heading_length(rows)
    kept = without_asides(rows[length:])
    lines = {row.line for row in kept}
    left_out = [row.text for row in rows[bool(length) :] if row.line not in lines]
    return TypedList(title_of(rows[:length]), _entries(kept), left_out)


def _entries(rows: list[Row]) -> list[Typed]:
    margin = min((next(n for n, cell in enumerate(row.cells) if cell) for row in rows), default=0)
    rows = [row._replace(cells=row.cells[margin:]) for row in rows]
    if _clues_come_first(rows):
        return [Typed(row.cells[1], row.cells[0], row.line) for row in rows]
    if _has_clues(rows):
        return [Typed(r.cells[0], ", ".join(filter(None, r.cells[1:])), r.line) for r in rows]
    return _plain_entries(rows)


def spelled_list(typed: list[Typed], title: str = "", *, fold: bool = False) -> WordList:
    language = language_of("".join(item.text for item in typed))
    entries = []
    for text, clue, line in typed:
        entries.append(entry := Entry.typed(text, clue, language, fold=fold))
        if not entry.word and clue:
            raise FormatError(f"the clue {quoted(clue)} has no word", line)
        if odd := next((character for character in entry.word if not character.isalpha()), None):
            raise FormatError(f"{quoted(odd)} in {quoted(text)} is not a letter", line)
    word_list = WordList.of((entry for entry in entries if entry.word), title)
    if not word_list.entries:
        raise FormatError("there are no words to hide")
    return word_list


def _columns(rows: list[Row], word: int, clue: int | None) -> Iterator[Typed]:
    """In a ragged row, the cells past the usual last one are a clue that had commas in it."""
    if word and clue != 0:
        # A first column of numbers went with the bullets, but the header still counts it.
        rows = [r._replace(cells=["", *r.cells]) if r.marked and r.cells[0] else r for r in rows]
    usual = int(median(len(row.cells) for row in rows))
    for row in rows:
        cells = row.cells + [""] * (max(word, clue or 0) + 1)
        clues = [] if clue is None else [cells[clue], *(cells[usual:] if clue == usual - 1 else [])]
        yield Typed(cells[word], ", ".join(filter(None, clues)), row.line)


def _alternate(rows: list[Row]) -> bool:
    """Whether each word has its clue on the line below, as in a glossary."""
    are_words = all(len(row.text.split()) <= _LONGEST_USUAL_PHRASE for row in rows[::2])
    are_clues = all(row.text.count(" ") > 2 and row.text.endswith(".") for row in rows[1::2])
    return len(rows) > 2 and are_words and are_clues


def _clues_come_first(rows: list[Row]) -> bool:
    if len(rows) < 2 or any(len(row.cells) != 2 for row in rows):
        return False
    first, second = (median(len(row.cells[at].split()) for row in rows) for at in (0, 1))
    return first > _LONGEST_USUAL_PHRASE and second < 2


def _has_clues(rows: list[Row]) -> bool:
    """Whether what follows the first cell of each row explains it, or is only more words."""
    seconds = [row.cells[1:] for row in rows if row.cells[1:]]
    if len(seconds) * 2 < len(rows) or not seconds or any(is_marked(s[0]) for s in seconds):
        return False
    if len(rows) > 1 and max(map(len, seconds)) == 1:
        pairs = [row for row in rows if row.cells[1:]]
        return _are_clues(pairs) if pairs[1:] else " " in seconds[0][0]
    return median(len(cells[0].split()) for cells in seconds) >= _LONGEST_USUAL_PHRASE


def _are_clues(pairs: list[Row]) -> bool:
    """A second column holds clues if it is unlike the first, or keeps repeating a few labels."""
    seconds = [row.cells[1] for row in pairs]
    if mean(len(cell.split()) for cell in seconds) > 1.5 or len(set(seconds)) * 2 <= len(pairs):
        return True
    unlike = sum(row.paired or _look(row.cells[0]) != _look(row.cells[1]) for row in pairs)
    return unlike * 2 > len(pairs)


def _look(cell: str) -> tuple[bool, str]:
    """Whether it is in capitals, and its script, such as LATIN."""
    return cell.isupper(), unicodedata.name((cell or " ")[0], "").partition(" ")[0]


def _plain_entries(rows: list[Row]) -> list[Typed]:
    cells = ((cell, row.line) for row in rows for cell in row.cells)
    typed = [Typed(text, "", line) for cell, line in cells for text in split_entries(cell)]
    if len(typed) > 2 and typed[-1].line == typed[-2].line:
        # The list may be written as a sentence: `cat, dog, and hen.`
        last = typed.pop()
        typed.append(last._replace(text=last.text.removeprefix("and ").removesuffix(".")))
    if not typed or any(row.marked for row in rows):
        return typed
    # One line with no commas, or lines too long to be phrases, are words with spaces between.
    if len(typed) == 1 or median(len(item.text.split()) for item in typed) > _LONGEST_USUAL_PHRASE:
        return [Typed(word, "", item.line) for item in typed for word in item.text.split()]
    return typed
