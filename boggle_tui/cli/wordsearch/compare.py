"""Solve with each pairing of grid and dictionary structure, and write the four results files.

The simple grid is a two-dimensional array; the advanced one is cells linked to their neighbours.
The simple dictionary is an array of strings; the advanced one is a trie.
"""

import argparse
import sys
from collections.abc import Callable
from functools import partial
from itertools import product
from pathlib import Path
from random import Random
from typing import TypeVar

from boggle_tui.cli.options import add_file, add_seed, grid_size, whole_number
from boggle_tui.cli.program import note
from boggle_tui.cli.progress import progress
from boggle_tui.cli.wordsearch.measuring import measure_memory, repeat, run_once
from boggle_tui.cli.wordsearch.searching import add_search_options, chosen_search
from boggle_tui.engine.trie import MAX_WORDS
from boggle_tui.engine.wordsearch.solver import PAIRINGS
from boggle_tui.formats.errors import located
from boggle_tui.formats.text import plural
from boggle_tui.formats.wordsearch.comparison import Comparison, format_csv
from boggle_tui.formats.wordsearch.report import report, report_name
from boggle_tui.storage import files, named_lists
from boggle_tui.storage.wordsearch.inputs import load_words

EXAMPLE = """wordsearch compare --grid puzzle.txt --dictionary words.txt --out results
  wordsearch compare --sweep --sizes 10,100,1000 --csv sweep.csv"""

_Item = TypeVar("_Item")
_SIZES = [(10, 10), (30, 30), (100, 100)]
_WORD_COUNTS = [10, 100, 1_000, 10_000]
_TIME_LIMIT = 2
_LARGEST_SIDE = 2_500


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_search_options(parser)
    text = "the folder for the results files (default: here)"
    add_file(parser, "--out", type=Path, metavar="DIR", help=text)
    text = "also write the figures as CSV (- prints them in place of the chart)"
    add_file(parser, "--csv", metavar="FILE", help=text)
    sweep = parser.add_argument_group("sweeping over sizes")
    text = f"time random grids against samples of --dictionary (default: {named_lists.BUNDLED})"
    sweep.add_argument("--sweep", action="store_true", help=text)
    sizes, counts = _several(grid_size(_LARGEST_SIDE)), _several(whole_number(1, MAX_WORDS))
    sweep.add_argument("--sizes", type=sizes, metavar="N,RxC,...", help="default: 10,30,100")
    text = "default: 10,100,1000,10000"
    sweep.add_argument("--word-counts", type=counts, metavar="N,...", help=text)
    text = f"give up on a pairing that takes longer (default: {_TIME_LIMIT})"
    sweep.add_argument("--time-limit", type=whole_number(1, 86_400), metavar="SECONDS", help=text)
    add_seed(parser)


def run(args: argparse.Namespace) -> None:
    if not (args.sweep or args.sizes or args.word_counts):
        if args.time_limit or args.seed is not None:
            args.parser.error("--time-limit and --seed go with --sweep")
        _compare(args)
    elif args.grid or args.puzzle or args.out:
        args.parser.error("a sweep makes its own grids, and takes no --grid, --puzzle or --out")
    else:
        _sweep(args)


def _compare(args: argparse.Namespace) -> None:
    from boggle_tui.cli.wordsearch.chart import show_costs

    job, folder = chosen_search(args), args.out or Path()
    with located(job.source):
        comparison = measure_memory(job.rows, job.words)
    try:
        # The trie goes first, so that Ctrl-C during a slow pairing keeps the quick ones.
        for pairing in sorted(PAIRINGS, key=lambda pairing: pairing.dictionary == "simple"):
            # A first run of microseconds mostly measures cold caches, so its report is redone.
            solution = job.solve(pairing)
            solution = job.solve(pairing) if solution.costs.seconds < 0.005 else solution
            files.write_bytes(folder / report_name(pairing), "".join(report(solution)).encode())
            comparison.runs[pairing] = [solution.costs]
    finally:
        if comparison.runs:
            repeat(comparison, job.rows, job.words, job.every)
            found = f"{len(solution.matched):,} of {plural(len(job.words), 'word')} found"
            title = f"{comparison.rows}×{comparison.columns} grid, {found}"
            _finish([comparison], args.csv, partial(show_costs, title, comparison))
            note(f"wrote {plural(len(comparison.runs), 'results file')} to {folder.resolve()}")


def _sweep(args: argparse.Namespace) -> None:
    from boggle_tui.cli.wordsearch.chart import show_sweep

    source, limit = args.dictionary or named_lists.BUNDLED, args.time_limit or _TIME_LIMIT
    words, _ = load_words(source, fold=args.fold_accents)
    rng, letters = Random(args.seed), "".join(words)
    counts = sorted({min(count, len(words)) for count in args.word_counts or _WORD_COUNTS})
    samples = [sorted(rng.sample(words, count)) for count in counts]
    sizes = args.sizes or _SIZES
    grids = [["".join(rng.choices(letters, k=width)) for _ in range(high)] for high, width in sizes]
    done: list[Comparison] = []
    try:
        with progress("Sweeping", len(grids) * len(samples)) as advance, located(source):
            for rows, sample in product(grids, samples):
                comparison = measure_memory(rows, sample)
                for pairing in PAIRINGS:
                    advance(len(done))
                    if costs := run_once(rows, sample, pairing, args.all, limit):
                        comparison.runs[pairing] = [costs]
                repeat(comparison, rows, sample, args.all)
                done.append(comparison)
    finally:
        if done:
            _finish(done, args.csv, partial(show_sweep, done, limit))


def _finish(comparisons: list[Comparison], csv: str | None, show: Callable[[], None]) -> None:
    if csv == files.STDIN:
        sys.stdout.write(format_csv(comparisons))
        return
    show()
    if csv:
        files.write_bytes(Path(csv), format_csv(comparisons).encode())
        note(f"wrote {csv}")


def _several(parse: Callable[[str], _Item]) -> Callable[[str], list[_Item]]:
    return lambda text: [parse(part.strip()) for part in text.split(",")]
