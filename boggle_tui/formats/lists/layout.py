"""Tells a word list's words from its title, its definitions and its counts."""

import re

from boggle_tui.formats.lists import columns
from boggle_tui.formats.lists.decoration import are_study_lines, without_decoration
from boggle_tui.formats.lists.entries import Entries, Kind, spaced
from boggle_tui.formats.lists.hooks import study_columns
from boggle_tui.formats.lists.json_lists import json_as_table
from boggle_tui.formats.lists.sampling import SAMPLE_CHARACTERS, all_lines, sample_lines
from boggle_tui.formats.lists.tidying import plain_text
from boggle_tui.formats.lists.titles import find_footer, find_top


def parse_entries(text: str) -> Entries:
    """A sample of the lines decides how all of them are read."""
    text, lines = without_decoration((from_json := json_as_table(text)) or text)
    if footer := find_footer(text[-SAMPLE_CHARACTERS:]):
        text = text[: text.rindex(footer)]
        lines = sample_lines(text)
    top, heading = find_top(lines, text)
    for line in top:
        # Column headings may come again on each page.
        text = re.sub(f"(?m)^{re.escape(line)}$", "", text, count=int(line != heading))
    lines = [line for line in lines[len(top) :] if line != heading]
    entries = _entries(text, lines, heading)
    title = "" if from_json else _on_one_line(" ".join(top))
    return entries._replace(title=title, footer=_on_one_line(footer))


def _on_one_line(text: str) -> str:
    return " ".join(spaced(text.replace("|", " ")).split())


def _entries(text: str, lines: list[str], heading: str) -> Entries:
    # Most lists have one word on each line, and the search for columns would only slow them.
    if all(map(str.isalpha, lines)):
        return Entries(Kind.PLAIN, text)
    if not heading and (study := study_columns(lines)):
        return _defined(study.entries(all_lines(text)))
    separator = columns.separator_of(lines, heading)
    if separator != " " and separator in heading:
        text = "\n".join(columns.named_columns(all_lines(text), separator, heading))
        lines, separator = sample_lines(text), "\t"
    if columns.has_numbers(lines, separator, heading):
        words, counts = columns.counts(all_lines(text), separator, heading)
        return Entries(Kind.COUNTS if counts else Kind.PLAIN, "\n".join(words), (), counts)
    column = columns.word_column(lines, separator)
    if column or columns.has_definitions(lines, separator, heading):
        return _defined(columns.definitions(all_lines(text), separator, column))
    return Entries(Kind.PLAIN, text)


def _defined(pairs: list[tuple[str, str]]) -> Entries:
    defined = [(word, definition) for word, definition in pairs if definition]
    kind = Kind.DEFINITIONS if defined else Kind.PLAIN
    return Entries(kind, "\n".join([word for word, _ in pairs]), defined)


def is_study_or_frequency_list(text: str) -> bool:
    """Whether the lines are `WORD definition` or `word count`, and so cannot be phrases."""
    lines = sample_lines(plain_text(text))
    if are_study_lines(lines):
        return True
    separator = columns.separator_of(lines)
    return columns.has_numbers(lines[1:], separator) and bool(
        columns.counts(lines[1:], separator, "")[1]
    )
