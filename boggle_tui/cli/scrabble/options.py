"""Options that several Scrabble commands take."""

import argparse

from boggle_tui.cli.options import completes_files
from boggle_tui.storage import files
from boggle_tui.storage.scrabble.equipment import BOARDS, TILE_SETS


def add_input(parser: argparse.ArgumentParser, holds: str) -> None:
    text = f"{holds} (default: standard input)"
    completes_files(
        parser.add_argument("file", nargs="?", default=files.STDIN, metavar="FILE", help=text)
    )


def add_board(parser: argparse.ArgumentParser, default: str | None = BOARDS[0]) -> None:
    text = f"a board file, or {', '.join(BOARDS)} (default: {default or 'the one of that size'})"
    completes_files(parser.add_argument("--board", metavar="FILE", default=default, help=text))


def add_tiles(parser: argparse.ArgumentParser) -> None:
    text = f"a tile file, or {', '.join(TILE_SETS)} (default: {TILE_SETS[0]})"
    completes_files(parser.add_argument("--tiles", metavar="FILE", default=TILE_SETS[0], help=text))
