"""Tells a word list's title, column headings and footer from its words."""

import re
from itertools import pairwise

from boggle_tui.formats.lists import columns
from boggle_tui.formats.lists.entries import spaced
from boggle_tui.formats.lists.tidying import (
    COUNT_HEADING,
    MAX_HEADING_LINES,
    MEANING_HEADING,
    SEPARATORS,
    SMALL_PRINT,
    WORD_HEADING,
    is_total,
)

_OTHER_HEADING = re.compile(
    r"(?i)(defin|transl|descr)\w*|(rank|id|no|pos|part|type|level|length|category|score|points|notes?)$"
    r"|hooks?|front|back|alphagram"
)
_OTHER_HEADINGS = (MEANING_HEADING, COUNT_HEADING, _OTHER_HEADING)
_TITLE_SIGN = re.compile(r"\b(words?|(word)?list|dictionary|lexicon|vocabulary)\b", re.I)
_TABLE_ROW = re.compile(rf"[^\s,;][{SEPARATORS}]++ *+(?:\d|[^{SEPARATORS} ]++ ++\S)")
_NUMBER_OR_PHRASE = re.compile(rf"\d|[{SEPARATORS}].*\w \w|\w \w.*[{SEPARATORS}]")
_RANKED_ENTRY = re.compile(r"\W*+[A-Z]++(?![a-z]| [A-Z]).*[0-9]\W*+")  # CAT s 120
_SET_APART = re.compile(r"\s*.+\n[\s,;=-]*\n")


def find_top(lines: list[str], text: str) -> tuple[list[str], str]:
    """The lines at the top that are not entries, and the one that names the columns, if any."""
    if len(lines) == 1 and "," in lines[0] and _is_heading(lines[0], [], titles_above=True):
        return lines, ""
    for last in reversed(range(min(MAX_HEADING_LINES, len(lines) - 1))):
        line, below = lines[last], lines[last + 1 :]
        if line in lines[:last]:
            continue
        titles_above = all(_is_title(above, below) for above in lines[:last])
        if _is_heading(line, below, titles_above) or _heads_numbered_rows(line, below):
            return lines[: last + 1], line
        if titles_above and _is_title(line, below):
            return lines[: last + 1], ""
    # One word, such as `Animals`, needs an empty line or an underline to show that it is a title.
    is_lone = len(lines) > 2 and len(lines[0].split()) == 1 and _stands_out(lines[0], lines[1:])
    return lines[:1] if is_lone and _SET_APART.match(text[:1000]) else [], ""


def _heads_numbered_rows(line: str, below: list[str]) -> bool:
    """R and pandas leave the heading of their row numbers empty: `,animal`."""
    if not re.match(r'("")?[,;\t]"?[^\W\d]', line) or not re.match(r'"?[01]\b', below[0]):
        return False
    return all(re.match(r'"?[0-9]+"?[,;\t]', row) for row in below[:20])


def find_footer(end: str) -> str:
    """The last lines of a list's `end`, if they are a total, a credit or a note."""
    rows = [row for row in re.finditer(r".+", end) if re.match(r"[^#\w]*\w", row[0])][-30:]
    for first in range(max(len(rows) - MAX_HEADING_LINES, 1), len(rows)):
        above = [row[0] for row in rows[first - 1 :: -1]]
        gaps = [end.count("\n", a.end(), b.start()) > 1 for a, b in pairwise(rows[: first + 1])]
        set_apart = gaps[-1] and not any(gaps[-3:-1])
        if all(_is_footer(row[0], above, set_apart) for row in rows[first:]):
            return end[rows[first].start() :]
    return ""


def _is_footer(line: str, above: list[str], set_apart: bool) -> bool:
    """It is like a title, but it takes more to show that, as no one word is a footer."""
    if is_total(line, above[0]) or SMALL_PRINT.match(line):
        return True
    words = spaced(line).strip(" *_=-–—([").split()
    if not (above[1:] and _is_phrase(line) and words and _is_capitalised(words[0])):
        return False
    if any(_is_capitalised(word) for other in above for word in spaced(other).split()[:1]):
        return set_apart and len(words) > 2 and all(map(str.isalpha, above))
    return set_apart or _is_title(line.lstrip(" *_=-–—(["), above)


