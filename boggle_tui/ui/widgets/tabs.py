"""A row of names, of which one is chosen."""

from collections.abc import Callable, Sequence

from textual.content import Content
from textual.events import Click

from boggle_tui.ui.widgets.text_lines import TextLines


class TabBar(TextLines):
    """Takes no focus: its screen has the keys, and `clicked` is given the number of a tab."""

    DEFAULT_CSS = "TabBar { height: 1; padding: 0 1; text-wrap: nowrap; }"

    def __init__(self, clicked: Callable[[int], object]) -> None:
        super().__init__()
        self._clicked = clicked
        self._labels: Sequence[str] = ()
        self._chosen = 0

    def show(self, labels: Sequence[str], chosen: int) -> None:
        self._labels, self._chosen = labels, chosen
        self.refresh()

    def render(self) -> Content:
        return Content().join(self._tabs().values())

    def on_click(self, event: Click) -> None:
        right = self.gutter.left
        for number, tab in self._tabs().items():
            right += tab.cell_length
            if event.x < right:
                self._clicked(number)
                return

    def _tabs(self) -> dict[int, Content]:
        """Where space is short, tabs go from the left until the chosen one is in view."""
        tabs = {
            number: Content.styled(
                f" {label} ", "bold reverse $primary" if number == self._chosen else "$muted"
            )
            for number, label in enumerate(self._labels)
        }
        for first in range(self._chosen):
            if sum(tabs[n].cell_length for n in range(first, self._chosen + 1)) > self.size.width:
                del tabs[first]
        return tabs
