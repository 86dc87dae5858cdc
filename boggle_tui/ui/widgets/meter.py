"""A thin bar, for time left and shares found."""

from math import ceil

from textual.content import Content


def meter(share: float, width: int, style: str) -> Content:
    """The filled part is a heavier line, so that it shows without colour."""
    filled = min(max(ceil(share * width), 0), width)
    return Content.assemble(("━" * filled, style), ("─" * (width - filled), "$rule"))
