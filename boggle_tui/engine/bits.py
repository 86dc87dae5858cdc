"""Sets of letters and cells are bit masks. Compiled, these are one instruction each."""

count = int.bit_count


def lowest(mask: int) -> int:
    """The position of the lowest set bit. The mask must not be empty."""
    return (mask & -mask).bit_length() - 1
