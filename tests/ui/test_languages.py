import pytest

from boggle_tui.play.boggle import dealer
from boggle_tui.play.boggle.options import Options
from boggle_tui.storage import familiarity, named_lists
from boggle_tui.storage.boggle.boards import typed_board
from boggle_tui.ui.widgets import file_picker
from tests.dictionaries import put_spanish
from tests.ui.driving import burst, choose, screen_text


@pytest.fixture(autouse=True)
def no_wordfreq(monkeypatch):
    monkeypatch.setattr(familiarity, "has_wordfreq", lambda: False)


async def settle(pilot):
    await pilot.pause()
    await pilot.app.workers.wait_for_complete()
    await pilot.pause()


async def test_settings_installs_a_language_in_one_step(launch, home):
    put_spanish(home)
    async with launch(lambda app: app.open("settings.SettingsScreen")) as pilot:
        await choose(pilot, "Language")
        await settle(pilot)
        await pilot.press("up")
        assert "To get another" in screen_text(pilot)
        await pilot.press("up", "enter")
        await settle(pilot)
        assert "6 words" in screen_text(pilot) and "Left out 1 name" in screen_text(pilot)
        await pilot.press("enter")
        assert "Spanish" in screen_text(pilot)
        assert pilot.app.settings.dictionary == "spanish"


async def test_a_turkish_round_keeps_the_two_letters_apart(launch):
    named_lists.install("turkish", ["KIR", "KİR", "ARI"])
    options = Options(words="turkish", board=typed_board("KI/RA"))
    async with launch(lambda app: app.show_game(dealer.start(app.session, options))) as pilot:
        await burst(pilot, "kir\narı\n")
        assert list(pilot.app.screen.round.found) == ["ARI"]


async def test_a_picker_lists_only_the_files_that_it_could_open(launch, tmp_path, monkeypatch):
    monkeypatch.setattr(file_picker, "_TRIED_AT_ONCE", 2)
    monkeypatch.chdir(tmp_path)
    files = {"a.bog": "ca\nts", "b.png": "\0", "c.txt": "My notes.", "d.csv": "a,b\nc,d"}
    for name, text in (files | {"e.zip": "x" * 300_000}).items():
        (tmp_path / name).write_text(text)
    async with launch(lambda app: app.open("boggle.custom.CustomScreen")) as pilot:
        await settle(pilot)
        names = [file.name for file in pilot.app.screen.picker.items if file and not file.sample]
        assert [name for name in names if not name.endswith("/")] == ["a.bog", "d.csv"]
        assert "3 other files not shown" in screen_text(pilot)
