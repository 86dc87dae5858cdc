"""Work that is started again at each key, so that only its latest answer is wanted."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from textual.widget import Widget

from boggle_tui.engine.errors import GameError
from boggle_tui.ui.background import Job

T = TypeVar("T")


class LatestJob:
    def __init__(self, owner: Widget, failed: Callable[[GameError], object]) -> None:
        self._owner, self._failed = owner, failed
        self._job: Job[Any] | None = None

    def start(self, task: Callable[[Job[T]], T], then: Callable[[T], object]) -> Job[T]:
        """The answer waits for the next frame, so that drawing it never holds up the letter."""

        def deliver(show: Callable[[Any], object], answer: object) -> None:
            self._owner.call_after_refresh(lambda: job.cancelled or show(answer))

        self.cancel()
        job = Job(self._owner, task, partial(deliver, then), partial(deliver, self._failed))
        self._job = job
        return job

    def cancel(self) -> None:
        if self._job:
            self._job.cancel()
