"""The bundled word list, the ones that the user has installed, and lists in files."""

import codecs
from functools import cache
from pathlib import Path

from boggle_tui.engine.errors import GameError
from boggle_tui.engine.lexicon import Lexicon, Tier
from boggle_tui.engine.trie import Trie
from boggle_tui.formats.errors import located
from boggle_tui.formats.text import quoted
from boggle_tui.formats.wordlist import parse_word_list, spaced
from boggle_tui.storage import files, paths

BUNDLED = "english"
MAX_MEGABYTES = 150
_SUFFIX = ".txt.gz"


def installed() -> dict[str, Path]:
    """Every list that has a name, the bundled one first."""
    own = sorted((paths.home() / "lists").glob(f"*{_SUFFIX}"))
    lists = [paths.DICTIONARIES / f"{BUNDLED}{_SUFFIX}", *own]
    return {path.name.removesuffix(_SUFFIX): path for path in lists}


def read_list(source: str) -> str:
    """The text of a list, given its file, `-`, or its name."""
    if source == files.STDIN or (Path(source).exists() and not Path(source).is_dir()):
        return files.read_text(source, MAX_MEGABYTES)
    if source not in (lists := installed()):
        raise GameError(f"{quoted(source, 200)} is no file or word list ({', '.join(lists)})")
    return files.read_text(lists[source], MAX_MEGABYTES)


def load_trie(source: str = BUNDLED, *, fold: bool = False) -> Trie:
    """The words of a list. This is all that a solver needs."""
    text = read_list(source)
    with located(files.label(source)):
        return parse_word_list(text, fold=fold)


def load_lexicon(source: str = BUNDLED, *, fold: bool = False) -> Lexicon:
    """The words of a list, with their tiers and the words that a game must not volunteer."""
    return Lexicon(load_trie(source, fold=fold), _tiers(), offensive_words(), source)


@cache
def offensive_words() -> frozenset[str]:
    text = "\n".join(path.read_text("utf-8") for path in paths.DICTIONARIES.glob("*.rot13"))
    return frozenset(codecs.decode(spaced(text), "rot13").upper().split())


@cache
def _tiers() -> dict[str, Tier]:
    lines = files.read_text(paths.DICTIONARIES / "tiers.txt.gz", MAX_MEGABYTES).splitlines()
    return {word: tier for tier, line in zip(Tier, lines, strict=False) for word in line.split()}
