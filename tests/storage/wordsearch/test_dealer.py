from contextlib import closing

import pytest

from boggle_tui.engine.wordsearch.game import Mode
from boggle_tui.formats.errors import FormatError
from boggle_tui.formats.wordsearch.saves import format_deal, parse_deal
from boggle_tui.storage import lexicons
from boggle_tui.storage.store import Store
from boggle_tui.storage.wordsearch.dealer import Dealer, Wishes
from boggle_tui.storage.wordsearch.history import SavedGame, best_times


@pytest.fixture
def store():
    with closing(Store()) as store:
        yield store


def test_a_dictionary_gives_its_longer_words_and_nothing_offensive(store, tmp_path, english):
    rude = max(word for word in lexicons.offensive_words() if len(word) == 7 and word in english)
    rows = Dealer(store, Wishes(size=(12, 12), seed=1)).fresh().puzzle.rows
    (grid := tmp_path / "grid.txt").write_text("\n".join([*rows, rude.ljust(12, "X")]))
    words = Dealer(store).given(str(grid), None).puzzle.words
    assert 10 <= len(words) <= 31 and min(map(len, words)) > 3 and rude not in words
    assert len(Dealer(store).given(str(grid), None, min_length=3).puzzle.words) > 31


def test_one_line_of_letters_is_one_row(store, tmp_path):
    (grid := tmp_path / "grid.txt").write_text("xxbadgerx\n")
    assert "BADGER" in Dealer(store).given(str(grid), None).puzzle.words


def test_the_quickest_time_of_each_mode_stands(store):
    for mode, seconds in (Mode.NUMBER, 9), (Mode.NUMBER, 5), (Mode.NUMBER, 7), (Mode.THEME, 8):
        saved = SavedGame.start(store, Dealer(store, Wishes(mode=mode)).fresh())
        for word in saved.game.puzzle.words:
            saved.game.enter(word, seconds)
        saved.finish()
    times = {mode: time.seconds for (_, mode), time in best_times(store).items()}
    assert times == {Mode.NUMBER: 5, Mode.THEME: 8}


def test_a_deal_reads_back_unless_cut_short(store):
    text = format_deal(deal := Dealer(store).fresh())
    assert parse_deal(text) == deal
    for length in range(0, len(text), 7):
        with pytest.raises(FormatError):
            parse_deal(text[:length])
