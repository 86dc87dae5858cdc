"""Leaves out the names and abbreviations that a spell checker knows and a word game refuses."""

import re
from collections import Counter

from boggle_tui.engine.language import LANGUAGES, UNKNOWN, Language
from boggle_tui.engine.recognition import language_by_words
from boggle_tui.formats.lists.entries import ABBREVIATION, LONG_LIST, NAME, UNSPELLABLE
from boggle_tui.formats.lists.sampling import sample_lines

_NAME_WITH_POSSESSIVE = re.compile(r"^([A-Z]\w+)\n\1's$", re.MULTILINE)
_GERMAN_NOUN = re.compile(r"[A-ZÄÖÜ]\w+(ung|heit|keit)(en)?")
_CONSONANTS = re.compile("[b-df-hj-np-tv-xz]{2,}")
_ROMAN_NUMERAL = re.compile("(?=.{3})c{0,3}(xc|xl|l?x{0,3})(ix|iv|v?i{0,3})")
# Every word of these languages has a vowel. English has NTH, and Czech has VLK.
_NEED_A_VOWEL = {"de", "es", "fr", "it", "nl", "pt"}


def has_names(text: str) -> bool:
    """Whether a list is in small letters, except for the many words that always have a capital."""
    sample = " ".join(sample_lines(text)).split()
    if not any(word.istitle() and len(word) > 1 for word in sample):
        return False
    words = text.split()
    small, capitalised = sum(map(str.islower, words)), sum(map(str.istitle, words))
    if len(words) < LONG_LIST:
        return small > 0 and bool(_NAME_WITH_POSSESSIVE.search(text))
    return small > len(words) / 3 and capitalised > max(len(words) / 500, 5)


def without_names(words: list[str], language: Language) -> tuple[list[str], Language, Counter[str]]:
    """The other words, their language, and how many were left out for each reason."""
    if language == UNKNOWN:
        language = language_by_words(set(map(str.upper, words)).__contains__)
    if language == UNKNOWN and sum(map(bool, map(_GERMAN_NOUN.fullmatch, words))) > len(words) / 50:
        language = LANGUAGES["de"]
    kept = []
    left_out = Counter[str]()
    for word in words:
        if reason := reason_to_leave_out(word, language):
            left_out[reason] += 1
        else:
            kept.append(word)
    return kept, language, left_out


def reason_to_leave_out(word: str, language: Language) -> str:
    """Why an entry is no word for a game, going by how it is written. Empty if it is one."""
    if word == word.lower():
        is_short_form = language.code in _NEED_A_VOWEL and _CONSONANTS.fullmatch(word)
        return ABBREVIATION if is_short_form or _ROMAN_NUMERAL.fullmatch(word) else ""
    if not word.isalpha():
        return UNSPELLABLE
    if not word.istitle() or len(word) == 1:
        return NAME if word[:2].istitle() and word[-1].islower() else ABBREVIATION
    if not language.capital_nouns:
        return NAME
    return ABBREVIATION if _CONSONANTS.fullmatch(word.lower()) else ""
