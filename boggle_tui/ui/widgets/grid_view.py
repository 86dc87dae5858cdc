"""A grid of cells at the largest scale that fits. It scrolls if none does."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from rich.segment import Segment
from textual.events import MouseDown, MouseEvent, MouseMove, MouseUp
from textual.geometry import Offset, Region, Size
from textual.message import Message
from textual.scroll_view import ScrollView
from textual.strip import Strip

from boggle_tui.ui.widgets.lines import Line, Lines

Place = tuple[int, int]
"""A row and a column."""


class Scale(NamedTuple):
    width: int
    height: int
    gap_x: int = 0
    gap_y: int = 0

    @property
    def pitch(self) -> Offset:
        return Offset(self.width + self.gap_x, self.height + self.gap_y)


class _AtPlace(Message):
    def __init__(self, place: Place) -> None:
        super().__init__()
        self.place = place


class GridView(ScrollView, Lines):
    """A subclass gives `scales`, largest first, and paints a cell in `paint`.

    With `width: auto` it is as wide as the grid, and leaves `beside` columns to its neighbours.
    """

    DEFAULT_CSS = "GridView { width: auto; height: 100%; background: $background; }"
    can_focus = False

    scales: Sequence[Scale]

    class Pressed(_AtPlace):
        pass

    class Dragged(_AtPlace):
        """The mouse came to another cell with its button down."""

    class Released(Message):
        pass

    def __init__(self, rows: int, columns: int, beside: int = 0) -> None:
        super().__init__()
        self.rows, self.columns, self._beside = rows, columns, beside
        self.scale = self.scales[-1]
        self.marks: dict[int, dict[int, Segment]] = {}
        """Single characters to draw over the grid, by line and then column."""
        self._held: Place | None = None

    def paint(self, place: Place) -> list[list[Segment]]:
        """The lines of a cell, at the scale's size."""
        raise NotImplementedError

    def rescaled(self) -> None:
        """Called when the scale may have changed."""

    def reshape(self, rows: int, columns: int) -> None:
        self.rows, self.columns = rows, columns
        self.on_resize()
        self.refresh(layout=True)

    def region_of(self, place: Place) -> Region:
        pitch = self.scale.pitch
        return Region(place[1] * pitch.x, place[0] * pitch.y, self.scale.width, self.scale.height)

    def repaint(self, regions: Iterable[Region]) -> None:
        """Draw only these parts of the grid again, which is much quicker than all of it."""
        corner, view = self.corner, self.size.region
        parts = (region.translate(-corner) for region in regions)
        if in_view := list(filter(view.overlaps, parts)):
            self.refresh(*in_view)

    def follow(self, places: Sequence[Place]) -> None:
        """Scroll to show `places`, or at least the last of them."""
        if places and (self.max_scroll_x or self.max_scroll_y):
            regions = [self.region_of(place).grow((1, 2, 1, 2)) for place in places]
            for region in (Region.from_union(regions), regions[-1]):
                self.scroll_to_region(region, animate=False, immediate=True)

    def extent_in(self, container: Size) -> Size:
        """How much of `container` the grid takes, at the scale that suits it."""
        room = Size(max(container.width - self._beside, container.width // 2), container.height)
        width, height = self._extent(self._fit(room))
        return Size(min(width + (height > room.height), room.width), min(height, room.height))

    def get_content_width(self, container: Size, viewport: Size) -> int:
        return self.extent_in(container).width

    def on_resize(self) -> None:
        self.scale = self._fit(self.size)
        self.virtual_size = self._extent(self.scale)
        self.rescaled()

    def draw_lines(self, numbers: Iterable[int], width: int) -> Iterable[Line]:
        # Looking these up for each line would cost more than drawing it.
        self.paper = self.rich_style
        (left, top), scale, pitch = self.corner, self.scale, self.scale.pitch
        first, hidden = divmod(max(left, 0), pitch.x)
        columns = range(first, min(self.columns, (left + width) // pitch.x + 1))
        margin, gap = (Segment(" " * n, self.paper) for n in (max(-left, 0), scale.gap_x))
        length = len(margin.text) + len(columns) * pitch.x - scale.gap_x
        rest = Segment(" " * (hidden + width - length), self.paper)
        painted: dict[int, list[list[list[Segment]]]] = {}
        for y in numbers:
            (row, line), parts = divmod(y + top, pitch.y), [Segment(" " * width, self.paper)]
            if columns and 0 <= row < self.rows and line < scale.height:
                if row not in painted:
                    painted[row] = [self.paint((row, column)) for column in columns]
                segments = [segment for cell in painted[row] for segment in (gap, *cell[line])]
                parts = [margin, *segments[1:], rest]
                if hidden or length > width:
                    parts = list(Strip(parts).crop(hidden, hidden + width))
            if marks := self.marks.get(y + top):
                in_view = {x - left: mark for x, mark in marks.items() if 0 <= x - left < width}
                parts = _overlay(parts, width, in_view)
            yield parts

    def on_mouse_down(self, event: MouseDown) -> None:
        if event.button == 1 and (place := self.place_at(event, core=False)):
            self._held = place
            self.capture_mouse()
            self.post_message(self.Pressed(place))

    def on_mouse_move(self, event: MouseMove) -> None:
        if self._held and (place := self.place_at(event, core=True)) and place != self._held:
            self._held = place
            self.post_message(self.Dragged(place))

    def on_mouse_up(self, event: MouseUp) -> None:
        if self._held:
            self._held = None
            self.release_mouse()
            self.post_message(self.Released())

    @property
    def corner(self) -> Offset:
        """The point of the grid at the widget's top left; negative when the grid is centred."""
        spare = self.size - self.virtual_size
        return self.scroll_offset - (spare.width // 2, (spare.height + 1) // 2)

    def place_at(self, event: MouseEvent, *, core: bool) -> Place | None:
        """With `core`, a cell's corners do not count, so a diagonal drag clips no neighbour."""
        point = event.screen_offset - self.content_region.offset + self.corner
        scale = self.scale
        (column, x), (row, y) = divmod(point.x, scale.pitch.x), divmod(point.y, scale.pitch.y)
        off_centre = (
            abs(2 * x + 1 - scale.width) / scale.width
            + abs(2 * y + 1 - scale.height) / scale.height
        )
        inside = x < scale.width and y < scale.height and not (core and off_centre > 1)
        return (
            (row, column)
            if inside and 0 <= row < self.rows and 0 <= column < self.columns
            else None
        )

    def _extent(self, scale: Scale) -> Size:
        return Size(
            self.columns * scale.pitch.x - scale.gap_x, self.rows * scale.pitch.y - scale.gap_y
        )

    def _fit(self, room: Size) -> Scale:
        fitting = (s for s in self.scales if room.region.contains_region(self._extent(s).region))
        return next(fitting, self.scales[-1])


def _overlay(line: list[Segment], width: int, marks: Mapping[int, Segment]) -> list[Segment]:
    """`line` with a mark in place of the character in each of some columns."""
    cuts = [cut for x in sorted(marks) for cut in (x, x + 1)]
    parts = list(Segment.divide(line, [*cuts, width]))
    parts[1::2] = ([marks[x]] for x in sorted(marks))
    return [segment for part in parts for segment in part]