def _is_phrase(line: str) -> bool:
    return bool(re.search(r"[^\s,;] +[^\s,;]", line))


def _stands_out(line: str, below: list[str]) -> bool:
    """Whether each of its cells begins with a capital, as no word below it does."""
    firsts = (word for other in below[:20] for word in spaced(other).split()[:1])
    cells = filter(None, (cell.strip(' "') for cell in re.split(f"[{SEPARATORS}]", line)))
    return all(cell[:2].istitle() for cell in cells) and not any(map(_is_capitalised, firsts))


def _is_capitalised(word: str) -> bool:
    """`Cat` is, but `A` may just as well be in a list of capitals."""
    return len(word) > 1 and word.istitle()


def _has_numbers(lines: list[str]) -> bool:
    return columns.has_numbers(lines, columns.separator_of(lines))


def _is_table(lines: list[str]) -> bool:
    """Whether every line has a word, and then a number or a phrase."""
    return all(map(_TABLE_ROW.search, lines[:20]))


def _is_heading(line: str, below: list[str], titles_above: bool) -> bool:
    """`Word,Definition` and `rank word count` are."""
    names = spaced(line).replace("|", " ").split()
    others = [name for name in names if not WORD_HEADING.fullmatch(name)]
    if not 0 < len(others) < len(names):
        return False
    # WORD and COUNT may share a line of a plain list, so there every name must be a known one.
    if not any(map(_NUMBER_OR_PHRASE.search, below[:20])):
        known = [any(kind.fullmatch(name) for kind in _OTHER_HEADINGS) for name in others]
        return all(known) and (titles_above or _stands_out(line, below))
    has_cells = any(mark in line for mark in SEPARATORS)
    is_placed = titles_above or (has_cells and len(names) <= 4) or line.strip()[:1].isupper()
    is_known = any(kind.match(name) for kind in _OTHER_HEADINGS for name in others)
    return (has_cells or len(names) <= 3) and is_placed and is_known


def _is_title(line: str, below: list[str]) -> bool:
    """A title is written as a sentence, and is unlike the lines below it."""
    if SMALL_PRINT.match(line):
        return True
    words, firsts = spaced(line).split(), [spaced(other).split()[:1] for other in below[:20]]
    if not words or not words[0][0].isupper():
        return False
    if below[1:] and _is_table(below) and not _is_table([line]) and _stands_out(line, below):
        return True
    starts = [first[0] for first in firsts if first]
    other_case = _is_capitalised(words[0]) and not any(map(_is_capitalised, starts))
    if len(words) == 1:
        return other_case and bool(WORD_HEADING.fullmatch(words[0]))
    widths = [len(spaced(other).split()) for other in below[:20]]
    is_phrase = _is_phrase(line)
    if max(widths) == 1:
        # `Sea lion` above `otter` is an entry that a phone began with a capital.
        signs = _TITLE_SIGN.search(line) or re.search(r"[(:]|\s\d", line)
        return is_phrase and bool(signs or (other_case and (len(words) > 2 or starts[0].isupper())))
    in_capitals = all(start.isupper() for start in starts)
    is_row = _RANKED_ENTRY.fullmatch(line) and any(map(str.isupper, starts))
    if _has_numbers(below) and not (is_row or _has_numbers([line])):
        return True
    if _is_capitalised(words[0]):
        return is_phrase and other_case and (in_capitals or bool(_TITLE_SIGN.search(line)))
    # `NWL2020 word list` or `COLLINS WORDS`, above `AA a volcanic rock`.
    unlike = line.isupper() and not below[0].isupper()
    out_of_order = words[0] > starts[0] and starts == sorted(starts) and not below[0].isupper()
    return (
        is_phrase
        and bool(_TITLE_SIGN.search(line))
        and "[" not in line
        and (unlike or out_of_order)
    )
