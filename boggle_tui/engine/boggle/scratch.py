"""Working memory that is costly to make, and unsafe to use twice at once."""

from collections.abc import Callable
from mmap import ACCESS_COPY, mmap
from struct import calcsize
from typing import Generic, Literal, TypeVar

T = TypeVar("T")


def zeros(typecode: Literal["B", "H", "I", "Q"], count: int) -> memoryview:
    """Like an `array` of zeros, but only the parts that are written cost time or memory."""
    return memoryview(mmap(-1, calcsize(typecode) * count, access=ACCESS_COPY)).cast(typecode)


class Scratch(Generic[T]):
    def __init__(self, make: Callable[[], T]) -> None:
        self._make = make
        self._idle: list[T] = []

    def take(self) -> T:
        try:
            return self._idle.pop()
        except IndexError:
            return self._make()

    def give_back(self, memory: T) -> None:
        self._idle.append(memory)
