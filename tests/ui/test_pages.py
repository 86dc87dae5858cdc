import pkgutil
from collections import Counter
from importlib import import_module

from textual.widget import Widget

from boggle_tui import ui
from tests.ui.driving import burst, screen_text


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
