"""Several people on one computer, each with a record of their own."""

import re
import unicodedata
from contextlib import closing

from boggle_tui.engine.errors import GameError
from boggle_tui.formats.text import quoted
from boggle_tui.play.session import Session
from boggle_tui.storage.players import other_players

MAX_NAME = 20
# A name must also suit a folder on every system, where it cannot end with a space or a stop.
_NAME = r"\w(?:[\w .'’-]*\w)?"


def checked_name(text: str) -> str:
    """`text` in the one form that it is stored in, however its accents were typed."""
    name = " ".join(unicodedata.normalize("NFC", text).split()).removesuffix(".")
    # Scripts such as Devanagari and Thai write vowels as marks, which `\w` does not match.
    letters = "".join(c for c in name if not unicodedata.category(c).startswith("M"))
    if len(name) > MAX_NAME or not re.fullmatch(_NAME, letters):
        raise GameError(
            f"{quoted(text)} cannot be a name; use up to {MAX_NAME} letters, digits and spaces"
        )
    return name


def names() -> dict[str, str]:
    """Each player's key for `Session`, and their name. The first player may have no name."""
    with closing(Session()) as first:
        return {"": first.name} | {name: name for name in other_players()}


def find(name: str) -> str | None:
    """The key of the player with this name, in any letter case."""
    wanted = checked_name(name).casefold()
    return next((key for key, known in names().items() if known.casefold() == wanted), None)


def session_for(name: str | None) -> Session:
    """The named player's session, or the first player's. A new name is a new player."""
    if (key := find(name) if name else "") is not None:
        return Session(key)
    session = Session(checked_name(name or ""))
    # People who share a computer usually share a language and a terminal too.
    with closing(Session()) as first:
        session.settings.copy_from(first.settings)
    return session


def name_first_player(session: Session, name: str) -> None:
    if find(name):
        raise GameError(f"there is a player called {quoted(name)} already")
    session.settings.set("name", checked_name(name))
