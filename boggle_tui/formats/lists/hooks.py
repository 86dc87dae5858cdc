"""The columns of letters that Scrabble study programs, such as Zyzzyva, put beside each word.

They are its alphagram, and its hooks: the letters that can go before it or after it. Neither is a
word, and both are known by being in alphabetical order.
"""

import re
from collections.abc import Callable, Sequence
from itertools import zip_longest
from typing import NamedTuple

from boggle_tui.formats.lists.tidying import SEPARATORS, STUDY_MARKS, split_cells

_MOST_COLUMNS = 20

_CAPITALS = r"[^\W\d_a-zß-ÿ]{2,}+(?: ?#)?"
_HOOKS = r"(?:[^\W\d_A-ZÀ-Þ][#+*$]?)++"
# With spaces for gaps, an empty cell leaves no trace, so the case tells the columns apart.
_SPACED_ROW = re.compile(
    rf" *+(?:({_CAPITALS}) +)?(?:({_HOOKS}) +)?({_CAPITALS})"
    rf"(?: +({_HOOKS})(?=  | [0-9]| ?$))?( .*|$)"
)
_WITHOUT_MARKS = str.maketrans("", "", STUDY_MARKS)
_CONSONANTS = re.compile("(?i)[b-df-hj-np-tv-xz]+")


class StudyColumns(NamedTuple):
    gap: str
    word: int
    others: list[int]
    """The columns that may hold a definition."""

    def entries(self, lines: list[str]) -> list[tuple[str, str]]:
        """Each word and its definition. A study list's numbers are ranks, and are left out."""
        pairs = []
        for cells in (dict(enumerate(_cells(line, self.gap))) for line in lines):
            if word := _letters(cells.get(self.word, "")):
                rest = " ".join(cells.get(at, "") for at in self.others).split()
                pairs.append((word.replace(" ", "-"), " ".join(rest).strip("0123456789 ")))
        return pairs


def study_columns(sample: list[str]) -> StudyColumns | None:
    """Where the words are, if any column holds hooks or alphagrams."""
    marks = [mark for mark in SEPARATORS if _most(sample, re.compile(f"[{mark}]").search)]
    for gap in [*marks, " "]:
        rows = (_cells(line, gap)[:_MOST_COLUMNS] for line in sample)
        columns = list(zip_longest(*rows, fillvalue=""))
        if (word := _word_column(columns)) is None:
            continue
        words = columns[word]
        # In a frequency list, a column of single letters holds parts of speech.
        if not words[0].isupper() and any(cells[0].isdecimal() for cells in columns[word:]):
            return None
        beside = [at for at in range(len(columns)) if at != word]
        others = [at for at in beside if not _are_letters(columns[at], words)]
        if others != beside:
            return StudyColumns(gap, word, others)
    return None


def _most(cells: Sequence[str], fits: Callable[[str], object]) -> bool:
    return sum(map(bool, map(fits, cells))) >= 0.9 * len(cells)


def _cells(line: str, gap: str) -> list[str]:
    if gap != " ":
        return [cell.strip() for cell in split_cells(line, gap)]
    match = _SPACED_ROW.match(line)
    return [cell.strip() for cell in match.groups("")] if match else []


def _letters(cell: str) -> str:
    return cell.translate(_WITHOUT_MARKS).rstrip()


def _is_in_order(cell: str) -> bool:
    """Where accented letters go depends on the language."""
    plain = [letter for letter in _letters(cell).lower() if letter.isascii()]
    return not cell or (_letters(cell).isalpha() and plain == sorted(plain))


def _word_column(columns: list[tuple[str, ...]]) -> int | None:
    """The words may be in order too, if they are few and short. Then they are in capitals."""
    full = [at for at, cells in enumerate(columns) if _most(cells, lambda c: _letters(c).isalpha())]
    unordered = [at for at in full if not all(map(_is_in_order, columns[at]))]
    capitals = [at for at in full if all(c.isupper() and len(c) > 1 for c in columns[at])]
    # A second column of words, written as the first is, makes it a plain list.
    if len(unordered) > len({columns[at][0].isupper() for at in unordered}):
        return None
    return next(iter(unordered + capitals[::-1]), None)


def _are_letters(cells: Sequence[str], words: Sequence[str]) -> bool:
    pairs = [(_letters(c), _letters(word)) for c, word in zip(cells, words, strict=True) if c]
    if len(words) < 2 or not pairs or not all(_is_in_order(cell) for cell, _ in pairs):
        return False
    are_alphagrams = len(pairs) > 1 and all(sorted(cell) == sorted(word) for cell, word in pairs)
    other_case = all(cell.islower() and word.isupper() for cell, word in pairs)
    return are_alphagrams or other_case or any(_CONSONANTS.fullmatch(cell) for cell, _ in pairs)
