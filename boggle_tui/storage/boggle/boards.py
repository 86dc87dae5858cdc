"""Finds the board that a user names: a file, `-`, a sample, a share code or the letters."""

import os
import re
from pathlib import Path

from boggle_tui.engine.boggle.board import Board
from boggle_tui.engine.boggle.rules import Rules
from boggle_tui.engine.errors import GameError
from boggle_tui.engine.spelling import fold_accents
from boggle_tui.formats import grid
from boggle_tui.formats.boggle.boards import parse_board
from boggle_tui.formats.boggle.share import is_share_code, parse_share_code
from boggle_tui.formats.errors import FormatError, located
from boggle_tui.formats.text import quoted
from boggle_tui.storage import files, paths


def samples() -> dict[str, Path]:
    return {path.stem: path for path in sorted(paths.BOARDS.glob("*.txt"))}


def load_board(name: str, *, fold: bool = False) -> tuple[Board, Rules]:
    """The board, and the rules that it comes with."""
    if name == files.STDIN or os.path.exists(name):  # noqa: PTH110 (it never raises)
        return read_board(name, fold=fold)
    if name.lower() in samples():
        return read_board(samples()[name.lower()], fold=fold)
    # `boards/a.txt` would pass for letters with a blocked cell, if its rows came out even.
    if re.search(r"[^./]\.(txt|csv|tsv|gz)$", name, re.IGNORECASE):
        return read_board(name)
    try:
        return board_with_rules(name, fold=fold)
    except FormatError as error:
        if is_share_code(name):
            raise GameError(error.cause) from None
        raise GameError(
            f"{quoted(name, 200)} is no file or sample, and as letters: {error.cause}"
        ) from None


def read_board(source: str | Path, *, fold: bool = False) -> tuple[Board, Rules]:
    text = files.read_text(source, grid.MAX_MEGABYTES)
    with located(files.label(source)):
        return board_with_rules(text, fold=fold)


def board_with_rules(text: str, *, fold: bool = False) -> tuple[Board, Rules]:
    """A share code has its own rules. Any other board has the classic ones, and time to suit."""
    if is_share_code(text):
        return parse_share_code(text)
    board = parse_board(text)
    if fold:
        folded = {tile: fold_accents(tile) for tile in set(board.tiles)}
        board = Board(map(folded.__getitem__, row) for row in board)
    return board, Rules(seconds=Rules.for_size(board.rows, board.columns).seconds)
