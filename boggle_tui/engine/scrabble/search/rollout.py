"""Both players making their best moves by equity, for a few turns or to the end of the game."""

from __future__ import annotations

from array import array

from boggle_tui.engine import gil
from boggle_tui.engine.errors import GameError
from boggle_tui.engine.scrabble import position, tiles
from boggle_tui.engine.scrabble.errors import TooManyTiles
from boggle_tui.engine.scrabble.search import codes
from boggle_tui.engine.scrabble.search.grid import Grid
from boggle_tui.engine.scrabble.search.plays import Search
from boggle_tui.engine.scrabble.search.racks import LeaveValues, Rack

RACK_SIZE = tiles.RACK_SIZE
SCORELESS_LIMIT = position.SCORELESS_LIMIT


class Rollout:
    """Plays on from a move whose tiles are on the grid, and leaves the grid as it found it.

    A hand is up to seven tiles in one number: each field is a tile's code plus 1. `bag` is a ring
    of `room` tiles. `in_bag` of them, from `front`, are still to be drawn, and an exchange returns
    no more than it drew. Gains and leaves are in units of equity.
    """

    def __init__(self, search: Search, midgame: LeaveValues, endgame: LeaveValues) -> None:
        self.search, self.midgame, self.endgame = search, midgame, endgame
        self.grid: Grid = self.search.grid
        self.rack: Rack = self.search.rack

    def run(
        self,
        score: int,
        kept: bytes,
        returned: bytes,
        leave: int,
        guesses: list[bytes],
        scoreless: int,
        turns: int,
    ) -> list[tuple[float, int]]:
        """For each guess: the points by which the mover's lead grew, and the tiles left in the bag.

        A guess is the other rack and then the bag. The count is -1 if the game ended.
        """
        count, size = len(guesses), len(guesses[0])
        if set(map(len, guesses)) != {size}:
            raise GameError("every guess needs the same number of tiles")
        if len(kept) + len(returned) > RACK_SIZE:
            raise TooManyTiles
        if returned and size < 2 * RACK_SIZE:
            raise GameError("there are too few tiles for an exchange")
        self.search.shortlist.remember()
        self.room = size + 1
        self.bag = bytearray(self.room)
        self.guesses = bytearray().join(guesses)
        self.gains, self.in_bags = array("q", [0]) * count, array("q", [0]) * count
        hand, back = self._hand_of(kept), self._hand_of(returned)
        while True:
            state = gil.release()
            for number in range(count):
                for place in range(size):
                    self.bag[place] = self.guesses[number * size + place]
                self.front, self.in_bag, self.over = 0, size, False
                other = self._refill(0)
                self.gains[number] = self._after(
                    score, hand, back, leave, other, 0, scoreless, turns
                )
                self.in_bags[number] = -1 if self.over else self.in_bag
                if self.search.overflowed():
                    break
            gil.acquire(state)
            if not self.search.make_room():
                break
        return [(float(self.gains[n]) / codes.POINT, self.in_bags[n]) for n in range(count)]

    def _after(
        self,
        score: int,
        kept: int,
        returned: int,
        leave: int,
        other: int,
        other_leave: int,
        scoreless: int,
        turns: int,
    ) -> int:
        """The mover's gain from a move just made and the turns that follow it."""
        hand = self._refill(kept)
        while returned:
            self.bag[(self.front + self.in_bag) % self.room] = (returned & codes.FIELD_MASK) - 1
            self.in_bag += 1
            returned >>= codes.FIELD_BITS
        scoreless = 0 if score else scoreless + 1
        if not hand:
            self.over = True
            return (score + 2 * self._points(other)) * codes.POINT
        if scoreless >= SCORELESS_LIMIT:
            self.over = True
            return (self._points(other) - self._points(hand)) * codes.POINT
        if turns == 1:
            return score * codes.POINT + leave - other_leave
        return score * codes.POINT - self._move(other, hand, leave, scoreless, turns - 1)

    def _move(self, hand: int, other: int, other_leave: int, scoreless: int, turns: int) -> int:
        """The gain from the best move for `hand`, and the turns that follow it."""
        self._take_up(hand, other)
        self.search.finds.restart(1)
        self.search.sweep()
        if self.search.overflowed():
            return 0
        found = self.search.finds.choose_last()
        if self.in_bag >= RACK_SIZE:
            subset = self.rack.best_exchange()
            leave = self.rack.extras[subset]
            if not found or leave > self.search.finds.floor:
                kept, returned = self._part(~subset), self._part(subset)
                return self._after(0, kept, returned, leave, other, other_leave, scoreless, turns)
        if not found:
            return self._after(0, hand, 0, 0, other, other_leave, scoreless, turns)
        score, subset = self.search.finds.score, self.search.finds.subset
        start, added = self.search.finds.start, 0
        if turns > 1:
            added = self.grid.lay(start, self.search.finds.word, self.search.finds.blanks)
        kept, leave = self._part(~subset), self.rack.extras[subset]
        gain = self._after(score, kept, 0, leave, other, other_leave, scoreless, turns)
        if added:
            self.grid.lift(start, added)
        return gain

    def _take_up(self, hand: int, other: int) -> None:
        self.rack.clear()
        while hand:
            self.rack.insert((hand & codes.FIELD_MASK) - 1)
            hand >>= codes.FIELD_BITS
        if self.in_bag:
            self.rack.appraise(self.midgame, 0)
        else:
            self.rack.appraise(self.endgame, 2 * self._points(other))

    def _refill(self, hand: int) -> int:
        while self.in_bag and not hand >> codes.FIELD_BITS * (RACK_SIZE - 1):
            hand = hand << codes.FIELD_BITS | self.bag[self.front] + 1
            self.front = (self.front + 1) % self.room
            self.in_bag -= 1
        return hand

    def _part(self, subset: int) -> int:
        """A subset of the rack, as a hand."""
        hand = 0
        for place in range(self.rack.size):
            if subset >> place & 1:
                hand = hand << codes.FIELD_BITS | self.rack.tiles[place] + 1
        return hand

    def _hand_of(self, held: bytes) -> int:
        hand = 0
        for tile in held:
            hand = hand << codes.FIELD_BITS | tile + 1
        return hand

    def _points(self, hand: int) -> int:
        points = 0
        while hand:
            points += self.rack.values[(hand & codes.FIELD_MASK) - 1]
            hand >>= codes.FIELD_BITS
        return points
