"""The options that shape a new puzzle."""

import argparse

from boggle_tui.cli.options import add_dictionary, add_seed, grid_size, whole_number
from boggle_tui.engine.wordsearch.generator import MAX_SIDE, MAX_WORDS
from boggle_tui.engine.wordsearch.lines import DIRECTIONS, LEVELS, Direction
from boggle_tui.formats.text import quoted
from boggle_tui.storage.named_lists import BUNDLED
from boggle_tui.storage.wordsearch.puzzles import themes

_WAYS = LEVELS | {"all": DIRECTIONS} | {way.label: (way,) for way in Direction}


def add_layout(parser: argparse.ArgumentParser, *, defaults: bool = True) -> None:
    """Without `defaults`, what is not given is None, for the player's settings to fill."""
    parser.add_argument(
        "--theme", type=str.lower, choices=themes(), metavar="NAME", help=", ".join(themes())
    )
    parser.add_argument(
        "--count",
        type=whole_number(1, MAX_WORDS),
        metavar="N",
        help="how many words to pick (default: to suit the size)",
    )
    parser.add_argument(
        "--size",
        type=grid_size(MAX_SIDE),
        metavar="N|RxC",
        help="a square's side, or rows and columns" + " (default: to suit the words)" * defaults,
    )
    parser.add_argument(
        "--directions",
        type=_directions,
        default=DIRECTIONS if defaults else None,
        metavar="WAYS",
        help="easy (right and down), medium (adds the forward diagonals), hard (all eight), "
        "or a list such as right,up,down-left" + " (default: hard)" * defaults,
    )
    add_dictionary(parser, BUNDLED if defaults else None)
    add_seed(parser)


def _directions(text: str) -> tuple[Direction, ...]:
    names = text.lower().replace(",", " ").split()
    for name in names or [text]:
        if name not in _WAYS:
            raise argparse.ArgumentTypeError(f"{quoted(name)} is not one of {', '.join(_WAYS)}")
    return tuple(sorted({way for name in names for way in _WAYS[name]}))
