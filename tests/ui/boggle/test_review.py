import re
from contextlib import asynccontextmanager
from datetime import date
from functools import partial

import pytest

from boggle_tui.engine.boggle.challenge import Recording
from boggle_tui.engine.boggle.checker import Verdict
from boggle_tui.engine.boggle.occasion import Occasion
from boggle_tui.engine.boggle.rules import Play, Rules
from boggle_tui.engine.lexicon import Lexicon
from boggle_tui.engine.trie import Trie
from boggle_tui.play.boggle import dealer, deals
from boggle_tui.play.boggle.options import Options
from boggle_tui.play.boggle.practice import Queue
from boggle_tui.play.session import Session
from boggle_tui.storage import list_changes
from boggle_tui.ui.boggle.review_summary import headline
from tests.clock import FakeClock
from tests.rounds import BOARD, classic_game, play_out
from tests.ui.driving import burst, choose, screen_text


@pytest.fixture
def reviewing(launch, classic):
    @asynccontextmanager
    async def reviewing():
        async with launch(classic) as pilot:
            await burst(pilot, "role\nhfo\nhazy\n")
            await pilot.press("ctrl+n")
            await pilot.pause()
            yield pilot, pilot.app.screen

    return reviewing


async def test_either_list_draws_and_defines_its_word(reviewing):
    async with reviewing() as (pilot, screen):
        first = screen.board.path
        assert BOARD.word(first) == "HOVEL"
        assert "a small, wretched home" in screen_text(pilot)
        await pilot.press("right")
        assert BOARD.word(screen.board.path) == "HOVEL"
        assert screen.board.path != first
        await pilot.press("tab", "end")
        assert BOARD.word(screen.board.path) == "HAZY"
        assert "misty" in screen_text(pilot)


async def test_filter_and_sort(reviewing):
    async with reviewing() as (pilot, screen):
        await burst(pilot, "/rov\n")
        assert screen.words.items == ["PROVE", "ROVE", "PROVO"]
        await pilot.press("s", "s", "s")
        assert screen.words.items == ["PROVE", "PROVO", "ROVE"]
        await pilot.press("escape", "t")
        assert all("E" in word for word in screen.words.items)
        assert 0 in screen.board.path


async def test_allow_and_ban(reviewing):
    async with reviewing() as (pilot, _):
        await pilot.press("minus", "tab", "down", "plus")
        assert list_changes.read_changes("english") == {"HOVEL": False, "HFO": True}
        assert pilot.app.screen.focused.current[:3] == ("HFO", Verdict.OK, 1)


async def test_a_shared_result_gives_no_word_away_and_plays_the_same_board(reviewing):
    async with reviewing() as (pilot, _):
        await pilot.press("c")
        await pilot.app.workers.wait_for_complete()
        await pilot.pause()
        assert "may not have copied" in screen_text(pilot)
        await pilot.press("escape", "escape")
        result = pilot.app.clipboard
        assert "2 points" in result
        assert "ROLE" not in result.upper()
        await choose(pilot, "Custom board")
        await burst(pilot, result.split()[-1] + "\n")
        await pilot.pause()
        assert pilot.app.screen.round.board == BOARD


async def test_replay_then_history_stats_and_practice(reviewing):
    async with reviewing() as (pilot, _):
        await pilot.press("r")
        assert pilot.app.screen.round.board == BOARD
        await pilot.press("ctrl+n", "escape")
        await choose(pilot, "Your record", "History")
        await pilot.press("down", "enter")
        assert "OK HAZY" in screen_text(pilot)
        await pilot.press("escape", "escape")
        await choose(pilot, "Statistics")
        assert "1 round (and 1 off the record)" in screen_text(pilot)
        await pilot.press("escape", "escape")
        await choose(pilot, "Practice")
        assert "3 words to find today" in screen_text(pilot)
        await pilot.press("delete")
        left = [card.word for card in pilot.app.screen.cards.items]
        await pilot.press("enter")
        assert pilot.app.screen.game.occasion.practice == left and len(left) == 2


async def test_a_rounds_messages_do_not_cover_its_review(launch):
    async with launch() as pilot:
        await burst(pilot, "\n")
        pilot.app.tell("About this round")
        await pilot.pause()
        assert len(pilot.app._notifications) == 1
        await pilot.press("ctrl+n")
        await pilot.pause()
        assert len(pilot.app._notifications) == 0


