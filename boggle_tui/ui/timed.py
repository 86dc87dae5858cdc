"""A screen with a clock, which runs only while the player can see the puzzle."""

import time

from boggle_tui.engine.stopwatch import Stopwatch
from boggle_tui.storage.saves import Save
from boggle_tui.ui.page import Page

TICK_SECONDS = 0.25


class TimedPage(Page):
    """A subclass draws the time in `tick`, and ends the game in `action_finish`."""

    def __init__(self, save: Save) -> None:
        super().__init__()
        self.save = save
        self._saved_clock = save.elapsed
        self._stopwatch = Stopwatch(self._saved_clock)

    @property
    def elapsed(self) -> float:
        """Read from the system's clock each time, because a busy app skips ticks."""
        return self._stopwatch.elapsed(time.monotonic())

    def tick(self) -> None:
        raise NotImplementedError

    def action_finish(self) -> None:
        raise NotImplementedError

    def on_mount(self) -> None:
        self.set_interval(TICK_SECONDS, self._tick)

    def on_screen_resume(self) -> None:
        if self.is_active:
            self._stopwatch.start(time.monotonic())
            self.tick()

    def on_screen_suspend(self) -> None:
        self._stop()

    def leave(self) -> None:
        self._stop()
        self.save.release()

    def action_pause(self) -> None:
        self._stop()
        choices = {
            "Play on": None,
            "Finish now": self.action_finish,
            "Save and go home": self.app.go_home,
            "Save and quit": self.app.action_leave,
        }
        self.app.ask("Paused", "The clock has stopped.", choices, covers=True)

    def _tick(self) -> None:
        if self.is_active:
            if self.elapsed >= self._saved_clock + 1:
                self._save_clock()
            self.tick()

    def _stop(self) -> None:
        self._stopwatch.stop(time.monotonic())
        if self.elapsed != self._saved_clock:
            self._save_clock()

    def _save_clock(self) -> None:
        self._saved_clock = self.elapsed
        self.save.set_clock(self._saved_clock)
