import subprocess
import sys

import pytest
from textual.events import Key, MouseDown, MouseMove, MouseUp, Paste

from boggle_tui.engine.wordsearch.entries import Entry
from boggle_tui.engine.wordsearch.game import Mode
from boggle_tui.engine.wordsearch.puzzle import puzzle_from
from boggle_tui.formats.wordsearch.saves import Deal
from boggle_tui.play.wordsearch.dealer import start_with
from boggle_tui.play.wordsearch.puzzles import Options
from boggle_tui.play.wordsearch.times import best_times
from boggle_tui.storage import named_lists
from boggle_tui.ui.wordsearch.glyphs import frame
from tests.ui.driving import burst, choose, screen_text

ROWS = ["CATXX", "XOXXG", "XXWXO", "XXXXD", "XXXXX"]


def opening(mode=Mode.WORDS, rows=ROWS, title="Farm"):
    deal = Deal(puzzle_from(rows, ["CAT", "COW", "DOG"], title), mode, "5×5")
    return lambda app: app.show_game(start_with(app.session, deal, Options()))


def start(app, offer_resume=False):
    app.open("wordsearch.lobby.PuzzleLobby", offer_resume)


async def keys(pilot, names):
    for name in names.split():
        pilot.app.post_message(Key(name, None))
    await pilot.pause()
    await pilot.pause()


async def mouse(pilot, first, *others):
    """Press on a cell, pass over any others, and let go."""
    grid = pilot.app.screen.grid
    steps = [(MouseDown, first), *((MouseMove, cell) for cell in others)]
    for kind, cell in [*steps, (MouseUp, steps[-1][1])]:
        x, y = grid.region_of(cell).offset + grid.content_region.offset - grid.corner
        pilot.app.post_message(kind(None, x, y, 0, 0, 1, False, False, False, x, y))
        await pilot.pause()
    await pilot.pause()


async def test_a_burst_of_keys_solves_a_puzzle_and_sets_a_best_time(launch):
    async with launch(opening()) as pilot:
        await keys(pilot, "enter down backspace up enter right right enter")
        assert "✓ CAT" in screen_text(pilot) and "1 of 3" in screen_text(pilot)
        await keys(pilot, "down down space home home space")
        await keys(pilot, "pagedown right right right enter down down enter")
        assert "Solved in" in screen_text(pilot) and "your best time" in screen_text(pilot)
        await pilot.press("escape")
        await choose(pilot, "Word search")
        assert "5×5 · the words" in screen_text(pilot)


async def test_the_mouse_drags_sloppily_or_clicks_both_ends(launch):
    async with launch(opening()) as pilot:
        await mouse(pilot, (4, 0))
        await mouse(pilot, (0, 0), (1, 0), (2, 1))
        await mouse(pilot, (1, 4))
        await mouse(pilot, (3, 4))
        await mouse(pilot, (4, 0), (4, 6))
        assert list(pilot.app.screen.game.found) == ["COW", "DOG"]
        assert "NO XXXXX" in screen_text(pilot)


@pytest.mark.parametrize(("mode", "count"), [(Mode.NUMBER, "1 of 3"), (Mode.THEME, "1 found")])
async def test_a_hidden_list_is_typed_and_resumes_hidden(launch, mode, count):
    async with launch(opening(mode)) as pilot:
        await burst(pilot, "pig cax\bt\n")
    async with launch() as pilot:
        await choose(pilot, "Resume")
        text = screen_text(pilot)
        assert count in text and "✓ CAT" in text and "DOG" not in text
        await keys(pilot, "ctrl+t")
        assert "Hint C··" in screen_text(pilot)
        await burst(pilot, "cow dog ")
        assert "not counted, as you took 1 hint" in screen_text(pilot)
        assert not best_times(pilot.app.session)


async def test_pause_hides_the_grid_and_reveal_shows_what_was_missed(launch):
    async with launch(opening(title="[/]\x1b")) as pilot:
        await burst(pilot, "cat")
        assert "Mark it" in screen_text(pilot) and r"[/]\x1b" in screen_text(pilot)
        await pilot.press("escape")
        assert "Paused" in screen_text(pilot) and "X" not in screen_text(pilot)
        await pilot.press("escape", "ctrl+n")
        assert "Reveal all the words?" in screen_text(pilot)
        await pilot.press("enter")
        assert "0 of 3" in screen_text(pilot)
        await pilot.press("ctrl+n", "down", "enter", "up", "down", "down")
        assert screen_text(pilot).count("missed") == 3 and "─ DOG ─" in screen_text(pilot)
        assert not best_times(pilot.app.session)
        await pilot.press("enter")
        assert "0 of 10" in screen_text(pilot)


async def test_settings_shape_the_puzzle_that_enter_starts(launch):
    async with launch() as pilot:
        await choose(pilot, "Word search")
        await pilot.press("down", "right", "down", "left", "home", "enter")
        assert "Animals  8×8 · medium" in screen_text(pilot)


