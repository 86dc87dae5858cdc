"""Turns whatever is wrong with a saved game into one clear refusal."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TypeVar

from boggle_tui.formats.errors import FormatError

Fields = TypeVar("Fields", bound=tuple[object, ...])

_MAY_HOLD: dict[object, tuple[type, ...]] = {str: (str,), int: (int,), float: (int, float)}


@contextmanager
def refusing_damage(what: str) -> Iterator[None]:
    try:
        yield
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise FormatError(f"the saved {what} is damaged") from None


def well_typed(fields: Fields) -> Fields:
    """A named tuple made from JSON, once its texts and numbers are seen to be just that."""
    for value, kind in zip(fields, type(fields).__annotations__.values(), strict=True):
        if not isinstance(value, _MAY_HOLD.get(kind, object)):
            raise TypeError
    return fields
