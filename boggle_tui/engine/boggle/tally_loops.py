"""Counts the words and points on boards, a great many boards a second.

Depth-first search loses its time to mispredicted branches. This search is breadth first. Each of
its steps is a small loop over many paths, with no branch that depends on the letters. Such loops
run best when they are long, so small boards are stacked and searched together.
"""

from __future__ import annotations

from array import array

from boggle_tui.engine import bits, gil, nodes
from boggle_tui.engine.bits import table
from boggle_tui.engine.boggle import codes, search_loops
from boggle_tui.engine.boggle.scratch import zeros
from boggle_tui.engine.boggle.stack_loops import Stack
from boggle_tui.engine.trie import Trie

# Where the paths from all of a stack's tiles do not fit, the tally starts from fewer at once.
FEWEST_STARTS = 16
# Stamps have 16 bits, and a stack needs one for each of its boards.
LAST_STAMP = (1 << 16) - codes.STACK_TILES
# The paths are sifted in batches, with a bit of a mask for each.
BATCH = 64
# Where a path ends when no word takes all of a long tile. Cell 0 has no letters around it.
DEAD_END = 0


class Tally(Stack):
    """Scratch memory for one count at a time.

    Path `n` is path `parents[n]` with the cell `ends[n]` added, and it spells `path_nodes[n]`.
    Path 0 is the empty one. `_search` checks that every batch has room to grow.

    A word counts once on a board: `counted_on[node]` has the stamp of the last board that had it.
    """

    def __init__(self, trie: Trie, points: array[int], min_length: int) -> None:
        """`points` has the score for each length of word, up to the trie's longest."""
        super().__init__()
        self.letters, self.first, self.starts = trie.letters, trie.first, trie.starts
        self.points, self.min_length = points, max(0, min(min_length, trie.longest + 1))
        self.counted_on = zeros("H", len(self.letters))
        self.next_stamp = 1
        self.parents, self.ends = table(codes.TALLY_PATHS), table(codes.TALLY_PATHS)
        self.path_nodes = table(codes.TALLY_PATHS)

    def count(self, tiles: array[int], rows: int, columns: int, totals: array[int]) -> list[int]:
        """Write each board's words and points to `totals`, and list those with too many paths.

        `tiles` has the boards end to end, packed by `Faces`. Their size must be one that `fits`.
        """
        if (rows, columns) != (self.rows, self.columns):
            self.set_shape(rows, columns)
        self.totals, size = totals, rows * columns
        boards, too_rich = len(tiles) // size, list[int]()
        state = gil.release()
        self.first_board = 0
        while self.first_board < boards:
            stacked = min(self.height, boards - self.first_board)
            self.fill(tiles, self.first_board * size, stacked * size)
            if not self._count_stack(stacked):
                gil.acquire(state)
                too_rich += range(self.first_board, self.first_board + stacked)
                state = gil.release()
            self.first_board += stacked
        gil.acquire(state)
        return too_rich

    def _count_stack(self, stacked: int) -> bool:
        tile_count = stacked * self.rows * self.columns
        start, starts = 0, min(tile_count, codes.STACK_TILES)
        self._reset_totals(stacked)
        while start < tile_count:
            if self._search(start, min(start + starts, tile_count)):
                start += starts
            elif starts > FEWEST_STARTS:
                starts, start = starts // 4, 0
                self._reset_totals(stacked)
            else:
                return False
        return True

    def _reset_totals(self, stacked: int) -> None:
        """Begin the stack's totals again, with stamps that no word has yet."""
        for at in range(2 * self.first_board, 2 * (self.first_board + stacked)):
            self.totals[at] = 0
        self.stamp = self.next_stamp
        if self.stamp > LAST_STAMP:
            self.stamp = 1
            for node in range(len(self.counted_on)):
                self.counted_on[node] = 0
        self.next_stamp = self.stamp + stacked

    def _search(self, first_tile: int, end_tile: int) -> bool:
        """Count the words that begin on these tiles, and say whether their paths had room."""
        self.path_count = batch = length = 1
        for tile in range(first_tile, end_tile):
            cell = self.cells[tile]
            self.parents[self.path_count], self.ends[self.path_count] = 0, cell
            self.path_count += self.letters[nodes.ROOT] & self.letter_bits[cell] != 0
        while batch < self.path_count:
            end = self.path_count
            self._find_nodes(batch, end)
            while batch < end:
                if self.path_count > codes.TALLY_PATHS - BATCH * codes.DIRECTIONS:
                    return False
                batch_end = min(batch + BATCH, end)
                self._sift(batch, batch_end)
                self._add_up(batch, length)
                self._extend(batch, length)
                batch = batch_end
            length += 1
        return True

    def _find_nodes(self, start: int, end: int) -> None:
        letters, first = self.letters, self.first
        for path in range(start, end):
            cell, node = self.ends[path], self.path_nodes[self.parents[path]]
            node = nodes.child(letters[node], first[node], self.letter_bits[cell])
            if self.tiles[cell] > codes.LETTER_MASK:
                node = search_loops.finish_tile(letters, first, node, self.tiles[cell])
                if node == nodes.ROOT:
                    self.ends[path] = DEAD_END
            self.path_nodes[path] = node

    def _sift(self, batch: int, end: int) -> None:
        """Mark the paths that spell words, and those that may grow. The first has the lowest bit.

        The nodes lie far apart in memory. In a short loop that writes nothing, the reads overlap.
        """
        spelling = growing = 0
        for path in range(end - 1, batch - 1, -1):
            letters = self.letters[self.path_nodes[path]]
            spelling = 2 * spelling + nodes.ends_word(letters)
            growing = 2 * growing + (letters & self.around[self.ends[path]] != 0)
        self.spelling, self.growing = spelling, growing

    def _add_up(self, batch: int, length: int) -> None:
        """The paths of one length are in the order of their boards, so one stamp is enough."""
        left, first_stamp = self.spelling, self.stamp
        first_board, min_length = self.first_board, self.min_length
        while left:
            path = batch + bits.lowest(left)
            left &= left - 1
            node, board = self.path_nodes[path], self.board_of[self.ends[path]]
            # With a long tile, a word has more letters than its path has cells.
            letters = length
            while node >= self.starts[letters + 1]:
                letters += 1
            if letters >= min_length:
                stamp = first_stamp + board
                is_new = self.counted_on[node] != stamp
                self.counted_on[node] = stamp
                at = 2 * (first_board + board)
                self.totals[at] += is_new
                self.totals[at + 1] += is_new * self.points[letters]

    def _extend(self, batch: int, length: int) -> None:
        """Add the paths that are one tile longer than those of the batch."""
        left, count = self.growing, self.path_count
        while left:
            path = batch + bits.lowest(left)
            left &= left - 1
            cell, letters = self.ends[path], self.letters[self.path_nodes[path]]
            moves = self._moves(cell, letters)
            if self.halves > 1:
                moves |= self._moves(codes.STACK_CELLS + cell, letters >> codes.HALF_BITS)
            moves &= ~self._moves_back(path, length)
            # All eight are written, which needs no branch, and only the real ones are counted.
            for step in range(codes.DIRECTIONS):
                self.ends[count + step] = cell + self.steps[moves * codes.DIRECTIONS + step]
            for step in range(codes.DIRECTIONS):
                self.parents[count + step] = path
            count += bits.count(moves)
        self.path_count = count

    def _moves(self, cell: int, letters: int) -> int:
        """The directions in which a tile begins with one of `letters`."""
        moves = 0
        for direction in range(codes.DIRECTIONS):
            matches = letters & self.beside[cell * codes.DIRECTIONS + direction] != 0
            moves |= self.direction_bits[direction] & -matches
        return moves

    def _moves_back(self, path: int, length: int) -> int:
        """The directions that lead from a path's last cell onto one that it has used."""
        moves, origin = 0, codes.STACK_CELLS - self.ends[path]
        for _ in range(length - 1):
            path = self.parents[path]
            moves |= self.direction_to[origin + self.ends[path]]
        return moves
