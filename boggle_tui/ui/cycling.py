"""Stepping through a list of choices with one key."""

from collections.abc import Iterable
from typing import TypeVar

T = TypeVar("T")


def following(current: T, choices: Iterable[T], step: int = 1) -> T:
    """The choice that is `step` places on from `current`. The first follows the last."""
    listed = list(choices)
    return listed[(listed.index(current) + step) % len(listed)]
