import pytest

from boggle_tui.engine.boggle.board import Board
from boggle_tui.engine.boggle.challenge import Challenge, Recording
from boggle_tui.engine.boggle.checker import Verdict
from boggle_tui.engine.boggle.rules import MODES, Rules
from boggle_tui.engine.errors import GameError
from boggle_tui.formats.boggle.challenges import challenge_code
from boggle_tui.formats.boggle.share import share_code
from boggle_tui.play import games
from boggle_tui.play.boggle import dealer, friends, history
from boggle_tui.play.boggle.options import Options
from boggle_tui.storage import list_changes
from boggle_tui.storage.boggle.boards import load_board
from tests.rounds import BOARD, classic_game, play_out, type_words


@pytest.fixture
def ann(window):
    return window("Ann")


@pytest.fixture
def bo(window):
    return window("Bo")


def receive(session, message, **options):
    return dealer.start(session, Options(board=load_board(message), **options))


def test_a_challenge_and_its_reply_show_the_same_comparison(ann, bo):
    message = friends.shared_result(play_out(classic_game(ann), "role", "hfo", "prove"))
    assert not any(word in message.upper() for word in ("ROLE", "PROVE", "EOHM"))

    game = receive(bo, message)
    assert (game.round.board, game.round.opponent.name) == (BOARD, "Ann")
    assert [game.round.computer_score(at).points for at in (1, 2, 5, 6)] == [0, 1, 1, 3]
    reply = friends.shared_result(play_out(game, "role", "hazy"))

    for _ in range(2):
        compared = receive(ann, reply)
        assert compared.finished and compared.round.opponent.name == "Bo"
        assert (compared.round.found, compared.round.theirs.found) == (
            game.round.theirs.found,
            game.round.found,
        )
    assert (friends.scores(ann), friends.scores(bo)) == ({"Bo": [1, 0, 0]}, {"Ann": [0, 0, 1]})
    assert len(history.results(ann)) == 1
    assert friends.reopen_duel(ann, *friends.duels(ann)).result.computer_points == 2


def test_an_interrupted_challenge_goes_on_from_its_code(ann, bo):
    message = friends.shared_result(play_out(classic_game(ann), "role"))
    type_words(receive(bo, message), "move").leave()
    game = receive(bo, message)
    assert game.round.found == {"MOVE"} and game.counts


def test_a_friends_words_are_judged_by_the_players_own_list(ann, bo):
    list_changes.change("english", "hfo", allow=True)
    message = friends.shared_result(play_out(classic_game(ann, mode="strikes"), "hfo", "role"))
    list_changes.change("english", "hfo", allow=False)
    verdicts = [(entry.word, entry.verdict) for entry in receive(bo, message).round.theirs.entries]
    assert verdicts == [("HFO", Verdict.NOT_A_WORD), ("ROLE", Verdict.OK)]
    assert receive(bo, message).notice == "Your word list lacks 1 word that Ann scored."


@pytest.mark.parametrize("mode", MODES)
def test_a_code_carries_its_mode_whatever_the_friends_settings(ann, bo, mode):
    bo.settings.set("time", "60")
    sent = play_out(classic_game(ann, mode=mode), "role")
    assert receive(bo, friends.shared_result(sent)).round.rules == sent.round.rules


def test_a_challenge_keeps_its_rules_and_owns_up_to_hints(ann, bo):
    game = type_words(classic_game(ann))
    game.hint()
    message = friends.shared_result(play_out(game))
    with pytest.raises(GameError, match="rules"):
        receive(bo, message, seconds=600)
    assert "hints" in receive(bo, message).notice


def test_ones_own_code_is_a_replay_against_oneself(ann):
    game = receive(ann, friends.shared_result(play_out(classic_game(ann), "role")))
    assert not game.finished and not play_out(game, "prove").counts
    assert friends.scores(ann) == {}


def test_a_code_names_its_language(session):
    with pytest.raises(GameError, match="in Spanish"):
        receive(session, share_code(BOARD, Rules(), "es"))


