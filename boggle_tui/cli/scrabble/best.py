"""Read one CGP position a line, and print its highest-scoring play as SCORE SQUARE WORD.

A square such as 8D starts a word across, and D8 a word down. Lower case is a blank.
A position with no play gives `0 pass`."""

import argparse
import sys
from functools import lru_cache

from boggle_tui.cli.options import add_dictionary, add_input, whole_number
from boggle_tui.cli.scrabble.options import Choices, add_board, add_tiles
from boggle_tui.engine.errors import GameError
from boggle_tui.engine.scrabble.solver import Solver
from boggle_tui.engine.scrabble.tiles import TileSet
from boggle_tui.formats.errors import FormatError
from boggle_tui.storage import files
from boggle_tui.storage.scrabble.positions import PositionReader, says_nothing

EXAMPLE = "echo '15/15/15/15/15/15/15/7CAT5/15/15/15/15/15/15/15 AELNOQ?/ 0/10 0' | scrabble best"
MAX_TOP = 10_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_input(parser, "the positions")
    add_dictionary(parser, None)
    parser.add_argument(
        "--top",
        type=whole_number(1, MAX_TOP),
        default=1,
        metavar="N",
        help="print the N best plays, with an empty line after each position",
    )
    add_board(parser)
    add_tiles(parser)


def run(args: argparse.Namespace) -> None:
    choices = Choices(args)
    choices.trie()
    reader = PositionReader(choices.overrides)

    @lru_cache(maxsize=8)
    def solver_for(list_name: str, tiles: TileSet) -> Solver:
        return Solver(choices.trie(list_name), tiles)

    def answer(line: str) -> str:
        position, tiles = reader.read(line)
        solver = solver_for(position.setup.lexicon, tiles)
        solver.load(position.board)
        plays = [f"{play.score} {play}\n" for play in solver.best(position.racks[0], args.top)]
        return ("".join(plays) or "0 pass\n") + ("\n" if args.top > 1 else "")

    for first, text in files.read_batches(args.file):
        for number, line in enumerate(text.split("\n"), first):
            try:
                if not says_nothing(line):
                    sys.stdout.write(answer(line))
            except GameError as error:
                raise FormatError(str(error), number, files.label(args.file)) from None
        sys.stdout.flush()
