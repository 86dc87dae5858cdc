"""The message under the rack."""

from collections.abc import Iterable

from textual.content import Content

from boggle_tui.ui.widgets.lines import Line
from boggle_tui.ui.widgets.scrolling_lines import ScrollingLines


class MessageBox(ScrollingLines, can_focus=False):
    DEFAULT_CSS = "MessageBox { height: 1fr; padding: 0 1; }"

    def __init__(self) -> None:
        super().__init__()
        self._text, self._lines = Content(), list[Content]()
        self._subject: object = None

    def update(self, text: Content, subject: object = None) -> None:
        """A long text starts at its top, unless it is about the same `subject` as the last."""
        if subject is None or subject != self._subject:
            self.scroll_to(y=0, animate=False, force=True)
        self._text, self._subject = text, subject
        self._wrap()

    def read_on(self) -> None:
        """Show the next page, or the first again after the last."""
        more = self.scroll_y < self.max_scroll_y
        self.scroll_to(y=self.scroll_y + self.size.height if more else 0, animate=False)

    def on_resize(self) -> None:
        self._wrap()

    def draw_lines(self, numbers: Iterable[int], width: int) -> Iterable[Line]:
        lines = self._lines[self.scroll_offset.y :]
        return (lines[y] if y < len(lines) else Content() for y in numbers)

    def _wrap(self) -> None:
        width, height = self.size
        self._lines = self._text.wrap(width) if width > 1 else []
        if len(self._lines) > height:
            self._lines = self._text.wrap(width - 1)
        self.set_length(len(self._lines))
        self.refresh()
