from datetime import date

import pytest

from boggle_tui.engine.boggle.rules import Rules
from boggle_tui.engine.errors import GameError
from boggle_tui.engine.trie import Trie
from boggle_tui.formats.boggle.boards import board_line
from boggle_tui.storage import lexicons, wordlists
from boggle_tui.storage.boggle.boards import load_board, samples
from boggle_tui.storage.boggle.dealer import Dealer, Wishes
from boggle_tui.storage.settings import Settings
from boggle_tui.storage.store import Store
from tests.rounds import BOARD, classic_round, record_round


@pytest.fixture
def dealer():
    return Dealer(Store(), Wishes(seed=1))


def test_a_round_reopens_whole_after_its_list_has_gone(dealer):
    wordlists.install("few", Trie("role move prove"))
    played = classic_round(lexicons.load_lexicon("few"), "role", "hazy", "role", level="perfect")
    record_round(dealer.history, played)
    wordlists.remove("few")
    reopened = dealer.history.reopen(dealer.history.results()[0])
    for part in ("board", "rules", "entries", "plays", "opponent", "solution", "common"):
        assert getattr(reopened, part) == getattr(played, part)


def test_a_board_played_before_is_off_the_record(dealer):
    for _ in range(2):
        record_round(dealer.history, dealer.given(BOARD, Rules(), shared=False))
    assert [(r.kind, r.counted) for r in dealer.history.results()] == [("round", 1), ("replay", 0)]


def test_the_daily_board_ignores_settings_and_changes_to_the_list(dealer):
    Settings(Store()).set("size", "6x6")
    wordlists.change("english", "zzz", allow=True)
    # Friends on different versions must get the same board, so this pins it.
    assert board_line(dealer.daily(date(2030, 1, 1)).board) == "ERNA/PQIP/YBAE/HHTE"
    assert dealer.daily(date(2030, 1, 2)).board != dealer.daily(date(2030, 1, 1)).board


def test_settings_shape_the_round():
    settings = Settings(store := Store())
    for name, value in {"size": "5x5", "time": "60", "opponent": "keen"}.items():
        settings.set(name, value)
    round = Dealer(store).rolled()
    assert (round.board.rows, round.rules, round.opponent.level) == (5, Rules(4, 60), "keen")
    assert Dealer(store).given(BOARD, Rules(seconds=90), shared=True).rules.seconds == 90
    assert Dealer(store, Wishes(seconds=0, min_length=5)).rolled().rules == Rules(5, 0)


def test_a_match_runs_its_length(dealer):
    round, numbers = dealer.match(), []
    for _ in range(4):
        numbers.append(round.occasion.match_round)
        record_round(dealer.history, round)
        round = dealer.after(round)
    assert numbers == [1, 2, 3, 0]


def test_practice_hides_missed_words(dealer, english):
    with pytest.raises(GameError, match="no missed word"):
        dealer.practice()
    record_round(dealer.history, classic_round(english, "role"))
    round = dealer.practice()
    assert "HOVEL" in round.occasion.practice
    assert set(round.occasion.practice) <= set(round.solution)
    round.submit("hovel", 1)
    record_round(dealer.history, round)
    assert "HOVEL" not in dealer.practice().occasion.practice


def test_the_rival_follows_results(english):
    dealer = Dealer(Store(), Wishes(level="rival"))
    before = dealer.rolled().opponent.strength
    record_round(dealer.history, classic_round(english, *classic_round(english).common))
    assert dealer.rolled().opponent.strength > 2 * before


@pytest.mark.parametrize("name", samples())
def test_every_sample_is_playable(dealer, name):
    assert len(dealer.given(*load_board(name)).common) > 30


def test_a_peek_at_a_board_keeps_both_of_its_rounds_off_the_record(dealer):
    first = dealer.daily(date(2030, 1, 1))
    save = dealer.history.start(first)
    record_round(dealer.history, dealer.daily(date(2030, 1, 1)))
    dealer.history.finish(first, save)
    assert [result.counted for result in dealer.history.results()] == [0, 0]


def test_a_ban_reaches_the_next_round_of_a_named_list():
    dealer = Dealer(Store(), Wishes(words="english"))
    assert "ROLE" in dealer.given(BOARD, Rules(), shared=False).solution
    wordlists.change("english", "role", allow=False)
    assert "ROLE" not in dealer.given(BOARD, Rules(), shared=False).solution