async def test_an_unfinished_puzzle_is_offered(launch):
    async with launch(opening()) as pilot:
        await keys(pilot, "enter right right enter")
    async with launch(lambda app: start(app, offer_resume=True)) as pilot:
        await pilot.press("enter")
        assert "✓ CAT" in screen_text(pilot)


async def test_a_grid_and_a_list_are_picked_from_files(launch, tmp_path, monkeypatch):
    (tmp_path / "wordsearch_grid.txt").write_text("\n".join(ROWS))
    (tmp_path / "dictionary.txt").write_text("cat dog zebra")
    monkeypatch.chdir(tmp_path)
    async with launch(start) as pilot:
        await pilot.press("end", "enter", "enter", "enter")
        assert pilot.app.screen.game.puzzle.words == ["CAT", "DOG"]


async def test_one_file_with_clues_is_picked_and_answered_by_typing(launch, tmp_path, monkeypatch):
    (tmp_path / "zoo.txt").write_text("SEALION\nXOTTERX\n\nsea lion,It barks\notter,It swims")
    monkeypatch.chdir(tmp_path)
    async with launch(start) as pilot:
        await pilot.press("end", "enter")
        assert "zoo.txt" in screen_text(pilot)
        await burst(pilot, "zoo.txt\n")
        assert "It barks (3, 4)" in screen_text(pilot) and "sea lion" not in screen_text(pilot)
        await burst(pilot, "sea lion\n")
        assert "✓ sea lion" in screen_text(pilot) and "It swims (5)" in screen_text(pilot)


async def test_letters_grow_with_the_terminal(launch):
    async with launch(opening()) as pilot:
        heights = []
        for size in (80, 20), (120, 36), (200, 64):
            await pilot.resize_terminal(*size)
            await pilot.pause()
            heights.append(len(frame(pilot.app.screen.grid.scale).ys))
        assert heights == [5, 10, 20] and "▀" in screen_text(pilot)


async def test_a_sheet_is_typed_and_saved_without_replacing_a_file(launch, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (page := tmp_path / "zoo.html").write_text("mine")
    async with launch(lambda app: app.open("wordsearch.sheet.SheetScreen")) as pilot:
        await pilot.press("enter")
        await burst(pilot, "Zoo:\nsea liox\bn\notter")
        await pilot.press("escape", "end", "up", "enter")
        await pilot.pause()
        await pilot.press("enter")
        assert "zoo.html exists" in screen_text(pilot) and page.read_text() == "mine"
        await pilot.press("enter")
        await pilot.pause()
        await pilot.app.workers.wait_for_complete()
        assert ">sea lion<" in page.read_text("utf-8") and ">Zoo<" in page.read_text("utf-8")


async def test_a_sheet_takes_its_words_from_a_file_and_can_be_played(launch, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "zoo.csv").write_text("Word,Clue\notter,It swims")
    async with launch(lambda app: app.open("wordsearch.sheet.SheetScreen")) as pilot:
        await pilot.press("down", "enter", *"zoo.csv")
        assert "otter  It swims" in screen_text(pilot)
        await pilot.press("enter")
        await pilot.pause()
        await pilot.press("end", "enter")
        assert "It swims (5)" in screen_text(pilot)


async def test_a_big_grid_follows_the_cursor_at_any_size_without_colour(launch, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    rows = ["X" * 40] * 39 + ["X" * 37 + "CAT"]
    async with launch(opening(rows=rows)) as pilot:
        await keys(pilot, "pagedown " * 39)
        assert "C A T" in screen_text(pilot)
        for size in (200, 50), (20, 5):
            await pilot.resize_terminal(*size)
        await keys(pilot, "enter left left enter")
        await pilot.resize_terminal(80, 24)
        assert "Solved" in screen_text(pilot)


def test_the_home_screen_loads_none_of_it():
    code = "import sys, boggle_tui.ui.app, boggle_tui.ui.home; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert "ui.home" in loaded and "wordsearch" not in loaded


async def test_a_themes_words_are_studied_in_english_whatever_list_is_in_use(launch):
    named_lists.install("spanish", ["GATO", "PERRO"])
    async with launch(opening(Mode.NUMBER, title="Animals")) as pilot:
        pilot.app.settings.set("dictionary", "spanish")
        await burst(pilot, "cat cow dog ")
        await pilot.press("w")
        await pilot.app.workers.wait_for_complete()
        await pilot.pause()
        assert "ACT" in screen_text(pilot)


async def test_a_pasted_phrase_is_one_answer(launch):
    entries = Entry("SEACOW", "sea cow"), Entry("CAT", "cat")
    puzzle = puzzle_from(["SEACOW", "XCATXX"], ["SEACOW", "CAT"])._replace(entries=entries)
    deal = Deal(puzzle, Mode.NUMBER, "2×6")
    async with launch(lambda app: app.show_game(start_with(app.session, deal, Options()))) as pilot:
        pilot.app.post_message(Paste("sea cow\n"))
        await pilot.pause()
        assert "1 of 2" in screen_text(pilot)
