"""How the hot loops number tiles and paths, and how large their tables are.

`codes.pxd` declares the same numbers to the C compiler, and a test checks that they agree.
"""

from boggle_tui.engine.trie import GAP, Trie

DIRECTIONS = 8
"""The ways out of a cell, in reading order. A set of them, `moves`, has a bit for each."""
MOVE_SETS = 1 << DIRECTIONS

LETTER_BITS = 8
"""A tile is its letters' codes, each this wide, with the first letter lowest."""
LETTER_MASK = 63
"""Picks out the first letter's code."""
LATER_LETTER = 64
"""Added to each code but the first, so that a longer tile is never taken for a short one."""

# The search keeps these numbers side by side for each path.
NODE = 0
CELL = 1
PARENT = 2
MOVES = 3
FIELDS = 4

CELL_BITS = 14
"""A step of the tally is a path's number, with a cell in this many bits below it."""
STACK_CELLS = 1 << CELL_BITS
"""The size of the tally's grid."""
CELL_MASK = STACK_CELLS - 1
STACK_TILES = 512
"""Small boards are stacked up to this many tiles, which keeps their paths in the cache."""
TALLY_PATHS = 1 << 17
HALF_BITS = 32
"""The tally tests a set of letters in halves, which the compiler can do for four cells at once."""
MAP_WIDTH = 6
"""A map of the cells that a path has used is 64 bits, in rows of this width that wrap around."""
RINGS = 1 << 2 * MAP_WIDTH + 3
"""A cell's neighbours lie within two rows and three bits of the map, with this many values."""


class Faces(dict[str, int]):
    """From a tile to its packed letters. A tile that no word could use is `GAP`."""

    def __init__(self, trie: Trie) -> None:
        self._trie = trie

    def __missing__(self, tile: str) -> int:
        codes = self._trie.encode(tile)
        packed = bytes([codes[0], *(code | LATER_LETTER for code in codes[1:])])
        self[tile] = GAP if GAP in codes else int.from_bytes(packed, "little")
        return self[tile]
