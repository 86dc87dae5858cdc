"""What kind of list a text is. This is apart from `lists`, which is slow to import."""

import re

from boggle_tui.engine.language import LANGUAGES, UNKNOWN, Language
from boggle_tui.formats.wordlist import looks_like_hunspell

MAX_LINES = 5_000
MAX_CHARACTERS = 500_000


def is_dictionary(text: str) -> bool:
    """Whether `text` is too long to be a list that somebody typed."""
    return len(text) > MAX_CHARACTERS or text.count("\n") > MAX_LINES


def is_typed(text: str) -> bool:
    """Whether `text` may have phrases and clues, which other word lists do not."""
    if is_dictionary(text) or looks_like_hunspell(text):
        return False
    from boggle_tui.formats.lists.layout import is_study_or_frequency_list

    return not is_study_or_frequency_list(text)


def language_of(text: str) -> Language:
    """Only Turkish and its kin capitalise differently, and their own letters give them away."""
    return LANGUAGES["tr"] if re.search("[ıİğĞ]", text) else UNKNOWN
