"""Arguments that several Boggle commands take."""

import argparse

from boggle_tui.cli.options import add_file, whole_number
from boggle_tui.engine.boggle.board import Board
from boggle_tui.engine.boggle.rules import Rules
from boggle_tui.engine.language import Language
from boggle_tui.formats.boggle.packing import MAX_MIN_LENGTH

BOARD_HELP = (
    "a file (- for standard input), a sample's name, a share code, "
    "or letters such as eohm/ahfo/zrov/yple"
)


def add_board(parser: argparse.ArgumentParser) -> None:
    add_file(parser, "board", metavar="BOARD", help=BOARD_HELP)


def chosen_board(args: argparse.Namespace, language: Language) -> tuple[Board, Rules]:
    """The board that `add_board` names, and its rules as `--min-length` changes them."""
    from boggle_tui.storage.boggle.boards import load_board

    given = load_board(args.board, fold=args.fold_accents, language=language)
    return given.board, given.rules._replace(min_length=args.min_length or given.rules.min_length)


def add_min_length(parser: argparse.ArgumentParser, default: int | None = None) -> None:
    parser.add_argument(
        "--min-length",
        type=whole_number(1, MAX_MIN_LENGTH),
        default=default,
        metavar="N",
        help="the fewest letters in a word",
    )
