"""The message under the rack."""

from textual.containers import VerticalScroll
from textual.content import Content

from boggle_tui.ui.widgets.text_lines import TextLines


class MessageBox(VerticalScroll, can_focus=False):
    BLANK = True
    DEFAULT_CSS = """
    MessageBox { height: 1fr; padding: 0 1; }
    MessageBox TextLines { height: auto; min-height: 100%; }
    """

    def __init__(self) -> None:
        self.text = TextLines()
        super().__init__(self.text)
        self._subject: object = None

    def describe(self, subject: object, text: Content) -> None:
        """Show a text that may need scrolling. It starts at the top when its subject is new."""
        # Laying the screen out is slow, so it is left until the text needs another height.
        width = self.text.size.width
        tall = self.max_scroll_y or not width or text.get_height({}, width) > self.size.height
        self.text.update(text, layout=bool(tall))
        if subject != self._subject:
            self._subject, self.scroll_y = subject, 0

    def read_on(self) -> None:
        """Show the next page, or the first again after the last."""
        more = self.scroll_y < self.max_scroll_y
        self.scroll_to(y=self.scroll_y + self.size.height if more else 0, animate=False)
