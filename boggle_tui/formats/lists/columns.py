"""The definitions or the counts that stand beside the words of a list."""

import re
from collections.abc import Iterator
from itertools import pairwise

from boggle_tui.formats.errors import FormatError
from boggle_tui.formats.lists.tidying import (
    COUNT_HEADING,
    MEANING_HEADING,
    SEPARATORS,
    STUDY_MARKS,
    WORD_HEADING,
    find_column,
    split_cells,
)
from boggle_tui.formats.text import quoted

# Fewer lines than this may be in alphabetical order by chance.
_CLEARLY_SORTED = 10
_ROWS_FOR_A_LABEL = 5
# Real counts differ far more than scores or lengths do.
_SPREAD_OF_COUNTS = 100

_NUMBER = re.compile(r"[0-9]+(?:[.,' \u00a0\u202f][0-9]+)*(?:[eE][-+]?[0-9]+)?[.)%]?")
_WHOLE_NUMBER = re.compile(r"[1-9][0-9]{0,2}(?:\D[0-9]{3})+|[0-9]+")
_NOTATION = re.compile(r"[\[{<(=ˈˌː]|^[-–:] |^[—/]|^(n|v|adj|adv)\. ")
_SMALL_WORD = re.compile(
    r"(?<!\S)(an?|the|of|to|or|de|la|el|que|un[ae]?|le|der|die|das|eine?|het|een|di|il) ", re.I
)
_HEADWORD = re.compile(r'[\s"]*(?:[0-9]+[.)]?\s+)?([^\s:=—"]*)"?\s*(.*)')
# A spreadsheet cuts `CAT a pet, small` at its comma.
_HEADWORD_IN_A_CELL = re.compile(r'"?[A-Z]{2,} [a-z(\[{<]')
_PARTS_OF_SPEECH = {"noun", "verb", "adjective", "adverb", "n", "v", "adj", "adv"}


def separator_of(lines: list[str], heading: str = "") -> str:
    """What divides most of the lines into columns. A comma inside a definition does not."""
    if sum(map(bool, map(_HEADWORD_IN_A_CELL.match, lines))) * 2 > len(lines):
        return " "
    for mark in filter("".join(lines).__contains__, SEPARATORS):
        # Only a tab, or a heading, shows that a first cell of several words is one cell.
        cell = f"[^{mark}]+" if mark == "\t" or mark in heading else rf'"[^"]*"|[^\s{mark}]+'
        divided = re.compile(rf"[{mark}]*+\s*+({cell}) *+[{mark}]++ *+[^\s{mark}]")
        # A spreadsheet may also have the definition first: `a small pet,cat`.
        swapped = re.compile(rf"(?![A-Z]{{2}})(?:[^\s{mark}]++ ){{2,}}[^\s{mark}]++[{mark}]\w++$")
        fitting = sum(bool(divided.match(line) or swapped.match(line)) for line in lines)
        if fitting * 2 >= len(lines):
            return mark
    return " "


def _rows(lines: list[str], separator: str) -> Iterator[list[str]]:
    """The cells of each line that has any, without the empty ones."""
    if separator == " ":
        return filter(None, map(str.split, lines))
    rows = (split_cells(line, separator) for line in lines)
    return filter(None, ([cell.strip() for cell in row if cell.strip()] for row in rows))


def named_columns(lines: list[str], separator: str, heading: str) -> Iterator[str]:
    """Only the word of each row, and after a tab its count or else its definition."""
    names = [name.strip() for name in split_cells(heading.rstrip(f"{separator} "), separator)]
    word = find_column(names, WORD_HEADING)
    if word is None:
        word = next((at for at, name in enumerate(names) if name), 0)
    count = next((at for at, name in enumerate(names) if COUNT_HEADING.search(name)), None)
    other = find_column(names, MEANING_HEADING) if count is None else count
    if other is None and len(names) == word + 2 and "hook" not in names[-1].lower():
        other = word + 1
    for line in lines:
        cells = split_cells(line, separator)
        if not word and len(cells) > len(names) and cells[0].strip().isdecimal():
            del cells[0]  # R numbers the rows in a column that has no heading.
        # A definition in the last column may have separators of its own.
        end = None if other is None or (other == len(names) - 1 and count is None) else other + 1
        rest = [] if other is None else [cell.strip() for cell in cells[other:end]]
        if text := "".join(cells[word : word + 1]).strip():
            beside = f"{separator} ".join(filter(None, rest))
            yield f"{text}\t{beside}".replace('"', "'")


def has_numbers(lines: list[str], separator: str, heading: str = "") -> bool:
    """Whether nearly every line is a word with numbers, and perhaps other columns."""
    rows = list(_rows(lines, separator))
    fitting, others = 0, list[str]()
    for row in rows:
        numbers = [bool(_NUMBER.fullmatch(cell)) for cell in row]
        if False in numbers and True in numbers:
            word = numbers.index(False)
            # One label, such as a part of speech, may stand between a word and its count.
            reach = word + (3 if "".join(row[word + 1 : word + 2]).isalpha() else 2)
            if numbers.count(False) == 1 or True in numbers[word + 1 : reach]:
                fitting += 1
                others += [cell for cell in row[word + 1 :] if not _NUMBER.fullmatch(cell)]
    # A column of parts of speech repeats itself. `1. cat  2. dog` is more words.
    if others and not heading and len(set(others)) > 0.7 * len(others):
        return False
    return fitting > (0.5 if COUNT_HEADING.search(heading) else 0.7) * len(rows)


