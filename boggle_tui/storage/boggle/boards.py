"""Finds the board that a user names: a file, `-`, a sample, a share code or the letters."""

import os
import re
from pathlib import Path
from typing import TYPE_CHECKING

from boggle_tui.engine.boggle.board import Board
from boggle_tui.engine.boggle.rules import Rules
from boggle_tui.engine.errors import GameError
from boggle_tui.engine.language import UNKNOWN, Language
from boggle_tui.formats import grid
from boggle_tui.formats.boggle.boards import holds_share_code, parse_board
from boggle_tui.formats.errors import FormatError, located
from boggle_tui.formats.text import quoted
from boggle_tui.storage import files, paths

if TYPE_CHECKING:
    from boggle_tui.engine.boggle.challenge import Challenge


def samples() -> dict[str, Path]:
    return {path.stem: path for path in sorted(paths.BOARDS.glob("*.txt"))}


class Given:
    """`challenge` is all that the share code held, if the board came from one."""

    def __init__(self, board: Board, rules: Rules, challenge: "Challenge | None" = None) -> None:
        self.board, self.rules, self.challenge = board, rules, challenge


def looks_like_a_file(name: str) -> bool:
    """A missing `board.dat` would otherwise pass for nine cells, one of them blocked."""
    return bool(re.search(r"^[^/. ]+\.\w{1,4}$|[^./]\.(txt|csv|tsv|dat|gz)$", name, re.IGNORECASE))


def load_board(name: str, *, fold: bool = False, language: Language = UNKNOWN) -> Given:
    if name.lower() in samples() and not os.path.isfile(name):  # noqa: PTH113 (it never raises)
        return read_board(samples()[name.lower()], fold=fold, language=language)
    if name == files.STDIN or os.path.exists(name) or looks_like_a_file(name):  # noqa: PTH110
        return read_board(name, fold=fold, language=language)
    try:
        return typed_board(name, fold=fold, language=language)
    except FormatError as error:
        cause = f"{quoted(name, 200)} is not a file, a sample or a board: {error.cause}"
        raise GameError(error.cause if holds_share_code(name) else cause) from None


def read_board(source: str | Path, *, fold: bool = False, language: Language = UNKNOWN) -> Given:
    text = files.read_text(source, grid.MAX_MEGABYTES)
    with located(files.label(source)):
        return typed_board(text, fold=fold, language=language)


def typed_board(text: str, *, fold: bool = False, language: Language = UNKNOWN) -> Given:
    """A share code has its own rules."""
    if holds_share_code(text):
        from boggle_tui.formats.boggle.share import parse_challenge

        challenge = parse_challenge(text)
        return Given(challenge.rounds[0].board, challenge.rounds[0].rules, challenge)
    board = parse_board(text, language=language)
    if fold:
        folded = {tile: language.fold(tile) for tile in set(board.tiles)}
        board = Board(map(folded.__getitem__, row) for row in board)
    return Given(board, Rules.for_custom(board.rows, board.columns))
