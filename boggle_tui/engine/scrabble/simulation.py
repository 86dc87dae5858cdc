"""The expert's middle game: try each likely move against many guesses at the unseen tiles."""

from collections.abc import Callable
from math import exp, sqrt
from random import Random

from boggle_tui.engine.scrabble.playout import TO_THE_END, Choice, Outcome, Playout
from boggle_tui.engine.scrabble.position import View
from boggle_tui.engine.scrabble.search.codes import POINT
from boggle_tui.engine.scrabble.tiles import RACK_SIZE

CANDIDATES = 20
TURNS = 3
"""The candidate, the reply, and the answer to that."""
NEAR_THE_END = 14
"""With no more tiles than this in the bag, each guess is played out to the end."""
HEAD_START = 30
"""Score plus leave counts as this many rounds, so that a few lucky guesses do not overrule it."""
FIRST_CULL = 24
"""The weaker candidates are dropped after this many rounds, and each time that number doubles."""
ENOUGH_ROUNDS = 12_000
ON_TURN = 15
"""About how many points it is worth to be the one to move."""


def simulate(playout: Playout, view: View, rng: Random, time_is_up: Callable[[], bool]) -> Choice:
    """The candidate that wins most often. In each round, all of them meet the same tiles."""
    rack, unseen = map(playout.solver.book.encode_rack, (view.rack, view.unseen))
    candidates = playout.choices(rack, unseen, view.in_bag, CANDIDATES)
    totals = {
        choice: HEAD_START * _promise(view.lead, Outcome(choice.equity / POINT, False, view.in_bag))
        for choice in candidates
    }
    turns = TO_THE_END if view.in_bag <= NEAR_THE_END else TURNS
    favourite, cull, guess = candidates[0], FIRST_CULL, bytearray(unseen)
    for rounds in range(1, ENOUGH_ROUNDS + 1):
        rng.shuffle(guess)
        other, bag = bytes(guess[:RACK_SIZE]), bytes(guess[RACK_SIZE:])
        for choice in totals:
            if len(totals) == 1 or time_is_up():
                return favourite
            totals[choice] += _promise(
                view.lead, playout.run(choice, other, bag, view.scoreless, turns)
            )
        favourite = max(totals, key=totals.__getitem__)
        if rounds == cull:
            best_first = sorted(totals, key=totals.__getitem__, reverse=True)
            totals = {choice: totals[choice] for choice in best_first[: len(totals) * 2 // 3 + 1]}
            cull *= 2
    return favourite


def _promise(lead: int, outcome: Outcome) -> float:
    """The chance of winning, and a little for each point, so that a settled game is played well."""
    lead_then = lead + outcome.gain
    if outcome.over:
        chance = 0.5 if lead_then == 0 else float(lead_then > 0)
    else:
        # The swing still to come grows with the root of the number of tiles still to play.
        odds = (lead_then - ON_TURN) / (5.5 * sqrt(outcome.in_bag + 2 * RACK_SIZE))
        chance = 1 / (1 + exp(-max(odds, -50)))
    return chance + lead_then / 2000
