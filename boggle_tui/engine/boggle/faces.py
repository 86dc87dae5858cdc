"""Tiles as numbers, for the compiled loops."""

from boggle_tui.engine.trie import GAP, Trie


class Faces(dict[str, int]):
    """From a tile to its letters' codes, a byte each, the first lowest.

    The later bytes have bit 6 set, so that none is 0. A tile that no word could use is `GAP`.
    """

    def __init__(self, trie: Trie) -> None:
        self._trie = trie

    def __missing__(self, tile: str) -> int:
        codes = self._trie.encode(tile)
        packed = bytes([codes[0], *(code | 64 for code in codes[1:])])
        self[tile] = GAP if GAP in codes else int.from_bytes(packed, "little")
        return self[tile]
