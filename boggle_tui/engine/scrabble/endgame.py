"""The expert's endgame. With the bag empty, the unseen tiles are the other rack."""

from collections.abc import Callable
from itertools import count
from math import inf

from boggle_tui.engine.scrabble.playout import TO_THE_END, Choice, Playout, passing
from boggle_tui.engine.scrabble.position import SCORELESS_LIMIT, View

FIRST_MOVES = 400
REPLIES_PER_DEPTH = 8


class _TimeIsUp(Exception):
    pass


class Endgame:
    """Alpha-beta search, deeper and wider each time, with greedy play beyond its depth."""

    def __init__(self, playout: Playout, time_is_up: Callable[[], bool]) -> None:
        self._playout, self._time_is_up = playout, time_is_up
        self._width = 0
        self._exact = False

    def best(self, view: View) -> Choice:
        """The move that leaves the greatest lead, as far as there is time to see."""
        rack, other = map(self._playout.solver.book.encode_rack, (view.rack, view.unseen))
        choices = self._choices(rack, other, FIRST_MOVES)
        best = choices[0]
        try:
            for depth in count(1):
                self._width, self._exact = REPLIES_PER_DEPTH * depth, True
                gains: dict[Choice, float] = {}
                for choice in choices:
                    floor = gains.get(best, -inf)
                    gains[choice] = self._gain(choice, other, view.scoreless, depth, floor, inf)
                    if gains[choice] > floor:
                        best = choice
                if self._exact or len(choices) == 1:
                    break
                choices.sort(key=lambda choice: (choice is not best, -gains[choice]))
        except _TimeIsUp:
            pass
        return best

    def _choices(self, rack: bytes, other: bytes, width: int) -> list[Choice]:
        plays = [choice for choice in self._playout.choices(rack, other, 0, width) if choice.find]
        self._exact &= len(plays) < width
        return [*plays, passing(rack)]

    def _gain(
        self, choice: Choice, other: bytes, scoreless: int, depth: int, floor: float, cap: float
    ) -> float:
        """What `choice` adds to its player's final lead; exact if between `floor` and `cap`."""
        if self._time_is_up():
            raise _TimeIsUp
        after = 0 if choice.score else scoreless + 1
        if not choice.kept or after >= SCORELESS_LIMIT:
            return choice.score + self._playout.settle(choice.kept, other)
        if depth == 1:
            self._exact = False
            return self._playout.run(choice, other, b"", scoreless, TO_THE_END).gain
        laid = self._playout.lay(choice)
        try:
            window = choice.score - cap, choice.score - floor
            return choice.score - self._reply(other, choice.kept, after, depth - 1, *window)
        finally:
            self._playout.lift(laid)

    def _reply(
        self, rack: bytes, other: bytes, scoreless: int, depth: int, floor: float, cap: float
    ) -> float:
        best = -inf
        for choice in self._choices(rack, other, self._width):
            best = max(best, self._gain(choice, other, scoreless, depth, max(floor, best), cap))
            if best >= cap:
                break
        return best
