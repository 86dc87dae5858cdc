"""Solve with each pairing of grid and dictionary structure, and write the four results files.

The simple grid is a two-dimensional array; the advanced one is cells linked to their neighbours.
The simple dictionary is an array of strings; the advanced one is a trie.
"""

import argparse
from pathlib import Path

from boggle_tui.cli.options import completes_files
from boggle_tui.cli.program import note
from boggle_tui.cli.wordsearch.searching import Job, add_job, chosen_job
from boggle_tui.engine.wordsearch.solver import PAIRINGS, Costs, Pairing, Solution
from boggle_tui.formats.text import plural
from boggle_tui.formats.wordsearch.report import report, report_name
from boggle_tui.storage import files

EXAMPLE = "wordsearch compare --grid puzzle.txt --dictionary words.txt --out results"

_BRIEF = 0.005
_REPEATS = 20


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_job(parser)
    text = "the folder for the results files (default: here)"
    completes_files(parser.add_argument("--out", type=Path, default=".", metavar="DIR", help=text))


def run(args: argparse.Namespace) -> None:
    from boggle_tui.cli.wordsearch.chart import show_costs

    job = chosen_job(args)
    costs: dict[Pairing, Costs] = {}
    try:
        # The trie goes first, so that Ctrl-C during a slow pairing keeps the quick ones.
        for pairing in sorted(PAIRINGS, key=lambda pairing: pairing.dictionary == "simple"):
            solution = _steadiest(job, pairing)
            files.write_bytes(args.out / report_name(pairing), "".join(report(solution)).encode())
            costs[pairing] = solution.costs
    finally:
        if costs:
            found = f"{len(solution.matched):,} of {plural(len(job.words), 'word')} found"
            show_costs(f"{len(job.rows)}×{len(job.rows[0])} grid, {found}", costs)
            note(f"wrote {plural(len(costs), 'results file')} to {args.out.resolve()}")


def _steadiest(job: Job, pairing: Pairing) -> Solution:
    """A run of microseconds mostly measures cold caches, so the best of several stands for it."""
    first = job.solve(pairing)
    more = [job.solve(pairing) for _ in range(_REPEATS if first.costs.seconds < _BRIEF else 0)]
    return min([first, *more], key=lambda solution: solution.costs.seconds)
