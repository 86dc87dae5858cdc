"""The bundled word list, the ones that the user has installed, and lists in files."""

import os
import re
from bisect import bisect_left
from pathlib import Path

from boggle_tui.engine.errors import GameError
from boggle_tui.engine.spelling import spell
from boggle_tui.engine.trie import MAX_WORD_LENGTH, Trie
from boggle_tui.engine.trie_loops import COMPILED
from boggle_tui.formats.errors import located
from boggle_tui.formats.text import quoted
from boggle_tui.formats.wordlist import parse_word_list
from boggle_tui.storage import files, paths

BUNDLED = "english"
MAX_MEGABYTES = 150
_SUFFIX = ".txt.gz"
_CHANGES = ".changes.txt"
_NAME = re.compile(r"\w[\w-]{0,39}")


def installed() -> dict[str, Path]:
    """Every list that has a name, the bundled one first."""
    own = sorted((paths.home() / "lists").glob(f"*{_SUFFIX}"))
    lists = [paths.DICTIONARIES / f"{BUNDLED}{_SUFFIX}", *own]
    return {path.name.removesuffix(_SUFFIX): path for path in lists}


def read_list(source: str, *, changes: bool = True) -> str:
    """The text of a list, given its file, `-`, or its name; a named one with the user's changes."""
    if _is_file(source):
        return files.read_text(source, MAX_MEGABYTES)
    text = files.read_text(file_of(source), MAX_MEGABYTES)
    if not (changes and (allowed := read_changes(source))):
        return text
    words = text.split()
    for word, allow in allowed.items():
        at = bisect_left(words, word)
        words[at : at + (words[at : at + 1] == [word])] = [word] if allow else []
    return "\n".join(words)


def _is_file(source: str) -> bool:
    """Where a list's name is also a file's, it means the list; `./name` means the file."""
    if _NAME.fullmatch(source) and source in installed():
        return False
    return source == files.STDIN or os.path.exists(source)  # noqa: PTH110 (it never raises)


def file_of(name: str) -> Path:
    if name not in (lists := installed()):
        raise GameError(f"{quoted(name, 200)} is no file or word list ({', '.join(lists)})")
    return lists[name]


def _own(name: str, suffix: str) -> Path:
    return paths.home() / "lists" / f"{name}{suffix}"


def install(name: str, trie: Trie) -> None:
    """Keep a list under `name`, sorted, which is the order that loads fastest."""
    import gzip

    if not _NAME.fullmatch(name):
        raise GameError(f"{quoted(name)} cannot name a list; use up to 40 letters, digits, - and _")
    if name.casefold() in map(str.casefold, installed()):
        raise GameError(f"there is a list called {name} already; remove it or choose another name")
    text = "\n".join(sorted(trie))
    files.write_bytes(_own(name, _SUFFIX), gzip.compress(text.encode(), compresslevel=3))


def remove(name: str) -> None:
    """Take away an installed list. The user's changes to it stay, for when it comes back."""
    if name == BUNDLED:
        raise GameError("the bundled list cannot be removed")
    file_of(name).unlink()


def read_changes(name: str) -> dict[str, bool]:
    """The words that the user has allowed (True) or banned (False) in a named list."""
    if not (path := _own(name, _CHANGES)).exists():
        return {}
    text = spell(files.read_text(path, MAX_MEGABYTES))
    return {word: sign == "+" for sign, word in re.findall(r"([+-])[ \t]*(\w+)", text)}


def change(name: str, word: str, *, allow: bool) -> None:
    """Allow or ban a word. A line is added, so two games at once lose nothing."""
    if _is_file(name):
        raise GameError("only an installed list can be changed; see boggle words add")
    file_of(name)
    if not (word := spell(word)).isalpha() or len(word) > MAX_WORD_LENGTH:
        raise GameError(f"no tiles can spell {quoted(word)}")
    files.append_line(_own(name, _CHANGES), f"{'+' if allow else '-'}{word}")


def load_trie(source: str = BUNDLED, *, fold: bool = False, changes: bool = True) -> Trie:
    """The words of a list. This is all that a solver needs."""
    text = read_list(source, changes=changes)
    with located(files.label(source)):
        if COMPILED or fold or _is_file(source):
            return parse_word_list(text, fold=fold)
        from boggle_tui.storage.trie_cache import cached_trie

        return cached_trie(source, text, lambda: parse_word_list(text))
