"""What a player can do with a turn."""

from typing import NamedTuple

from boggle_tui.engine.scrabble.board import EMPTY, Square


class Play(NamedTuple):
    start: Square
    down: bool
    word: str
    """The whole word, with blanks in lower case."""
    laid: str
    """The same, with a dot for each tile that was already on the board."""
    score: int

    @property
    def tiles(self) -> str:
        return self.laid.replace(EMPTY, "")

    @property
    def placement(self) -> dict[Square, str]:
        return {
            self.start.step(self.down, distance): tile
            for distance, tile in enumerate(self.laid)
            if tile != EMPTY
        }

    def __str__(self) -> str:
        return f"{self.start.name(self.down)} {self.word}"


class Exchange(NamedTuple):
    tiles: str

    @property
    def score(self) -> int:
        return 0

    def __str__(self) -> str:
        return f"exchange {self.tiles}"


class Pass(NamedTuple):
    tiles: str = ""

    @property
    def score(self) -> int:
        return 0

    def __str__(self) -> str:
        return "pass"


Move = Play | Exchange | Pass


class Challenge:
    """Under club rules, the claim that the last play made a word that is not in the list."""


class Accept:
    """Under club rules, letting the last play stand. Any move does that too."""


Choice = Move | Challenge | Accept
