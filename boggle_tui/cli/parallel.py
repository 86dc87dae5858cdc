"""Work on several cores. The compiled loops let go of the GIL, so threads are enough."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future
from queue import Queue
from threading import Semaphore, Thread
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")


def in_order(work: Callable[[T], R], items: Iterable[T], jobs: int) -> Iterator[R]:
    """Like `map`, with `jobs` items under way at once.

    `Executor.map` would read all of `items` first, and make Ctrl-C wait for its threads.
    """
    if jobs == 1:
        yield from map(work, items)
        return
    results: Queue[Future[R] | None] = Queue(2 * jobs)
    cores = Semaphore(jobs)

    def settle(result: Future[R], item: T) -> None:
        with cores:
            try:
                result.set_result(work(item))
            except Exception as error:
                result.set_exception(error)

    def feed() -> None:
        try:
            for item in items:
                results.put(result := Future[R]())
                Thread(target=settle, args=(result, item), daemon=True).start()
        except Exception as error:
            results.put(result := Future[R]())
            result.set_exception(error)
        results.put(None)

    Thread(target=feed, daemon=True).start()
    while result := results.get():
        yield result.result()
