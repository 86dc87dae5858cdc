"""The app: its theme, its player, moving between screens, slow work and messages."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from importlib import import_module
from typing import TYPE_CHECKING, TypeVar

from textual.app import App
from textual.screen import Screen
from textual.theme import Theme

from boggle_tui.engine.errors import GameError
from boggle_tui.formats.text import printable
from boggle_tui.play.active import ActiveGame
from boggle_tui.play.session import Session
from boggle_tui.storage.settings import Settings
from boggle_tui.ui.ordered import OrderedScreen
from boggle_tui.ui.terminal_app import TerminalApp
from boggle_tui.ui.theme import DARK, TERMINAL, THEMES, few_colours

if TYPE_CHECKING:
    from boggle_tui.ui.background import Job

T = TypeVar("T")
Choices = Mapping[str, Callable[[], object] | None]


class GameApp(TerminalApp):
    """It imports no screen. Each is loaded by name when it opens, which keeps the start quick."""

    TITLE = "Boggle"
    CSS = """
    * { scrollbar-size: 1 1; }
    Box { scrollbar-size-horizontal: 0; }
    ToastRack { margin-bottom: 4; }
    Toast { width: auto; max-width: 42; padding: 0 1; }
    """

    def __init__(
        self, session: Session, opening: Callable[[GameApp], object] | None = None
    ) -> None:
        self.session, self.few_colours = session, few_colours()
        super().__init__(ansi_color=self.few_colours or None)
        self.animation_level = "none"
        self.cursors: dict[str, str] = {}
        """For each menu, the line that the player left it on."""
        self._opening = opening or GameApp.go_home
        self._saving = True
        for theme in THEMES.values():
            self.register_theme(theme)
        self.set_reactive(App.theme, self.current_theme.name)

    @property
    def settings(self) -> Settings:
        return self.session.settings

    @property
    def saving(self) -> bool:
        return not self.session.store.problem

    def apply_theme(self) -> None:
        self.theme = self._chosen_theme()

    def get_theme(self, theme_name: str) -> Theme:
        # Textual first asks for its own default. Changing it afterwards would parse all CSS again.
        return THEMES.get(theme_name) or THEMES[self._chosen_theme()]

    def on_load(self) -> None:
        # Ahead of any key, but after mounting, during which Textual would draw and show nothing.
        self.call_later(self._opening, self)

    def on_mount(self) -> None:
        self.set_interval(0.5, self.check_saving)

    def show(self, screen: Screen[None]) -> None:
        """Make `screen` the only one."""
        for page in self.screen_stack:
            if isinstance(page, OrderedScreen):
                page.leave()
        while len(self.screen_stack) > 2:
            self.pop_screen()
        if len(self.screen_stack) == 2:
            self.switch_screen(screen)
        else:
            self.push_screen(screen)

    def open(self, name: str, *arguments: object) -> None:
        """Open a screen such as `boggle.custom.CustomScreen` over this one. Esc comes back."""
        self.push_screen(_screen(name, *arguments))

    def go_home(self) -> None:
        self.show(_screen("home.HomeScreen"))

    def show_game(self, game: ActiveGame) -> None:
        """Show a game to play or, if it is finished, to review."""
        self.show(_screen(f"{game.GAME}.screens.screen_for", game))
        if game.notice:
            self.tell(game.notice, seconds=8)

    def play(self, deal: Callable[[], ActiveGame], label: str = "Dealing") -> None:
        """Show the game that `deal` starts or resumes."""
        self.work_with_progress(label, lambda _: deal(), self.show_game, ActiveGame.leave)

    def work(self, label: str, task: Callable[[], T], then: Callable[[T], object]) -> None:
        """Run `task`, showing `label` if it takes long. Pass on its result, or show its error."""
        self.work_with_progress(label, lambda _: task(), then)

    def work_with_progress(
        self,
        label: str,
        task: Callable[[Job[T]], T],
        then: Callable[[T], object],
        abandoned: Callable[[T], object] | None = None,
    ) -> None:
        """As `work`, but `task` is given its job. `abandoned` gets the result after a cancel."""
        from boggle_tui.ui.background import wait_for

        wait_for(self, label, task, then, self._refuse, abandoned)

    def tell(self, message: str, *, error: bool = False, seconds: float = 4) -> None:
        """A passing message, which may hold the user's own text."""
        self.clear_notifications()
        self.notify(
            printable(message),
            severity="error" if error else "information",
            timeout=8 if error else seconds,
            markup=False,
        )

    def ask(self, title: str, message: str, choices: Choices, *, covers: bool = False) -> None:
        """Open a short menu. With `covers`, the screen behind it is hidden."""
        self.open("dialogs.Menu", title, message, choices, covers)

    def ask_for_text(self, title: str, message: str, then: Callable[[str], object]) -> None:
        """Ask for one line. If `then` refuses it, the box says why and stays open."""
        self.open("dialogs.Prompt", title, message, then)

    def check_saving(self) -> None:
        """The key bar warns for as long as saving fails. A message gives the cause."""
        if self.saving != self._saving:
            self._saving = self.saving
            self.screen.refresh_bindings()
            if self.saving:
                self.tell("Saving works again, and has caught up.")
            else:
                self.tell(f"Cannot save. {self.session.store.problem}", error=True)

    def _chosen_theme(self) -> str:
        return TERMINAL.name if self.few_colours else self.settings.get("theme", DARK.name, THEMES)

    def _refuse(self, error: GameError) -> None:
        self.tell(str(error), error=True)


def _screen(name: str, *arguments: object) -> Screen[None]:
    module, _, maker = f"boggle_tui.ui.{name}".rpartition(".")
    screen: Screen[None] = getattr(import_module(module), maker)(*arguments)
    return screen
