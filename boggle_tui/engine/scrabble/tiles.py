"""Tiles are characters: `A` is a letter, `?` a blank on a rack, and `a` a blank played as A."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping

from boggle_tui.engine.errors import GameError
from boggle_tui.engine.scrabble.errors import NoSuchTile, NotOnRack

BLANK = "?"
RACK_SIZE = 7
BINGO_BONUS = 50


class TileSet:
    """What each tile is worth, and how many of it a full bag holds."""

    def __init__(self, values: Mapping[str, int], counts: Mapping[str, int]) -> None:
        self.values = {BLANK: 0, **values}
        self.counts = {BLANK: 0, **counts}
        self.letters = "".join(sorted(set(values) - {BLANK}))
        played_blanks = {c.lower() for c in self.letters if _has_lower_case(c)}
        if self.counts[BLANK] and len(played_blanks) < len(self.letters):
            raise GameError("a set with blanks needs a lower case for each of its letters")
        self.worth = self.values | dict.fromkeys(played_blanks, self.values[BLANK])
        """The value of any tile, on a rack or on the board."""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, TileSet) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash(self.letters)

    def __len__(self) -> int:
        return sum(self.counts.values())

    def full_bag(self) -> str:
        return "".join(tile * count for tile, count in sorted(self.counts.items()))

    def without_blanks(self) -> TileSet:
        return TileSet(self.values, self.counts | {BLANK: 0})

    def points(self, tiles: str) -> int:
        try:
            return sum(self.worth[tile] for tile in tiles)
        except KeyError as error:
            raise NoSuchTile(error.args[0]) from None

    def unseen(self, seen: str) -> str:
        """The rest of the set, given the tiles of a board and a rack."""
        rest = Counter(self.counts) - Counter(as_held(seen))
        return in_order("".join(rest.elements()))


def _has_lower_case(letter: str) -> bool:
    return letter.islower() != letter.lower().islower() and letter.lower().upper() == letter


def as_held(tiles: str) -> str:
    """Played tiles as they were on the rack: `CaT` is `C?T`."""
    return "".join(BLANK if tile.islower() else tile for tile in tiles)


def in_order(tiles: str) -> str:
    """Alphabetical, with the blanks last."""
    return "".join(sorted(tiles.replace(BLANK, ""))) + BLANK * tiles.count(BLANK)


def without(rack: str, tiles: str) -> str:
    """What is left of `rack` once `tiles` are played or exchanged."""
    for tile in as_held(tiles):
        if tile not in rack:
            raise NotOnRack(tile)
        rack = rack.replace(tile, "", 1)
    return rack
