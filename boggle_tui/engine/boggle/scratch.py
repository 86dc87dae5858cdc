"""Working memory that is costly to make, and unsafe to use twice at once."""

from collections.abc import Callable
from typing import Generic, TypeVar

T = TypeVar("T")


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
