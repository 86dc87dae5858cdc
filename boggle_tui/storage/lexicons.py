"""Word lists as games use them: with a language, tiers, and the words never to volunteer."""

import codecs
from collections.abc import Callable
from functools import cache, lru_cache
from threading import Lock

from boggle_tui.engine.language import ENGLISH, UNKNOWN, Language, language_for
from boggle_tui.engine.lexicon import Lexicon
from boggle_tui.engine.recognition import language_by_name
from boggle_tui.engine.trie import Trie
from boggle_tui.formats.tiers import Tiers
from boggle_tui.formats.wordlist import Accents, WordList
from boggle_tui.storage import familiarity, glossary, list_changes, named_lists, paths, wordlists
from boggle_tui.storage.list_definitions import list_in_file

_loading = Lock()


def load_lexicon(
    source: named_lists.Source = named_lists.BUNDLED, *, fold: bool = False, changes: bool = True
) -> Lexicon:
    loaded = wordlists.load_list(source, fold=fold, changes=changes)
    return lexicon_from(loaded, str(source), fold=fold)


def lexicon_from(loaded: wordlists.LoadedList, name: str, *, fold: bool = False) -> Lexicon:
    """The lexicon of a list that has just been loaded."""
    trie, language, words = loaded
    language = recognise(trie, name) if language == UNKNOWN else language
    tiers = _counted(words, fold) or _installed_tiers(name)
    tiers = tiers or familiarity.language_tiers(language, trie.alphabet)
    return Lexicon(trie, tiers, offensive_words(), name, language, headwords=_headwords(language))


def current_lexicon(name: str, *, changes: bool = True) -> Lexicon:
    """A named list, loaded again only once the user has changed or replaced it."""
    path = named_lists.file_of(name)
    changed = tuple(list_changes.written_changes(name) if changes else ())
    with _loading:
        return _remembered(name, changed, path.stat().st_mtime_ns)


@lru_cache(maxsize=2)
def _remembered(name: str, changed: tuple[tuple[str, bool], ...], written: int) -> Lexicon:
    return load_lexicon(name, changes=bool(changed))


def lexicon_of(trie: Trie, name: str, language: Language | None = None) -> Lexicon:
    """`trie`, which may be only some words of the list `name`, with what is known of them."""
    language = recognise(trie, name) if language is None else language
    letters = named_lists.about(name).get("letters", trie.alphabet)
    tiers = _installed_tiers(name) or _counted(list_in_file(name), fold=letters.isascii())
    tiers = tiers or familiarity.language_tiers(language, letters)
    return Lexicon(trie, tiers, offensive_words(), name, language, letters, _headwords(language))


def language_of(name: str) -> Language:
    """An installed list's language. Only a list with no note of it has to be loaded."""
    code = named_lists.about(name).get("language")
    return current_lexicon(name).language if code is None else language_for(code)


def recognise(trie: Trie, name: str) -> Language:
    """The language noted for a list, or else the one that its words or its name suggest."""
    if language := wordlists.evident_language(trie, name):
        return language
    sample = Lexicon(trie).sample
    english = sum(map(bool, map(familiarity.english_tiers(), sample))) / max(len(sample), 1)
    # Another language shares a few words with English by chance, and more of its short ones.
    named = language_by_name(name.replace("\\", "/").rpartition("/")[2])
    if named != UNKNOWN and not named.dotted_i and english < 0.9:
        return named
    return ENGLISH if english > 0.25 else UNKNOWN


def _headwords(language: Language) -> Callable[[str], list[str]]:
    return glossary.headwords if language.english_meanings else lambda _: []


def _counted(words: WordList | None, fold: bool) -> Tiers | None:
    if not (words and words.entries.counts):
        return None
    return Tiers(familiarity.counted_tiers(words, Accents.FOLD if fold else Accents.KEEP))


def _installed_tiers(name: str) -> Tiers | None:
    if name not in named_lists.installed():
        return None
    path = named_lists.own_file(name, named_lists.TIERS)
    return familiarity.read_tiers(path) if path.exists() else None


@cache
def offensive_words() -> frozenset[str]:
    text = "\n".join(path.read_text("utf-8") for path in paths.DICTIONARIES.glob("*.rot13"))
    return frozenset(codecs.decode(text, "rot13").upper().split())
