"""Tells a word list's words from its title, its definitions and its counts."""

import re

from boggle_tui.formats.lists import columns
from boggle_tui.formats.lists.entries import Entries, Kind, spaced
from boggle_tui.formats.lists.hooks import study_columns
from boggle_tui.formats.lists.json_lists import json_as_table
from boggle_tui.formats.lists.tidying import BULLET, plain_text
from boggle_tui.formats.lists.titles import find_footer, find_top

_SAMPLE_LINES = 200
_SAMPLE_CHARACTERS = 4000

_COMMENT = re.compile(r'^[ \t"]*#.*', re.MULTILINE)
_CONTENT = re.compile(r'[^\s,;"|=-]')
# The licence above one of SCOWL's lists, and the settings above a personal dictionary.
_PREAMBLE = re.compile(
    r"\A(?:(?:.*\n){0,20}?(?:Copyright |OOoUserDict).*\n(?:.*\n){0,80}?---$"
    r"|personal_ws.*|(?:(?://|;;;(?=\s)).*\n)+)",
    re.MULTILINE,
)
# A sound in the CMU pronouncing dictionary's alphabet, with its stress.
_SOUND = "(?:[CDHJSTZ]H|NG|(?:A[AEHOWY]|E[HRY]|I[HY]|O[WY]|U[HW])[0-2]?|[BDFGKLMNPR-TVWYZ])"
_PRONOUNCED = rf"^([^\s(]++)(?:\([0-9]\))?(?:[ \t]++{_SOUND}\b)++ *+(?:#.*)?$"
_QUESTION_OR_ANSWER = r"^Q: [^\sa-z]+$|^A: +"
# ·CAT· is still a word without its first letter, and without its last.
_INNER_HOOK = r"(?<![^\s,])·(?=[A-Z]{2})|(?<=[A-Z]{2})·(?![^\s,#+*$])"
# Each has what takes its place, and the share of the lines that must have it first.
_DECORATIONS = [
    (_QUESTION_OR_ANSWER, "", 0.8),  # Q: ACT, and then A: CAT
    (_INNER_HOOK.replace("·", "-"), "", 0.1),
    (_INNER_HOOK, "", 0),
    (rf"^ *+(?:{BULLET}|[0-9]++[.)](?![0-9]))[ \t]*", "", 0.5),  # - cat
    (r"(?<=\S) ?: ?(?=[0-9]++,?$)", " ", 0.5),  # cat: 12
    (r"(?<=[A-Z]{2})(?:[+*$!^]++(?!\S)| ?#(?![^\t,\n]))", "", 0),  # CAT+, a new word
    (_PRONOUNCED, r"\1", 0.8),  # cat K AE1 T
]
_STUDY_LINE = r"^[A-Z]{2,}\S? +[a-z(\[{<]"
_WRAPPED_LINE = re.compile(r"\n[ \t]+(?=[^\sA-Z]|[A-Z][^A-Z])")


def parse_entries(text: str) -> Entries:
    """A sample of the lines decides how all of them are read."""
    text, lines = _without_decoration(json_as_table(text) or text)
    if footer := find_footer(text[-_SAMPLE_CHARACTERS:]):
        text = text[: text.rindex(footer)]
        lines = sample_lines(text)
    top, heading = find_top(lines, text)
    for line in top:
        # Column headings may come again on each page.
        text = re.sub(f"(?m)^{re.escape(line)}$", "", text, count=int(line != heading))
    lines = [line for line in lines[len(top) :] if line != heading]
    entries = _entries(text, lines, heading)
    return entries._replace(title=_on_one_line(" ".join(top)), footer=_on_one_line(footer))


def _on_one_line(text: str) -> str:
    return " ".join(spaced(text.replace("|", " ")).split())


def _entries(text: str, lines: list[str], heading: str) -> Entries:
    # Most lists have one word on each line, and the search for columns would only slow them.
    if all(map(str.isalpha, lines)):
        return Entries(Kind.PLAIN, text)
    if not heading and (study := study_columns(lines)):
        return _defined(study.entries(_all_lines(text)))
    separator = columns.separator_of(lines, heading)
    if separator != " " and separator in heading:
        text = "\n".join(columns.named_columns(_all_lines(text), separator, heading))
        lines, separator = sample_lines(text), "\t"
    if columns.has_numbers(lines, separator, heading):
        words, counts = columns.counts(_all_lines(text), separator, heading)
        return Entries(Kind.COUNTS if counts else Kind.PLAIN, "\n".join(words), (), counts)
    column = columns.word_column(lines, separator)
    if column or columns.has_definitions(lines, separator, heading):
        return _defined(columns.definitions(_all_lines(text), separator, column))
    return Entries(Kind.PLAIN, text)


def _defined(pairs: list[tuple[str, str]]) -> Entries:
    defined = [(word, definition) for word, definition in pairs if definition]
    kind = Kind.DEFINITIONS if defined else Kind.PLAIN
    return Entries(kind, "\n".join([word for word, _ in pairs]), defined)


def _without_decoration(text: str) -> tuple[str, list[str]]:
    """A list without its preamble, bullets, marks and pronunciations, and a sample of its lines."""
    if preamble := _PREAMBLE.match(text[: 5 * _SAMPLE_CHARACTERS]):
        text = text[preamble.end() :]
    text = plain_text(text)
    lines = sample_lines(text)
    for mark, instead, share in _DECORATIONS:
        if _share(mark, lines) > share:
            text = re.sub(mark, instead, text, flags=re.MULTILINE)
            lines = sample_lines(text)
    unindented = [line for line in lines if not line[0].isspace()]
    is_wrapped = len(unindented) < len(lines) and _are_study_lines(unindented)
    if is_wrapped and not study_columns(lines):
        text = _WRAPPED_LINE.sub(" ", text)
        lines = sample_lines(text)
    return text, lines


def _share(pattern: str, lines: list[str]) -> float:
    return sum(map(bool, map(re.compile(pattern).search, lines))) / max(len(lines), 1)


def _are_study_lines(lines: list[str]) -> bool:
    return _share(_STUDY_LINE, lines) > 0.5


def is_study_or_frequency_list(text: str) -> bool:
    """Whether the lines are `WORD definition` or `word count`, and so cannot be phrases."""
    lines = sample_lines(plain_text(text))
    if _are_study_lines(lines) or study_columns(lines):
        return True
    if _share(f"{_PRONOUNCED}|{_QUESTION_OR_ANSWER}", lines) > 0.8:
        return True
    separator = columns.separator_of(lines)
    return columns.has_numbers(lines[1:], separator) and bool(
        columns.counts(lines[1:], separator, "")[1]
    )


def sample_lines(text: str) -> list[str]:
    """The first lines, and some from all through the text, without comments or empty lines."""
    head = 5 * _SAMPLE_CHARACTERS
    lines = text[:head].split("\n")
    if len(text) > head:
        lines = lines[:-1][:_SAMPLE_LINES] or lines
        for start in range(head, len(text), len(text) // 8):
            lines += text[start : start + _SAMPLE_CHARACTERS].split("\n")[1:-1][:_SAMPLE_LINES]
    return [line for line in lines if _CONTENT.search(line) and not _COMMENT.match(line)]


def _all_lines(text: str) -> list[str]:
    return (_COMMENT.sub("", text) if "#" in text else text).split("\n")
