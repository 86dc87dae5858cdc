"""What documents and spreadsheets put around a list: bullets, column headings, quotes and totals.

Word lists, word search lists and the lists of a table game all share these rules.
"""

import csv
import re

from boggle_tui.formats.errors import FormatError

MAX_HEADING_LINES = 6
SEPARATORS = "\t;,|"
# Study lists mark a word that is new, or that only one edition has.
STUDY_MARKS = "#+*$!^,"

WORD_HEADING = re.compile(
    r"(?i)(head|spelling |key ?|vocabulary )?"
    r"(words?|terms?|lemma|answers?|entry|spellings?|vocab(ulary)?"
    r"|mots?|palabras?|wort|parola|palavra|woord)"
)
MEANING_HEADING = re.compile(
    r"(?i)(clue|hint|def|d[eé]finition|meaning|gloss|question|translation|description|indice|pista)s?"
    r"|hinweis|bedeutung|betekenis|definici[oó]n|definizione|definição|significado"
)
COUNT_HEADING = re.compile(r"(?i)fr[eé][qc]\w*|counts?\b|occur\w*|zipf|häufig\w*|anzahl")

# Word's bullets are in Unicode's private area, except for the letter o of its second level.
BULLET = r"[-*+>·§\u2010-\u2015\u2022\u2023\u2043\u2190-\u2bff\ue000-\uf8ff]+|\[[ xX]?\]|o\t"
TOTAL = re.compile(
    r"""(?ix) \W*+ (?: (?:grand\ )?total (?: \W++ (?:\d|sum\().* | "?[,;\t]\W*+ )
    | \d++\ (?:total|words) \W*+ )"""
)
SMALL_PRINT = re.compile(
    r"""(?x) \W* (?: (?i: ©|\(c\)\ \d|copyright\W+(?:\d{4}\ |c\))|https?://|www\.|page\ \d+\ of\ \d
    | end\ of\ (?:the\ )?(?:word\ ?)?list\W*$ )
    | (?:Printed|Downloaded|Generated|Created|Compiled|Exported)\ (?:by|from|on|with)\ )"""
)

_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
_WRAPPER = re.compile(r"^sep=.$|^```.*", re.MULTILINE)
# What R calls a column that was given no name.
_UNNAMED = re.compile(r'[,;"]*(?:x|V1)[,;"]*(?=\n.*[^\W\d]{2})')
_QUOTED_CELL = re.compile(r'(?<=[,;\t])"[^"]*+(?:""[^"]*+)*+"(?![^,;\t\n])')
_BOLD = re.compile(r"\*\*([^*\n]+)\*\*")


def plain_text(text: str) -> str:
    """A list with each row on one line, and without invisible marks or what programs wrap it in."""
    # Each test spares a long list a slow search. One character is the quickest to look for.
    if not text.isascii():
        text = _INVISIBLE.sub("", text)
    if text.startswith("sep=") or "`" in text:
        text = _WRAPPER.sub("", text)
    if heading := _UNNAMED.match(text):
        text = text[heading.end() :]
    if "*" in text:
        text = _BOLD.sub(r"\1", text)
    if '"' in text:
        text = _QUOTED_CELL.sub(lambda cell: cell[0].replace("\n", " "), text)
    return text


def split_cells(line: str, separator: str) -> list[str]:
    if '"' not in line:
        return line.split(separator)
    try:
        rows = csv.reader([line.replace("\r", "")], delimiter=separator, skipinitialspace=True)
        return next(rows)
    except csv.Error:
        raise FormatError("a cell is too long for a list; is a closing quote missing?") from None


def find_column(names: list[str], heading: re.Pattern[str]) -> int | None:
    return next((at for at, name in enumerate(names) if heading.fullmatch(name.strip())), None)


def is_total(last: str, above: str) -> bool:
    """Whether a list's last line sums it up. TOTAL is also a word, with a count like any other."""
    if not TOTAL.fullmatch(last):
        return False
    stands_out = "Total" in last and not above.strip('\t ,;"')[:2].istitle()
    return stands_out or _first_number(last) > _first_number(above)


def _first_number(line: str) -> float:
    match = re.search(r"[0-9]+(?:[,.' ][0-9]{3}\b)*", line)
    return float(re.sub(r"\D", "", match[0])) if match else 0
