"""Counts the words and points on small boards, a great many boards a second.

Depth-first search loses its time to mispredicted branches, so this keeps a queue of paths
instead, and moves the queue's ends by adding the result of a comparison. A set of cells is a
64-bit mask, and tiles come packed by `Faces`.
"""

from __future__ import annotations

from array import array

from boggle_tui.engine import bits, gil

# Steps allowed to a board. An 8x8 of dice letters takes some 6,000.
ROOM = 1 << 16


class Tally:
    """Scratch memory for one count at a time."""

    def __init__(self, letters: array[int], first: array[int], worth: array[int]) -> None:
        """`worth` has the points that each node would earn as a word."""
        self.letters = letters
        self.first = first
        self.unclaimed = worth[:]
        # Three numbers to a path: the cells it may step to, the cells it has used, and its node.
        self.queue = array("Q", [0]) * (3 * ROOM + 6)
        self.found = array("I", [0]) * (ROOM + 1)
        self.claimed = array("H", [0]) * ROOM
        self.earlier_letters = array("Q", [0]) * 64
        self.rest_of_tile = array("I", [0]) * 64
        # Four tables, each from a set of seven letters to the cells that begin with one of them.
        self.holding = array("Q", [0]) * (4 * 128)

    def count(
        self, boards: bytes, faces: array[int], neighbours: array[int], totals: array[int]
    ) -> None:
        """Write each board's words and points to `totals`, or -1 for one that needs more room.

        A board is a byte for each cell: the place of its tile in `faces`.
        """
        self.neighbours = neighbours
        state = gil.release()
        for board in range(len(totals) // 2):
            self._lay_out(boards, board * len(self.neighbours), faces)
            self._add_up(self._search(), totals, 2 * board)
        gil.acquire(state)

    def _lay_out(self, boards: bytes, start: int, faces: array[int]) -> None:
        for letter in range(28):
            self.holding[letter // 7 * 128 + (1 << letter % 7)] = 0
        one = 1
        for cell in range(len(self.neighbours)):
            tile = faces[boards[start + cell]]
            letter = tile & 63
            self.earlier_letters[cell] = (one << letter) - 1
            self.rest_of_tile[cell] = tile >> 8
            if letter < 28:
                self.holding[letter // 7 * 128 + (1 << letter % 7)] |= one << cell
        for table in range(0, 4 * 128, 128):
            for letter in range(7):
                half = 1 << letter
                cells = self.holding[table + half]
                for lower in range(half):
                    self.holding[table + half + lower] = self.holding[table + lower] | cells

    def _cells_holding(self, letters: int) -> int:
        return (
            self.holding[letters & 127]
            | self.holding[128 + (letters >> 7 & 127)]
            | self.holding[256 + (letters >> 14 & 127)]
            | self.holding[384 + (letters >> 21 & 127)]
        )

    def _search(self) -> int:
        """Put the node of every word's every path in `found`. Return how many, or -1."""
        steps = self._cells_holding(self.letters[0])
        self.queue[0], self.queue[1], self.queue[2] = steps, 0, 0
        head, tail, found = 0, 3 * (steps != 0), 0
        for _ in range(ROOM):
            if head == tail:
                return found
            steps, node = self.queue[head], self.queue[head + 2]
            cell = bits.lowest(steps)
            others = steps & (steps - 1)
            used = self.queue[head + 1] | (steps ^ others)
            self.queue[head] = others
            head += 3 * (others == 0)

            node = self.first[node] + bits.count(self.letters[node] & self.earlier_letters[cell])
            if self.rest_of_tile[cell]:
                node = self._follow(node, self.rest_of_tile[cell])
                if not node:
                    continue
            letters = self.letters[node]
            self.found[found] = node
            found += letters >> 63

            steps = self._cells_holding(letters) & self.neighbours[cell] & ~used
            self.queue[tail], self.queue[tail + 1], self.queue[tail + 2] = steps, used, node
            tail += 3 * (steps != 0)
        return -1

    def _follow(self, node: int, rest: int) -> int:
        """The node after the rest of a long tile, or 0 if no word goes on that way."""
        while rest:
            bit = 1
            bit <<= rest & 63
            if not self.letters[node] & bit:
                return 0
            node = self.first[node] + bits.count(self.letters[node] & (bit - 1))
            rest >>= 8
        return node

    def _add_up(self, found: int, totals: array[int], at: int) -> None:
        """A word counts once because its first path takes its points; then they are put back."""
        words = points = 0
        for index in range(found):
            worth = self.unclaimed[self.found[index]]
            self.unclaimed[self.found[index]] = 0
            self.claimed[index] = worth
            words += worth != 0
            points += worth
        for index in range(found):
            self.unclaimed[self.found[index]] |= self.claimed[index]
        totals[at], totals[at + 1] = words if found >= 0 else -1, points
