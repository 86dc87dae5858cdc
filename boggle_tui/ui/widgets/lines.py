"""The base of the widgets that keys change. It sends the terminal only the lines that differ.

Textual frames, filters and sends every line of a widget that is refreshed, and in a large terminal
that takes longer than a key may.
"""

from collections.abc import Hashable, Iterable, Sequence
from typing import Any, NamedTuple, Self

from rich.segment import Segment
from textual.cache import LRUCache
from textual.color import TRANSPARENT
from textual.content import Content
from textual.geometry import Region, Size, Spacing
from textual.strip import Strip
from textual.style import Style
from textual.widget import Widget

from boggle_tui.ui.widgets.brush import Brush

Line = Content | Sequence[Segment]
"""Text is cut or padded to fit. Segments must fit exactly."""

HEADING = -1
"""The number of the line above the content."""
REMEMBERED = 400
"""How many finished lines a widget keeps, since most come back or only move."""


class _Frame(NamedTuple):
    """The border and the padding, as Textual draws them."""

    size: Size
    gutter: Spacing
    titles: tuple[str | None, str | None]
    above: list[Strip]
    left: tuple[Segment, ...]
    right: tuple[Segment, ...]
    below: list[Strip]


class Lines(Widget):
    """A subclass gives `draw_lines`, and calls `refresh` whenever they may have changed."""

    def __init__(self, *children: Widget, **options: Any) -> None:
        self._frame: _Frame | None = None
        self._shown: list[Strip] = []
        self._stale: set[int] | None = None
        """The lines to look at again, if there has been a refresh."""
        self._finished: LRUCache[Hashable, Strip] = LRUCache(REMEMBERED)
        self.brush = Brush(Style(), "")
        """It is up to date while `draw_lines` runs."""
        super().__init__(*children, **options)

    def draw_lines(self, numbers: Iterable[int], width: int) -> Iterable[Line]:
        """These lines of the content, for a width of `width` cells."""
        raise NotImplementedError

    def draw_heading(self, width: int) -> Content | None:
        """A line that stays in place above the content. It needs a top padding of 1."""
        return None

    def draw_edge(self) -> Sequence[Segment]:
        """A cell to put at the end of each line, or none at all."""
        return ()

    @property
    def line_width(self) -> int:
        return self.scrollable_content_region.width

    def refresh(
        self, *regions: Region, repaint: bool = True, layout: bool = False, recompose: bool = False
    ) -> Self:
        if repaint and self._frame:
            lines = range(len(self._shown))
            asked = (y for region in regions for y in region.line_range if y in lines)
            self._stale = {*(self._stale or ()), *(asked if regions else lines)}
            self.clear_cached_dimensions()
            repaint = False
        return super().refresh(repaint=repaint, layout=layout, recompose=recompose)

    def retitle(self, title: str | Content, subtitle: str | Content = "") -> None:
        """Set the border's titles. Unlike assigning them, this leaves the lines as they are."""
        stale = self._stale or set()
        self.border_title, self.border_subtitle = title or None, subtitle or None
        self._stale = stale if self._frame else None

    def notify_style_update(self) -> None:
        super().notify_style_update()
        self._start_again()

    def on_idle(self) -> None:
        """However many changes a key makes, their lines are drawn once."""
        stale, self._stale = self._stale, None
        if stale is None:
            return
        if frame := self._fitting_frame():
            self._send_titles(frame)
            self._send_lines(sorted(stale), frame)
        else:
            self._start_again()

    def render_line(self, y: int) -> Strip:
        """Textual is left to draw an empty frame."""
        return Strip.blank(self.size.width, self.visual_style.rich_style)

    def render_lines(self, crop: Region) -> list[Strip]:
        if not (frame := self._fitting_frame()):
            frame = self._frame = self._draw_frame()
            drawn = self._draw_strips(range(self.size.height), frame)
            if HEADING in drawn:
                frame.above[HEADING] = drawn.pop(HEADING)
            self._shown, self._stale = list(drawn.values()), None
        strips = [*frame.above, *self._shown, *frame.below][crop.y : crop.bottom]
        return [strip.crop(crop.x, crop.right) for strip in strips]

    def _fitting_frame(self) -> _Frame | None:
        """None if the widget has not been drawn at its present size and in its present style."""
        frame = self._frame
        return frame if frame and frame[:2] == (self.region.size, self.gutter) else None

    def _start_again(self) -> None:
        self._frame, self._stale = None, None
        self.refresh()

    def _send_titles(self, frame: _Frame) -> None:
        (width, height), top = frame.size, frame.gutter.top
        if frame.above and frame.titles[0] != self.border_title:
            super().refresh(Region(0, -top, width, 1))
            frame.above[:1] = self._draw_border(0, 1)
        if frame.below and frame.titles[1] != self.border_subtitle:
            super().refresh(Region(0, height - 1 - top, width, 1))
            frame.below[-1:] = self._draw_border(height - 1, 1)
        self._frame = frame._replace(titles=(self.border_title, self.border_subtitle))

    def _send_lines(self, numbers: Sequence[int], frame: _Frame) -> None:
        changed = []
        for y, strip in self._draw_strips(numbers, frame).items():
            lines = frame.above if y == HEADING else self._shown
            if strip is not lines[y]:
                lines[y] = strip
                # With its border, which spares Textual from cutting it.
                changed.append(Region(-frame.gutter.left, y, frame.size.width, 1))
        if changed:
            super().refresh(*changed)

    def _draw_frame(self) -> _Frame:
        size, gutter = self.region.size, self.gutter
        *above, beside = self._draw_border(0, gutter.top + 1)
        below = self._draw_border(size.height - gutter.bottom, gutter.bottom)
        left, right = beside.crop(0, gutter.left), beside.crop(size.width - gutter.right)
        titles = self.border_title, self.border_subtitle
        return _Frame(size, gutter, titles, above, tuple(left), tuple(right), below)

    def _draw_border(self, top: int, height: int) -> list[Strip]:
        return super().render_lines(Region(0, top, self.region.width, height)) if height else []

    def _draw_strips(self, numbers: Sequence[int], frame: _Frame) -> dict[int, Strip]:
        style, theme = self.visual_style, self.app.theme
        if (style, theme) != (self.brush.base, self.brush.theme):
            self.brush = Brush(style, theme)
            self._finished.clear()
        width, edge, strips = self.line_width, self.draw_edge(), {}
        if (heading := self.draw_heading(width)) is not None:
            strips[HEADING] = self._finish(heading, self.size.width, (), frame)
        for y, line in zip(numbers, self.draw_lines(numbers, width), strict=True):
            strips[y] = self._finish(line, width, edge[y : y + 1], frame)
        return strips

    def _finish(self, line: Line, width: int, end: Sequence[Segment], frame: _Frame) -> Strip:
        if isinstance(line, Content):
            line = self.brush.paint(line.truncate(width, pad=True))
        key = (*frame.left, *line, *end, *frame.right)
        if (strip := self._finished.get(key)) is None:
            segments = [*line, *end]
            for line_filter in self.get_line_filters():
                segments = line_filter.apply(segments, self.brush.base.background or TRANSPARENT)
            strip = Strip([*frame.left, *segments, *frame.right], frame.size.width)
            self._finished[key] = strip
        return strip
