"""Slow work on a thread, with the screen live and a way out."""

from __future__ import annotations

from collections.abc import Callable
from concurrent.futures import wait
from typing import TYPE_CHECKING, Generic, TypeVar

from textual.app import ComposeResult
from textual.screen import ModalScreen
from textual.widgets import Label

from boggle_tui.engine.background import in_background
from boggle_tui.engine.errors import GameError
from boggle_tui.ui.keys import key

if TYPE_CHECKING:
    from boggle_tui.ui.app import GameApp

T = TypeVar("T")

# Work that ends sooner than this is simply waited for, so that nothing flashes.
MOMENT = 0.2


class Job(Generic[T]):
    """Starts `task` at once, and gives it a function to call with the share that it has done."""

    def __init__(self, label: str, task: Callable[[Callable[[float], None]], T]) -> None:
        self.label = label
        self.share: float | None = None
        self.result = in_background(lambda: task(self._report))

    def _report(self, share: float) -> None:
        self.share = share


def wait_for(app: GameApp, job: Job[T], then: Callable[[T], object]) -> None:
    def deliver(done: bool | None = True) -> None:
        try:
            if done:
                then(job.result.result())
        except GameError as error:
            app.tell(str(error), error=True)

    if wait([job.result], MOMENT).done:
        deliver()
    else:
        app.push_screen(_Waiting(job), deliver)


class _Waiting(ModalScreen[bool], Generic[T]):
    BINDINGS = [key("escape", "dismiss(False)", "Cancel")]
    DEFAULT_CSS = """
    _Waiting { align: center middle; }
    _Waiting Label { border: round $primary; padding: 1 3; background: $background; }
    """

    def __init__(self, job: Job[T]) -> None:
        super().__init__()
        self._job = job

    def compose(self) -> ComposeResult:
        label = Label(f"{self._job.label}…", markup=False)
        label.border_subtitle = "Esc cancel"
        yield label

    def on_mount(self) -> None:
        self.set_interval(0.05, self._poll)

    def _poll(self) -> None:
        if not self.is_active:
            return
        if self._job.result.done():
            self.dismiss(True)
        elif self._job.share is not None:
            self.query_one(Label).update(f"{self._job.label}… {self._job.share:.0%}")
