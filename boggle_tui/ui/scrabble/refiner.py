"""The analysis that goes on in the background while a game is being reviewed."""

from collections.abc import Callable

from textual.widget import Widget

from boggle_tui.play.scrabble.analysis import ReviewedGame
from boggle_tui.ui.background import Job

# A key that changes the turn is drawn sooner if no simulation shares the GIL meanwhile.
REST_SECONDS = 0.02


class Refiner:
    """Keeps one job going, a moment at a time, for as long as a turn is due more time.

    `shown` gives the turn that is on the screen, and `refined` is told of each that was looked at.
    """

    def __init__(
        self,
        owner: Widget,
        reviewed: ReviewedGame,
        shown: Callable[[], int],
        refined: Callable[[int], object],
    ) -> None:
        self._owner, self._reviewed, self._shown, self._refined = owner, reviewed, shown, refined
        self._busy = False

    def wake(self) -> None:
        """Call this when a turn may have become due."""
        if not self._busy:
            self._rest()

    def _rest(self) -> None:
        self._busy = True
        self._owner.set_timer(REST_SECONDS, self._look)

    def _look(self) -> None:
        shown = self._shown()
        if (number := self._reviewed.next_to_refine(shown)) is None:
            self._busy = False
            return

        def look(job: Job[None]) -> None:
            self._reviewed.refine(number, lambda: job.cancelled or self._shown() != shown)

        def go_on(_: None) -> None:
            if self._shown() == shown:
                self._refined(number)
                self._look()
            else:
                self._owner.set_timer(REST_SECONDS, lambda: self._refined(number))
                self._rest()

        Job(self._owner, look, go_on)
