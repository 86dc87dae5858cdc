"""Find the highest-scoring play for each case: a size N, N rows of the board, and a tray.

An empty square is its word multiplier and its letter multiplier, with a dot for 1, such as `3.`
or `.2`. A tile is a lower-case letter. A blank is upper case on the board, and * in the tray."""

import argparse
from itertools import chain

from boggle_tui.cli.options import add_dictionary, add_input
from boggle_tui.cli.scrabble.options import Choices, add_tiles
from boggle_tui.engine.scrabble.solver import Solver
from boggle_tui.formats.errors import located
from boggle_tui.formats.scrabble.console import format_answer, read_cases
from boggle_tui.formats.scrabble.lines import split_lines
from boggle_tui.formats.scrabble.setup import Setup
from boggle_tui.storage import files

EXAMPLE = r"printf '3\n.. .. 2.\n a  t ..\n.. .. ..\nse*\n' | scrabble solve"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_input(parser, "the cases")
    add_dictionary(parser)
    add_tiles(parser)


def run(args: argparse.Namespace) -> None:
    choices = Choices(args)
    tiles = choices.overrides.tiles_for(Setup())
    solver = Solver(choices.trie(), tiles)
    batches = files.read_batches(args.file)
    lines = chain.from_iterable(split_lines(text, first) for first, text in batches)
    with located(files.label(args.file)):
        for case in read_cases(lines, tiles):
            solver.load(case.board)
            play = next(iter(solver.best(case.rack)), None)
            print(format_answer(case, play, tiles), end="", flush=True)
