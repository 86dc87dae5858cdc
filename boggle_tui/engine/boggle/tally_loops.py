"""Counts the words and points on boards, a great many boards a second.

Depth-first search loses its time to mispredicted branches. This search is breadth first, and makes
the paths one tile longer in three small loops, with no branch that depends on the letters. Such
loops run best when they are long, so small boards are stacked and searched together.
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
EMPTY_PATH = 0


def pack_nodes(letters: nodes.Numbers, first: nodes.Numbers) -> array[int]:
    """A trie's `letters`, with each node's `first` in place of the letters after the 32nd.

    A stack that has none of those letters then needs only one read of memory for each step.
    """
    packed = view = array("Q", [0]) * len(letters)
    for node in range(len(letters)):
        view[node] = letters[node] & nodes.WORD | bits.pair(first[node], bits.low(letters[node]))
    return packed


def _first_in(packed: int) -> int:
    return (packed & ~nodes.WORD) >> codes.HALF_BITS


class Tally(Stack):
    """Scratch memory for one count at a time.

    A step is a path's number with a cell in the bits below it. Taking `steps` makes the paths of
    the next length. Those that spell words go in `words`, and those that may grow are numbered.
    Path `n` was made by the step `paths[n]`, and `used[n]` is the map of its cells. Its node is in
    `path_letters[n]`, packed. In a wide stack it is not packed, and the rest is in `path_first[n]`.
    `_search` checks that the paths and words of a length have room, and `_find_steps` its steps.

    A word counts once on a board: `counted_on[node]` has the stamp of the last board that had it.
    """

    def __init__(self, trie: Trie, packed: array[int], points: array[int], min_length: int) -> None:
        """`packed` is from `pack_nodes`, and `points` has the score for each length of word."""
        super().__init__()
        self.letters, self.first, self.starts = trie.letters, trie.first, trie.starts
        self.packed, self.points = packed, points
        self.min_length = max(0, min(min_length, trie.longest + 1))
        self.counted_on = zeros("H", len(self.letters))
        self.next_stamp = 1
        self.steps, self.words = table(codes.TALLY_PATHS), table(codes.TALLY_PATHS)
        self.paths, self.used = table(codes.TALLY_PATHS), table(codes.TALLY_PATHS)
        self.path_letters, self.path_first = table(codes.TALLY_PATHS), table(codes.TALLY_PATHS)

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
        self.path_count, self.step_count, length = 1, 0, 1
        first_letters = self.letters[nodes.ROOT] if self.wide else self.packed[nodes.ROOT]
        self.path_letters[EMPTY_PATH] = first_letters
        self.path_first[EMPTY_PATH] = self.first[nodes.ROOT]
        for tile in range(first_tile, end_tile):
            cell = self.steps[self.step_count] = self.cells[tile]
            self.step_count += first_letters & self.letter_bits[cell] != 0
        while self.step_count:
            first_path = self.path_count
            if first_path + self.step_count > codes.TALLY_PATHS:
                return False
            self._take_steps()
            self._add_up(length)
            if not self._find_steps(first_path, length):
                return False
            length += 1
        return True

    def _take_steps(self) -> None:
        """Each result is written to both lists, and counted only in those where it belongs."""
        paths, words, wide = self.path_count, 0, self.wide
        letters_at = self.letters if wide else self.packed
        for index in range(self.step_count):
            step = self.steps[index]
            path, cell = step >> codes.CELL_BITS, step & codes.CELL_MASK
            first = self.path_first[path] if wide else _first_in(self.path_letters[path])
            node = nodes.child(self.path_letters[path], first, self.letter_bits[cell])
            if self.tiles[cell] > codes.LETTER_MASK:
                node = search_loops.finish_tile(self.letters, self.first, node, self.tiles[cell])
                if node == nodes.ROOT:
                    continue
            letters = letters_at[node]
            self.words[words] = bits.pair(node, cell)
            words += nodes.ends_word(letters)
            self.paths[paths], self.path_letters[paths] = step, letters
            if wide:
                self.path_first[paths] = self.first[node]
            paths += letters & self.around[cell] != 0
        self.path_count, self.word_count = paths, words

    def _add_up(self, length: int) -> None:
        """The words of one length are in the order of their boards, so one stamp is enough."""
        first_stamp = self.stamp
        first_board, min_length = self.first_board, self.min_length
        for index in range(self.word_count):
            node, board = bits.high(self.words[index]), self.board_of[bits.low(self.words[index])]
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

    def _find_steps(self, first_path: int, length: int) -> bool:
        """List the steps that the newest paths can take, and say whether they had room."""
        packed, count = self.packed, 0
        for path in range(first_path, self.path_count):
            if count > codes.TALLY_PATHS - codes.DIRECTIONS:
                return False
            cell, letters = self.paths[path] & codes.CELL_MASK, self.path_letters[path]
            moves = self._moves(cell, letters)
            if self.wide:
                moves |= self._moves(codes.STACK_CELLS + cell, letters >> codes.HALF_BITS)
            else:
                bits.prefetch(packed, _first_in(letters))
            if length < codes.MAP_WIDTH:
                moves &= ~self._moves_back_by_map(path, cell)
            else:
                moves &= ~self._moves_back(path, cell)
            # All eight are written, which needs no branch, and only the real ones are counted.
            in_place = path << codes.CELL_BITS | cell
            for nth in range(codes.DIRECTIONS):
                self.steps[count + nth] = in_place + self.offsets_in[moves * codes.DIRECTIONS + nth]
            count += bits.count(moves)
        self.step_count = count
        return True

    def _moves_back(self, path: int, cell: int) -> int:
        """The directions that lead from a path's last cell onto one that it has used."""
        moves, origin = 0, codes.STACK_CELLS - cell
        while path != EMPTY_PATH:
            moves |= self.direction_to[origin + (self.paths[path] & codes.CELL_MASK)]
            path = self.paths[path] >> codes.CELL_BITS
        return moves

    def _moves_back_by_map(self, path: int, cell: int) -> int:
        """The same without a walk, for a path too short to reach two cells that share a spot."""
        spot = self.spots[cell]
        used = self.used[path] = self.used[self.paths[path] >> codes.CELL_BITS] | bits.ONE << spot
        return self.moves_onto[bits.rotate(used, spot - codes.MAP_WIDTH - 1) & self.ring]

    def _moves(self, cell: int, letters: int) -> int:
        """The directions in which a tile begins with one of `letters`."""
        # Written out here, or Clang would branch on each direction to decide whether to read it.
        direction_bits = [1, 2, 4, 8, 16, 32, 64, 128]
        moves = 0
        for direction in range(codes.DIRECTIONS):
            matches = letters & self.beside[cell * codes.DIRECTIONS + direction] != 0
            moves |= direction_bits[direction] & -matches
        return moves
