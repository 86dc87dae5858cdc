"""One spelling for every word: upper case, with accents joined to their letters."""

import unicodedata
from collections.abc import Callable

from boggle_tui.engine.errors import GameError

MAX_TILE_LETTERS = 4

# Й and Ñ are letters in their own right, with their own tiles.
_KEEPS_ITS_MARK = "ЙÑ"
_LIGATURES = {"Æ": "AE", "Œ": "OE"}
# These shape or steer the letters around them, and are not letters: the zero-width non-joiner and
# joiner, the two direction marks, the soft hyphen and Arabic's stretching stroke.
_NOT_WRITTEN = "\u200c\u200d\u200e\u200f\u00ad\u0640"
# Copying a long list whole takes twice as long, because the memory is new.
_PIECE = 30_000


def spell(text: str) -> str:
    """`text` as tiles spell it: `Straße` and `STRAẞE` are `STRASSE`."""
    if text.isascii():
        return text.upper()
    for mark in _NOT_WRITTEN:
        text = text.replace(mark, "")
    return unicodedata.normalize("NFC", text.upper()).replace("ẞ", "SS")


def lower_case(letters: str, *, dotted_i: bool) -> str:
    """With `dotted_i`, as in Turkish, the small İ is `i` and the small I is `ı`."""
    if dotted_i:
        letters = letters.replace("I", "ı").replace("İ", "i")
    # One at a time, because a Greek Σ at the end of a word would become ς.
    return "".join(map(str.lower, letters))


def spell_cells(text: str, spell: Callable[[str], str] = spell) -> str:
    """`text` in upper case, where each letter is a cell and so must not become two, as ß would."""
    for letter in () if text.isascii() else characters(text):
        if len(spell(letter)) > 1:
            raise GameError(f"a cell holds one letter, and {letter} is spelled {spell(letter)}")
    return spell(text)


def characters(text: str) -> set[str]:
    """The same as `set(text)`, some twenty times faster on a word list."""
    usual = set(text[:: len(text) // 2000 + 1])
    seen = "".join(usual).encode("ascii", "ignore")
    pieces = (text[at : at + _PIECE].encode(errors="replace") for at in range(0, len(text), _PIECE))
    return usual.union(*(piece.translate(None, seen).decode() for piece in pieces))


def fold_accents(text: str, keep: str = "") -> str:
    """`text` spelled without accents, except on the letters in `keep`: `œuvré` is `OEUVRE`."""
    text = spell(text)
    for letter in characters(text).difference(_KEEPS_ITS_MARK, keep):
        parts = unicodedata.normalize("NFD", _LIGATURES.get(letter, letter))
        if (plain := "".join(c for c in parts if not unicodedata.combining(c))) != letter:
            text = text.replace(letter, plain)
    return text
