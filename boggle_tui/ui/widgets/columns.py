"""A list that runs on into as many columns as fit, as a dictionary's page does."""

from collections.abc import Iterable
from typing import TypeVar

from textual.content import Content
from textual.events import Click

from boggle_tui.ui.widgets.lines import Line
from boggle_tui.ui.widgets.rows import Rows

T = TypeVar("T")


def _indexes_on(line: int, columns: int, height: int) -> range:
    """The index of the item in each column of a line."""
    page, row = divmod(line, height)
    return range(page * columns * height + row, (page + 1) * columns * height, height)


class Columns(Rows[T]):
    """With more than one column it turns a page at a time, and Page Down goes one column on."""

    column_width = 22
    """The least that a column needs."""

    def select(self, index: int) -> None:
        self.refresh_line(self._line_of(self.index))
        super().select(index)
        self.refresh_line(self._line_of(self.index))

    def action_page(self, pages: float) -> None:
        self.select(self.index + int(pages * self._height))

    def on_click(self, event: Click) -> None:
        event.prevent_default()
        if (point := self.point_at(event)) is not None:
            column = min(point.x // (self._width + 1), self._columns - 1)
            index = _indexes_on(point.y, self._columns, self._height)[column]
            if index < len(self.items):
                self.select(index)

    def draw_lines(self, numbers: Iterable[int], width: int) -> Iterable[Line]:
        if not self.items:
            yield from super().draw_lines(numbers, width)
            return
        top, each, height = self.scroll_offset.y, self._width, self._height
        columns, rule = self._columns, self.brush.paint(Content.styled("│", "$rule"))
        rest = self.brush.blank(width + 1 - columns * (each + 1))
        for y in numbers:
            indexes = _indexes_on(top + y, columns, height)
            parts = [part for index in indexes for part in (*rule, *self.draw_row(index, each))]
            yield [*parts[1:], rest]

    @property
    def _columns(self) -> int:
        return max(self.size.width // self.column_width, 1)

    @property
    def _width(self) -> int:
        return max((self.line_width + 1) // self._columns - 1, 1)

    @property
    def _height(self) -> int:
        return max(self.size.height, 1)

    def _line_of(self, index: int) -> int:
        column, row = divmod(index, self._height)
        return column // self._columns * self._height + row

    def _follow(self) -> None:
        if not self.size.height:
            return
        if self._columns == 1:
            super()._follow()
        else:
            pages = -(-len(self.items) // (self._columns * self._height))
            self.set_length(pages * self._height)
            top = self._line_of(self.index) // self._height * self._height
            self.scroll_to(y=top, animate=False, immediate=True, force=True)
