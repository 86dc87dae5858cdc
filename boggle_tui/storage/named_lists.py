"""The word lists that have a name: the bundled one, and those that the user has installed."""

import os
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from boggle_tui.engine.errors import GameError
from boggle_tui.engine.language import ENGLISH, Language, language_for
from boggle_tui.engine.recognition import language_by_letters
from boggle_tui.formats.text import quoted
from boggle_tui.storage import files, paths
from boggle_tui.storage.list_files import MAX_MEGABYTES

BUNDLED = "english"

# The files of an installed list are its name followed by these. Only the first must exist.
_WORDS = ".txt.gz"
CHANGES = ".changes.txt"
ABOUT = ".about.txt"
DEFINITIONS = ".definitions.gz"
TIERS = ".tiers.gz"

_NAME = re.compile(r"\w[\w-]{0,39}")

Source = str | os.PathLike[str]
"""A list's name, its file, or `-`. A `Path` is always a file."""


def installed() -> dict[str, Path]:
    """Every list that has a name, the bundled one first."""
    own = sorted((paths.home() / "lists").glob(f"*{_WORDS}"))
    lists = [paths.DICTIONARIES / f"{BUNDLED}{_WORDS}", *own]
    return {path.name.removesuffix(_WORDS): path for path in lists}


def is_file(source: Source) -> bool:
    """Where a list's name is also a file's, it means the list; `./name` means the file."""
    if not isinstance(source, str):
        return True
    if _NAME.fullmatch(source) and source in installed():
        return False
    return source == files.STDIN or os.path.exists(source)  # noqa: PTH110 (it never raises)


def file_of(name: str) -> Path:
    if name not in (lists := installed()):
        raise GameError(
            f"{quoted(name, 200)} is not a file or an installed word list ({', '.join(lists)})"
        )
    return lists[name]


def own_file(name: str, suffix: str) -> Path:
    return paths.home() / "lists" / f"{name}{suffix}"


def about(name: str) -> dict[str, str]:
    """What was noted when a list was installed: its `language`, `letters` and `source`."""
    if name == BUNDLED:
        return {"language": ENGLISH.code}
    if not (_NAME.fullmatch(name) and (path := own_file(name, ABOUT)).exists()):
        return {}
    return dict(re.findall(r"^(\w+): *(.*)", files.read_text(path, 1), re.MULTILINE))


def cache_file(name: str, changed: bool) -> Path:
    return paths.home() / "cache" / f"{name}{'.changed' * changed}.trie"


def read_stored(name: str) -> tuple[str, Language]:
    """A list's words as they were installed, and its language."""
    text = files.read_text(file_of(name), MAX_MEGABYTES)
    code = about(name).get("language")
    return text, language_by_letters(text) if code is None else language_for(code)


def check_new_name(name: str) -> None:
    if not _NAME.fullmatch(name):
        raise GameError(f"{quoted(name)} cannot name a list; use up to 40 letters, digits, - and _")
    if name.casefold() in map(str.casefold, installed()):
        raise GameError(f"there is a list called {name} already; remove it or choose another name")


def install(name: str, words: Iterable[str], beside: Mapping[str, str] = {}) -> None:
    """Keep upper-case `words` under `name`, with the text of the files that go `beside` them."""
    import gzip

    check_new_name(name)
    _remove_extras(name)
    # Sorted words load fastest. They are written last, since their file is what makes a list exist.
    for suffix, text in [*beside.items(), (_WORDS, "\n".join(sorted(words)))]:
        data = gzip.compress(text.encode(), 3) if suffix.endswith(".gz") else text.encode()
        files.write_bytes(own_file(name, suffix), data)


def remove(name: str) -> None:
    """Take away an installed list. The user's changes to it stay, for when it comes back."""
    if name == BUNDLED:
        raise GameError("the bundled list cannot be removed")
    file_of(name).unlink()
    _remove_extras(name)
    for changed in (False, True):
        with suppress(OSError):
            cache_file(name, changed).unlink()


def _remove_extras(name: str) -> None:
    for suffix in (ABOUT, DEFINITIONS, TIERS):
        if (path := own_file(name, suffix)).exists():
            path.unlink()
