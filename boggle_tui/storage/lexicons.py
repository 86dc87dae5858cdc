"""Word lists as games use them: with tiers, and the words never to volunteer."""

import codecs
from functools import cache, lru_cache
from threading import Lock

from boggle_tui.engine.lexicon import Lexicon
from boggle_tui.engine.trie import Trie
from boggle_tui.formats.tiers import Tiers
from boggle_tui.storage import files, paths, wordlists

_loading = Lock()


def load_lexicon(source: str = wordlists.BUNDLED, *, fold: bool = False) -> Lexicon:
    return lexicon_of(wordlists.load_trie(source, fold=fold), source)


def current_lexicon(name: str, *, changes: bool = True) -> Lexicon:
    """A named list, loaded again only once the user has changed or replaced it."""
    changed = frozenset(wordlists.read_changes(name).items() if changes else ())
    with _loading:
        return _remembered(name, changed, wordlists.file_of(name).stat().st_mtime_ns)


@lru_cache(maxsize=2)
def _remembered(name: str, changed: frozenset[tuple[str, bool]], written: int) -> Lexicon:
    return lexicon_of(wordlists.load_trie(name, changes=bool(changed)), name)


def lexicon_of(trie: Trie, name: str) -> Lexicon:
    lexicon = Lexicon(trie, _tiers(), offensive_words(), name)
    if name == wordlists.BUNDLED:
        lexicon.graded = True
    return lexicon


@cache
def offensive_words() -> frozenset[str]:
    text = "\n".join(path.read_text("utf-8") for path in paths.DICTIONARIES.glob("*.rot13"))
    return frozenset(codecs.decode(text, "rot13").upper().split())


@cache
def _tiers() -> Tiers:
    return Tiers(files.read_text(paths.DICTIONARIES / "tiers.txt.gz", wordlists.MAX_MEGABYTES))
