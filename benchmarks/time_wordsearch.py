"""Word search: the four pairings as grid and dictionary grow, the whole command, and making."""

import re
import shlex
import time
from functools import partial
from string import ascii_uppercase

from benchmarks.timing import duration, heading, program, row
from boggle_tui.engine.wordsearch.solver import FASTEST, PAIRINGS, solve
from boggle_tui.storage.wordsearch.puzzles import new_puzzle

# The simple dictionary sits out when cells times words passes this.
PATIENCE = 200_000_000


def add_arguments(parser):
    parser.add_argument(
        "--wordsearch-peer",
        metavar="COMMAND",
        help="a solver to race; given GRID and WORDS files, it prints `column row WORD` lines",
    )


def run(bench, args):
    words = sorted(bench.trie)
    pairings(bench, words)
    commands(bench, words, args.wordsearch_peer)
    making(bench)


def random_rows(bench, side, letters):
    return ["".join(bench.rng.choices(letters, k=side)) for _ in range(side)]


def pairings(bench, words):
    names = [f"{grid} grid, {dictionary} dictionary" for grid, dictionary in PAIRINGS]
    heading("Grid", "Words", *names, "Cells visited", "Entries visited: simple, advanced")
    for side in [9, 100] if bench.quick else [9, 100, 1000]:
        rows = random_rows(bench, side, "".join(words))
        for count in [10, 100, 10_000, len(words)]:
            listed = sorted(bench.rng.sample(words, min(count, len(words))))
            too_slow = side * side * count > PATIENCE / (20 if bench.quick else 1)
            costs = {
                pairing: least_cost(bench, rows, listed, pairing)
                for pairing in PAIRINGS
                if not (too_slow and pairing.dictionary == "simple")
            }
            times = [
                f"{duration(costs[p].seconds)} ({duration(costs[p].solve_seconds)})"
                if p in costs
                else "not run"
                for p in PAIRINGS
            ]
            entries = [f"{costs[p].entries_visited:,}" if p in costs else "–" for p in PAIRINGS[:2]]
            cells = f"{costs[FASTEST].cells_visited:,}"
            row(f"{side}x{side}", f"{len(listed):,}", *times, cells, "; ".join(entries))


def least_cost(bench, rows, words, pairing):
    runs = []
    while len(runs) < 200 and sum(costs.seconds for costs in runs) < (0.01 if bench.quick else 0.5):
        runs.append(solve(rows, words, pairing, clock=time.process_time).costs)
    return min(runs, key=lambda costs: costs.seconds)


def commands(bench, words, peer):
    heading("Whole process", "Time", "Memory", *(["Peer", "Its memory", "Ratio"] if peer else []))
    grid = bench.scratch / "grid.txt"
    ours = [program("wordsearch"), "solve", "--grid", grid, "--dictionary", bench.words]
    even, natural = ("even letters", ascii_uppercase), ("the list's letters", "".join(words))
    cases = [(15, natural), (1000, even), (1000, natural), (2500, natural)]
    for side, (kind, letters) in cases[: 2 if bench.quick else None]:
        rows = random_rows(bench, side, letters)
        grid.write_text(f"{side}\n" + "".join(" ".join(line) + "\n" for line in rows), "utf-8")
        done = bench.process(ours, repeats=5)
        cells = [duration(done.seconds), f"{done.megabytes:.0f} MB"]
        if peer:
            rival = bench.process([*shlex.split(peer), grid, bench.words], repeats=5)
            if matches(rival.output) != matches(done.output):
                raise SystemExit("the peer found different words")
            cells += [duration(rival.seconds), f"{rival.megabytes:.0f} MB"]
            cells += [f"{rival.seconds / done.seconds:.1f}"]
        row(f"solve {side}x{side}, {kind}", *cells)


def matches(output):
    return sorted(re.findall(rb"(?m)^\d+ \d+ \S+", output))


def making(bench):
    heading("Making", "Time")
    themed = partial(new_puzzle, bench.rng, "ocean")
    row("A theme at 12x12, as a call", duration(bench.call(themed)))
    for options in ["--theme ocean", "--count 14", "--count 200", "--size 200 --count 2000"]:
        if not (bench.quick and "2000" in options):
            done = bench.process([program("wordsearch"), "make", *options.split()])
            row(f"`wordsearch make {options}`", duration(done.seconds))
