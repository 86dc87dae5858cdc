"""A border round other widgets."""

from collections.abc import Iterable

from textual.containers import Vertical
from textual.content import Content

from boggle_tui.ui.widgets.lines import Line, Lines


class Panel(Vertical, Lines):
    """Its titles can change without its widgets being drawn again."""

    def draw_lines(self, numbers: Iterable[int], width: int) -> Iterable[Line]:
        return (Content() for _ in numbers)
