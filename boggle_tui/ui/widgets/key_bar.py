"""The bottom line of a screen: the keys that work now, each of which can be clicked."""

from collections.abc import Callable

from textual.binding import Binding
from textual.content import Content
from textual.events import Click

from boggle_tui.ui.widgets.text_lines import TextLines


class KeyBar(TextLines):
    """Textual's `Footer` mounts a widget for each key, which was a third of opening a screen."""

    DEFAULT_CSS = "KeyBar { dock: bottom; height: 1; background: $surface; text-wrap: nowrap; }"

    def __init__(self, warning: Callable[[], str]) -> None:
        """`warning` gives anything that must stay in view, ahead of the keys."""
        super().__init__()
        self._warning = warning

    def on_mount(self) -> None:
        self.screen.bindings_updated_signal.subscribe(self, lambda _: self.refresh())

    def on_click(self, event: Click) -> None:
        right = self._badge().cell_length
        for binding, label in self._keys():
            right += label.cell_length
            if right - label.cell_length <= event.x < right:
                self.app.simulate_key(binding.key)
                return

    def render(self) -> Content:
        return self._badge() + Content().join(label for _, label in self._keys())

    def _badge(self) -> Content:
        warning = self._warning()
        return Content.styled(warning and f" ! {warning} ", "bold reverse $error")

    def _keys(self) -> list[tuple[Binding, Content]]:
        """Where space is short, keys go from the right, but the last, which is help, stays."""
        keys: list[tuple[Binding, Content]] = []
        for _, key, enabled, _ in self.screen.active_bindings.values():
            if key.show and enabled and all(key.action != other.action for other, _ in keys):
                name = (f" {self.app.get_key_display(key)} ", "bold $primary")
                keys.append((key, Content.assemble(name, f"{key.description} ")))
        room = self.size.width + 1 - self._badge().cell_length
        while len(keys) > 1 and sum(label.cell_length for _, label in keys) > room:
            del keys[-2]
        return keys
