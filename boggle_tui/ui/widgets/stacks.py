"""Containers that only arrange their widgets, and so have no border of their own.

Textual draws a container under its widgets in every frame, which is quick only if it is `BLANK`.
"""

from collections.abc import Iterable

from textual.containers import Horizontal, Vertical, VerticalScroll

from boggle_tui.ui.widgets.lines import Line, Lines


class HStack(Horizontal):
    BLANK = True


class VStack(Vertical):
    BLANK = True


class Panel(Vertical, Lines):
    """A stack with a border, whose titles can change without its widgets being drawn again."""

    def draw_lines(self, numbers: Iterable[int], width: int) -> Iterable[Line]:
        return (() for _ in numbers)


class ScrollingStack(VerticalScroll):
    BLANK = True
