"""Interpreted, building a trie takes seconds, so a named list's is kept on disk."""

import pickle
import zlib
from collections.abc import Callable
from contextlib import suppress

from boggle_tui import __version__
from boggle_tui.engine.errors import GameError
from boggle_tui.engine.trie import Trie
from boggle_tui.storage import files, paths


def cached_trie(name: str, text: str, build: Callable[[], Trie]) -> Trie:
    """The checksum covers the words and the trie, so a stale or damaged copy is built anew."""
    path = paths.home() / "cache" / f"{name}.trie"
    source = zlib.crc32(f"{__version__} {text}".encode())

    def checksum(pickled: bytes) -> bytes:
        return zlib.crc32(pickled, source).to_bytes(4)

    with suppress(OSError):
        data = path.read_bytes()
        if data[:4] == checksum(data[4:]):
            kept: Trie = pickle.loads(data[4:])
            return kept
    trie = build()
    with suppress(GameError):
        pickled = pickle.dumps(trie)
        files.write_bytes(path, checksum(pickled) + pickled)
    return trie
