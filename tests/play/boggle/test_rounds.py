import pytest

from boggle_tui.engine.boggle.record import Record
from boggle_tui.engine.boggle.round import Ending
from boggle_tui.engine.boggle.rules import Rules
from boggle_tui.engine.errors import GameError
from boggle_tui.play import games, players, statistics
from boggle_tui.play.boggle import dealer, deals, history
from boggle_tui.play.boggle.options import BOXED_RULES, Options
from boggle_tui.storage import list_changes, named_lists
from boggle_tui.storage.boggle.boards import load_board, samples
from tests.rounds import classic_game, play_out, type_words


def record(session):
    return Record(history.results(session), session.clock.today())


def rolled(session, words, **options):
    game = dealer.start(session, Options(**options))
    return play_out(game, *game.round.common[::-1][:words])


def test_a_round_reopens_whole_after_its_list_has_gone(session):
    named_lists.install("few", ["ROLE", "MOVE", "PROVE"])
    played = play_out(classic_game(session, words="few", level="perfect"), "role", "hazy", "role")
    named_lists.remove("few")
    reopened = deals.reopen(session, played.id)
    for part in ("board", "rules", "log", "entries", "opponent", "solution", "common"):
        assert getattr(reopened.round, part) == getattr(played.round, part)
    assert [entry.at for entry in reopened.round.entries] == [2, 4, 6]
    assert reopened.result == played.result == history.results(session)[0]


def test_the_clock_runs_only_while_the_round_is_shown(session, window, clock):
    game = type_words(classic_game(session), "role")
    clock.advance(98)
    game.leave()
    clock.advance(5000)
    later = window()
    game = games.resume(later, *games.unfinished(later))
    assert (game.elapsed, game.round.found) == (100, {"ROLE"})
    type_words(game, "move")
    clock.advance(78)
    assert game.ending is Ending.BELL and game.submit("prove") is None


def test_every_unfinished_round_can_be_reached(session):
    for seed in range(3):
        type_words(dealer.start(session, Options(seed=seed))).leave()
    assert len({games.resume(session, each).round.board for each in games.unfinished(session)}) == 3


def test_a_board_seen_before_is_off_the_record_even_if_it_was_discarded(session):
    type_words(classic_game(session)).leave()
    games.discard(session, *games.unfinished(session))
    assert play_out(classic_game(session)).result.kind == "replay"


def test_a_peek_at_a_board_keeps_both_of_its_rounds_off_the_record(session):
    first = type_words(classic_game(session))
    play_out(classic_game(session))
    first.finish()
    assert [result.counted for result in history.results(session)] == [0, 0]


def test_settings_shape_the_round(session):
    for name, value in {"size": "5x5", "time": "60", "opponent": "keen"}.items():
        session.settings.set(name, value)
    round = dealer.start(session).round
    assert (round.board.rows, round.rules, round.opponent.level) == (5, Rules(4, 60), "keen")
    shared = load_board("b1-2m466r-r9tr6r-naypz8-z9m")
    assert dealer.start(session, Options(board=shared)).round.rules == Rules(3, 180)
    assert dealer.start(session, Options(seconds=0, min_length=5)).round.rules == Rules(5, 0)
    session.settings.set("shortest", "2")
    assert classic_game(session).round.rules == Rules(2, 60)
    assert (
        classic_game(session, rules=BOXED_RULES["6x6"]).round.rules[::2] == BOXED_RULES["6x6"][::2]
    )


def test_the_next_round_keeps_the_options_but_not_the_board(session):
    first = rolled(session, 1, seed=5, size=(3, 5), mode="strikes")
    second = dealer.next_game(first).round
    assert second.board != first.round.board and second.rules == first.round.rules
    assert dealer.start(session, Options(seed=5, size=(3, 5))).round.board == first.round.board


