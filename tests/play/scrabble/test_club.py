"""Club rules and two people. With seed 3, the racks are AETVRRO and ADEHIOT."""

from random import Random

import pytest

from boggle_tui.engine.errors import GameError
from boggle_tui.engine.scrabble.club import ChallengeRule, ClubRules, Ruling
from boggle_tui.engine.scrabble.events import Kind
from boggle_tui.engine.scrabble.levels import Level
from boggle_tui.engine.scrabble.moves import Accept, Challenge, Pass
from boggle_tui.formats.scrabble.notation import parse_move
from boggle_tui.play import games
from boggle_tui.play.scrabble import dealer
from boggle_tui.play.scrabble.analysis import ReviewedGame
from boggle_tui.storage.scrabble.records import save_record
from tests.play.scrabble.test_games import resumed

PEOPLE = ["Ann", "Bob"]


def shown(session, **options):
    active = dealer.start(session, dealer.Options(seed=3, **options))
    active.start_clock()
    return active


def make(active, move):
    return active.make(parse_move(move, active.game.board, active.game.tiles))


def computer(active):
    return active.make(active.computer_move()(lambda: False))


def test_each_clock_runs_only_while_its_rack_shows(session, clock):
    active = shown(session, people=PEOPLE, club="double")
    for seconds, move in ((10, "8H VOTE"), (20, "-"), (30, "-")):
        assert active.hidden
        clock.advance(1000)
        active.show_rack()
        clock.advance(seconds)
        make(active, move)
    active.show_rack()
    clock.advance(5)
    active.leave()
    clock.advance(1000)
    again = resumed(session, active)
    assert (again.game.seconds, again.hidden, again.person) == ([40, 25], True, 1)


def test_the_clock_survives_a_kill(session, clock):
    active = shown(session, club="double")
    clock.advance(70)
    active.tick()
    (listing,) = session.store.read("SELECT id FROM saves")
    assert dealer.reopen(session, *listing).game.seconds == [70, 0]


def test_a_reply_that_comes_during_a_pause_starts_no_clock(session, clock):
    active = shown(session, club="double")
    make(active, "8H VTR")
    active.stop_clock()
    assert computer(active).ruling is Ruling.WITHDRAWN
    computer(active)
    clock.advance(100)
    active.tick()
    assert active.game.seconds == [0, 0]


def test_overtime_can_lose_a_game(session, clock):
    active = shown(session, people=PEOPLE, club="five-point", minutes=1)
    active.show_rack()
    clock.advance(60 + 121)
    make(active, "8H VOTE")
    active.make(Challenge())
    while not active.over:
        active.make(Pass())
    left = active.game.tiles.points(active.game.rack(0))
    assert active.result == f"Bob wins -11 to {14 + 5 - 30 - left}"
    last = active.record().events[-1]
    assert (last.kind, last.score, last.total) == (Kind.TIME, -30, active.game.scores[0])
    assert dealer.reopen(session, games.finished(session, "scrabble")[0].id).result == active.result


def test_the_last_play_is_still_open_to_challenge_after_a_break(session):
    active = shown(session, people=PEOPLE, club="double")
    while not active.game.position.over:
        active.make(active.computer.hints(active.view, 1)[0].move)
    again = resumed(session, active)
    assert again.can_challenge and not again.over
    again.make(Accept())
    assert again.finished
    following = dealer.next_game(again)
    assert (following.names, following.game.club) == (("Bob", "Ann"), ClubRules())


def test_an_exported_game_goes_on_with_its_rules_and_clocks(session, clock, tmp_path):
    active = shown(session, club="five-point", minutes=10)
    clock.advance(75)
    make(active, "8H VOTE")
    computer(active)
    active.make(Challenge())
    save_record(tmp_path / "game.gcg", active.record())
    reviewed = ReviewedGame.from_file(session, tmp_path / "game.gcg")
    game = reviewed.play_on(len(reviewed.review.steps)).game
    assert game.club == ClubRules(ChallengeRule.FIVE_POINT, 10)
    assert (game.seconds, game.scores) == ([75, 0], active.game.scores)
    assert "Club" not in reviewed.play_on(0).record().pragma("description")


def test_a_turn_lost_to_a_challenge_is_not_judged_as_a_pass(session):
    active = shown(session, people=PEOPLE, club="double")
    make(active, "8H VOTE")
    active.make(Challenge())
    assert ReviewedGame.of(active).analysis.verdict(1) is None


def test_the_computer_doubts_every_phony_and_some_words_that_it_does_not_know(session):
    doubts = shown(session).computer.doubts

    def challenges(word, level):
        return sum(doubts(["AT", word], level, Random(seed)) for seed in range(100))

    assert challenges("VTR", Level.BEGINNER) == challenges("VTR", Level.EXPERT) == 100
    assert challenges("HOUSE", Level.BEGINNER) == challenges("WAMEFOU", Level.GREEDY) == 0
    assert 10 < challenges("WAMEFOU", Level.CASUAL) < 40


def test_club_rules_allow_no_help(session):
    active = shown(session, club="double")
    make(active, "8H VOTE")
    for help in (active.hints, active.take_back):
        with pytest.raises(GameError, match="club rules allow no"):
            help()


def test_the_last_names_are_remembered(session):
    assert shown(session, people=[]).names == ("Player 1", "Player 2")
    shown(session, people=[" Ann  Lee", "Zoë"])
    assert shown(session, people=[]).names == ("Ann Lee", "Zoë")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"people": ["Ann"]}, "two names"),
        ({"people": ["Ann", "ANN"]}, "different names"),
        ({"people": ["Ann", "[b]"]}, "cannot be a name"),
        ({"minutes": 5}, "only club rules have a clock"),
    ],
)
def test_bad_options_are_refused(session, options, cause):
    with pytest.raises(GameError, match=cause):
        shown(session, **options)
