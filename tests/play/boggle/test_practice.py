from random import Random

import pytest

from boggle_tui.engine.boggle.practice import MOST_QUEUED, NEW_A_DAY
from boggle_tui.engine.boggle.relatives import Families
from boggle_tui.engine.errors import GameError
from boggle_tui.play.boggle import dealer, statistics
from boggle_tui.play.boggle.options import Options
from boggle_tui.play.boggle.practice import Queue
from boggle_tui.storage import lexicons, list_changes
from boggle_tui.storage.boggle.cards import all_cards
from tests.clock import DAY
from tests.rounds import classic_game, play_out

PRACTICE = Options(practice=True, seed=1)


@pytest.fixture
def queue(session):
    return Queue(session)


def practise(session, *words):
    return play_out(dealer.start(session, PRACTICE), *words)


def test_practice_hides_missed_words_until_they_are_found(session, queue):
    with pytest.raises(GameError, match="no word is due"):
        dealer.start(session, PRACTICE)
    play_out(classic_game(session), "role")
    game = dealer.start(session, PRACTICE)
    first, *others = game.occasion.practice
    assert len(queue.cards()) == NEW_A_DAY
    assert {first, *others} <= set(game.round.solution) & set(queue.due())
    game = dealer.next_game(play_out(game, first))
    assert sorted(game.occasion.practice) == sorted(others)
    assert not dealer.next_game(play_out(game, *others)).occasion.practice


def test_three_finds_on_spaced_days_learn_a_word_and_a_miss_takes_one_away(session, queue, clock):
    queue.add("PROVE")
    practise(session, "prove")
    game = classic_game(session)
    play_out(game, *game.round.common)
    assert [(card.streak, queue.days_until(card)) for card in queue.cards()] == [(1, 1)]
    clock.advance(DAY * 0.6)
    practise(session)
    practise(session, "prove")
    clock.advance(DAY)
    practise(session, "prove")
    clock.advance(2 * DAY)
    assert queue.due() == []
    clock.advance(DAY)
    practise(session, "prove")
    assert (queue.cards(), [card.word for card in queue.learned()]) == ([], ["PROVE"])
    sheet = next(sheet for sheet in statistics.sheets(session) if sheet.title == "Practice")
    assert sheet.summary.startswith("1 word learned")
    assert sheet.panels["Longest learned"] == ["PROVE"]


def test_practice_a_replay_and_an_idle_round_feed_nothing(session, queue):
    queue.add("EARHOLE")
    game = dealer.start(session, PRACTICE)
    play_out(game, *game.round.common[:5])
    play_out(dealer.replay(play_out(classic_game(session))), "role")
    assert [card.word for card in all_cards(session.store, "english")] == ["EARHOLE"]


def test_a_removed_or_banned_word_does_not_come_back(session, queue, clock, english):
    play_out(classic_game(session), "role")
    queue.top_up(english)
    removed, banned, _ = queue.cards()
    queue.remove(removed)
    queue.top_up(english)
    assert len(queue.cards()) == 2
    list_changes.change("english", banned.word, allow=False)
    for _ in range(4):
        clock.advance(DAY)
        queue.top_up(lexicons.current_lexicon("english"))
    assert {removed.word, banned.word}.isdisjoint(queue.due())


@pytest.mark.parametrize("word", ["ZHO", "INTERNATIONALIZATION"])
def test_any_word_can_be_practised_whatever_the_settings(session, queue, word):
    queue.add(word)
    game = play_out(dealer.start(session, PRACTICE._replace(min_length=5)), word)
    assert word in game.round.found
    assert queue.due() == []


def test_a_month_of_play_keeps_the_queue_short_and_worth_learning(session, queue, clock, english):
    rng, chosen, boards = Random(1), set(), []
    for day in range(30):
        game = dealer.start(session, Options(seed=day, level="none"))
        boards.append(game.round.common)
        play_out(game, *sorted(game.round.common, key=lambda w: len(w) + 4 * rng.random())[:14])
        queue.top_up(english)
        today = {card.word for card in queue.cards()}
        assert len(today) <= MOST_QUEUED and len(today - chosen) <= NEW_A_DAY
        chosen |= today
        for _ in range(8):
            if queue.due():
                game = dealer.start(session, Options(practice=True, seed=rng.getrandbits(30)))
                play_out(game, *(word for word in game.occasion.practice if rng.random() < 0.9))
        assert queue.due() == [] and {card.word for card in queue.cards()} <= today
        clock.advance(DAY)
    assert len(queue.learned()) >= 45
    head = Families(english).head
    assert all(head(word) == word and len(word) > 3 for word in chosen)

    # On boards that the player has not met, they earn far more than other words that were missed.
    others = {word for common in boards for word in common if len(word) > 3} - chosen
    fresh = [dealer.start(session, Options(seed=100 + n, level="none")).round for n in range(40)]

    def points_a_word(words):
        return sum(r.rules.scoring.total(words.intersection(r.common)) for r in fresh) / len(words)

    assert points_a_word(chosen) > 2 * points_a_word(others)
