"""The names that GCG and CGP files give to boards, tile sets and word lists."""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import PurePath

from boggle_tui.engine.errors import GameError
from boggle_tui.engine.lexicon import Lexicon
from boggle_tui.engine.scrabble.board import Layout
from boggle_tui.engine.scrabble.tiles import BINGO_BONUS, TileSet
from boggle_tui.formats.scrabble.setup import Setup, tournament_tiles
from boggle_tui.formats.text import quoted
from boggle_tui.storage import named_lists
from boggle_tui.storage.scrabble.equipment import BOARDS, TILE_SETS, load_layout, load_tiles

CUSTOM = "custom"
"""Written for a board or tile set from the user's own file, so that no reader takes another."""

# Where other programs have their own name for ours. The first is the one that we write.
_BOARD_NAMES = {
    "standard": ("CrosswordGame", "standard15"),
    "super": ("SuperCrosswordGame", "standard21"),
}
_TILE_NAMES = {"super": ("english_super", "super_english"), "no-blanks": ("english_no_blanks",)}


def named_layout(name: str) -> Layout:
    if not (ours := _our_name(name, BOARDS, _BOARD_NAMES)):
        raise GameError(f"the board {quoted(name)} is not bundled; give its file with --board")
    return load_layout(ours)


def named_tiles(setup: Setup) -> TileSet | None:
    """The tile set that a file names, or that the name of its word list implies."""
    if not (name := setup.tiles or tournament_tiles(setup.lexicon)):
        return None
    if not (ours := _our_name(name, TILE_SETS, _TILE_NAMES)):
        raise GameError(f"the tile set {quoted(name)} is not bundled; give its file with --tiles")
    return load_tiles(ours)


def named_list(name: str) -> str | None:
    """The installed word list with this name, in upper or lower case."""
    return next((ours for ours in named_lists.installed() if ours.lower() == name.lower()), None)


def list_notice(named: str, lexicon_name: str) -> str:
    """What to tell the user if a file's word list is not the one in use."""
    in_use = _list_name(lexicon_name)
    if not named or named.lower() == in_use.lower():
        return ""
    return f"The file's word list is {quoted(named)}, but the one in use is {quoted(in_use)}."


def setup_for(layout: Layout, tiles: TileSet, lexicon: Lexicon, named: str = "") -> Setup:
    """The names to write for a game. A position keeps the word list that its file `named`."""
    board = next((name for name in BOARDS if load_layout(name) == layout), CUSTOM)
    tile_set = _bundled_tiles().get(tiles.with_bingo_bonus(BINGO_BONUS), CUSTOM)
    return Setup(
        _BOARD_NAMES.get(board, (board,))[0],
        _TILE_NAMES.get(tile_set, (tile_set,))[0],
        named or _list_name(lexicon.name),
        tiles.bingo_bonus,
    )


@cache
def _bundled_tiles() -> dict[TileSet, str]:
    return {load_tiles(name): name for name in TILE_SETS}


def _our_name(
    name: str, ours: tuple[str, ...], others: Mapping[str, tuple[str, ...]]
) -> str | None:
    known = {alias.lower(): own for own in ours for alias in (own, *others.get(own, ()))}
    return known.get(name.lower())


def _list_name(source: str) -> str:
    """A list from a file goes by the file's name, without its folder or its extensions."""
    return re.sub(r"[\s;]", "_", PurePath(source).name.partition(".")[0])
