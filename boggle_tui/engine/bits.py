"""Sets of letters and cells are bit masks. Compiled, `bits.pxd` makes these inline C."""

from collections.abc import Sequence

ONE = 1
"""Shift this rather than a plain 1, which is only 32 bits wide when compiled."""

count = int.bit_count


def lowest(mask: int) -> int:
    """The position of the lowest set bit. The mask must not be empty."""
    return (mask & -mask).bit_length() - 1


def rotate(mask: int, places: int) -> int:
    """A 64-bit mask shifted right, with the bits that fall off put back on the left."""
    return (mask << 64 | mask) >> places % 64 & (1 << 64) - 1


def prefetch(masks: Sequence[int], index: int) -> None:
    """Compiled, this starts to bring `masks[index]` into the cache, and does not wait for it."""


def pair(high: int, low: int) -> int:
    """Numbers of up to 31 and 32 bits as one, which `high` and `low` take apart."""
    return high << 32 | low


def high(pair: int) -> int:
    return pair >> 32


def low(pair: int) -> int:
    return pair & 0xFFFF_FFFF


def table(size: int, value: int = 0) -> list[int]:
    """A list here, and a C array once it is stored where a `.pxd` declares one."""
    return [value] * size
