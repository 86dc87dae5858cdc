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
from textual.widget import Widget

Line = Content | Strip

REMEMBERED = 400
"""How many finished lines a widget keeps, since most come back or only move."""


class _Frame(NamedTuple):
    """The border and the padding, as Textual draws them."""

    size: Size
    gutter: Spacing
    titles: tuple[str | None, str | None]
    above: list[Strip]
    beside: Strip
    below: list[Strip]


class Lines(Widget):
    """A subclass gives `draw_lines`, and calls `refresh` whenever they may have changed."""

    def __init__(self, *children: Widget, **options: Any) -> None:
        self._frame: _Frame | None = None
        self._shown: list[Strip] = []
        self._stale: set[int] | None = None
        """The lines to look at again, if there has been a refresh."""
        self._finished: LRUCache[Hashable, Strip] = LRUCache(REMEMBERED)
        super().__init__(*children, **options)

    def draw_lines(self, numbers: Iterable[int], width: int) -> Iterable[Line]:
        """These lines of the content. Each is then cut or padded to `width`."""
        raise NotImplementedError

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
            self._shown, self._stale = self._draw_strips(range(self.size.height), frame), None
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
        (width, height), (above, _, below, _) = self.size, frame.gutter
        borders = Region(0, -above, width, above), Region(0, height, width, below)
        titles = zip(borders, frame.titles, (self.border_title, self.border_subtitle), strict=True)
        if changed := [border for border, old, new in titles if old != new]:
            super().refresh(*changed)
            self._frame = self._draw_frame()

    def _send_lines(self, numbers: Sequence[int], frame: _Frame) -> None:
        width, changed = self.size.width, []
        for y, strip in zip(numbers, self._draw_strips(numbers, frame), strict=True):
            if strip is not self._shown[y]:
                self._shown[y] = strip
                changed.append(Region(0, y, width, 1))
        if changed:
            super().refresh(*changed)

    def _draw_frame(self) -> _Frame:
        size, gutter = self.region.size, self.gutter
        *above, beside = super().render_lines(Region(0, 0, size.width, gutter.top + 1))
        bottom = Region(0, size.height - gutter.bottom, size.width, gutter.bottom)
        below = super().render_lines(bottom) if bottom else []
        return _Frame(size, gutter, (self.border_title, self.border_subtitle), above, beside, below)

    def _draw_strips(self, numbers: Sequence[int], frame: _Frame) -> list[Strip]:
        width, edge, strips = self.line_width, self.draw_edge(), []
        setting = width, frame.gutter, tuple(frame.beside), self.visual_style, self.app.theme
        for y, line in zip(numbers, self.draw_lines(numbers, width), strict=True):
            look = (line.plain, *line.spans) if isinstance(line, Content) else tuple(line)
            end = tuple(edge[y : y + 1])
            key = look, end, setting
            if (strip := self._finished.get(key)) is None:
                strip = self._finished[key] = self._finish(line, width, end, frame)
            strips.append(strip)
        return strips

    def _finish(self, line: Line, width: int, end: Sequence[Segment], frame: _Frame) -> Strip:
        style, left = self.visual_style, frame.gutter.left
        if isinstance(line, Content):
            line = Strip(line.render_segments(style))
        strip = Strip(Segment.simplify(part for part in line if part.text), line.cell_length)
        segments = [*strip.adjust_cell_length(width, style.rich_style), *end]
        for line_filter in self.get_line_filters():
            segments = line_filter.apply(segments, style.background or TRANSPARENT)
        before, after = frame.beside.crop(0, left), frame.beside.crop(left + width + len(end))
        return Strip([*before, *segments, *after], frame.size.width)
