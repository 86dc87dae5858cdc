"""The lines of a typed list that are not entries: its title, headings and instructions."""

import re
from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from boggle_tui.formats.lists.tidying import (
    MAX_HEADING_LINES,
    MEANING_HEADING,
    WORD_HEADING,
    find_column,
)
from boggle_tui.formats.wordsearch.table import Row

_HEADING_WORD = re.compile(
    r"(?i)\b(words|spellings?|list|vocabulary|word ?search|\d+)\b|^(topic|theme|title|subject):"
)
_SENTENCE = re.compile(r"[^a-z](?:\S* ){4}.*[.!?]")


class Header(NamedTuple):
    """The row that names the columns, and which columns have the words and the clues."""

    row: int
    word: int
    clue: int | None


def find_header(rows: list[Row]) -> Header | None:
    for index, (row, below) in enumerate(pairwise(rows[: MAX_HEADING_LINES + 1])):
        word, clue = (find_column(row.cells, name) for name in (WORD_HEADING, MEANING_HEADING))
        if word is None or (len(row.cells) == 1 and len(below.cells) > 1):
            continue
        # WORD is on many a spelling list, so alone it names a column only if it stands out.
        stands_out = all(cell[:1].isupper() for cell in row.cells) and _is_small(below, word)
        # ANSWER and QUESTION may also share a line of a list that has several words to a line.
        is_table = len(row.cells) == 2 or not _are_single_words(rows[index + 1 :])
        if (clue is not None and is_table) or (stands_out and len(row.cells) > 1):
            second = word + 1 if len(row.cells) == word + 2 else None
            return Header(index, word, second if clue is None else clue)
        if stands_out and not any("," in row.cells[0] for row in rows):
            return Header(index, word, None)
    # `English,French` stands out above two columns in small letters.
    if len(rows) > 2 and len(rows[0].cells) == 2 and not rows[0].marked:
        in_small_letters = all(_is_small(row, 0) and _is_small(row, 1) for row in rows[1:])
        if in_small_letters and all(cell.istitle() for cell in rows[0].cells):
            return Header(0, 0, 1)
    return None


def _are_single_words(rows: list[Row]) -> bool:
    return not any(row.marked or not all(map(str.isalpha, row.cells)) for row in rows)


def _is_small(row: Row, column: int) -> bool:
    return "".join(row.cells[column : column + 1]).islower()


def heading_length(rows: list[Row]) -> int:
    """How many of the first rows are a heading. A lone word in small letters never is."""
    top = 0
    while top < min(len(rows) - 1, MAX_HEADING_LINES) and _may_be_heading(rows[top]):
        top += 1
    if top and all(row.marked for row in rows[top:] if not row.cells[-1].endswith(":")):
        return top
    gaps = [index + 1 for index, row in enumerate(rows[:-1]) if row.gap_below]
    length = 1 if top and gaps[:1] == [1] and _stands_apart(rows, gaps) else 0
    while length < top and _reads_as_heading(rows[length], rows[length + 1 :]):
        length += 1
    return length


def _may_be_heading(row: Row) -> bool:
    text = row.text
    is_list = len(row.cells) > 1 or text.count(",") > 1
    return not (row.marked or is_list or (text.islower() and text.isalpha()))


def _stands_apart(rows: list[Row], gaps: list[int]) -> bool:
    """In a list with more empty lines, the first one marks a heading only if the case changes."""
    capitals = [row.cells[0][:1].isupper() for row in rows[:2]]
    is_long = len(rows) > 2 or "," in rows[1].text
    return (len(gaps) == 1 and is_long) or capitals == [True, False]


def _reads_as_heading(row: Row, rest: list[Row]) -> bool:
    text = row.text
    if text.endswith(":") or _has_heading_word(text):
        return True
    above_columns = all(len(other.cells) > 1 for other in rest)
    above_single_words = text.count(" ") >= 2 and not any(" " in r.cells[0] for r in rest)
    stands_out = text[:1].isupper() and rest[0].cells[0][:1].islower()
    return stands_out and (above_columns or above_single_words)


def title_of(heading: Iterable[Row]) -> str:
    return next((row.text.rstrip(": ") for row in heading), "")


def _has_heading_word(text: str) -> bool:
    return " " in text and bool(_HEADING_WORD.search(text)) and not text.islower()


def _is_sentence(row: Row) -> bool:
    return not row.marked and bool(_SENTENCE.fullmatch(row.text))


def _ends_with_a_note(rows: list[Row]) -> bool:
    """Several words, set apart below a list of single ones."""
    *entries, last = rows
    is_apart = len(entries) > 1 and entries[-1].gap_below and not entries[-2].gap_below
    is_prose = _may_be_heading(last) and last.text[0].isupper() and last.text.count(" ") > 1
    return is_apart and is_prose and not any(" " in row.cells[0] for row in entries)


def without_asides(rows: list[Row]) -> list[Row]:
    """The rows, without the headings of their sections or a sentence such as `Test on Friday.`"""
    rows = rows[:-1] if rows and _ends_with_a_note(rows) else rows
    few_sentences = sum(map(_is_sentence, rows)) * 3 <= len(rows)
    kept = []
    for index, row in enumerate(rows):
        below = rows[index + 1 : index + 2]
        after_gap = index > 0 and rows[index - 1].gap_below
        starts_section = after_gap and bool(below) and _may_be_heading(row)
        is_heading = row.text.endswith(":") or (
            starts_section and (below[0].marked or _has_heading_word(row.text))
        )
        if row.cells[1:] or not (is_heading or (few_sentences and _is_sentence(row))):
            kept.append(row)
    return kept
