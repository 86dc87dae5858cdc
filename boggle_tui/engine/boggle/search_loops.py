"""Finds the words and their paths on a board of any size, in bounded memory.

The search is depth first, but over batches of paths: level `n` holds up to `WIDTH` paths of
`n` tiles, each pointing to the path one level up that it grew from. Short loops over a whole
batch leave few branches to mispredict. The search can stop and go on at any point.
"""

from __future__ import annotations

from array import array

from boggle_tui.engine import bits, gil, nodes
from boggle_tui.engine.boggle import codes
from boggle_tui.engine.boggle.scratch import zeros
from boggle_tui.engine.trie import Trie

WIDTH = 1024
# This many cells fit in the processor's cache together.
BAND = 1 << 16
# The search pauses once the paths that it has found have this many cells.
ROOM = 1 << 17
# The bits in `moves` for the first of the directions, which is up and left, and for the last.
FIRST_MOVE = 1
LAST_MOVE = 128


def offsets_for(stride: int) -> list[int]:
    """How far each of the directions goes, in a grid whose rows are `stride` cells apart."""
    up, down = -stride, stride
    return [up - 1, up, up + 1, -1, 1, down - 1, down, down + 1]


def finish_tile(letters: nodes.Numbers, first: nodes.Numbers, node: int, tile: int) -> int:
    """Go on from `node` with a tile's later letters. Returns `ROOT` if no word goes that way."""
    tile >>= codes.LETTER_BITS
    while tile:
        letter_bit = bits.ONE << (tile & codes.LETTER_MASK)
        if not letters[node] & letter_bit:
            return nodes.ROOT
        node = nodes.child(letters[node], first[node], letter_bit)
        tile >>= codes.LETTER_BITS
    return node


