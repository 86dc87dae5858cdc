"""Finding words with any pairing of structures, and what it cost."""

from __future__ import annotations

from array import array
from collections.abc import Callable, Iterator, Sequence
from itertools import filterfalse, product
from typing import NamedTuple

from boggle_tui.engine.errors import LimitError
from boggle_tui.engine.trie_loops import COMPILED
from boggle_tui.engine.wordsearch.dictionaries import Dictionary, ListDictionary, TrieDictionary
from boggle_tui.engine.wordsearch.grids import ArrayGrid, Grid, LinkedGrid
from boggle_tui.engine.wordsearch.lines import DIRECTIONS, Match
from boggle_tui.engine.wordsearch.search import Search

GRIDS: dict[str, Callable[[Sequence[str]], Grid]] = {"simple": ArrayGrid, "advanced": LinkedGrid}
DICTIONARIES: dict[str, Callable[[Sequence[str]], Dictionary]] = {
    "simple": ListDictionary,
    "advanced": TrieDictionary,
}
MAX_MATCHES = 30_000_000
_VISITS_AT_A_TIME = 500_000 if COMPILED else 20_000


class Pairing(NamedTuple):
    grid: str
    dictionary: str


PAIRINGS = [Pairing(*names) for names in product(GRIDS, DICTIONARIES)]
FASTEST = Pairing("simple", "advanced")


class Costs(NamedTuple):
    cells_visited: int
    entries_visited: int
    grid_seconds: float
    dictionary_seconds: float
    solve_seconds: float

    @property
    def seconds(self) -> float:
        return self.grid_seconds + self.dictionary_seconds + self.solve_seconds


class Solution:
    """Iterate over it for the matches, in reading order."""

    def __init__(
        self, words: Sequence[str], found: dict[int, str], batches: list[array[int]], costs: Costs
    ) -> None:
        self.costs = costs
        self.matched = set(found.values())
        self._words, self._found, self._batches = words, found, batches

    @property
    def unmatched(self) -> list[str]:
        """In the dictionary's order."""
        return list(filterfalse(self.matched.__contains__, self._words))

    def __iter__(self) -> Iterator[Match]:
        for batch in self.batches():
            for row, column, word, direction in batch:
                yield Match(row, column, word, DIRECTIONS[direction])

    def batches(self) -> Iterator[list[tuple[int, int, str, int]]]:
        """The matches as bare tuples, some thousands at a time, for when there are millions."""
        for batch in self._batches:
            words = map(self._found.__getitem__, batch[2::4])
            yield sorted(zip(batch[::4], batch[1::4], words, batch[3::4], strict=True))


def solve(
    rows: Sequence[str],
    words: Sequence[str],
    pairing: Pairing = FASTEST,
    *,
    every: bool = False,
    clock: Callable[[], float] = lambda: 0.0,
    progress: Callable[[float], None] = lambda _: None,
) -> Solution:
    """Find each word at its first starting cell, or at `every` one.

    Rows and words are upper case, and no word repeats. `progress` hears what fraction is done;
    the time that it takes stays out of the costs.
    """
    started = clock()
    grid = GRIDS[pairing.grid](rows)
    grid_built = clock()
    dictionary = DICTIONARIES[pairing.dictionary](words)
    dictionary_built = clock()

    search = Search(grid, dictionary, every)
    cells = grid.height * grid.width
    batches, matches, solving = [], 0, 0.0
    while search.cells_done < cells:
        resumed = clock()
        batch = search.run(_VISITS_AT_A_TIME)
        solving += clock() - resumed
        if batch:
            batches.append(batch)
        if (matches := matches + len(batch) // 4) > MAX_MATCHES:
            raise LimitError(f"the words occur more than {MAX_MATCHES:,} times")
        progress(search.cells_done / cells)

    numbers = array("I", {number for batch in batches for number in batch[2::4]})
    found = dict(zip(numbers, dictionary.words_at(numbers), strict=True))
    times = grid_built - started, dictionary_built - grid_built, solving
    return Solution(words, found, batches, Costs(grid.visited, dictionary.visited, *times))
