from itertools import count
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from boggle_tui.engine.errors import GameError, LimitError
from boggle_tui.engine.wordsearch import solver
from boggle_tui.engine.wordsearch.solver import PAIRINGS, Pairing, solve
from tests.engine.wordsearch.naive import occurrences

grids = st.integers(1, 6).flatmap(
    lambda width: st.lists(st.text("ABЖ𐐀Z", min_size=width, max_size=width), min_size=1, max_size=6)
)
lists = st.lists(st.text("ABЖQ", min_size=1, max_size=4), max_size=12, unique=True)


@given(grids, lists)
def test_every_pairing_finds_what_the_naive_search_finds(rows, words):
    expected = occurrences(rows, words)
    firsts = sorted({match[2]: match for match in reversed(expected)}.values())
    for pairing in PAIRINGS:
        assert list(solve(rows, words, pairing, every=True)) == expected
        solution = solve(rows, words, pairing)
        assert list(solution) == firsts
        assert solution.unmatched == [w for w in words if w not in {m[2] for m in expected}]


@pytest.mark.parametrize("pairing", PAIRINGS)
def test_a_search_in_many_batches_loses_nothing_and_reports_progress(pairing, monkeypatch):
    monkeypatch.setattr(solver, "_VISITS_AT_A_TIME", 2_000)
    rng = Random(1)
    rows = ["".join(rng.choices("ABC", k=31)) for _ in range(17)]
    words = ["CABBA", "AB", "ABCA", "ABC", "CCCCC"]
    heard = []
    solution = solve(rows, words, pairing, every=True, progress=heard.append)
    assert list(solution) == occurrences(rows, words)
    assert len(heard) > 1 and heard == sorted(heard) and heard[-1] == 1


@pytest.mark.parametrize("grid", ["simple", "advanced"])
def test_visits_are_counted_one_by_one(grid):
    # C, A, T and S are read as first letters, and then A, T and S again on the way from C.
    words = ["DOG", "CAT", "COW"]
    assert solve(["CATS"], words, Pairing(grid, "advanced")).costs[:2] == (7, 7)
    # Each letter sends the list through its three entries, but CAT stops at the second.
    assert solve(["CATS"], words, Pairing(grid, "simple")).costs[:2] == (7, 20)


def test_time_spent_on_progress_is_not_charged_to_the_search():
    ticks = count()
    costs = solve(["AB"], ["AB"], clock=lambda: next(ticks), progress=lambda _: next(ticks)).costs
    assert costs[2:] == (1, 1, 1)


@pytest.mark.parametrize("rows", [[], [""], ["AB", "A"]])
@pytest.mark.parametrize("pairing", PAIRINGS)
def test_a_ragged_or_empty_grid_is_refused(rows, pairing):
    with pytest.raises(GameError, match="one length"):
        solve(rows, ["A"], pairing)


def test_endless_occurrences_are_refused(monkeypatch):
    monkeypatch.setattr(solver, "MAX_MATCHES", 50)
    with pytest.raises(LimitError, match="more than 50 times"):
        solve(["AAAAA"] * 5, ["AA"], every=True)
