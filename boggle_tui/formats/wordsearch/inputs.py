"""A grid, the words to look for in it, and the words to hide in a new one."""

import re
from itertools import islice
from operator import lt

from boggle_tui.engine.spelling import fold_accents, spell
from boggle_tui.engine.trie import MAX_WORDS
from boggle_tui.formats.errors import FormatError
from boggle_tui.formats.grid import parse_grid
from boggle_tui.formats.text import quoted
from boggle_tui.formats.wordlist import spaced

_JOINERS = str.maketrans("", "", "-‐–—'’._*•\ufeff")


def parse_rows(text: str, *, fold: bool = False) -> list[str]:
    rows = list(map("".join, parse_grid(text)))
    if not fold:
        return rows
    # A cell holds one letter, so Œ stays as it is.
    folded = {letter: fold_accents(letter) for letter in set().union(*rows)}
    table = str.maketrans({letter: bare for letter, bare in folded.items() if len(bare) == 1})
    return [row.translate(table) for row in rows]


def parse_words(text: str, *, fold: bool = False) -> tuple[list[str], int]:
    """A list's different words in its own order, and how many entries were not all letters."""
    entries = (fold_accents if fold else spell)(spaced(text)).split(maxsplit=MAX_WORDS)
    if len(entries) > MAX_WORDS:
        raise FormatError(f"a word list holds at most {MAX_WORDS:,} words")
    words = list(filter(str.isalpha, entries))
    if not words:
        raise FormatError("the word list has no words")
    # Long lists are usually sorted, which shows far sooner than hashing that nothing repeats.
    ascending = all(map(lt, words, islice(words, 1, None)))
    return words if ascending else list(dict.fromkeys(words)), len(entries) - len(words)


def parse_words_to_hide(text: str, *, fold: bool = False) -> list[str]:
    """Unlike a list to search with, this skips nothing: `yo-yo` is YOYO, and `R2D2` is refused."""
    words: dict[str, None] = {}
    for number, line in enumerate(text.split("\n"), 1):
        for entry in spaced(re.sub(r"^\s*\d+[.)]\s", "", line)).split():
            word = (fold_accents if fold else spell)(entry).translate(_JOINERS)
            if word and not word.isalpha():
                odd = next(character for character in word if not character.isalpha())
                raise FormatError(f"{quoted(odd)} in {quoted(entry)} is not a letter", number)
            words[word] = None
    words.pop("", None)
    if not words:
        raise FormatError("there are no words to hide")
    return list(words)
