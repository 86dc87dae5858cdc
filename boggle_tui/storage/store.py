"""One player's database. While the disk fails it, play goes on in memory, and later catches up."""

import os
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from threading import Event, RLock, Thread
from typing import Any, TypeVar

from boggle_tui.storage import database, paths
from boggle_tui.storage.claims import Claims
from boggle_tui.storage.database import Change, UnreadableStoreError

T = TypeVar("T")

FILE = "games.sqlite3"
# How long to wait for another program's lock: at start and exit, and between two keys.
WAIT_SECONDS = 3.0
BRIEF_WAIT_MILLISECONDS = 50
RETRY_SECONDS = 0.5


class Store:
    """A write is committed before it returns, so it survives a kill. A thread then syncs it."""

    def __init__(self, folder: Path | None = None) -> None:
        self.path = (folder or paths.home()) / FILE
        self.claims = Claims(self.path.parent)
        self.problem = ""
        """Why changes are not reaching the disk. It is empty while they are."""
        self.unreadable = False
        """Whether what is read may lack what is in the file."""
        self._lock = RLock()
        self._disk: sqlite3.Connection | None = None
        self._in_memory: sqlite3.Connection | None = None
        self._damaged = False
        self._unsaved: list[Change] = []
        self._needs_sync = self._syncing = False
        self._closed = Event()

    @property
    def has_unsaved_changes(self) -> bool:
        return bool(self._unsaved)

    def read(self, sql: str, *values: object) -> list[Any]:
        return self._attempt(lambda db: database.rows(db, sql, values))

    def write(self, *changes: Change, sync: bool = True) -> None:
        """Make `changes` as one transaction. Each may be run twice: in memory, and then on disk."""
        with self._lock:
            self._attempt(lambda db: database.transact(db, changes))
            if self._in_memory:
                self._unsaved += changes
            if sync:
                self._sync_soon()

    def release(self, id: int, *, for_good: bool = False) -> None:
        """Give up a claim. Other windows are kept off the game until its moves are on disk."""
        with self._lock:
            self.claims.release(id, for_good=for_good)
            if not self._unsaved or self._damaged:
                self.claims.unlock_released()

    def flush(self, wait: float = 0) -> None:
        """Try to save whatever is only in memory, and wait until the disk has it."""
        if self._in_memory and not self._damaged:
            self._catch_up(wait)
        # Commits go to the log, and SQLite itself syncs only when it folds that into the file.
        with suppress(OSError), database.log_of(self.path).open("rb+") as log:
            if not self._damaged:
                os.fsync(log.fileno())

    def close(self) -> None:
        """Afterwards, `has_unsaved_changes` says whether anything was lost."""
        self._closed.set()
        self.flush(WAIT_SECONDS if self._unsaved else 0)
        with self._lock:
            self._disconnect()
            self.claims.unlock_all()

    def _attempt(self, work: Callable[[sqlite3.Connection], T]) -> T:
        with self._lock:
            if not self._in_memory:
                try:
                    self._disk = self._disk or _with_brief_wait(
                        database.open_file(self.path, WAIT_SECONDS)
                    )
                    return work(self._disk)
                except (sqlite3.Error, OSError, UnreadableStoreError) as error:
                    # Anything else, such as a broken constraint, is a fault in the code.
                    if not (database.is_damage(error) or database.is_outage(error)):
                        raise
                    self._in_memory = self._go_on_in_memory(error)
            return work(self._in_memory)

    def _go_on_in_memory(self, error: Exception) -> sqlite3.Connection:
        self._note_problem(error)
        copy, whole = (database.empty(), False) if self._damaged else database.copy_of(self.path)
        self.unreadable = not whole
        self._disconnect()
        self._sync_soon()
        return copy

    def _catch_up(self, wait: float) -> None:
        disk = None
        try:
            disk = database.open_file(self.path, wait)
            with self._lock:
                if self._in_memory:
                    database.transact(disk, self._unsaved)
                    self._disconnect()
                    self._disk, disk = _with_brief_wait(disk), None
                    self._unsaved, self.problem, self.unreadable = [], "", False
                    self.claims.unlock_released()
        except (sqlite3.Error, OSError, UnreadableStoreError) as error:
            with self._lock:
                if self._in_memory:
                    self._note_problem(error)
        finally:
            if disk:
                disk.close()

    def _note_problem(self, error: Exception) -> None:
        self._damaged = database.is_damage(error)
        cause = error.strerror if isinstance(error, OSError) else str(error)
        self.problem = f"{self.path}{' is left as it is' if self._damaged else ''}: {cause}"

    def _disconnect(self) -> None:
        for db in filter(None, [self._disk, self._in_memory]):
            db.close()
        self._disk = self._in_memory = None

    def _sync_soon(self) -> None:
        self._needs_sync = True
        if not self._syncing:
            self._syncing = True
            Thread(target=self._sync_until_idle, daemon=True).start()

    def _sync_until_idle(self) -> None:
        while True:
            with self._lock:
                retrying = bool(self._in_memory) and not self._damaged
                if self._closed.is_set() or not (self._needs_sync or retrying):
                    self._syncing = False
                    return
                self._needs_sync = False
            if not (retrying and self._closed.wait(RETRY_SECONDS)):
                self.flush()


def _with_brief_wait(db: sqlite3.Connection) -> sqlite3.Connection:
    db.execute(f"PRAGMA busy_timeout = {BRIEF_WAIT_MILLISECONDS}")
    return db
