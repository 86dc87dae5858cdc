"""A border round other widgets."""

from collections.abc import Iterable

from textual.containers import Vertical

from boggle_tui.ui.widgets.lines import Line, Lines


class Panel(Vertical, Lines):
    """Its titles can change without its widgets being drawn again."""

    def draw_lines(self, numbers: Iterable[int], width: int) -> Iterable[Line]:
        return (() for _ in numbers)
