import asyncio
import re
import subprocess
import sys

import pytest

from boggle_tui.play.scrabble.analysis import ReviewedGame
from boggle_tui.play.scrabble.dealer import Options, start
from boggle_tui.play.session import Session
from boggle_tui.storage.scrabble.positions import Overrides
from boggle_tui.storage.scrabble.records import parse_review
from boggle_tui.ui import clipboard
from boggle_tui.ui.scrabble.review import GameReview
from tests.ui.driving import choose, screen_text
from tests.ui.scrabble.seats import keys

RECORD = """#player1 a [/]Ann
#player2 b \x1b[31mBob
>a: ACEHRST 8H CAT +10 10
#note [bold]oops[/]
>b: 8H ...Z +15 15
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    (folder := tmp_path / "games").mkdir()
    monkeypatch.chdir(folder)
    return folder


async def test_home_leads_to_a_game_by_the_settings(launch):
    async with launch() as pilot:
        await choose(pilot, "Scrabble")
        await pilot.press("down", "down", "right")
        await pilot.pause()
        assert "among well-known words" in screen_text(pilot)
        await pilot.press("down", "right", "home", "enter")
        await pilot.pause()
        assert "club · 7×7" in screen_text(pilot)


async def test_an_imported_record_shows_missed_plays_and_its_text_as_text(launch, folder):
    (folder / "[b]game.gcg").write_text(RECORD)
    async with launch(lambda app: app.open("scrabble.lobby.ScrabbleLobby")) as pilot:
        await choose(pilot, "Import a GCG file")
        await pilot.press("down", "enter")
        await pilot.pause()
        text = screen_text(pilot)
        assert all(part in text for part in ("[/]Ann", "\\x1b[31mBob", "[bold]oops[/]", "✗ Lost"))
        await keys(pilot, "enter")
        assert sorted(re.findall(r"\[([A-Z])\]", screen_text(pilot))) == list("ACEHRST")
        await keys(pilot, "right")
        text = screen_text(pilot)
        assert "Not in the word list: CATZ" in text
        assert "Not judged: the rack is not known" in text
        assert "This turn is not judged." in text


async def test_a_past_game_is_exported_without_overwriting(launch, folder):
    session = Session()
    active = start(session, Options(seed=3))
    active.make(active.computer.best_plays(active.view)[0])
    active.finish()
    session.close()
    async with launch() as pilot:
        await choose(pilot, "Scrabble", "Past games")
        await keys(pilot, "enter")
        assert "Best moves" in screen_text(pilot)
        await keys(pilot, "e", "e")
    assert [">You: AEORRTV 8D" in file.read_text() for file in folder.iterdir()] == [True, True]


def reviewing(record):
    def opening(app):
        review = parse_review(record.encode(), Overrides())
        app.show(GameReview(ReviewedGame(app.session, review)))

    return opening


async def until(pilot, text):
    async with asyncio.timeout(30):
        while text not in screen_text(pilot):
            await pilot.pause(0.01)


async def test_the_summary_leads_to_the_bingo_and_the_game_goes_on_from_it(launch):
    async with launch(reviewing(RECORD)) as pilot:
        await until(pilot, "simulations")
        await keys(pilot, "s")
        await until(pilot, "1 mistake · 1 bingo missed")
        await keys(pilot, "down", "enter")
        await until(pilot, "bonus 50")
        bingo = pilot.app.screen.shown.move
        await keys(pilot, "p")
        await until(pilot, "Moves")
        assert pilot.app.screen.game.turns[0].move == bingo


async def test_the_heading_of_the_best_moves_stays_while_they_scroll(launch):
    async with launch(reviewing(RECORD)) as pilot:
        await until(pilot, "simulations")
        await keys(pilot, "tab", "end")
        assert pilot.app.screen.moves.scroll_y > 0
        assert re.search(r"Best moves.*\n.*leave pts +win", screen_text(pilot))


async def test_a_game_that_is_played_on_lists_the_earlier_moves(launch):
    async with launch(reviewing(RECORD)) as pilot:
        await keys(pilot, "right", "p")
        await until(pilot, "your turn")
        assert re.search(r"Computer +8H +CAT +10", screen_text(pilot))


async def test_a_move_that_is_tried_joins_the_best_ones(launch):
    async with launch(reviewing(RECORD)) as pilot:
        await keys(pilot, "t")
        await until(pilot, "in the bag")
        assert "Best moves" in screen_text(pilot)
        await keys(pilot, *"tc", "enter")
        assert "TC is not in the word list" in screen_text(pilot)
        await keys(pilot, "ctrl+u", *"the", "enter")
        await until(pilot, "Keeps ACRS")
        assert re.search(r"8H +THE•", screen_text(pilot))


async def test_a_position_is_typed_copied_and_analysed(launch, monkeypatch):
    copied = []
    monkeypatch.setattr(clipboard, "copy_on_the_desktop", lambda text: not copied.append(text))
    async with launch() as pilot:
        await choose(pilot, "Scrabble", "Set up a position")
        await until(pilot, "100 unseen")
        await keys(pilot, *"z?a", "z")
        assert "Too many Z tiles" in screen_text(pilot)
        for key, answer in (("ctrl+r", "retains"), ("ctrl+o", "3 20")):
            await keys(pilot, key)
            await keys(pilot, *answer, "enter")
        await keys(pilot, "ctrl+y")
        await until(pilot, "Copied")
        assert copied[0].startswith("15/15/15/15/15/15/15/7Za6/15/")
        assert " AEINRST/ 3/20 0 bdn CrosswordGame; ld english; lex english;" in copied[0]
        await keys(pilot, "escape")
        await keys(pilot, "enter")
        await until(pilot, "Best moves")
        assert pilot.app.screen.moves.current.score > 50


def test_boggle_starts_without_scrabble():
    code = "import sys, boggle_tui.ui.app, boggle_tui.ui.home; print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout
    assert "boggle_tui.ui.menus" in modules
    assert "scrabble" not in modules
