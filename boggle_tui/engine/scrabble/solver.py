"""Every play, or the best ones, for a rack on a board."""

from collections.abc import Iterator
from functools import lru_cache
from struct import Struct
from threading import Lock

from boggle_tui.engine.errors import GameError
from boggle_tui.engine.lexicon import Lexicon, as_lexicon
from boggle_tui.engine.scrabble.board import Board, Layout, Square
from boggle_tui.engine.scrabble.moves import Play
from boggle_tui.engine.scrabble.search import codes
from boggle_tui.engine.scrabble.search.anagrams import Anagrams
from boggle_tui.engine.scrabble.search.finds import Find, Finds
from boggle_tui.engine.scrabble.search.grid import Grid
from boggle_tui.engine.scrabble.search.plays import Search
from boggle_tui.engine.scrabble.search.racks import LeaveValues, Rack
from boggle_tui.engine.scrabble.tiles import TileSet
from boggle_tui.engine.trie import Trie

_FIND = Struct("6q")
_NO_LEAVES = LeaveValues()
_indexing = Lock()
_anagrams = lru_cache(maxsize=2)(Anagrams)
_codebook = lru_cache(maxsize=8)(codes.Codebook)


class Solver:
    """Works on the board last given to `load`. Each thread needs a solver of its own.

    The first solver for a word list builds its index, which later ones share. No play makes a
    `banned` word, along its line or across it.
    """

    def __init__(
        self, trie: Trie | Lexicon, tiles: TileSet, banned: frozenset[str] = frozenset()
    ) -> None:
        trie = as_lexicon(trie).trie
        with _indexing:
            anagrams = _anagrams(trie, frozenset(banned))
        self.tiles = tiles
        self.book = _codebook(trie.alphabet, tiles)
        self.grid = Grid(anagrams, self.book.values)
        self.rack = Rack(self.book.values, tiles.bingo_bonus)
        self.search = Search(anagrams, self.grid, self.rack, self.book.letters)
        self.board: Board | None = None
        self._layout: Layout | None = None

    def load(self, board: Board) -> None:
        self.board = None
        if board.layout is not self._layout:
            self.grid.set_layout(board.layout)
            self._layout = board.layout
        self.grid.load(self.book.encode_cells(board.cells))
        self.board = board

    def best(self, rack: str, count: int = 1) -> list[Play]:
        """The top scores. Ties go to the alphabetically first word, and then in reading order."""
        plays = list(map(self.play, self._search(rack, count).ranked())) if count else []
        if len(plays) > 1:
            plays.sort(key=lambda play: (-play.score, self.tiles.upper(play.word), play))
        return plays[:count]

    def plays(self, rack: str) -> "Plays":
        """Every play. On an empty board that is the same both ways, only those across."""
        return Plays(self, self._search(rack, 0).packed())

    def _search(self, rack: str, wanted: int) -> Finds:
        if self.board is None:
            raise GameError("load a board before asking for plays")
        self.rack.load(self.book.encode_rack(self.tiles.upper(rack)), _NO_LEAVES, 0)
        return self.search.run(wanted)

    def play(self, find: Find) -> Play:
        """Spell out what `search` found."""
        _, score, start, word, blanks, _ = find
        whole, laid = self.grid.spell(start, word, blanks)
        down = start >= codes.DOWN
        line, place = divmod(start % codes.DOWN, codes.LINE)
        square = Square(place - 1, line - 1) if down else Square(line - 1, place - 1)
        return Play(
            square, down, self.book.decode_cells(whole), self.book.decode_cells(laid), score
        )


class Plays:
    """Scored plays, each spelled out only when it is read. Read them before the next `load`."""

    def __init__(self, solver: Solver, packed: bytes) -> None:
        self._solver, self._board, self._packed = solver, solver.board, packed

    def __len__(self) -> int:
        return len(self._packed) // _FIND.size

    def __iter__(self) -> Iterator[Play]:
        return map(self._play, _FIND.iter_unpack(self._packed))

    def nearest(self, score: int) -> Iterator[Play]:
        """The plays in order of how near they come to `score`."""
        finds = sorted(_FIND.iter_unpack(self._packed), key=lambda find: abs(find[1] - score))
        return map(self._play, finds)

    def _play(self, find: Find) -> Play:
        if self._solver.board is not self._board:
            raise GameError("read the plays before loading another board")
        return self._solver.play(find)
