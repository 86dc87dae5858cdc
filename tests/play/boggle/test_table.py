import pytest

from boggle_tui.engine.boggle.board import Board
from boggle_tui.engine.errors import GameError
from boggle_tui.play import games
from boggle_tui.play.boggle.table import dealer
from boggle_tui.play.boggle.table.active import Stage
from boggle_tui.storage import list_changes
from boggle_tui.storage.boggle.history import History
from tests.rounds import BOARD


def table(session, *, real_board=True):
    game = dealer.seat(session, ["Ann", "Bob"])
    game.begin(dealer.deal(game, BOARD), real_board=real_board)
    return game


def type_lists(game, *lists):
    for turn, words in enumerate(lists):
        game.turn_to(turn)
        game.write(*words.split())
    game.score()


def reopened(game, window):
    game.leave()
    later = window()
    [listing] = games.unfinished(later)
    return games.resume(later, listing)


def test_each_round_has_the_whole_clock_and_pauses_cost_nothing(session, clock, window):
    game = table(session, real_board=False)
    for _ in range(2):
        game.start_clock()
        clock.advance(100)
        game = reopened(game, window)
        clock.advance(1000)
        game.start_clock()
        clock.advance(79)
        game.tick()
        assert (game.stage, game.seconds_played) == (Stage.HUNTING, 179)
        clock.advance(1)
        game.tick()
        assert game.stage is Stage.TYPING
        game.score()
        game.begin(dealer.deal(game, seed=1))


def test_a_closed_terminal_loses_no_word_and_no_total(session, window):
    game = table(session)
    type_lists(game, "role prove ploo", "role hoof")
    game.allow("PLOO")
    game.begin(dealer.deal(game, BOARD), real_board=True)
    game.write("move", "lazy", "hoora")
    game.write("hoorah", place=2)
    game.erase(1)
    game.turn_to(1)
    game.write("pole")
    list_changes.change("english", "PROVE", allow=False)
    game = reopened(game, window)
    assert (game.stage, game.player) == (Stage.TYPING, "Bob")
    assert game.round.lists == {"Ann": ["MOVE", "HOORAH"], "Bob": ["POLE"]}
    game.score()
    assert game.scores() == [{"Ann": 3, "Bob": 1}, {"Ann": 4, "Bob": 1}]


def test_a_board_that_was_mistyped_is_corrected_under_its_lists(session, window):
    game = dealer.seat(session, ["Ann", "Bob"])
    game.begin(dealer.deal(game, Board(["xxxx"] * 4)), real_board=True)
    game.write("prove")
    game.correct_board(dealer.deal(game, BOARD))
    game.score()
    assert reopened(game, window).scores() == [{"Ann": 2, "Bob": 0}]


def test_the_table_stays_off_the_record(session):
    game = table(session)
    type_lists(game, "prove", "")
    game.finish()
    assert not games.unfinished(session)
    assert not games.finished(session, "boggle")
    assert not History(session.store).on_board("EOHM/AHFO/ZROV/YPLE")


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Ann Bob  Andy", ["Ann", "Bob", "Andy"]),
        ("Ann and Bob", ["Ann", "Bob"]),
        ("Mary Ann, Bob and Cy,", ["Mary Ann", "Bob", "Cy"]),
        ("Mary Ann and Bob", ["Mary Ann", "Bob"]),
    ],
)
def test_names_as_people_type_them(text, names):
    assert dealer.read_names(text) == names


@pytest.mark.parametrize(("text", "cause"), [("Ann", "2 to 12"), ("Ann, ann", "two players")])
def test_names_that_will_not_do(text, cause):
    with pytest.raises(GameError, match=cause):
        dealer.read_names(text)
