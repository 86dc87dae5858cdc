"""Word lists, as people keep them."""

import re

from boggle_tui.engine.spelling import fold_accents
from boggle_tui.engine.trie import Trie
from boggle_tui.formats.errors import FormatError


def spaced(text: str) -> str:
    """A list without its `#` comments, and with spaces where a spreadsheet puts punctuation."""
    if "#" in text:
        text = re.sub(r"#.*", "", text)
    for mark in ',;"':
        text = text.replace(mark, " ")
    return text


def parse_word_list(text: str, *, fold: bool = False) -> Trie:
    trie = Trie(fold_accents(spaced(text)) if fold else spaced(text))
    if not trie:
        raise FormatError("the word list has no words")
    return trie
