"""Finds the words and their paths on a board of any size, in bounded memory.

The search is depth first, but over batches of paths: level `n` holds up to `WIDTH` paths of
`n` tiles, each pointing to the path one level up that it grew from. Short loops over a whole
batch leave few branches to mispredict. The search can stop and go on at any point.
"""

from __future__ import annotations

from array import array

from boggle_tui.engine import bits, gil

WIDTH = 1024
# Cells that fit in the processor's cache together.
BAND = 1 << 16
# Cells of found paths that are held before the caller must take them.
ROOM = 1 << 17
WORD = 0x8000_0000_0000_0000


class Search:
    """Scratch memory for one search at a time. Tiles come packed by `Faces`."""

    def __init__(self, letters: array[int], first: array[int], longest: int) -> None:
        self.letters = letters
        self.first = first
        # Like `letters`, less the words already found and the branches that have none left.
        self.live = letters[:]
        self.struck = array("I", [0]) * len(letters)
        self.struck_count = 0

        # Four numbers to a path: its node, its last cell, its parent, and the moves left to try.
        size = (longest + 2) * WIDTH
        self.paths = array("I", [0]) * (4 * size)
        self.heads = array("q", [0]) * (longest + 2)
        self.tails = array("q", [0]) * (longest + 2)
        self.promising = array("I", [0]) * WIDTH

        self.found_nodes = array("I", [0]) * (ROOM + WIDTH)
        self.found_lengths = array("B", [0]) * (ROOM + WIDTH)
        self.found_cells = array("I", [0]) * (ROOM + size)

    def begin(self, tiles: array[int], stride: int, shortest: int, every_path: bool) -> None:
        """Start on rows of `stride` tiles, the board inside a border of gaps.

        `shortest` is the first node whose word is long enough.
        """
        for index in range(self.struck_count):
            self.live[self.struck[index]] = self.letters[self.struck[index]]
        self.tiles, self.stride, self.shortest, self.every_path = (
            tiles,
            stride,
            shortest,
            every_path,
        )
        up, down = -stride, stride
        self.offsets = array("q", [up - 1, up, up + 1, -1, 1, down - 1, down, down + 1])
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
            letters, one = WORD, 1
            for direction in range(8):
                letters |= one << (self.tiles[cell + self.offsets[direction]] & 63)
            self.around[cell] = letters
            self.usable += self.tiles[cell] != 63

    def _order_starts(self) -> None:
        """List the cells a letter at a time, so that one branch of the trie stays in the cache."""
        self.starts = array("I", [0]) * (self.usable + 1)
        self.start_count = 0
        for band in range(len(self.tiles) // BAND + 1):
            letters = self.letters[0]
            while letters:
                letter, count = bits.lowest(letters), self.start_count
                for cell in range(band * BAND, min((band + 1) * BAND, len(self.tiles))):
                    self.starts[count] = cell
                    count += self.tiles[cell] & 63 == letter
                self.start_count = count
                letters &= letters - 1

    def _start_paths(self) -> None:
        """Fill level 0 with empty paths, each with one move: up and left, onto its first cell."""
        count = min(WIDTH, self.start_count - self.started)
        for index in range(count):
            self.paths[4 * index + 1] = self.starts[self.started + index] - self.offsets[0]
            self.paths[4 * index + 3] = 1
        self.started += count
        self.heads[0], self.tails[0] = 0, 4 * count
        self.finished = count == 0

    def _grow(self, level: int) -> int:
        """Fill the next level with paths one tile longer, and return how many."""
        head, end = self.heads[level], self.tails[level]
        start = tail = 4 * WIDTH * (level + 1)
        full = start + 4 * WIDTH
        while head < end and tail < full:
            parent, moves = head, self.paths[head + 3]
            direction = bits.lowest(moves)
            moves &= moves - 1
            self.paths[parent + 3] = moves
            head += 4 * (moves == 0)

            cell = self.paths[parent + 1] + self.offsets[direction]
            tile = self.tiles[cell]
            node = self._child(self.paths[parent], tile)
            if tile > 63:
                node = self._follow(node, tile >> 8)
                if not node:
                    continue
            self.paths[tail], self.paths[tail + 1] = node, cell
            self.paths[tail + 2], self.paths[tail + 3] = parent, direction
            tail += 4
        self.heads[level], self.heads[level + 1], self.tails[level + 1] = head, start, tail
        return (tail - start) // 4

    def _sift(self, level: int) -> None:
        """Note the words among a level's new paths, and keep the paths that can go on."""
        tail = self.heads[level]
        count = 0
        for path in range(tail, self.tails[level], 4):
            self.promising[count] = path
            count += self.live[self.paths[path]] & self.around[self.paths[path + 1]] != 0
        for index in range(count):
            path = self.promising[index]
            node, cell, parent = self.paths[path], self.paths[path + 1], self.paths[path + 2]
            live = self.live[node] * self._is_unused(cell, parent, level)
            if live >> 63:
                self._find(path, level)
            way_back = (128 >> self.paths[path + 3]) * (level > 1)
            moves = self._moves(cell, live & ~WORD) & ~way_back
            self.paths[tail], self.paths[tail + 1] = node, cell
            self.paths[tail + 2], self.paths[tail + 3] = parent, moves
            tail += 4 * (moves != 0)
        self.tails[level] = tail

    def _child(self, node: int, tile: int) -> int:
        """The node after a tile's first letter, which must be one of `node`'s."""
        bit = 1
        bit <<= tile & 63
        return self.first[node] + bits.count(self.letters[node] & (bit - 1))

    def _follow(self, node: int, rest: int) -> int:
        """The node after the rest of a long tile, or 0 if no word goes on that way."""
        while rest:
            if not self.letters[node] >> (rest & 63) & 1:
                return 0
            node = self._child(node, rest)
            rest >>= 8
        return node

    def _is_unused(self, cell: int, parent: int, length: int) -> int:
        """Whether a path ends on a fresh cell. No path takes the way back, so two are skipped."""
        unused, earlier = 1, self.paths[parent + 2]
        for _ in range(length - 3):
            earlier = self.paths[earlier + 2]
            unused &= self.paths[earlier + 1] != cell
        return unused

    def _moves(self, cell: int, letters: int) -> int:
        """A bit for each of `offsets` that leads to one of `letters`."""
        above, below = cell - self.stride, cell + self.stride
        return (
            self._three(above, letters)
            + 32 * self._three(below, letters)
            + 8 * (self._holds(cell - 1, letters) + 2 * self._holds(cell + 1, letters))
        )

    def _three(self, cell: int, letters: int) -> int:
        right = self._holds(cell, letters) + 2 * self._holds(cell + 1, letters)
        return self._holds(cell - 1, letters) + 2 * right

    def _holds(self, cell: int, letters: int) -> int:
        return letters >> (self.tiles[cell] & 63) & 1

    def _find(self, path: int, length: int) -> None:
        node = self.paths[path]
        if node >= self.shortest:
            self.found_nodes[self.found], self.found_lengths[self.found] = node, length
            self.found += 1
        if not self.every_path:
            # A word that takes every tile leaves nothing longer to look for.
            self._strike(node, self.live[node] if length == self.usable else WORD)
        for step in range(length - 1, -1, -1):
            cell, path = self.paths[path + 1], self.paths[path + 2]
            unbordered = cell - self.stride - 2 * (cell // self.stride) + 1
            self.found_cells[self.found_cell_count + step] = unbordered
            if not self.every_path:
                self._prune(self.paths[path], self.tiles[cell])
        self.found_cell_count += length * (node >= self.shortest)

    def _prune(self, node: int, tile: int) -> None:
        """Strike the branch that `tile` leads down, if it has no words left."""
        child, one = self._child(node, tile), 1
        if tile > 255:
            self._prune(child, tile >> 8)
        if not self.live[child]:
            self._strike(node, one << (tile & 63))

    def _strike(self, node: int, dead: int) -> None:
        if self.live[node] == self.letters[node]:
            self.struck[self.struck_count] = node
            self.struck_count += 1
        self.live[node] &= ~dead
