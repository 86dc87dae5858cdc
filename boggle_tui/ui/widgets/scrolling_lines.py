"""Lines that scroll up and down, with a scrollbar that is part of them.

Textual's scrollbar is a widget, which is slow to draw and lays out the screen as it comes and goes.
"""

from collections.abc import Sequence

from rich.segment import Segment
from rich.style import Style
from textual.events import Click, MouseDown, MouseEvent, MouseMove, MouseUp
from textual.geometry import Offset, Size
from textual.scroll_view import ScrollView

from boggle_tui.ui.widgets.lines import Lines


class ScrollingLines(ScrollView, Lines):
    """A subclass says how many lines it has with `set_length`."""

    DEFAULT_CSS = "ScrollingLines { overflow: hidden hidden; }"
    _grabbed = False

    @property
    def allow_vertical_scroll(self) -> bool:
        return self.virtual_size.height > self.size.height > 0

    @property
    def line_width(self) -> int:
        return self.size.width - self.allow_vertical_scroll

    def set_length(self, lines: int) -> None:
        if lines != self.virtual_size.height:
            # Assigning it would lay out the whole screen, even when no size depends on it.
            self.set_reactive(ScrollView.virtual_size, Size(0, lines))
            self.refresh(layout=self.styles.auto_dimensions)
            self.scroll_to(y=self.scroll_y, animate=False, force=True)

    def draw_edge(self) -> Sequence[Segment]:
        if not self.allow_vertical_scroll:
            return ()
        height, length = self.size.height, self.virtual_size.height
        thumb = max(height * height // length, 1)
        above = round((height - thumb) * self.scroll_y / (length - height))
        track = Segment(" ", Style(bgcolor=self.styles.scrollbar_background.rich_color))
        held = Segment(" ", Style(color=self.styles.scrollbar_color.rich_color, reverse=True))
        return [held if above <= y < above + thumb else track for y in range(height)]

    def point_at(self, mouse: MouseEvent) -> Offset | None:
        """The column and the number of the line that the mouse is on, if it is on one."""
        offset = mouse.get_content_offset(self)
        if offset is None or offset.x >= self.line_width:
            return None
        return offset + self.scroll_offset

    def on_mouse_down(self, event: MouseDown) -> None:
        if self._is_on_the_bar(event):
            self._grabbed = True
            self.capture_mouse()
            self._drag(event)

    def on_mouse_move(self, event: MouseMove) -> None:
        if self._grabbed:
            self._drag(event)

    def on_mouse_up(self, event: MouseUp) -> None:
        if self._grabbed:
            self._grabbed = False
            self.release_mouse()

    def on_click(self, event: Click) -> None:
        if self._is_on_the_bar(event):
            event.stop()

    def _is_on_the_bar(self, mouse: MouseEvent) -> bool:
        return mouse.get_content_offset(self) is not None and self.point_at(mouse) is None

    def _drag(self, mouse: MouseEvent) -> None:
        share = (mouse.screen_y - self.content_region.y) / max(self.size.height - 1, 1)
        self.scroll_to(y=round(share * self.max_scroll_y), animate=False)
