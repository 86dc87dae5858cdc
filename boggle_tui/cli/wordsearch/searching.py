"""What `solve` and `compare` share: their files, and a timed search that shows progress."""

import argparse
import time
from typing import NamedTuple

from boggle_tui.cli.options import add_dictionary, add_file
from boggle_tui.cli.program import note
from boggle_tui.cli.progress import progress
from boggle_tui.cli.wordsearch.notes import note_left_out, note_reading
from boggle_tui.engine.wordsearch.solver import Pairing, Solution, solve_spelled
from boggle_tui.formats.errors import located
from boggle_tui.formats.text import plural
from boggle_tui.storage import files
from boggle_tui.storage.wordsearch.inputs import (
    GRID_FILE,
    WORDS_FILE,
    load_puzzle_file,
    load_search,
)


class SearchJob(NamedTuple):
    rows: list[str]
    words: list[str]
    source: str
    every: bool

    def solve(self, pairing: Pairing) -> Solution:
        """Solve once, with a progress bar if that takes long."""
        label = f"{pairing.grid} grid, {pairing.dictionary} dictionary"
        with progress(label) as report, located(self.source):
            return solve_spelled(
                self.rows,
                self.words,
                pairing,
                every=self.every,
                clock=time.perf_counter,
                progress=report,
            )


def add_search_options(parser: argparse.ArgumentParser) -> None:
    text = f"rows of letters, or - for standard input (default: {GRID_FILE})"
    add_file(parser, "--grid", metavar="FILE", help=text)
    add_dictionary(parser, WORDS_FILE)
    parser.set_defaults(dictionary=None)
    text = "a grid and its words in one file, in either order"
    add_file(parser, "--puzzle", metavar="FILE", help=text)
    parser.add_argument("--all", action="store_true", help="list every occurrence of each word")


def chosen_search(args: argparse.Namespace) -> SearchJob:
    if args.puzzle and (args.grid or args.dictionary):
        args.parser.error("--puzzle takes the place of --grid and --dictionary")
    if args.grid == args.dictionary == files.STDIN:
        args.parser.error("only one of --grid and --dictionary can be standard input")
    words = args.puzzle or args.dictionary or WORDS_FILE
    if args.puzzle:
        search = load_puzzle_file(args.puzzle, fold=args.fold_accents)
    else:
        search = load_search(args.grid or GRID_FILE, words, fold=args.fold_accents)
    source = files.label(words)
    if search.skipped:
        note(f"{source}: skipped {plural(search.skipped, 'word')} with digits or punctuation")
    note_reading(source, search.listed)
    note_left_out(search.left_out)
    return SearchJob(search.rows, search.words, source, args.all)
