"""A move as it was made, with the position that it was made in."""

from typing import NamedTuple

from boggle_tui.engine.scrabble.club import Ruling
from boggle_tui.engine.scrabble.moves import Move, Play
from boggle_tui.engine.scrabble.position import Position
from boggle_tui.engine.scrabble.scorer import score_placement
from boggle_tui.engine.scrabble.tiles import TileSet


class Turn(NamedTuple):
    before: Position
    move: Move
    ruling: Ruling | None = None
    """If the move was a play and was challenged. `score` and `total` are from before that."""

    @property
    def player(self) -> int:
        return self.before.player

    @property
    def rack(self) -> str:
        return self.before.racks[self.player]

    @property
    def score(self) -> int:
        return self.move.score

    @property
    def total(self) -> int:
        return self.before.scores[self.player] + self.score

    @property
    def standing_play(self) -> Play | None:
        """The move, if it put tiles on the board and they stayed there."""
        stayed = self.ruling is not Ruling.WITHDRAWN
        return self.move if isinstance(self.move, Play) and stayed else None

    def words(self, tiles: TileSet) -> list[str]:
        """The words that the move made, each once and the main one first."""
        if not isinstance(self.move, Play):
            return []
        scored = score_placement(self.before.board, tiles, self.move.placement)
        return list(dict.fromkeys(word.text for word in scored.words))
