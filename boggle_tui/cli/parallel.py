"""Work on several cores. The compiled loops let go of the GIL, so threads are enough."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future
from functools import partial
from queue import Queue
from threading import Semaphore
from typing import TypeVar

from boggle_tui.engine.background import in_background

T = TypeVar("T")
R = TypeVar("R")


def in_order(work: Callable[[T], R], items: Iterable[T], jobs: int) -> Iterator[R]:
    """Like `map`, with `jobs` items under way at once.

    `Executor.map` would read all of `items` first, and they may never end.
    """
    if jobs == 1:
        yield from map(work, items)
        return
    results: Queue[Future[R] | None] = Queue(2 * jobs)
    cores = Semaphore(jobs)

    def on_a_core(item: T) -> R:
        with cores:
            return work(item)

    def feed() -> None:
        try:
            for item in items:
                results.put(in_background(partial(on_a_core, item)))
        finally:
            results.put(None)

    feeding = in_background(feed)
    while result := results.get():
        yield result.result()
    feeding.result()