def counts(
    lines: list[str], separator: str, heading: str
) -> tuple[list[str], list[tuple[str, float]]]:
    """The words, and each with its count, unless the numbers are only scores or line numbers."""
    words, counted, numbers = [], [], []
    for row in _rows(lines, separator):
        at = next((at for at, cell in enumerate(row) if not _NUMBER.fullmatch(cell)), 0)
        words.append(word := row[at].replace(" ", "-"))
        # The count follows its word, or else comes just before it, as `uniq -c` prints it.
        for cell in row[at + 1 :] + row[:at][-1:]:
            if _NUMBER.fullmatch(cell):
                counted.append(word)
                numbers.append(cell.rstrip(".)%"))
                break
    values = _values(numbers)
    if len(set(values)) < 2 or all(b - a == 1 for a, b in pairwise(values)):
        return words, []
    descending = len(values) > 1 and all(a >= b for a, b in pairwise(values))
    spread = max(values) >= _SPREAD_OF_COUNTS * min(filter(None, values))
    are_counts = descending or spread or COUNT_HEADING.search(heading)
    return words, list(zip(counted, values, strict=True)) if are_counts else []


def _values(numbers: list[str]) -> list[float]:
    """`1,234` is a whole number if all of them could be, and else its comma is a decimal point."""
    if all(map(_WHOLE_NUMBER.fullmatch, numbers)):
        return [float(n if n.isdecimal() else re.sub(r"\D", "", n)) for n in numbers]
    # Every mark but the last one separates thousands.
    bare = (re.sub(r"[.,](?=.*[.,])|[' \u00a0\u202f]", "", number) for number in numbers)
    return [float(number.replace(",", ".")) for number in bare]


def word_column(lines: list[str], separator: str) -> int:
    """The words come second if the first column has sentences."""
    if separator == " ":
        return 0
    rows = list(_rows(lines, separator))
    sentences = sum(row[0].count(" ") > 1 and " " not in row[1] for row in rows if row[1:])
    return int(sentences * 2 > len(rows))


def definitions(lines: list[str], separator: str, column: int) -> list[tuple[str, str]]:
    """Each line's headword and the rest of it. A headword of two words is joined by a hyphen."""
    return [
        (word.rstrip(STUDY_MARKS).replace(" ", "-"), " ".join(rest.lstrip("-–—:= ").split()))
        for word, rest in _pairs(lines, separator, column)
    ]


def _pairs(lines: list[str], separator: str, column: int = 0) -> Iterator[tuple[str, str]]:
    if separator == " ":
        matches = filter(None, map(_HEADWORD.match, lines))
        yield from ((match[1], match[2]) for match in matches if match[1])
        return
    between = " " if separator == "\t" else f"{separator} "
    for row in _rows(lines, separator):
        cells = row[1:] if row[0].isdecimal() and row[1:] else row
        yield cells.pop(min(column, len(cells) - 1)), between.join(cells)


def has_definitions(lines: list[str], separator: str, heading: str) -> bool:
    """Whether what follows the first word of each line explains it, or is only more words."""
    bare = [re.sub(r"(?<!\S)#.*", "", line) for line in lines]
    pairs = [(word, rest) for word, rest in _pairs(bare, separator) if rest.strip(",; ")]
    if not pairs or len(pairs) * 10 < len(lines):
        return False
    half = len(pairs) / 2
    if heading or sum(bool(_NOTATION.search(rest)) for _, rest in pairs) > half:
        return True
    # Only the headwords are in capitals. One line may be that way by chance.
    stand_out = [rest for word, rest in pairs if word.isupper() and rest != rest.upper()]
    if len(stand_out) > half and (stand_out[1:] or _SMALL_WORD.search(stand_out[0])):
        return True
    if separator != " ":
        # Two columns, with one word in the first and several in the second.
        rows = [row for row in _rows(bare, separator) if row[1:]]
        if sum(" " not in row[0] and " " in row[1] for row in rows) > half:
            return separator == "\t" or len(rows) > 1
        # A column that keeps repeating itself holds labels, such as parts of speech.
        labels = {row[1].lower() for row in rows}
        return labels <= _PARTS_OF_SPEECH or len(labels) * _ROWS_FOR_A_LABEL <= len(rows)
    sentences = [(word, rest) for word, rest in pairs if _SMALL_WORD.search(rest)]
    heads = [word.casefold() for word, _ in pairs]
    if len(sentences) < max(half, 2) or len(sentences) * 2 < len(lines):
        return False
    in_order = sum(a <= b for a, b in pairwise(heads)) >= 0.9 * (len(heads) - 1)
    if in_order and len(set(heads)) >= _CLEARLY_SORTED:
        return True
    if len(set(heads)) < len(heads):
        return False
    word, rest = sentences[0]
    raise FormatError(
        f"cannot tell whether {quoted(rest)} defines {quoted(word)} or is more words; "
        "put a tab before each definition, or commas between the words"
    )
