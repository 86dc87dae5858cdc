"""Word lists, as people keep them. docs/languages.md has the kinds."""

import re
from collections import Counter
from enum import Enum

from boggle_tui.engine.language import UNKNOWN, Language
from boggle_tui.engine.recognition import language_by_letters
from boggle_tui.engine.spelling import characters
from boggle_tui.engine.trie import Trie
from boggle_tui.formats.errors import FormatError
from boggle_tui.formats.lists.entries import Entries, Kind, spaced
from boggle_tui.formats.text import quoted

__all__ = ["Accents", "Kind", "WordList", "no_words", "parse_list", "spaced"]


class Accents(Enum):
    KEEP = "keep"
    FOLD = "fold"
    AS_PLAYED = "as played"
    """Keep those that the language's own word games keep."""


class WordList:
    def __init__(
        self, entries: Entries, language: Language = UNKNOWN, left_out: Counter[str] | None = None
    ) -> None:
        self.entries = entries
        self.language = language
        self.left_out = Counter(left_out)
        """How many entries were left out, for each reason."""

    @classmethod
    def of_counts(cls, counts: list[tuple[str, float]], language: Language) -> "WordList":
        return cls(Entries(Kind.COUNTS, "\n".join(dict(counts)), counts=counts), language)

    @property
    def text(self) -> str:
        return self.entries.text

    def spell(self, text: str, accents: Accents = Accents.KEEP) -> str:
        own_letters = self.language.own_letters
        if accents is Accents.FOLD:
            return self.language.fold(text)
        if accents is Accents.AS_PLAYED and own_letters is not None:
            return self.language.fold(text, keep=own_letters)
        return self.language.spell(text)

    def spelled(self, fold: bool = False) -> str:
        """The words in upper case, with white space between them."""
        return self.spell(spaced(self.text), Accents.FOLD if fold else Accents.KEEP)

    def trie(self, fold: bool = False) -> Trie:
        # The trie puts words in capitals itself, by rules that differ only for a small i.
        needs_spelling = fold or (self.language.dotted_i and "i" in self.text)
        if not (trie := Trie(self.spelled(fold) if needs_spelling else spaced(self.text))):
            raise no_words(self.text)
        return trie


def no_words(text: str) -> FormatError:
    """Why a list with this text gave no words."""
    if first := [entry for entry in spaced(text[:1000]).split() if not entry.isalpha()]:
        return FormatError(f"the word list has no words: {quoted(first[0])} is not all letters")
    return FormatError("the word list has no words")


def looks_like_hunspell(text: str) -> bool:
    """A count, and then `word/FLAGS`; or so many of those that the count is not needed."""
    head = text[:20_000]
    flagged = len(re.findall(r"(?m)^[^\W\d]+/\S", head))
    counted = head.partition("\n")[0].strip().isdecimal()
    lines = head.count("\n")
    return flagged > (lines / 10 if counted else max(lines / 2, 20))


def _is_bare(text: str) -> bool:
    """Whether each line is one word and all are in one case, so none is a title or a name."""
    letters = "".join(characters(text) - {"\n"})
    has_heading = text.startswith("x\n")  # R's name for a column
    return letters.isalpha() and (letters.islower() or letters.isupper()) and not has_heading


def parse_list(text: str, language: Language = UNKNOWN) -> WordList:
    """Any kind of list but a Hunspell dictionary, which is two files."""
    if _is_bare(text):
        language = language_by_letters(text) if language == UNKNOWN else language
        return WordList(Entries(Kind.PLAIN, text), language)
    # Imported here because they are slow to load, and most lists are bare or have a name.
    from boggle_tui.formats.lists.layout import parse_entries
    from boggle_tui.formats.lists.names import has_names, without_names

    if looks_like_hunspell(text):
        raise FormatError(
            "this is a Hunspell dictionary; name it NAME.dic, and put its NAME.aff file beside it"
        )
    entries = parse_entries(text)
    if language == UNKNOWN:
        language = language_by_letters(entries.text)
    if not has_names(entries.text):
        return WordList(entries, language)
    words, language, left_out = without_names(spaced(entries.text).split(), language)
    kind = Kind.SYSTEM if entries.kind is Kind.PLAIN else entries.kind
    return WordList(entries._replace(kind=kind, text="\n".join(words)), language, left_out)
