"""A list that draws only its visible rows, so that its length costs nothing."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Generic, TypeVar, cast

from rich.segment import Segment
from textual.content import Content
from textual.events import Click
from textual.geometry import Region, Size
from textual.message import Message

from boggle_tui.ui.keys import key
from boggle_tui.ui.widgets.lines import Line
from boggle_tui.ui.widgets.scrolling_lines import ScrollingLines

T = TypeVar("T")


def spread(left: Content, right: Content, width: int) -> Content:
    """`left` and `right` at the two ends of a row. `right` is cut first."""
    room = max(width - left.cell_length - 1, 0)
    right = right.truncate(room, ellipsis=True) if room > 1 else Content()
    return left + " " * max(width - left.cell_length - right.cell_length, 0) + right


class _AboutRows(Message):
    def __init__(self, rows: "Rows[Any]") -> None:
        super().__init__()
        self.rows = rows


class Rows(ScrollingLines, Generic[T], can_focus=True):
    """`draw` makes an item's row, given the width. An item that is None is a gap.

    In a `menu` one click chooses; otherwise it takes two.
    """

    COMPONENT_CLASSES = {"rows--cursor"}
    DEFAULT_CSS = """
    Rows { background: $background; }
    Rows > .rows--cursor { background: $panel; text-style: bold; }
    """
    BINDINGS = [
        key("up", "move(-1)"),
        key("down", "move(1)"),
        key("pageup", "page(-1)"),
        key("pagedown", "page(1)"),
        key("home", "page(-1e9)"),
        key("end", "page(1e9)"),
        key("enter", "choose", "Choose"),
    ]

    class Highlighted(_AboutRows):
        pass

    class Chosen(_AboutRows):
        pass

    def __init__(
        self,
        draw: Callable[[T, int], Content],
        items: Sequence[T | None] = (),
        *,
        empty: str = "",
        menu: bool = False,
        id: str | None = None,
        classes: str | None = None,
    ) -> None:
        super().__init__(id=id, classes=classes)
        self._draw, self._empty, self._menu = draw, empty, menu
        self.items, self.index = items, 0
        self.virtual_size = Size(0, len(items))
        self.wraps = menu
        """Whether the cursor goes from one end to the other."""
        self.always_marked = False
        """Whether the cursor shows while the keys go elsewhere."""

    @property
    def current(self) -> T:
        """The item at the cursor, which never rests on a gap. There must be items."""
        return cast(T, self.items[self.index])

    def show(self, items: Sequence[T | None], index: int = 0) -> None:
        self.items = items
        self.select(index)
        self.refresh()

    def select(self, index: int) -> None:
        self.refresh_line(self.index)
        self.index = max(0, min(index, len(self.items) - 1))
        self._follow()
        self.refresh_line(self.index)
        self.post_message(self.Highlighted(self))

    def action_move(self, step: int) -> None:
        index = self.index + step
        if self.wraps and self.items:
            index %= len(self.items)
        self.select(
            index + step if 0 <= index < len(self.items) and self.items[index] is None else index
        )

    def action_page(self, pages: float) -> None:
        self.select(self.index + int(pages * max(self.size.height - 1, 1)))
        if self.items and self.items[self.index] is None:
            self.action_move(1)

    def action_choose(self) -> None:
        if self.items:
            self.post_message(self.Chosen(self))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        # Outside a menu, Enter and the sideways keys are the screen's.
        return self._menu if action == "choose" else action not in ("scroll_left", "scroll_right")

    def on_click(self, event: Click) -> None:
        point = self.point_at(event)
        index = len(self.items) if point is None else point.y
        if index < len(self.items) and self.items[index] is not None:
            self.select(index)
            if self._menu or event.chain == 2:
                self.action_choose()

    def on_focus(self) -> None:
        self.post_message(self.Highlighted(self))

    def on_resize(self) -> None:
        self._follow()

    def draw_lines(self, numbers: Iterable[int], width: int) -> Iterable[Line]:
        top = self.scroll_offset.y
        return (self.draw_row(top + y, width) for y in numbers)

    def draw(self, index: int, width: int) -> Content:
        """A subclass overrides this if a row depends on its neighbours."""
        return self._draw(cast(T, self.items[index]), width)

    def draw_row(self, index: int, width: int) -> list[Segment]:
        """A row with its cursor, `width` cells wide."""
        if not self.items and index == 0:
            text = Content.styled(self._empty, "$muted")
        elif index < len(self.items) and self.items[index] is not None:
            text = self.draw(index, width - 2).first_line
        else:
            return [self.brush.blank(width)]
        text = text.truncate(max(width - 1, 0), ellipsis=True, pad=True)
        if self.items and index == self.index and (self.has_focus or self.always_marked):
            text = Content.assemble(("▸", "$primary"), text)
            return self.brush.paint(text.stylize_before(self.get_visual_style("rows--cursor")))
        return [self.brush.blank(1), *self.brush.paint(text)]

    def _follow(self) -> None:
        self.set_length(len(self.items))
        self.scroll_to_region(
            Region(0, self.index, 1, 1), animate=False, immediate=True, force=True
        )