async def test_any_word_joins_and_leaves_practice(reviewing):
    async with reviewing() as (pilot, _):
        queue = Queue(pilot.app.session)
        await burst(pilot, "/earh\np")
        assert queue.due() == ["EARHOLE"]
        await pilot.press("p")
        assert queue.due() == []


async def test_home_says_that_new_words_may_join_those_due(reviewing):
    async with reviewing() as (pilot, _):
        await pilot.press("p", "escape")
        await pilot.pause()
        assert "1 word due, plus any new ones" in screen_text(pilot)


async def test_the_computers_words_show_alone_on_request(reviewing):
    async with reviewing() as (pilot, screen):
        assert f"All words score {screen.review.top_score}" in screen_text(pilot)
        await pilot.press("v")
        assert {entry.word for entry in screen.focused.items} == screen.round.theirs.found
        assert "Computer's words" in screen_text(pilot) and not screen.words.display
        await pilot.press("s")
        assert screen.focused is screen.words and not screen.table.theirs.display


def opens(deal, *words):
    return lambda app: app.show_game(finished(deal(app.session), *words))


def finished(game, *words):
    for word in words:
        game.submit(word)
    game.finish()
    return game


async def test_a_friends_round_opens_on_both_lists_and_offers_a_reply(launch, english):
    plays = [Play(5, "ROLE"), Play(9, "PROVE"), Play(12, "HFO")]
    round = deals.against_friend(Recording(BOARD, Rules(), plays), "[b]Ann", english)

    def deal(session):
        return deals.Dealing(session, Options()).activate(round, Occasion())

    async with launch(opens(deal, "role", "hazy")) as pilot:
        text = " ".join(screen_text(pilot).split())
        for shown in "[b]Ann's words", "HAZY ★", "PROVE ★", "ROLE ⇄", "NO HFO", "C Reply":
            assert shown in text
        assert "omputer" not in text
        await pilot.press("end")
        assert "not in your word list" in screen_text(pilot)


async def test_a_plain_list_played_alone_names_no_computer_and_nothing_common(launch):
    words = Lexicon(Trie(["ROLE", "ROLES", "HOVEL", "MOVE"]))
    async with launch(opens(partial(classic_game, level="none", words=words), "role")) as pilot:
        await pilot.press("v")
        text = screen_text(pilot).lower()
        assert "you found 1 of 3 words" in text
        assert "comp" not in text and "common" not in text


async def test_a_wide_review_has_columns_that_the_cursor_and_the_mouse_reach(launch):
    async with launch(opens(classic_game, "role"), size=(200, 50)) as pilot:
        words = pilot.app.screen.words
        assert all(word in screen_text(pilot) for word in words.items)
        await pilot.click(words, offset=(words.size.width // 2, 3))
        assert words.index == words.size.height + 2
        await pilot.press("pageup")
        assert BOARD.word(pilot.app.screen.board.path) == words.items[2]


def test_the_headline_suits_the_mode():
    session = Session(clock=FakeClock())
    for mode, words, expected in [
        ("hunt", ["role"], r"Found 1 of \d+ in 0:02"),
        ("rush", ["role"], "1 point · lasted 0:02"),
        ("strikes", ["role", "xxx"], "1 point · 1 strike"),
        ("strikes", ["xxx", "yyy", "zzz"], "0 points · struck out at 0:06"),
    ]:
        game = play_out(classic_game(session, mode=mode, level="none"), *words)
        assert re.fullmatch(expected, headline(game)[0])
    title, detail, _ = headline(play_out(dealer.start(session, Options(daily=date(2030, 1, 1)))))
    assert title.endswith("Unranked") and detail.endswith("to Warming up")
    session.close()


async def test_a_personal_best_is_announced(launch):
    def deal(session):
        first = dealer.start(session, Options(seed=1))
        finished(first, first.round.common[-1])
        second = dealer.start(session, Options(seed=2))
        second.submit(second.round.common[0])
        return second

    async with launch(opens(deal)) as pilot:
        assert "Personal best!" in screen_text(pilot)
