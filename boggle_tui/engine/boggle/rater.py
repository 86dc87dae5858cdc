"""How many words and points a board holds, without listing them."""

from __future__ import annotations

from array import array
from collections.abc import Sequence
from typing import NamedTuple

from boggle_tui.engine.boggle.board import BLOCK, Board, BoardError
from boggle_tui.engine.boggle.codes import Faces
from boggle_tui.engine.boggle.scorer import CLASSIC, Scoring
from boggle_tui.engine.boggle.scratch import Scratch
from boggle_tui.engine.boggle.solver import Solver
from boggle_tui.engine.boggle.stack_loops import fits, tiles_at
from boggle_tui.engine.boggle.tally_loops import Tally, pack_nodes
from boggle_tui.engine.lexicon import Lexicon, as_lexicon
from boggle_tui.engine.spelling import characters, spell_cells
from boggle_tui.engine.trie import GAP, Trie


class Rating(NamedTuple):
    words: int
    points: int


class Rater:
    """Rates boards against one word list. Threads may share it, and then run at once."""

    def __init__(
        self, trie: Trie | Lexicon, min_length: int = 3, scoring: Scoring = CLASSIC
    ) -> None:
        trie = as_lexicon(trie).trie
        self.trie, self.min_length, self.scoring = trie, min_length, scoring
        self._faces = Faces(trie)
        tiles = ["QU" if letter == "Q" else letter for letter in trie.alphabet.ljust(GAP + 1)]
        self._letter_faces = array("I", map(self._faces.__getitem__, tiles))
        points = array("q", map(scoring.for_length, range(trie.longest + 1)))
        packed = pack_nodes(trie.letters, trie.first)
        self._scratch = Scratch(lambda: Tally(trie, packed, points, min_length))
        self._solver = Solver(trie)

    def rate(self, board: Board) -> Rating:
        tiles = array("I", map(self._faces.__getitem__, board.tiles))
        totals, uncounted = self._tally(tiles, board.rows, board.columns)
        return self._solve(board) if uncounted else Rating(*totals)

    def rate_many(self, letters: str, rows: int, columns: int) -> Sequence[int]:
        """Words, points, words, points… for boards written end to end, a letter to a tile."""
        cells, letters = rows * columns, spell_cells(letters)
        if not all(tile.isalpha() or tile == BLOCK for tile in characters(letters)):
            raise BoardError(f"a tile is a letter, or {BLOCK} for a blocked cell")
        if min(rows, columns) < 1 or len(letters) % cells:
            raise BoardError(f"the letters do not make whole boards of {rows} by {columns}")
        tiles = tiles_at(self.trie.encode(letters), self._letter_faces)
        totals, uncounted = self._tally(tiles, rows, columns)
        for index in uncounted:
            board = Board.of(letters[index * cells : (index + 1) * cells], columns)
            totals[2 * index], totals[2 * index + 1] = self._solve(board)
        return totals

    def _tally(
        self, tiles: array[int], rows: int, columns: int
    ) -> tuple[array[int], Sequence[int]]:
        """The boards' totals, and the numbers of the boards that were too much for the tally."""
        boards = len(tiles) // (rows * columns)
        totals = array("q", [0, 0]) * boards
        if not fits(rows, columns):
            return totals, range(boards)
        tally = self._scratch.take()
        uncounted = tally.count(tiles, rows, columns, totals)
        self._scratch.give_back(tally)
        return totals, uncounted

    def _solve(self, board: Board) -> Rating:
        solution = self._solver.solve(board, self.min_length)
        return Rating(len(solution), sum(map(self.scoring.for_length, solution.word_lengths())))
