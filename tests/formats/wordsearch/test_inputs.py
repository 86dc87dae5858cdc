from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from boggle_tui.formats.errors import FormatError
from boggle_tui.formats.wordsearch.inputs import parse_rows, parse_words, parse_words_to_hide


@pytest.mark.parametrize(
    "text", ["2 3\nQUI\nTAB", "q u i \r\nt a b", "Mine\n2x3\nQ,U,I\nT\tA\tB\n", "2 3\nQ U I\ntab"]
)
def test_a_grid_is_rows_of_single_letters(text):
    assert parse_rows(text) == ["QUI", "TAB"]


@pytest.mark.parametrize("row", ["Q U", "Q U I T", "Q 1 I", "Q UI"])
def test_a_bad_row_is_named(row):
    with pytest.raises(FormatError, match="line 3"):
        parse_rows(f"2 3\nT A B\n{row}")


def test_folding_keeps_one_letter_a_cell():
    assert parse_rows("éœ\nñü", fold=True) == ["EŒ", "ÑU"]


def test_a_list_keeps_its_order_without_repeats():
    assert parse_words("zoo, Ant # pets\nit's ZOO bee") == (["ZOO", "ANT", "BEE"], 1)
    assert parse_words("ant ant bee") == (["ANT", "BEE"], 0)


def test_words_to_hide_lose_their_punctuation_and_numbering():
    assert parse_words_to_hide("1. yo-yo\n2) o'clock\n- cat; Cat") == ["YOYO", "OCLOCK", "CAT"]


def test_no_word_to_hide_is_skipped():
    with pytest.raises(FormatError, match="line 2: '2' in 'R2D2' is not a letter"):
        parse_words_to_hide("luke\nR2D2")


@given(st.text() | st.text("aß1 é\n,#-."), st.booleans())
def test_any_text_is_read_or_refused(text, fold):
    with suppress(FormatError):
        assert len(set(map(len, parse_rows(text, fold=fold)))) == 1
    with suppress(FormatError):
        assert all(map(str.isalpha, parse_words(text, fold=fold)[0]))
    with suppress(FormatError):
        assert all(map(str.isalpha, parse_words_to_hide(text, fold=fold)))
