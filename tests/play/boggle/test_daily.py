from datetime import date, timedelta
from zlib import crc32

import pytest

from boggle_tui.engine.boggle.ranks import rank
from boggle_tui.engine.boggle.rules import Rules
from boggle_tui.engine.errors import GameError
from boggle_tui.formats.boggle.boards import board_line
from boggle_tui.formats.boggle.share import share_code
from boggle_tui.play import games
from boggle_tui.play.boggle import daily, dealer, friends
from boggle_tui.play.boggle.options import Options
from boggle_tui.storage import list_changes
from boggle_tui.storage.boggle.boards import load_board
from boggle_tui.storage.boggle.dailies import FIRST_DAY, daily_board
from tests.clock import DAY
from tests.rounds import play_out, type_words


def open_daily(session, days_ago=0, **options):
    return dealer.start(
        session, Options(daily=session.clock.today() - timedelta(days_ago), **options)
    )


def streak(session):
    return daily.streak(session, daily.results(session))


def test_a_dates_board_never_changes():
    assert board_line(daily_board(date(2030, 1, 1))) == "ERNA/PQIP/YBAE/HHTE"
    boards = "".join(board_line(daily_board(FIRST_DAY + timedelta(n))) for n in range(0, 9000, 7))
    assert crc32(boards.encode()) == 3959775175


def test_everyone_has_the_same_words_and_computer(session, window):
    plain = open_daily(window("Ann")).round
    session.settings.set("size", "6x6")
    session.settings.set("mode", "rush")
    list_changes.change("english", plain.common[0], allow=False)
    game = open_daily(session, level="expert")
    assert (game.round.rules, game.round.solution, game.round.log) == (
        Rules(),
        plain.solution,
        plain.log,
    )
    assert "same computer" in game.notice


def test_three_weeks_of_daily_boards(session, clock):
    streaks = []
    for day in range(21):
        if day != 9:
            game = open_daily(session)
            assert play_out(game, *game.round.common[:day]).counts
        streaks.append(streak(session))
        clock.advance(DAY)
    assert streaks == [*range(1, 10), 9, *range(1, 12)]
    play_out(open_daily(session, days_ago=12))
    assert streak(session) == 21
    clock.advance(DAY)
    assert streak(session) == 0


def test_an_interrupted_daily_resumes_and_belongs_to_its_own_date(session, window, clock):
    game = open_daily(session)
    type_words(game, word := game.round.common[0]).leave()
    type_words(dealer.start(session)).leave()
    again = open_daily(window())
    assert again.round.found == {word}
    with pytest.raises(GameError, match="another window"):
        open_daily(session)
    clock.advance(DAY)
    play_out(again)
    assert list(daily.results(session)) == [date(2030, 1, 1)]
    assert not open_daily(session).finished
    assert open_daily(session, days_ago=1).finished


def test_discarding_a_daily_after_hints_gives_no_fresh_try(session):
    game = type_words(open_daily(session))
    game.hint()
    game.leave()
    games.discard(session, *games.unfinished(session))
    second = play_out(open_daily(session))
    assert "off the record" in second.notice
    assert [result.counted for result in daily.results(session).values()] == [False]
    assert open_daily(session).id == second.id


@pytest.mark.parametrize("with_words", [False, True])
def test_a_friends_code_for_a_daily_board_is_the_daily(session, window, with_words):
    theirs = open_daily(window("Ann"))
    play_out(theirs, theirs.round.common[0])
    code = friends.shared_result(theirs) if with_words else share_code(theirs.round.board, Rules())
    play_out(dealer.start(session, Options(board=load_board(code))))
    assert daily.results(session)[date(2030, 1, 1)].counted


def test_a_future_board_is_not_out(session):
    with pytest.raises(GameError, match="not out yet"):
        open_daily(session, days_ago=-2)


def test_ranks():
    names = [rank(points, 50).name for points in (0, 1, 3, 4, 49, 50)]
    assert names == ["Unranked", "Warming up", "Warming up", "Solid", "Master", "Flawless"]
    assert rank(5, 50)[2:] == ("Sharp", 3)
    assert rank(0, 0).name == "Unranked"
