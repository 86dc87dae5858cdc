"""What every full screen has: a title bar, a bar of its keys, help, and a way back."""

import re
from functools import partial
from typing import TYPE_CHECKING

from textual.app import ComposeResult
from textual.binding import Binding

from boggle_tui.ui.app import Choices, GameApp
from boggle_tui.ui.ordered import OrderedScreen
from boggle_tui.ui.widgets.key_bar import KeyBar
from boggle_tui.ui.widgets.title_bar import TitleBar


class Page(OrderedScreen):
    """A subclass fills `body`, and ends its bindings with `keys.BACK` and `keys.HELP`."""

    if TYPE_CHECKING:
        app: GameApp

    TITLE = ""
    BLANK = True
    help_text = ""
    DEFAULT_CSS = """
    Page { overflow: hidden hidden; }
    Page .panel { border: round $rule; border-title-color: $muted; border-subtitle-color: $muted; }
    Page .panel:focus {
        border: round $primary; border-title-color: $primary; border-title-style: bold;
    }
    Page .muted { color: $muted; }
    """

    def compose(self) -> ComposeResult:
        self.bar = TitleBar(self.TITLE or "")
        yield self.bar
        yield from self.body()
        yield KeyBar(lambda: "" if self.app.saving else "Not saving")

    def body(self) -> ComposeResult:
        raise NotImplementedError

    def open_game_menu(
        self, title: str, message: str, more: Choices | None = None, *, covers: bool = False
    ) -> None:
        """A game's Esc menu. It has every Ctrl key's action, since editors keep some such keys."""
        app, actions = self.app, {}
        for binding in Binding.make_bindings(self.BINDINGS):
            name = binding.action.partition("(")[0]
            if binding.key.startswith("ctrl+") and binding.tooltip and self.check_action(name, ()):
                does = re.split("[,;]", binding.tooltip)[0].capitalize()
                line = f"{does}\t{binding.key.title().replace('+', '-')}"
                actions[line] = partial(self.call_next, self.run_action, binding.action)
        if not app.saving:
            message += "\nNothing is being saved, so quitting now may lose it."
        choices = {
            "Play on": None,
            **actions,
            **(more or {}),
            "Help\tF1 or F2": self.action_help,
            "Save and go home" if app.saving else "Go home": app.go_home,
            "Save and quit" if app.saving else "Quit without saving": app.action_leave,
        }
        app.ask(title, message, choices, covers=covers)

    def action_back(self) -> None:
        if len(self.app.screen_stack) > 2:
            self.app.pop_screen()
        else:
            self.app.go_home()

    def action_help(self) -> None:
        self.app.open("dialogs.Help", self.help_text, self.BINDINGS)
