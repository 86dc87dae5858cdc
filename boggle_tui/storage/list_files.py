"""Reads a word list's file, whichever kind it is. Every command and game comes through here."""

from collections.abc import Callable
from pathlib import Path

from boggle_tui.engine.language import ENGLISH, UNKNOWN, Language
from boggle_tui.engine.recognition import language_by_letters, language_by_name
from boggle_tui.formats.errors import FormatError, located
from boggle_tui.formats.lists.entries import ABBREVIATION, LONG_LIST, Entries
from boggle_tui.formats.wordlist import Kind, WordList, looks_like_hunspell, parse_list
from boggle_tui.storage import files, paths

MAX_MEGABYTES = 150
_MAX_AFFIX_MEGABYTES = 20
_LONGEST_ABBREVIATION = 6
_USUAL_ABBREVIATIONS = {"etc", "approx", "dept", "govt", "misc", "mph"}

Report = Callable[[float], None]


def no_report(done: float) -> None:
    pass


def read_file(
    source: str,
    language: Language = UNKNOWN,
    report: Report = no_report,
    is_typed: Callable[[str], bool] | None = None,
) -> WordList:
    """The list in a file or `-`. Either file of a Hunspell pair stands for both.

    A text that passes `is_typed` comes back as it is, for a reader that knows phrases and clues.
    """
    if pair := hunspell_pair(source):
        words = _read_hunspell(*pair, language, report)
    else:
        text = files.read_text(source, MAX_MEGABYTES)
        if is_typed and is_typed(text):
            return WordList(Entries(Kind.PLAIN, text), language_by_letters(text))
        with located(files.label(source)):
            words = parse_list(text, language)
    if words.entries.kind in (Kind.SYSTEM, Kind.HUNSPELL) and words.language == ENGLISH:
        _leave_out_english_abbreviations(words)
    return words


def hunspell_pair(source: str) -> tuple[Path, Path] | None:
    """The `.dic` and the `.aff`. A `.dic` with no `.aff` may also be a plain list."""
    path = Path(source)
    if path.suffix.lower() not in (".dic", ".aff"):
        return None
    case = str.upper if path.suffix.isupper() else str.lower
    dic, aff = path.with_suffix(case(".dic")), path.with_suffix(case(".aff"))
    if aff.exists():
        return dic, aff
    if _has_flags(path):
        cause = f"this is a Hunspell dictionary, and it needs {aff.name} beside it"
        raise FormatError(cause, source=source)
    return None


def _has_flags(dic: Path) -> bool:
    return looks_like_hunspell(files.read_bytes(dic, MAX_MEGABYTES).decode("utf-8-sig", "replace"))


def _read_hunspell(dic: Path, aff: Path, language: Language, report: Report) -> WordList:
    # Imported here because spylls is slow to import, and few lists need it.
    from boggle_tui.formats.lists.hunspell import Hunspell

    with located(str(aff)):
        rules = Hunspell(affixes := files.read_bytes(aff, _MAX_AFFIX_MEGABYTES))
        if not affixes.strip() and _has_flags(dic):
            raise FormatError(f"the file is empty, but {dic.name} needs its rules")
    with located(str(dic)):
        language = language_by_name(dic.stem) if language == UNKNOWN else language
        return rules.words(files.read_bytes(dic, MAX_MEGABYTES), language, report)


def _leave_out_english_abbreviations(words: WordList) -> None:
    """`etc` and `approx` look like words, but the bundled list has nearly every short word.

    A list that has no such abbreviations, like the one on a Mac, keeps its rare short words.
    """
    entries = words.text.split()
    if len(entries) < LONG_LIST or _USUAL_ABBREVIATIONS.isdisjoint(entries):
        return
    known = set(files.read_text(paths.DICTIONARIES / "english.txt.gz", MAX_MEGABYTES).split())
    kept = [
        word
        for word in entries
        if len(word) > _LONGEST_ABBREVIATION
        or not (word.isalpha() and word.isascii())
        or word.upper() in known
    ]
    words.left_out[ABBREVIATION] += len(entries) - len(kept)
    words.entries = words.entries._replace(text="\n".join(kept))