class Search:
    """Scratch memory for one search at a time. Tiles come packed by `Faces`.

    `tiles` is the board inside a border of gaps. A move never leads onto a gap, so a path's last
    cell always has eight neighbours to read.

    A path is the place in `paths` of its `FIELDS` numbers: its node, its last cell, its parent, and
    the moves left to try. Each level has room for `WIDTH` paths, of which those from `heads[level]`
    to `tails[level]` still have moves. A move follows the trie, so no level is deeper than the
    longest word. `promising` lists some of the paths of one level.

    `dead` has the bits of `letters` for the words already found, and for the branches that have
    none left. `struck` lists the nodes that have any such bit, each of them once.

    Each word found adds to `found_nodes`, `found_lengths` and `found_cells`. `run` pauses when the
    cells pass `ROOM`, and each array has room beyond that for a whole level of words.
    """

    def __init__(self, trie: Trie) -> None:
        self.letters, self.first = trie.letters, trie.first
        self.dead = zeros("Q", len(self.letters))
        self.struck = zeros("I", len(self.letters))
        self.struck_count = 0

        levels = trie.longest + 2
        self.paths = zeros("I", levels * WIDTH * codes.FIELDS)
        self.heads, self.tails = array("q", [0]) * levels, array("q", [0]) * levels
        self.promising = array("I", [0]) * WIDTH

        self.found_nodes = zeros("I", ROOM + WIDTH)
        self.found_lengths = zeros("B", ROOM + WIDTH)
        self.found_cells = zeros("I", ROOM + levels * WIDTH)

    def begin(self, tiles: array[int], stride: int, shortest: int, every_path: bool) -> None:
        """Start on rows of `stride` tiles, the board inside a border of gaps.

        `shortest` is the first node whose word is long enough.
        """
        for index in range(self.struck_count):
            self.dead[self.struck[index]] = 0
        self.tiles, self.stride = tiles, stride
        self.shortest, self.every_path = shortest, every_path
        self.offsets = offsets_for(stride)
        self._look_around()
        self._order_starts()
        self.struck_count = self.started = self.level = self.heads[0] = self.tails[0] = 0
        self.finished = False

    def run(self, allowance: int) -> int:
        """Search until `finished`, out of room, or past `allowance`; return the work done."""
        state = gil.release()
        work = self.found = self.found_cell_count = 0
        while work < allowance and self.found_cell_count < ROOM and not self.finished:
            if self.heads[self.level] < self.tails[self.level]:
                # A longer path takes longer to check for a cell that it has used.
                work += self._grow(self.level) * (1 + self.level // 4)
                self.level += 1
                self._sift(self.level)
            elif self.level:
                self.level -= 1
            else:
                self._start_paths()
        gil.acquire(state)
        return work

    def _look_around(self) -> None:
        """Fill `around` with the letters that touch each cell, and `WORD`, which needs none."""
        self.around = array("Q", [0]) * len(self.tiles)
        self.usable = 0
        for cell in range(self.stride + 1, len(self.tiles) - self.stride - 1):
            letters = nodes.WORD
            for direction in range(codes.DIRECTIONS):
                letters |= bits.ONE << self._letter(cell + self.offsets[direction])
            self.around[cell] = letters
            self.usable += self.tiles[cell] != nodes.GAP

    def _order_starts(self) -> None:
        """List the cells a letter at a time, so that one branch of the trie stays in the cache."""
        # The loop writes one entry past the cells that it keeps.
        self.starts = array("I", [0]) * (self.usable + 1)
        self.start_count = 0
        for band in range(len(self.tiles) // BAND + 1):
            letters = self.letters[nodes.ROOT]
            while letters:
                letter, count = bits.lowest(letters), self.start_count
                for cell in range(band * BAND, min((band + 1) * BAND, len(self.tiles))):
                    self.starts[count] = cell
                    count += self._letter(cell) == letter
                self.start_count = count
                letters &= letters - 1

    def _start_paths(self) -> None:
        """Fill level 0 with empty paths, each with one move, which leads onto its first cell."""
        count = min(WIDTH, self.start_count - self.started)
        for index in range(count):
            cell = self.starts[self.started + index]
            self.paths[index * codes.FIELDS + codes.CELL] = cell - self.offsets[0]
            self.paths[index * codes.FIELDS + codes.MOVES] = FIRST_MOVE
        self.started += count
        self.heads[0], self.tails[0] = 0, count * codes.FIELDS
        self.finished = count == 0

    def _grow(self, level: int) -> int:
        """Fill the next level with paths one tile longer, and return how many.

        Until `_sift` sees a new path, its `MOVES` holds the direction in which it last stepped.
        """
        head, end = self.heads[level], self.tails[level]
        start = tail = (level + 1) * WIDTH * codes.FIELDS
        full = start + WIDTH * codes.FIELDS
        while head < end and tail < full:
            parent, moves = head, self.paths[head + codes.MOVES]
            direction = bits.lowest(moves)
            moves &= moves - 1
            self.paths[parent + codes.MOVES] = moves
            head += codes.FIELDS * (moves == 0)

            cell = self.paths[parent + codes.CELL] + self.offsets[direction]
            tile = self.tiles[cell]
            node = self._child(self.paths[parent + codes.NODE], tile)
            if tile > codes.LETTER_MASK:
                node = finish_tile(self.letters, self.first, node, tile)
                if node == nodes.ROOT:
                    continue
            self._write(tail, node, cell, parent, direction)
            tail += codes.FIELDS
        self.heads[level], self.heads[level + 1], self.tails[level + 1] = head, start, tail
        return (tail - start) // codes.FIELDS

    def _sift(self, level: int) -> None:
        """Note the words among a level's new paths, and keep the paths that can go on."""
        path = tail = self.heads[level]
        count = 0
        while path < self.tails[level]:
            node, cell = self.paths[path + codes.NODE], self.paths[path + codes.CELL]
            self.promising[count] = path
            count += self._live(node) & self.around[cell] != 0
            path += codes.FIELDS
        for index in range(count):
            path = self.promising[index]
            node, cell = self.paths[path + codes.NODE], self.paths[path + codes.CELL]
            parent = self.paths[path + codes.PARENT]
            live = self._live(node) * self._is_unused(cell, parent, level)
            if nodes.ends_word(live):
                self._find(path, level)
            # The directions are in reading order, so opposites are equally far from the two ends.
            way_back = (LAST_MOVE >> self.paths[path + codes.MOVES]) * (level > 1)
            moves = self._moves(cell, live & ~nodes.WORD) & ~way_back
            self._write(tail, node, cell, parent, moves)
            tail += codes.FIELDS * (moves != 0)
        self.tails[level] = tail

    def _write(self, path: int, node: int, cell: int, parent: int, moves: int) -> None:
        self.paths[path + codes.NODE], self.paths[path + codes.CELL] = node, cell
        self.paths[path + codes.PARENT], self.paths[path + codes.MOVES] = parent, moves

    def _child(self, node: int, tile: int) -> int:
        """The node after a tile's first letter, which must be one of `node`'s."""
        letter_bit = bits.ONE << (tile & codes.LETTER_MASK)
        return nodes.child(self.letters[node], self.first[node], letter_bit)

    def _is_unused(self, cell: int, parent: int, length: int) -> int:
        """Whether a path ends on a fresh cell. No path takes the way back, so two are skipped."""
        unused, earlier = 1, self.paths[parent + codes.PARENT]
        for _ in range(length - 3):
            earlier = self.paths[earlier + codes.PARENT]
            unused &= self.paths[earlier + codes.CELL] != cell
        return unused

    def _moves(self, cell: int, letters: int) -> int:
        """The directions that lead to one of `letters`: three above, two beside and three below."""
        above = self._three_in_a_row(cell - self.stride, letters)
        beside = self._holds(cell - 1, letters) + 2 * self._holds(cell + 1, letters)
        below = self._three_in_a_row(cell + self.stride, letters)
        return above + (beside << 3) + (below << 3 + 2)

    def _three_in_a_row(self, middle: int, letters: int) -> int:
        right = self._holds(middle, letters) + 2 * self._holds(middle + 1, letters)
        return self._holds(middle - 1, letters) + 2 * right

    def _holds(self, cell: int, letters: int) -> int:
        return letters >> self._letter(cell) & 1

    def _letter(self, cell: int) -> int:
        return self.tiles[cell] & codes.LETTER_MASK

    def _find(self, path: int, length: int) -> None:
        node = self.paths[path + codes.NODE]
        if node >= self.shortest:
            self.found_nodes[self.found], self.found_lengths[self.found] = node, length
            self.found += 1
        if not self.every_path:
            # A word that takes every tile leaves nothing longer to look for.
            self._strike(node, self._live(node) if length == self.usable else nodes.WORD)
        for step in range(length - 1, -1, -1):
            cell, path = self.paths[path + codes.CELL], self.paths[path + codes.PARENT]
            self.found_cells[self.found_cell_count + step] = self._without_border(cell)
            if not self.every_path:
                self._prune(self.paths[path + codes.NODE], self.tiles[cell])
        self.found_cell_count += length * (node >= self.shortest)

    def _without_border(self, cell: int) -> int:
        row, column = cell // self.stride - 1, cell % self.stride - 1
        return row * (self.stride - 2) + column

    def _prune(self, node: int, tile: int) -> None:
        """Strike the branch that `tile` leads down, if it has no words left."""
        child = self._child(node, tile)
        if tile >> codes.LETTER_BITS:
            self._prune(child, tile >> codes.LETTER_BITS)
        if not self._live(child):
            self._strike(node, bits.ONE << (tile & codes.LETTER_MASK))

    def _strike(self, node: int, dead: int) -> None:
        if not self.dead[node]:
            self.struck[self.struck_count] = node
            self.struck_count += 1
        self.dead[node] |= dead

    def _live(self, node: int) -> int:
        return self.letters[node] & ~self.dead[node]
