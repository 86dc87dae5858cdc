from random import Random

import pytest
from textual.events import MouseDown, MouseUp

from boggle_tui.engine.scrabble.board import Square
from boggle_tui.play.scrabble import statistics
from boggle_tui.ui.scrabble import turns
from boggle_tui.ui.scrabble.review import GameReview
from tests.ui.driving import choose, screen_text
from tests.ui.scrabble.seats import game, keys, moves, reply, spot


async def test_a_word_is_scored_as_it_is_typed_and_a_refusal_loses_nothing(launch):
    async with launch(game()) as pilot:
        await keys(pilot, *"vtr", "enter")
        text = screen_text(pilot)
        assert "✗ VTR is not in the word list" in text
        assert "[V][T][R] ▶" in text
        assert all(part in text for part in ("93 unseen", "Moves", "your turn", "F1 Help"))
        await keys(pilot, "backspace", "backspace", *"oter")
        assert "VOTER 18 points" in screen_text(pilot)
        await keys(pilot, "z")
        assert "The rack has no Z" in screen_text(pilot)


async def test_a_burst_keeps_its_order(launch):
    async with launch(game()) as pilot:
        await keys(pilot, *"rat", "ctrl+u", "up", "tab", "ctrl+r", *"vote", "enter")
        await reply(pilot)
        assert moves(pilot)[0] == "H7 VOTE"
        assert "Computer played" in screen_text(pilot)


async def test_the_mouse_places_recalls_drags_and_plays(launch):
    async with launch(game()) as pilot:
        screen = pilot.app.screen
        for slot, column in ((0, 8), (1, 9)):
            await pilot.click(offset=spot(screen.rack, 0, slot))
            await pilot.click(offset=spot(screen.board, 8, column))
        await pilot.click(offset=spot(screen.board, 8, 9))
        assert screen.draft.pending == {Square(7, 7): "A"}
        await pilot.mouse_down(offset=spot(screen.rack, 0, 2))
        await pilot.mouse_up(offset=spot(screen.board, 9, 8))
        await pilot.click(offset=(2, 23))
        await reply(pilot)
        assert moves(pilot)[0] == "H8 AT"


async def test_a_click_on_the_rack_lays_nothing_on_a_scrolled_board(launch):
    async with launch(game(), size=(50, 14)) as pilot:
        screen = pilot.app.screen
        await pilot.click(offset=spot(screen.rack, 0, 3))
        assert (screen.draft.picked, screen.draft.pending) == ({3}, {})


async def test_a_blank_takes_the_letter_that_is_clicked(launch):
    async with launch(game()) as pilot:
        screen = pilot.app.screen
        screen.draft.rack[0] = "?"
        await keys(pilot, "?")
        await pilot.click(screen.message, offset=(5, 1))
        assert screen.draft.pending == {Square(7, 7): "c"}


async def test_exchange_pass_and_take_back(launch):
    async with launch(game()) as pilot:
        await keys(pilot, "ctrl+x", "a", "escape", "ctrl+x", *"vrr", "enter")
        await reply(pilot)
        await keys(pilot, "ctrl+p")
        await reply(pilot)
        assert moves(pilot)[::2] == ["exchange VRR", "pass"]
        await keys(pilot, "ctrl+k", "ctrl+k")
        assert (moves(pilot), sorted(pilot.app.screen.draft.rack)) == ([], sorted("AETVRRO"))


async def test_taking_back_and_leaving_while_the_computer_thinks(launch, monkeypatch):
    monkeypatch.setattr(turns, "PAUSE_SECONDS", 30)
    async with launch(game()) as pilot:
        await keys(pilot, *"vote", "enter", "ctrl+p")
        assert "Wait for the computer" in screen_text(pilot)
        await keys(pilot, "ctrl+k")
        assert moves(pilot) == []
        await keys(pilot, "r", "enter")
        monkeypatch.setattr(turns, "PAUSE_SECONDS", 0)
        await pilot.press("escape", "up", "up", "enter")
        await pilot.pause()
        await choose(pilot, "Resume")
        await reply(pilot)
        assert (moves(pilot)[0], len(moves(pilot))) == ("8H VOTER", 2)


async def test_a_game_of_hints_runs_to_its_review(launch):
    async with launch(game(board="small")) as pilot:
        active = pilot.app.screen.active
        while not active.over:
            move = active.computer.hints(active.view)[0].move
            if str(move) == "pass":
                pilot.app.screen.action_pass(sure=True)
            else:
                await keys(pilot, "ctrl+t", "enter")
            await reply(pilot)
        assert active.result in screen_text(pilot)
        assert list(statistics.results(pilot.app.session).values()) == [active.outcome]
        await keys(pilot, "enter")
        assert pilot.app.screen.review.steps[-1].totals == active.game.scores


async def test_escape_never_ends_a_game_and_giving_up_asks_first(launch):
    async with launch(game()) as pilot:
        await keys(pilot, *"at", "enter")
        await pilot.press("escape", "escape", "ctrl+n", "enter")
        assert not pilot.app.screen.active.over
        await pilot.press("ctrl+n", "down", "enter")
        await pilot.pause()
        assert isinstance(pilot.app.screen, GameReview)
        assert "You gave up at 4–" in screen_text(pilot)


@pytest.mark.parametrize(("board", "corner"), [("standard", "15"), ("super", "₂₁")])
async def test_everything_shows_at_80x24_without_colour(launch, monkeypatch, board, corner):
    monkeypatch.setenv("NO_COLOR", "1")
    async with launch(game(board=board)) as pilot:
        text = screen_text(pilot)
        assert all(part in text for part in (corner, "3W", "★▶", "Moves", "Z1", "Computer", "₄"))


@pytest.mark.parametrize("options", [{}, {"people": [], "club": "double"}])
async def test_random_keys_clicks_and_sizes(launch, options):
    rng = Random(1)
    names = [*"aeirstv?", "up", "left", "tab", "enter", "backspace"]
    names += [f"ctrl+{key}" for key in "urtxpkl"]
    async with launch(game(board="small", **options)) as pilot:
        active = pilot.app.screen.active
        for width, height in ((20, 5), (45, 16), (120, 40)):
            await pilot.resize_terminal(width, height)
            for _ in range(20):
                for event in (MouseDown, MouseUp):
                    x, y = rng.randrange(width), rng.randrange(height - 1)
                    pilot.app.post_message(event(None, x, y, 0, 0, 1, False, False, False))
            await keys(pilot, *rng.choices(names, k=40))
        draft = pilot.app.screen_stack[1].draft
        draft.recall()
        assert sorted(draft.rack) == sorted(active.view.rack)
