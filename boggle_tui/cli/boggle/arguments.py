"""Arguments that several Boggle commands take."""

import argparse
from collections.abc import Callable

from boggle_tui.cli.options import whole_number
from boggle_tui.formats.boggle.boards import parse_size
from boggle_tui.formats.boggle.share import MAX_MIN_LENGTH
from boggle_tui.formats.errors import FormatError

BOARD_HELP = "a file, -, a sample's name, a share code, or letters such as eohm/ahfo/zrov/yple"


def add_min_length(parser: argparse.ArgumentParser, default: int | None = None) -> None:
    parser.add_argument(
        "--min-length",
        type=whole_number(1, MAX_MIN_LENGTH),
        default=default,
        metavar="N",
        help="the fewest letters in a word",
    )


def board_size(limit: int) -> Callable[[str], tuple[int, int]]:
    def parse(text: str) -> tuple[int, int]:
        try:
            return parse_size(text, limit)
        except FormatError as error:
            raise argparse.ArgumentTypeError(str(error)) from None

    return parse
