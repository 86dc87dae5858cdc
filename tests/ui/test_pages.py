import pkgutil
import re
from collections import Counter
from graphlib import TopologicalSorter
from importlib import import_module
from threading import Event

import grimp
import pytest
from textual.widget import Widget

from boggle_tui import ui
from boggle_tui.ui import background
from tests.ui.driving import burst, choose, screen_text, wait_for


def test_no_modules_import_each_other_in_a_circle():
    """Imports inside functions, and those only for types, count too."""
    graph = grimp.build_graph("boggle_tui", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) >= len(imports)


async def test_home_keeps_its_cursor_and_reaches_every_unfinished_game(launch):
    async with launch() as pilot:
        for _ in range(3):
            await choose(pilot, "Ways to play", "Hunt")
            await pilot.press("escape", "up", "up", "enter")
            await pilot.pause()
            assert pilot.app.screen.menu.current.label == "Ways to play"
        assert "U All unfinished games" in screen_text(pilot)
        await pilot.press("u", "delete", "down", "enter")
        await pilot.pause()
        assert len(pilot.app.screen.menu.items) == 2


async def test_words_typed_just_behind_enter_reach_the_round(launch):
    async with launch() as pilot:
        await burst(pilot, "\nquit\n")
        await wait_for(pilot, "NO QUIT|OK QUIT")
        assert [entry.word for entry in pilot.app.screen.round.entries] == ["QUIT"]


async def test_slow_work_leaves_the_screen_live_and_can_be_cancelled(launch, monkeypatch):
    monkeypatch.setattr(background, "MOMENT", 0)
    release, results = Event(), []
    async with launch() as pilot:
        pilot.app.work("Thinking", release.wait, results.append)
        await wait_for(pilot, "Thinking…")
        await pilot.press("escape")
        release.set()
        await pilot.pause(0.05)
        assert results == [] and "Daily board" in screen_text(pilot)


def test_no_two_widgets_share_a_name():
    """Textual scopes a widget's style by its class's name, so twins would restyle each other."""
    found = pkgutil.walk_packages(ui.__path__, f"{ui.__name__}.")
    values = {
        value
        for module in found
        for value in vars(import_module(module.name)).values()
        if isinstance(value, type)
    }
    names = Counter(value.__name__ for value in values if issubclass(value, Widget))
    assert [name for name, count in names.items() if count > 1] == []


async def test_a_game_that_is_left_is_offered_at_once(launch):
    async with launch() as pilot:
        await pilot.press("enter", "escape", "up", "up", "enter")
        await pilot.pause()
        assert "Resume" in screen_text(pilot)


async def test_the_key_bar_takes_clicks_and_keeps_help_when_narrow(launch):
    async with launch(size=(30, 24)) as pilot:
        await burst(pilot, "\n")
        bar = screen_text(pilot).splitlines()[-1]
        assert bar.split() == ["Esc", "Pause", "^R", "Rotate", "F1", "Help"]
        await pilot.click(offset=(bar.index("Help"), 23))
        await pilot.pause()
        assert "Make words by" in screen_text(pilot)


@pytest.mark.parametrize("keys", [["\n"], ["\n", "ctrl+n"]], ids=["round", "review"])
async def test_help_fits_the_screen_with_its_keys_apart_from_their_meanings(launch, keys):
    async with launch() as pilot:
        await burst(pilot, keys[0])
        await pilot.press(*keys[1:], "f1")
        await pilot.pause()
        text = screen_text(pilot)
        assert re.search(r"Ctrl-C  +quit", text)
        assert not re.search(r"PgDn\w", text)
        assert pilot.app.screen.query_one(".box").max_scroll_y == 0


@pytest.mark.parametrize(
    ("page", "last"), [("Settings", "About"), ("Word search", "Load a puzzle")]
)
async def test_the_cursor_goes_round_from_the_first_line_to_the_last(launch, page, last):
    async with launch() as pilot:
        await choose(pilot, page)
        await pilot.press("up")
        assert f"▸ {last}" in screen_text(pilot)
        await pilot.press("down")
        assert pilot.app.screen.rows.index == 0
