"""Lays boards of one size out on a single grid, one under another, for the tally to search."""

from __future__ import annotations

from array import array

from boggle_tui.engine import bits, nodes
from boggle_tui.engine.bits import table
from boggle_tui.engine.boggle import codes, search_loops


def fits(rows: int, columns: int) -> bool:
    """Whether a board and the gaps around it fit in the grid."""
    return (rows + 3) * (columns + 1) + 2 <= codes.STACK_CELLS


def tiles_at(letters: bytes, faces: array[int]) -> array[int]:
    """The tile for each letter's code. `faces` has one for every code up to `GAP`."""
    tiles = view = array("I", [0]) * len(letters)
    for index in range(len(letters)):
        view[index] = faces[letters[index]]
    return tiles


class Stack:
    """The grid has a gap after each row, a row of gaps after each board, and a margin at both ends,
    so every tile has eight neighbours inside it.

    Tile `n` of the stack lies in `cells[n]`. For each cell, `tiles` has its tile, `letter_bits` the
    bit of its first letter, `board_of` its board, `beside` the `letter_bits` of its neighbours, and
    `around` all of those together. `beside` holds half of each mask. In a `wide` stack, which has a
    letter that needs the other halves, a second table after it holds those.

    `spots` has each cell's place on a map of used cells. Cells that share a place are at least
    `MAP_WIDTH` moves apart.
    """

    def __init__(self) -> None:
        self.cells, self.board_of = table(codes.STACK_CELLS), table(codes.STACK_CELLS)
        self.tiles, self.letter_bits = table(codes.STACK_CELLS), table(codes.STACK_CELLS)
        self.around, self.direction_to = table(codes.STACK_CELLS), table(2 * codes.STACK_CELLS)
        self.beside = table(2 * codes.STACK_CELLS * codes.DIRECTIONS)
        self.offsets = table(codes.DIRECTIONS)
        self.offsets_in = table(codes.MOVE_SETS * codes.DIRECTIONS)
        self.spots, self.moves_onto = table(codes.STACK_CELLS), table(codes.RINGS)
        self.rows = self.columns = 0
        self._list_rings()

    def _list_rings(self) -> None:
        """`ring` is a cell's neighbours on the map. `moves_onto` turns a part of it into moves."""
        rings = [0]
        for offset in search_loops.offsets_for(codes.MAP_WIDTH):
            rings += [ring | 1 << offset + codes.MAP_WIDTH + 1 for ring in rings]
        for moves in range(codes.MOVE_SETS):
            self.moves_onto[rings[moves]] = moves
        self.ring = rings[codes.MOVE_SETS - 1]

    def set_shape(self, rows: int, columns: int) -> None:
        """Lay out an empty stack of `height` boards, of a size that `fits`."""
        self.rows, self.columns = rows, columns
        # Several boards have at most STACK_TILES tiles, and with their gaps far less than the grid.
        self.height = max(codes.STACK_TILES // (rows * columns), 1)
        stride, tile = columns + 1, 0
        for cell in range((self.height * (rows + 1) + 2) * stride + 2):
            self.letter_bits[cell] = 0
        for board in range(self.height):
            for row in range(rows):
                for column in range(columns):
                    cell = (board * (rows + 1) + row + 1) * stride + column + 1
                    self.cells[tile], self.board_of[cell] = cell, board
                    self.spots[cell] = (row * codes.MAP_WIDTH + column) % 64
                    tile += 1
        self._set_directions(search_loops.offsets_for(stride))

    def _set_directions(self, offsets: list[int]) -> None:
        """`direction_to` turns an offset into its bit. `offsets_in` lists those in a set."""
        for direction in range(codes.DIRECTIONS):
            self.direction_to[codes.STACK_CELLS + self.offsets[direction]] = 0
        self.offsets = offsets
        for direction in range(codes.DIRECTIONS):
            self.direction_to[codes.STACK_CELLS + self.offsets[direction]] |= 1 << direction
        for moves in range(codes.MOVE_SETS):
            step = moves * codes.DIRECTIONS
            for direction in range(codes.DIRECTIONS):
                self.offsets_in[step] = self.offsets[direction]
                step += moves >> direction & 1

    def fill(self, tiles: array[int], first: int, count: int) -> None:
        """Lay out `count` of `tiles`, from `first` on. They must make at most `height` boards."""
        used = 0
        for tile in range(count):
            cell, face = self.cells[tile], tiles[first + tile]
            self.tiles[cell] = face
            self.letter_bits[cell] = bits.ONE << (face & codes.LETTER_MASK) & ~nodes.WORD
            used |= self.letter_bits[cell]
        self.wide = used >> codes.HALF_BITS != 0
        for half in range(2 if self.wide else 1):
            for tile in range(count):
                cell, around = self.cells[tile], 0
                at = (half * codes.STACK_CELLS + cell) * codes.DIRECTIONS
                for direction in range(codes.DIRECTIONS):
                    letter_bit = self.letter_bits[cell + self.offsets[direction]]
                    self.beside[at + direction] = letter_bit >> half * codes.HALF_BITS
                    around |= letter_bit
                self.around[cell] = around
