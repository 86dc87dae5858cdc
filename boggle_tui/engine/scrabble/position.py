"""A game at one moment, how a move changes it, and the part that one player may see."""

from __future__ import annotations

from typing import NamedTuple

from boggle_tui.engine.scrabble import errors
from boggle_tui.engine.scrabble.bag import shuffled
from boggle_tui.engine.scrabble.board import Board
from boggle_tui.engine.scrabble.moves import Exchange, Move, Play
from boggle_tui.engine.scrabble.tiles import RACK_SIZE, TileSet, in_order, without

SCORELESS_LIMIT = 6


class View(NamedTuple):
    """All that a player knows: neither the other rack nor the bag's order."""

    board: Board
    tiles: TileSet
    rack: str
    lead: int = 0
    scoreless: int = 0

    @property
    def unseen(self) -> str:
        """The bag and the other rack together, in alphabetical order."""
        return self.tiles.unseen(self.board.tiles + self.rack)

    @property
    def in_bag(self) -> int:
        return max(len(self.tiles) - len(self.board.tiles) - len(self.rack) - RACK_SIZE, 0)


class Position(NamedTuple):
    board: Board
    racks: tuple[str, ...]
    bag: str
    scores: tuple[int, ...] = (0, 0)
    """Before any adjustment for the tiles left at the end."""
    player: int = 0
    scoreless: int = 0

    @property
    def over(self) -> bool:
        return not all(self.racks) or self.scoreless >= SCORELESS_LIMIT

    def dealt(self, tiles: TileSet, seed: int) -> Position:
        """The same, with the racks filled and the bag made up at random from the unseen tiles.

        If there are too few to go round, the waiting player's rack is filled first.
        """
        seen = self.board.tiles + "".join(self.racks)
        tiles.check_supply(seen)
        bag, racks = shuffled(tiles.unseen(seen), seed), list(self.racks)
        for player in (1 - self.player, self.player):
            missing = RACK_SIZE - len(racks[player])
            racks[player], bag = racks[player] + bag[:missing], bag[missing:]
        return self._replace(racks=tuple(racks), bag=bag)

    def after(self, move: Move) -> Position:
        """The next position. A play's placement and words are taken on trust."""
        board, bag = self.board, self.bag
        kept = without(self.racks[self.player], move.tiles)
        drawn, bag = bag[: len(move.tiles)], bag[len(move.tiles) :]
        if isinstance(move, Play):
            board = board.place(move.placement)
        elif isinstance(move, Exchange):
            if not move.tiles:
                raise errors.NoTiles
            if len(self.bag) < RACK_SIZE:
                raise errors.BagTooLow(len(self.bag))
            bag = shuffled(bag + in_order(move.tiles), seed=self.bag)
        racks, scores = list(self.racks), list(self.scores)
        racks[self.player] = kept + drawn
        scores[self.player] += move.score
        scoreless = 0 if move.score else self.scoreless + 1
        return Position(board, tuple(racks), bag, tuple(scores), 1 - self.player, scoreless)

    def adjustments(self, tiles: TileSet) -> tuple[int, ...]:
        """At the end each player loses their rack's value, and one who went out gains it."""
        if not self.over:
            return (0, 0)
        left = [tiles.points(rack) for rack in self.racks]
        return tuple(-left[p] if self.racks[p] else left[1 - p] for p in (0, 1))
