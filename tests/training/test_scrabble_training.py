from random import Random

import pytest

from boggle_tui.engine.scrabble.leaves import Leaves
from boggle_tui.engine.scrabble.playout import Playout
from boggle_tui.engine.scrabble.solver import Solver
from tests.engine.scrabble.kit import ENGLISH, STANDARD
from training import leaves, match


def test_the_fit_finds_values_that_were_planted():
    rng, truth = Random(0), Leaves({"S": 8, "Q": -12, "QU": 10, "UU": -6})
    kept = ["".join(rng.sample("SQUUEET", rng.randint(1, 4))) for _ in range(3000)]
    learned = leaves.fit([(k, truth.value(k) + rng.gauss(0, 3)) for k in kept], Leaves({}))
    for leave in ("S", "Q", "QU", "UUE"):
        assert learned.value(leave) == pytest.approx(truth.value(leave), abs=2.5)


def test_self_play_shows_a_blank_to_be_worth_more_than_a_q(english):
    solver, rng, samples = Solver(english.trie, ENGLISH), Random(0), []
    for _ in range(10):
        solver.load(STANDARD.empty_board())
        samples += leaves.self_play(Playout(solver, Leaves({})), rng)
    learned = leaves.fit(samples, Leaves({}))
    assert learned.value("?") > learned.value("Q") + 5


def test_the_interval_is_over_pairs_of_games():
    assert match.interval([100, 0, 0, 100]) == "50.0 ± 0.0"
    assert match.interval([100, 100, 0, 0]) == "50.0 ± 98.0"
