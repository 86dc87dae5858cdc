"""One spelling for every word: upper case, with accents joined to their letters."""

import unicodedata

MAX_TILE_LETTERS = 4

# Й and Ñ are letters in their own right, with their own tiles.
_KEEPS_ITS_MARK = "ЙÑ"
_LIGATURES = {"Æ": "AE", "Œ": "OE"}


def spell(text: str) -> str:
    """`text` as tiles spell it: `Straße` is `STRASSE`."""
    return unicodedata.normalize("NFC", text.upper())


def characters(text: str) -> set[str]:
    """The same as `set(text)`, some twenty times faster on a word list."""
    usual = set(text[:: len(text) // 2000 + 1])
    others = text.encode(errors="replace").translate(None, "".join(usual).encode("ascii", "ignore"))
    return usual.union(others.decode())


def fold_accents(text: str) -> str:
    """`text` spelled without accents: `œuvré` is `OEUVRE`."""
    text = spell(text)
    for letter in characters(text).difference(_KEEPS_ITS_MARK):
        parts = unicodedata.normalize("NFD", _LIGATURES.get(letter, letter))
        text = text.replace(letter, "".join(c for c in parts if not unicodedata.combining(c)))
    return text
