from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from boggle_tui.engine.boggle import solver as solver_module
from boggle_tui.engine.boggle.board import Board, BoardError
from boggle_tui.engine.boggle.rater import Rater
from boggle_tui.engine.boggle.scorer import CLASSIC, SUPER_BIG
from boggle_tui.engine.boggle.solver import Solver
from boggle_tui.engine.boggle.tracer import longest_start, trace
from boggle_tui.engine.errors import LimitError
from boggle_tui.engine.trie import Trie
from tests.engine.boggle.naive import all_paths
from tests.rounds import BOARD

TILES = ["A", "A", "B", "B", "U", "Q", "AB", "BAU", "Ñ", "Z", "."]
RUSSIAN = "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ"


@st.composite
def boards(draw):
    rows, columns = draw(st.sampled_from([(1, 1), (1, 9), (5, 1), (2, 3), (3, 3), (4, 3), (2, 35)]))
    tiles = draw(st.lists(st.sampled_from(TILES), min_size=rows * columns, max_size=rows * columns))
    return Board.of(tiles, columns)


word_lists = st.lists(
    st.lists(st.sampled_from(["A", "A", "B", "QU", "Q", "U", "Ñ"]), min_size=1, max_size=6).map(
        "".join
    ),
    max_size=40,
)


@settings(max_examples=150)
@given(boards(), word_lists, st.integers(1, 4), st.booleans())
def test_solver_rater_and_tracer_agree_with_the_oracle(board, words, min_length, wide_alphabet):
    trie = Trie([*words, RUSSIAN] if wide_alphabet else words)
    paths = all_paths(board, words, min_length)
    found = sorted({board.word(path) for path in paths})
    solver = Solver(trie)
    # Twice, because a search must leave nothing behind for the next.
    for _ in range(2):
        solution = solver.solve(board, min_length)
        assert list(solution) == found
        assert all(path in paths and board.word(path) == word for word, path in solution.items())
        assert sorted(solver.paths(board, min_length)) == paths
    assert solver.count_paths(board, min_length) == len(paths)
    assert Rater(trie, min_length).rate(board) == (len(found), CLASSIC.total(found))
    assert sorted(path for word in found for path in trace(board, word)) == paths


def test_a_board_wider_than_the_search_batches():
    rng = Random(1)
    words = {"".join(rng.choices(RUSSIAN[:6], k=rng.randint(3, 7))) for _ in range(300)}
    board = Board.of(rng.choices(RUSSIAN[:6], k=1200), 40)
    paths = sorted(path for word in words for path in trace(board, word))
    assert sorted(Solver(Trie(words)).paths(board)) == paths
    assert set(Solver(Trie(words)).solve(board)) == set(map(board.word, paths))


def test_the_richest_board(english):
    board = Board(["PERS", "LATG", "SINE", "TERS"])
    solution = Solver(english.trie).solve(board)
    assert set(solution) == {board.word(p) for p in all_paths(board, solution, 3)}
    assert {"PLASTERING", "STRANGERS"} <= set(solution)
    assert Rater(english.trie).rate(board) == (len(solution), CLASSIC.total(solution))


def test_rating_many_is_rating_each(english):
    rater, rng = Rater(english.trie), Random(2)
    lines = ["".join(rng.choices("AEIQUSTRNЖ", k=12)) for _ in range(20)]
    each = [number for line in lines for number in rater.rate(Board.of(line, 4))]
    assert list(rater.rate_many("".join(lines), 3, 4)) == each
    with pytest.raises(BoardError):
        rater.rate_many("ABCDE", 2, 2)


@pytest.mark.parametrize(
    ("rows", "columns", "count"),
    [(1, 1, 1100), (3, 3, 250), (9, 9, 14), (40, 1, 30), (35, 35, 2), (1, 4094, 1), (1, 4095, 1)],
)
def test_rating_agrees_with_solving_at_any_size_and_with_many_letters(rows, columns, count):
    rng, letters = Random(3), RUSSIAN[:2] + RUSSIAN[-6:] + "QU"
    words = ["".join(rng.choices(letters, k=rng.randint(1, 5))) for _ in range(60)]
    trie, cells = Trie([*words, RUSSIAN, "QUQU"]), rows * columns
    lines = ["".join(rng.choices(letters + ".", k=cells)) for _ in range(count)]
    solutions = [Solver(trie).solve(Board.of(line, columns), 1) for line in lines]
    each = [number for found in solutions for number in (len(found), CLASSIC.total(found))]
    assert list(Rater(trie, 1).rate_many("".join(lines), rows, columns)) == each


@pytest.mark.parametrize("other_letters", ["", RUSSIAN])
def test_a_long_path_may_enter_every_cell_but_those_that_it_has_used(other_letters):
    word = "ЭЮЯABCDEFGHIJ"
    turning_back = [word[:length] + word[length - 2] for length in range(2, len(word) + 1)]
    rater = Rater(Trie([word, *turning_back, other_letters]))
    for bend in range(1, len(word)):
        rows = [word[:bend].ljust(len(word), "."), word[bend:].rjust(len(word), ".")]
        for turned in (rows, rows[::-1], [row[::-1] for row in rows], zip(*rows, strict=True)):
            assert rater.rate(Board(list(map("".join, turned)))).words == 1


def test_a_rater_stays_right_once_its_stamps_have_run_out():
    # Each word comes twice. For one of them, the second board has the first one's stamp.
    words, boards = RUSSIAN[:8], ["."] * 70_000
    for place, word in enumerate(words):
        boards[place] = boards[place + (60 + place) * 1024] = word
    assert sum(Rater(Trie(list(words)), 1).rate_many("".join(boards), 1, 1)[::2]) == 16


def test_boards_with_too_many_paths_for_one_stack_are_rated_in_parts():
    rater = Rater(Trie(["AAA", "AAAAA"]))
    assert list(rater.rate_many("A" * 16 * 30, 4, 4)) == [2, 3] * 30


def test_threads_may_share_a_solver(english):
    solver = Solver(english.trie)
    with ThreadPoolExecutor(3) as pool:
        assert len({tuple(words) for words in pool.map(solver.solve, [BOARD] * 9)}) == 1


def test_a_board_of_one_letter_is_answered_or_refused(monkeypatch):
    runs = Trie("A" * length for length in range(3, 60))
    board = Board(["AAAA"] * 4)
    assert Rater(runs).rate(board).words == 14
    monkeypatch.setattr(solver_module, "STEP_BUDGET", 10_000)
    monkeypatch.setattr(solver_module, "SPARE_PATHS", 1000)
    with pytest.raises(LimitError):
        Solver(runs).count_paths(board)
    with pytest.raises(LimitError):
        Solver(Trie(["A" * 20 + "B"])).solve(Board(["AAAAA"] * 5))


def test_typing_lights_what_it_can():
    board = Board(["QI", "TE"])
    assert [longest_start(board, text) for text in ("Q", "QUIT", "QUIZ", "QI", "X", "")] == [
        (0,), (0, 1, 2), (0, 1), (0,), (), (),
    ]  # fmt: skip


def test_points():
    assert [CLASSIC.for_length(n) for n in range(3, 11)] == [1, 1, 2, 3, 5, 11, 11, 11]
    assert [SUPER_BIG.for_length(n) for n in (8, 9, 12)] == [11, 18, 24]


@pytest.mark.parametrize("rows", [[], [""], ["AB", "C"], ["A1"], [["ABCDE"]]])
def test_what_is_not_a_board(rows):
    with pytest.raises(BoardError):
        Board(rows)
