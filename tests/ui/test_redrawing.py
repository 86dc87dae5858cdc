"""Only what a key changes is sent to the terminal, so nothing stale may be left behind."""

import pyte
import pytest

from boggle_tui.engine.boggle.board import Board
from boggle_tui.play.session import Session
from boggle_tui.ui.app import GameApp
from boggle_tui.ui.boggle.board_view import BoardView
from tests.clock import FakeClock
from tests.ui.boggle.test_board_view import showing
from tests.ui.driving import burst, choose


class Terminal:
    """Takes in the frames as a real one does."""

    def __init__(self, size):
        self._screen = pyte.Screen(*size)
        self._screen.set_mode(pyte.modes.LNM)
        self.write = pyte.Stream(self._screen).feed

    def lines(self):
        screen = self._screen
        return [[screen.buffer[y][x] for x in range(screen.columns)] for y in range(screen.lines)]


class WatchedApp(GameApp):
    def __init__(self, size, opening=None):
        super().__init__(Session(clock=FakeClock()), opening)
        self.terminal = Terminal(size)

    def _display(self, screen, update):
        if update and not self._batch_count:
            self.terminal.write(update.render_segments(self.console))

    def stale_lines(self):
        """The lines of the terminal that drawing everything afresh would change."""
        for widget in self.screen.query("*"):
            widget.notify_style_update()
            widget.refresh()
        fresh = Terminal(self.size)
        fresh.write(self.screen._compositor.render_full_update().render_segments(self.console))
        pairs = enumerate(zip(self.terminal.lines(), fresh.lines(), strict=True))
        return {y: "".join(cell.data for cell in old) for y, (old, new) in pairs if old != new}


MANY_WORDS = "".join(f"{a}{b}z\n" for a in "abc" for b in "defghij")
RUNS = {
    "a round": (["Play"], ["t", "e", "enter", "e", "ctrl+r", "s", "backspace"]),
    "the review": (["Play"], ["ctrl+n", "down", "pagedown", "pagedown", "up", "s", "tab"]),
    "a list that outgrows its panel": (
        ["With friends", "The table"],
        ["A, B\n", "ctrl+n", MANY_WORDS, "cat\n", "up", "delete"],
    ),
    "Scrabble": (["Scrabble", "Two players"], ["enter", "up", "tab", "ctrl+t", "left"]),
    "word search": (["Word search"], ["enter", "right", "space", "down", "down", "escape"]),
}


@pytest.mark.parametrize("run", RUNS)
async def test_the_terminal_after_some_keys_is_the_same_as_a_full_redraw(run):
    (menus, keys), app = RUNS[run], WatchedApp(size := (100, 26))
    async with app.run_test(size=size) as pilot:
        await pilot.pause()
        await choose(pilot, *menus)
        for key in keys:
            await (burst(pilot, key) if key.endswith("\n") else pilot.press(key))
        await pilot.pause()
        assert not app.stale_lines()
    app.session.close()


@pytest.mark.parametrize("numbered", [False, True])
@pytest.mark.parametrize("size", [(20, 8), (80, 24)])
async def test_a_path_leaves_nothing_behind_on_the_board(numbered, size):
    view = BoardView(Board.of("A" * 16, 4), numbered=numbered)
    app = WatchedApp(size, showing(view))
    async with app.run_test(size=size) as pilot:
        await pilot.pause()
        for path in [(0,), (0, 5), (0, 5, 1, 4), (0, 5, 9), (0,), (15, 10, 14), ()]:
            view.light(path)
            view.dim(range(len(path)))
            await pilot.pause()
            assert not app.stale_lines()
    app.session.close()
