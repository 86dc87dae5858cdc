import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from boggle_tui.engine.errors import GameError
from boggle_tui.engine.wordsearch.game import Game, Mode
from boggle_tui.engine.wordsearch.puzzle import puzzle_from
from boggle_tui.formats.errors import FormatError
from boggle_tui.formats.wordsearch import plain, saves
from boggle_tui.formats.wordsearch.inputs import parse_rows
from boggle_tui.formats.wordsearch.page import format_page

PUZZLE = puzzle_from(["TAC", "ЁЖX"], ["CAT", "ЁЖ"], "<script>$words\x1b")

values = st.recursive(
    st.none() | st.integers(-1, 9) | st.floats() | st.sampled_from(["CAT", "TAC", "find", ""]),
    lambda inner: st.lists(inner, max_size=4),
)


@pytest.mark.parametrize("rows", [("CAT",), ("C", "A", "T"), ("CAT", "XYZ"), ("CAT",) * 3])
def test_a_grid_file_reads_back(rows):
    assert tuple(parse_rows(plain.format_grid(puzzle_from(rows, ["CAT"])))) == rows


def test_the_sheet_has_the_grid_the_words_and_the_key():
    assert plain.format_sheet(PUZZLE) == (
        "<script>$words\\x1b\n\nT A C\nЁ Ж X\n\nCAT  ЁЖ\n\n"
        "Key (column and row, from 0)\n2 0 CAT left\n0 1 ЁЖ right\n"
    )


def test_the_page_keeps_the_answers_for_the_second_sheet_and_the_title_as_text():
    page = format_page(PUZZLE)
    first, second = page.split('<section class="key">')
    assert "<script>" not in page and "<h1>&lt;script&gt;$words" in first
    assert first.count("<text") == second.count("<text") == 6
    assert (first.count("<path"), second.count("<path")) == (0, 2)
    assert "<li>CAT</li>" in first and "1, 3 ←" in second


def test_a_saved_game_resumes():
    game = Game(PUZZLE, Mode.THEME)
    game.hint(1.5)
    game.enter("ёж", 2)
    game.reveal(3)
    puzzle = saves.parse_puzzle(saves.format_puzzle(PUZZLE))
    moves = saves.parse_moves(saves.format_moves(game.moves))
    assert vars(Game(puzzle, Mode.THEME, moves)) == vars(game)


@pytest.mark.parametrize("damage", [("TAC", "TAX"), ("TAC", "TACK"), ("}", ""), ("rows", "row")])
def test_a_damaged_puzzle_is_refused(damage):
    with pytest.raises(FormatError, match="damaged"):
        saves.parse_puzzle(saves.format_puzzle(PUZZLE).replace(*damage))


@given(values, values, st.text())
def test_any_save_is_read_or_refused(rows, key, noise):
    for text in json.dumps({"rows": rows, "key": key, "title": ""}), json.dumps(key), noise:
        with suppress(FormatError):
            puzzle = saves.parse_puzzle(text)
            assert all(map(puzzle.spells, puzzle.key))
        with suppress(GameError):
            assert Game(PUZZLE, moves=saves.parse_moves(text)).seconds >= 0
