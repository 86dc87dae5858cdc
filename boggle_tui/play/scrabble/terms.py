"""Who plays a game, and with which words."""

from collections.abc import Sequence
from typing import NamedTuple

from boggle_tui.engine.errors import GameError
from boggle_tui.engine.scrabble.game import Game
from boggle_tui.play.players import checked_name

YOU, COMPUTER = "You", "Computer"
UNNAMED = ("Player 1", "Player 2")


class Terms(NamedTuple):
    level: str
    """The computer's. It is empty when two people play."""
    seat: int
    """The person's, against the computer: 0 moves first."""
    seed: int
    dictionary: str
    """A list's name, or its file's full path."""
    fold: bool
    people: tuple[str, ...] = ()
    """When two people play, their names in the order of play."""

    @property
    def names(self) -> tuple[str, ...]:
        return self.people or ((COMPUTER, YOU) if self.seat else (YOU, COMPUTER))

    def describe(self, game: Game) -> str:
        """`casual · 15×15`, or `Ann v Bob · 15×15 · club rules`."""
        who, size = self.level or " v ".join(self.names), game.layout.size
        return f"{who} · {size}×{size}{' · club rules' * bool(game.club)}"


def checked_people(names: Sequence[str]) -> tuple[str, ...]:
    """Two names that differ. With none at all, the players are numbered."""
    people = tuple(map(checked_name, names)) or UNNAMED
    if len(people) != 2:
        raise GameError("give two names, one for each player")
    if people[0].casefold() == people[1].casefold():
        raise GameError("the two players need different names")
    return people
