"""How many words and points a board holds, without listing them."""

from __future__ import annotations

from array import array
from collections.abc import Sequence
from typing import NamedTuple

from boggle_tui.engine.boggle.board import BLOCK, Board, BoardError
from boggle_tui.engine.boggle.codes import UNKNOWN, Faces
from boggle_tui.engine.boggle.scorer import CLASSIC, Scoring
from boggle_tui.engine.boggle.scratch import Scratch
from boggle_tui.engine.boggle.solver import Solver
from boggle_tui.engine.boggle.stack_loops import fits, tiles_at
from boggle_tui.engine.boggle.tally_loops import Tally
from boggle_tui.engine.lexicon import Lexicon, as_lexicon
from boggle_tui.engine.spelling import spell_cells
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
        self._scratch = Scratch(lambda: Tally(trie, points, min_length))
        self._solver = Solver(trie)

    def rate(self, board: Board) -> Rating:
        totals = array("q", [UNKNOWN, UNKNOWN])
        if fits(board.rows, board.columns):
            tiles = array("I", map(self._faces.__getitem__, board.tiles))
            self._tally(tiles, board.rows, board.columns, totals)
        return self._solve(board) if totals[0] == UNKNOWN else Rating(*totals)

    def rate_many(self, letters: str, rows: int, columns: int) -> Sequence[int]:
        """Words, points, words, points… for boards written end to end, a letter to a tile."""
        cells, letters = rows * columns, spell_cells(letters)
        if letters and not letters.replace(BLOCK, "A").isalpha():
            raise BoardError(f"a tile is a letter, or {BLOCK} for a blocked cell")
        if min(rows, columns) < 1 or len(letters) % cells:
            raise BoardError(f"the letters do not make whole boards of {rows} by {columns}")
        totals = array("q", [UNKNOWN]) * (len(letters) // cells * 2)
        if fits(rows, columns):
            self._tally(
                tiles_at(self.trie.encode(letters), self._letter_faces), rows, columns, totals
            )
        if UNKNOWN in totals:
            for index in range(len(totals) // 2):
                if totals[2 * index] == UNKNOWN:
                    board = Board.of(letters[index * cells : (index + 1) * cells], columns)
                    totals[2 * index], totals[2 * index + 1] = self._solve(board)
        return totals

    def _tally(self, tiles: array[int], rows: int, columns: int, totals: array[int]) -> None:
        tally = self._scratch.take()
        tally.count(tiles, rows, columns, totals)
        self._scratch.give_back(tally)

    def _solve(self, board: Board) -> Rating:
        solution = self._solver.solve(board, self.min_length)
        return Rating(len(solution), sum(map(self.scoring.for_length, solution.word_lengths())))
