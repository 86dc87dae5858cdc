"""The top line of a screen."""

from textual.content import Content

from boggle_tui.ui.widgets.text_lines import TextLines


class TitleBar(TextLines):
    """A title and its detail on the left, and a status on the right, which is never cut."""

    DEFAULT_CSS = """
    TitleBar { dock: top; height: 1; padding: 0 1; background: $surface; text-wrap: nowrap; }
    """

    def __init__(self, title: str) -> None:
        super().__init__()
        self._left = self._right = Content()
        self.set_title(title)

    def set_title(self, title: str, detail: str = "", style: str = "$primary") -> None:
        self._left = Content.assemble(
            (title, f"bold {style}"), (detail and f"  {detail}", "$muted")
        )
        self.refresh()

    def set_status(self, status: Content) -> None:
        if not status.is_same(self._right):
            self._right = status
            self.refresh()

    def render(self) -> Content:
        room = max(self.size.width - self._right.cell_length - 1, 0)
        return self._left.truncate(room, ellipsis=True, pad=True) + " " + self._right
