"""Read one CGP position a line, and print its highest-scoring play as SCORE SQUARE WORD.

A square such as 8D starts a word across, and D8 a word down. Lower case is a blank.
A position with no play gives `0 pass`."""

import argparse
import sys
from collections.abc import Mapping

from boggle_tui.cli.options import add_dictionary, chosen_trie, whole_number
from boggle_tui.cli.scrabble.options import add_board, add_input, add_tiles
from boggle_tui.engine.errors import GameError
from boggle_tui.engine.scrabble.board import Layout
from boggle_tui.engine.scrabble.solver import Solver
from boggle_tui.formats.errors import FormatError
from boggle_tui.formats.scrabble.cgp import parse_cgp
from boggle_tui.storage import files
from boggle_tui.storage.scrabble.equipment import BOARDS, load_layout, load_tiles

EXAMPLE = "echo '15/15/15/15/15/15/15/7CAT5/15/15/15/15/15/15/15 AELNOQ?/ 0/10 0' | scrabble best"
MAX_TOP = 10_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_input(parser, "the positions")
    add_dictionary(parser)
    parser.add_argument(
        "--top",
        type=whole_number(1, MAX_TOP),
        default=1,
        metavar="N",
        help="print the N best plays, with an empty line after each position",
    )
    add_board(parser, default=None)
    add_tiles(parser)


def run(args: argparse.Namespace) -> None:
    boards = [args.board] if args.board else BOARDS
    layouts = {layout.size: layout for layout in map(load_layout, boards)}
    solver = Solver(chosen_trie(args), load_tiles(args.tiles))
    for first, text in files.read_batches(args.file):
        for number, line in enumerate(text.split("\n"), first):
            if line.lstrip()[:1] in ("", "#"):
                continue
            try:
                sys.stdout.write(_answer(solver, layouts, line, args.top))
            except GameError as error:
                raise FormatError(str(error), number, files.label(args.file)) from None
        sys.stdout.flush()


def _answer(solver: Solver, layouts: Mapping[int, Layout], line: str, top: int) -> str:
    position = parse_cgp(line, layouts)
    solver.load(position.board)
    plays = [f"{play.score} {play}\n" for play in solver.best(position.racks[0], top)]
    return ("".join(plays) or "0 pass\n") + "\n" * (top > 1)
