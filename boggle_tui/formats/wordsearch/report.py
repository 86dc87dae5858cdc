"""The results of a search."""

from collections.abc import Iterator

from boggle_tui.engine.wordsearch.solver import Pairing, Solution


def report(solution: Solution) -> Iterator[str]:
    """The text in pieces, since it can run to millions of lines."""
    yield f"NUMBER_OF_WORDS_MATCHED {len(solution.matched)}\n\nWORDS_MATCHED_IN_GRID\n"
    for batch in solution.batches():
        yield "".join([f"{column} {row} {word}\n" for row, column, word, _ in batch])
    yield "\n".join(["", "WORDS_UNMATCHED_IN_GRID", *solution.unmatched, ""])
    costs = solution.costs
    yield (
        f"\nNUMBER_OF_GRID_CELLS_VISITED {costs.cells_visited}\n"
        f"\nNUMBER_OF_DICTIONARY_ENTRIES_VISITED {costs.entries_visited}\n"
        f"\nTIME_TO_POPULATE_GRID_STRUCTURE {costs.grid_seconds:.6f}\n"
        f"\nTIME_TO_SOLVE_PUZZLE {costs.solve_seconds:.6f}\n"
    )


def report_name(pairing: Pairing) -> str:
    return f"results_{pairing.grid}_puzzle_{pairing.dictionary}_dictionary.txt"
