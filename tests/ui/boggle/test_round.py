import time

import pytest
from textual.events import Paste

from boggle_tui.storage.boggle.dealer import Dealer, Wishes
from boggle_tui.ui.boggle import play
from boggle_tui.ui.boggle.review import RoundReview
from boggle_tui.ui.boggle.round import RoundScreen
from tests.ui.driving import burst, choose, screen_text


def played(pilot):
    return [entry.word for entry in pilot.app.screen.round.entries]


def centre(board, cell):
    region = board.region_of(board.place_of(cell))
    return region.offset + (region.width // 2, region.height // 2) - board.corner  # noqa: RUF005


def skip(screen, seconds):
    screen._stopwatch._banked += seconds


async def test_enter_starts_a_round_and_the_bell_brings_the_review(launch):
    async with launch() as pilot:
        await pilot.press("enter")
        screen = pilot.app.screen
        word = screen.round.common[-1]
        await burst(pilot, f"{word.lower()}\n")
        skip(screen, 180)
        # Whatever is being typed as time runs out neither counts nor skips the review.
        await burst(pilot, f"{screen.round.common[1].lower()}\n")
        await burst(pilot, "r\n")
        assert isinstance(pilot.app.screen, RoundReview)
        assert screen.round.found == {word}
        assert f"OK {word}" in screen_text(pilot)


async def test_fast_typing_and_pasting_lose_nothing(launch, classic):
    async with launch(classic) as pilot:
        await burst(pilot, "role\nmovx\be lazy\n\nrole oh\nhfo pro")
        pilot.app.post_message(Paste("ve\nhazy, hov"))
        await burst(pilot, "el\n")
        assert played(pilot) == [
            "ROLE",
            "MOVE",
            "LAZY",
            "ROLE",
            "OH",
            "HFO",
            "PROVE",
            "HAZY",
            "HOVEL",
        ]
        text = screen_text(pilot)
        assert all(
            why in text
            for why in ("not on the board", "already found", "too short", "not a word", "7 points")
        )


async def test_the_path_lights_with_arrows_that_turn_with_the_board(launch, classic):
    def arrows():
        return sorted(c for c in screen_text(pilot) if c in "←↑→↓↖↗↘↙●")

    async with launch(classic) as pilot:
        await burst(pilot, "role")
        assert arrows() == sorted("●→↓→")
        await pilot.press("ctrl+r")
        assert arrows() == sorted("●↓←↓")


@pytest.mark.parametrize("turns", [0, 1])
async def test_words_by_mouse(launch, classic, turns):
    async with launch(classic) as pilot:
        board = pilot.app.screen.board
        board.rotate(turns)
        await pilot.mouse_down(board, centre(board, 9))
        for cell in (10, 11, 10, 14, 15):
            await pilot.hover(board, centre(board, cell))
        await pilot.mouse_up(board, (0, 0))
        for cell in (5, 4, 8, 12, 12):
            await pilot.click(board, centre(board, cell))
        assert played(pilot) == ["ROLE", "HAZY"]


async def test_pause_hides_the_board_and_stops_the_clock(launch, classic):
    async with launch(classic) as pilot:
        screen = pilot.app.screen
        await pilot.press("escape")
        stopped = screen.elapsed
        time.sleep(0.02)
        assert screen.elapsed == stopped
        assert " Z " not in screen_text(pilot)
        await pilot.press("escape")
        assert " Z " in screen_text(pilot)
        assert screen.elapsed > stopped


async def test_a_round_resumes_where_it_was_left(launch, classic):
    async with launch(classic) as pilot:
        await burst(pilot, "role\n")
        await pilot.press("ctrl+t", "ctrl+t", "ctrl+t")
        skip(pilot.app.screen, 100)
        await pilot.press("ctrl+c")
    async with launch() as pilot:
        await pilot.press("enter")
        assert played(pilot) == ["ROLE"]
        assert 100 < pilot.app.screen.elapsed < 130
        assert "P R _ _ _" in screen_text(pilot)


async def test_a_match_keeps_a_running_total(launch):
    async with launch() as pilot:
        await choose(pilot, "Match")
        finish = ("ctrl+n", "down", "enter")
        await pilot.press(*finish)
        assert "after 1 of 3" in screen_text(pilot)
        await pilot.press("enter", *finish, "enter", *finish)
        assert "Match over · Computer wins" in screen_text(pilot)


async def test_a_game_that_cannot_save_says_so(launch, home):
    home.write_text("a file is in the way")
    async with launch() as pilot:
        await pilot.press("enter")
        pilot.app._warn_if_not_saving()
        await pilot.pause()
        assert isinstance(pilot.app.screen, RoundScreen)
        assert "Cannot save" in screen_text(pilot)


async def test_a_big_board_scrolls_by_keyboard(launch):
    def opening(app):
        dealer = Dealer(app.store, Wishes(size=(15, 15), seed=1))
        play(app, dealer, dealer.rolled)

    async with launch(opening) as pilot:
        await pilot.press("down", "right")
        assert min(pilot.app.screen.board.scroll_offset) > 0
