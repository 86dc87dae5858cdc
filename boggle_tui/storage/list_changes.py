"""The words that the user has allowed or banned in a named list."""

from contextlib import suppress

from boggle_tui.engine.errors import GameError
from boggle_tui.engine.language import Language
from boggle_tui.formats.lists.changes import ChangedList, parse_changes
from boggle_tui.storage import files
from boggle_tui.storage.list_files import MAX_MEGABYTES
from boggle_tui.storage.named_lists import CHANGES, is_file, own_file, read_stored


def written_changes(name: str) -> list[tuple[str, bool]]:
    """The changes as their file has them, which is quick to read."""
    path = own_file(name, CHANGES)
    return parse_changes(files.read_text(path, MAX_MEGABYTES)) if path.exists() else []


def read_changes(name: str) -> dict[str, bool]:
    """The words that the user has allowed (True) or banned (False) in a named list."""
    return with_changes(name, *read_stored(name)).changes if written_changes(name) else {}


def with_changes(name: str, text: str, language: Language) -> ChangedList:
    changed = ChangedList(text, language)
    for word, allow in written_changes(name):
        # The file may have been edited by hand, and no line of it may stop the list from loading.
        with suppress(GameError):
            changed.change(word, allow)
    return changed


def change(name: str, word: str, *, allow: bool) -> str:
    """Allow or ban a word, and return it as the list spells it."""
    if is_file(name):
        raise GameError("only an installed list can be changed; see boggle words add")
    word = with_changes(name, *read_stored(name)).change(word, allow)
    # A line is added, so two games at once lose nothing. A hand-edited file may lack its last end.
    path = own_file(name, CHANGES)
    gap = "\n" if path.exists() and path.read_bytes()[-1:] not in b"\n" else ""
    files.append_line(path, f"{gap}{'+' if allow else '-'}{word}")
    return word