def test_records_compare_like_with_like(session):
    usual = [rolled(session, words, seed=words) for words in (3, 5, 4)]
    assert [game.personal_best for game in usual] == [False, True, False]
    assert not rolled(session, 20, seconds=0).personal_best
    rich = dealer.start(session, Options(board=load_board("richest"), seconds=0, min_length=1))
    play_out(rich, *rich.round.common[:30])
    best = record(session).best_rounds
    assert (best[0].points, best[0].seconds) == (5, 180)
    assert rich.id not in [result.id for result in best]
    assert rich.result.best_word not in record(session).best_words
    assert [sheet.title for sheet in statistics.sheets(session)][:2] == [
        "4×4 · 3:00",
        "4×4 · no clock",
    ]


def test_rush_lasts_as_long_as_words_come(session, clock):
    game = type_words(classic_game(session, mode="rush"), "role", "role", "hfo", "prove")
    assert game.round.deadline == 30 + 2 * 4 + 2 * 5
    clock.advance(39.9)
    assert not game.ending
    clock.advance(0.2)
    assert game.ending is Ending.BELL


def test_three_wrong_words_end_strikes_but_slips_do_not(session):
    game = type_words(classic_game(session, mode="strikes"), "role", "role", "oh", "hfo", "lazy")
    assert not game.ending
    assert type_words(game, "zzz", "move").ending is Ending.STRIKES
    assert game.round.found == {"ROLE"}


def test_a_hunt_ends_with_its_last_common_word(session):
    game = classic_game(session, mode="hunt")
    others = [word for word in game.round.common if word != "HAZY"]
    type_words(game, "zarf", *others)
    assert (game.ending, game.hunt.bonus, game.hunt.left_by_length()["4"]) == (None, 1, 1)
    assert set(range(16)) - game.hunt.used_up() == {5, 4, 8, 12}
    assert play_out(game, "hazy").ending is Ending.ALL_FOUND
    assert (game.result.outcome, game.result.elapsed) == ("", 2 * len(others) + 4)


def test_a_list_with_no_common_words_plays_but_has_no_hunt(session):
    named_lists.install("odd", ["HFO", "ZRP", "MHFRP"])
    assert play_out(classic_game(session, words="odd"), "hfo").result.points == 1
    with pytest.raises(GameError, match="common"):
        classic_game(session, words="odd", mode="hunt")


def test_words_after_the_bell_are_kept_but_do_not_score(session):
    game = play_out(classic_game(session), "role")
    assert [game.submit_late(word).points for word in ("role", "prove")] == [0, 2]
    reopened = deals.reopen(session, game.id)
    assert "PROVE" in reopened.round.overtime.found
    assert reopened.result.points == history.results(session)[0].points == 1
    assert reopened.counts


def test_allowing_a_refused_word_scores_it_off_the_record(session):
    game = history.allow(play_out(classic_game(session), "role", "hfo"), "HFO")
    assert game.round.found == {"ROLE", "HFO"}
    assert [(result.points, result.counted) for result in history.results(session)] == [(2, 0)]
    assert "HFO" in classic_game(session).round.solution


def test_a_ban_reaches_the_next_round_of_a_named_list(session):
    assert "ROLE" in classic_game(session, words="english").round.solution
    list_changes.change("english", "role", allow=False)
    assert "ROLE" not in classic_game(session, words="english").round.solution


def test_the_rival_follows_results_of_its_own_kind(session):
    def strength():
        return dealer.start(session, Options(level="rival")).round.opponent.strength

    before = strength()
    rolled(session, 40, seconds=0, seed=1)
    assert strength() == before
    rolled(session, 40, seed=2)
    assert strength() > 2 * before


@pytest.mark.parametrize("name", samples())
def test_every_sample_is_playable(session, name):
    assert len(dealer.start(session, Options(board=load_board(name))).round.common) > 30


def test_each_player_has_a_record_of_their_own(session, window):
    session.settings.set("theme", "light")
    play_out(classic_game(session), "role")
    players.session_for("Ann").close()
    ann = window(players.find("ANN"))
    assert (history.results(ann), ann.settings.get("theme", ""), ann.name) == ([], "light", "Ann")
    assert play_out(classic_game(ann), "move").counts
    players.name_first_player(session, "Bo")
    assert players.names() == {"": "Bo", "Ann": "Ann"} and players.find("bo") == ""
    for name in ("../x", " ", "a" * 21, "ann"):
        with pytest.raises(GameError):
            players.name_first_player(session, name)
