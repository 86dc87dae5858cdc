"""A progress bar that appears only on a terminal, and only once the work proves long."""

from __future__ import annotations

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from math import inf

PATIENCE = 0.4
FRAME = 0.05


@contextmanager
def progress(label: str, total: float | None = 1.0) -> Iterator[Callable[[float], None]]:
    """Yield a function to call with how much of `total` is done. None is an unknown total."""
    due = time.monotonic() + PATIENCE if sys.stderr.isatty() else inf
    show: Callable[[float], None] | None = None
    with ExitStack() as stack:

        def report(done: float) -> None:
            nonlocal show, due
            if time.monotonic() > due:
                show = show or stack.enter_context(_bar(label, total))
                show(done)
                due = time.monotonic() + FRAME

        yield report


@contextmanager
def _bar(label: str, total: float | None) -> Iterator[Callable[[float], None]]:
    from rich.console import Console
    from rich.markup import escape
    from rich.progress import Progress

    # Results bound for the same terminal pass through the bar, so that it stays below them.
    with Progress(
        console=Console(stderr=True, soft_wrap=True),
        transient=True,
        redirect_stdout=sys.stdout.isatty(),
    ) as bar:
        task = bar.add_task(escape(label), total=total)
        yield lambda done: bar.update(task, completed=done)
