"""What the player has chosen. Each setting is text, and is saved the moment that it changes."""

from collections.abc import Collection

from boggle_tui.storage import named_lists
from boggle_tui.storage.store import Store


class Settings:
    def __init__(self, store: Store) -> None:
        self._store = store

    def get(self, name: str, default: str, allowed: Collection[str] | None = None) -> str:
        """The saved value, unless it is none of `allowed`, as when its word list has gone."""
        for (value,) in self._store.read("SELECT value FROM settings WHERE name = ?", name):
            if allowed is None or value in allowed:
                return str(value)
        return default

    def set(self, name: str, value: str) -> None:
        self._store.write(
            lambda db: db.execute("REPLACE INTO settings VALUES (?, ?)", (name, value))
        )

    def copy_from(self, other: "Settings") -> None:
        rows = other._store.read("SELECT name, value FROM settings")
        self._store.write(lambda db: db.executemany("REPLACE INTO settings VALUES (?, ?)", rows))

    @property
    def dictionary(self) -> str:
        return self.get("dictionary", named_lists.BUNDLED, named_lists.installed())

    @property
    def show_offensive(self) -> bool:
        return self.get("offensive", "hide") == "show"
