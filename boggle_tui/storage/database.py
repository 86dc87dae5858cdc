"""Opening the database file, and telling apart the ways in which SQLite can fail."""

import sqlite3
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from boggle_tui.engine.errors import GameError
from boggle_tui.storage import schema

Change = Callable[[sqlite3.Connection], object]

# A larger file is not read through at start, which would be a wait; damage stops it when met.
CHECKED_PAGES = 1000

_DAMAGE = {sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB}
_OUTAGES = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_PERM,
    sqlite3.SQLITE_PROTOCOL,
    sqlite3.SQLITE_READONLY,
}


class UnreadableStoreError(GameError):
    """The file is damaged or from a newer version, and must be left as it is."""


def is_damage(error: Exception) -> bool:
    return isinstance(error, UnreadableStoreError) or _code(error) in _DAMAGE


def is_outage(error: Exception) -> bool:
    """Whether the cause may pass, as a lock or a full disk may."""
    return isinstance(error, OSError) or _code(error) in _OUTAGES


def rows(db: sqlite3.Connection, sql: str, values: Sequence[object]) -> list[Any]:
    try:
        return db.execute(sql, values).fetchall()
    except (sqlite3.OperationalError, UnicodeDecodeError) as error:
        # Only text that is not UTF-8 fails without one of SQLite's own codes.
        if _code(error):
            raise
        raise UnreadableStoreError("it is damaged") from None


def open_file(path: Path, wait: float) -> sqlite3.Connection:
    """The database at `path`, made or migrated as needed. `wait` is for another program's lock."""
    path.parent.mkdir(parents=True, exist_ok=True)
    # Checked read-only, because closing any other connection folds the log into the file.
    if path.exists():
        with closing(_read_only(path, "mode=ro", wait)) as db:
            _check(db)
    db = _connect(str(path), wait)
    try:
        # With a write-ahead log a commit does not wait for the disk, yet survives a killed game.
        with suppress(sqlite3.OperationalError):
            db.execute("PRAGMA journal_mode = WAL")
        db.execute("PRAGMA synchronous = NORMAL")
        # Folding the log into the file does wait, so that is left for the exit or a long sitting.
        db.execute("PRAGMA wal_autocheckpoint = 10000")
        _migrate(db)
    except BaseException:
        db.close()
        raise
    return db


def copy_of(path: Path) -> tuple[sqlite3.Connection, bool]:
    """As much of the file as can be read, in memory, and whether that is all of it."""
    if copy := _copy(path, "mode=ro"):
        return copy, True
    # This needs no lock and no index of the log, which a full or read-only disk cannot hold.
    # It leaves out whatever is still in the log.
    if copy := _copy(path, "immutable=1"):
        return copy, not _size(log_of(path))
    return empty(), not _size(path)


def log_of(path: Path) -> Path:
    return path.with_name(f"{path.name}-wal")


def empty() -> sqlite3.Connection:
    memory = _connect(":memory:", 0)
    _migrate(memory)
    return memory


def transact(db: sqlite3.Connection, changes: Iterable[Change]) -> None:
    with db:
        db.execute("BEGIN IMMEDIATE")
        for change in changes:
            change(db)


def _copy(path: Path, mode: str) -> sqlite3.Connection | None:
    with suppress(sqlite3.Error, OSError, GameError), closing(_read_only(path, mode, 0)) as db:
        # One read transaction, or `backup` would wait without end for a lock taken meanwhile.
        db.execute("BEGIN")
        _check(db)
        memory = _connect(":memory:", 0)
        db.backup(memory)
        _migrate(memory)
        return memory
    return None


def _size(path: Path) -> int:
    with suppress(OSError):
        return path.stat().st_size
    return 0


def _code(error: Exception) -> int:
    """SQLite's primary result code, which is the low byte of the extended one."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _connect(name: str, wait: float) -> sqlite3.Connection:
    return sqlite3.connect(name, timeout=wait, isolation_level=None, check_same_thread=False)


def _read_only(path: Path, mode: str, wait: float) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.resolve().as_uri()}?{mode}", timeout=wait, uri=True)


def _pragma(db: sqlite3.Connection, name: str) -> Any:
    return db.execute(f"PRAGMA {name}").fetchone()[0]


@contextmanager
def _blaming_the_file() -> Iterator[None]:
    """Checking and migrating run the same SQL on every file, so only the file can be at fault."""
    try:
        yield
    except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
        if is_outage(error):
            raise
        raise UnreadableStoreError("it is damaged") from None


@_blaming_the_file()
def _check(db: sqlite3.Connection) -> None:
    version, tables = db.execute(
        "SELECT user_version, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version"
    ).fetchone()
    if version > schema.VERSION:
        raise UnreadableStoreError("it is from a newer version of the game")
    if tables and version < 1:
        raise UnreadableStoreError("it is not this game's database")
    if _pragma(db, "page_count") < CHECKED_PAGES and _pragma(db, "quick_check(1)") != "ok":
        raise UnreadableStoreError("it is damaged")


@_blaming_the_file()
def _migrate(db: sqlite3.Connection) -> None:
    if _pragma(db, "user_version") < schema.VERSION:
        # The version is read again inside: another window may have got the lock first.
        transact(db, [lambda db: schema.upgrade(db, _pragma(db, "user_version"))])
