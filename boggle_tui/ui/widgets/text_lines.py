"""Text that changes with each key. It is drawn in a fraction of the time of a `Static`."""

from collections.abc import Iterable

from textual.content import Content

from boggle_tui.ui.widgets.lines import Line, Lines


class TextLines(Lines):
    """Shows what `update` was given, or what a subclass gives in `render`."""

    _content = Content()

    def update(self, content: Content) -> None:
        self._content = content
        self.refresh()

    def render(self) -> Content:
        return self._content

    def draw_lines(self, numbers: Iterable[int], width: int) -> Iterable[Line]:
        text, wraps = self.render(), width and self.styles.text_wrap == "wrap"
        lines = text.wrap(width) if wraps else text.split(allow_blank=True)
        return (lines[y] if y < len(lines) else Content() for y in numbers)