def test_a_match_is_shared_as_a_whole(ann, bo):
    def play_match(game, words):
        boards = []
        while True:
            boards.append(play_out(game, *game.round.common[:words]).round.board)
            if game.ends_a_match:
                return game, boards
            game = dealer.next_game(game)

    sent, boards = play_match(dealer.start(ann, Options(match=True)), 1)
    answered, same_boards = play_match(receive(bo, friends.shared_result(sent)), 2)
    assert same_boards == boards and len(boards) == 3
    reply = friends.shared_result(answered)
    assert reply.startswith("Reply to Ann")
    compared = receive(ann, reply)
    assert [(r.points, r.computer_points) for r in (*compared.earlier, compared.result)] == [
        (r.computer_points, r.points) for r in (*answered.earlier, answered.result)
    ]
    assert history.round_of_match(compared, 0).round.opponent.name == "Bo"
    assert (friends.scores(ann), friends.scores(bo)) == ({"Bo": [0, 0, 1]}, {"Ann": [1, 0, 0]})


def test_a_reply_is_compared_with_the_try_that_was_sent(ann, bo):
    play_out(classic_game(ann, seconds=60), "hoof")
    play_out(classic_game(ann), "role")
    sent = play_out(classic_game(ann), "prove", "hazy")
    message = friends.shared_result(sent)
    play_out(classic_game(ann), "move")
    answer = play_out(receive(bo, message), "earl")
    assert receive(ann, friends.shared_result(answer)).round.found == sent.round.found
    assert "before" in answer.notice
    assert friends.scores(ann) == friends.scores(bo) == {}


def test_two_friends_with_one_name_are_both_scored(ann, window):
    message = friends.shared_result(play_out(classic_game(ann), "role"))
    replies = [
        friends.shared_result(play_out(receive(window(player), message), *words), "Sam")
        for player, words in [("one", ["prove"]), ("other", [])]
    ]
    for reply in replies * 2:
        receive(ann, reply)
    assert friends.scores(ann) == {"Sam": [1, 0, 1]}


def test_friends_who_gave_no_name_are_not_scored_as_one_person(ann, window):
    message = friends.shared_result(play_out(classic_game(ann), "role"))
    for player, words in [("one", ["prove"]), ("other", [])]:
        game = play_out(receive(window(player), message), *words)
        receive(ann, friends.shared_result(game, friends.UNNAMED))
    assert friends.scores(ann) == {"Unnamed friends": [1, 0, 1]}


def test_a_friends_round_counts_once_and_their_replay_never(ann, bo):
    message = friends.shared_result(play_out(classic_game(ann), "prove", "hovel"))
    first = play_out(receive(bo, message), "role", "hoof", "hfo", "move")
    second = play_out(dealer.replay(first), "proof", "hovel", "prove")
    for reply in (
        friends.shared_result(second),
        friends.shared_result(first),
        friends.shared_result(first, "Robert"),
        friends.shared_result(history.allow(first, "HFO")),
    ):
        assert receive(ann, reply).finished
    assert friends.scores(ann) == {"Bo": [1, 0, 0]}


def test_ones_own_code_is_known_under_any_name_and_from_any_try(ann):
    first = play_out(classic_game(ann), "role", "hoof", "move")
    assert not receive(ann, friends.shared_result(first, "Annie")).finished
    second = play_out(classic_game(ann), "prove")
    assert not receive(ann, friends.shared_result(second)).finished
    assert friends.scores(ann) == {}


def test_a_reply_with_the_same_words_at_the_same_times_is_a_draw(ann, bo):
    words = "role", "hoof", "move"
    message = friends.shared_result(play_out(classic_game(ann), *words))
    receive(ann, friends.shared_result(play_out(receive(bo, message), *words)))
    assert friends.scores(ann) == {"Bo": [0, 1, 0]}


def test_history_lists_each_reply_under_its_round(ann, bo, window):
    message = friends.shared_result(play_out(classic_game(ann), "role"))
    play_out(receive(bo, message), "move")
    namesake = play_out(receive(window("Cy"), message), "prove")
    receive(bo, friends.shared_result(namesake, "Ann"))
    played, reply = history.rounds_and_replies(bo)
    assert (played.friend, played.computer_points) == ("Ann", 1)
    assert (reply.friend, reply.friend_points) == ("Ann", 2)


def test_a_match_with_a_board_that_cannot_be_played_is_refused_before_it_begins(bo):
    rounds = Recording(BOARD, Rules()), Recording(Board(["jjj"]), Rules())
    with pytest.raises(GameError, match="no word"):
        receive(bo, challenge_code(Challenge(rounds, "en", "Ann")))
    assert not games.unfinished(bo)
