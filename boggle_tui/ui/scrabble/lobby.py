"""Scrabble's own small home: Enter plays, and the rest is below."""

from collections.abc import Callable

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.events import Click
from textual.widgets import Static

from boggle_tui.engine.scrabble.levels import Level
from boggle_tui.formats.text import printable
from boggle_tui.storage.saves import Listing
from boggle_tui.storage.scrabble import dealer
from boggle_tui.storage.scrabble.equipment import BOARDS, TILE_SETS, load_tiles
from boggle_tui.ui import games
from boggle_tui.ui.choices import CHANGE_KEYS, Choice, ChoicesPage
from boggle_tui.ui.page import BACK_KEY, HELP_KEY
from boggle_tui.ui.scrabble import new_game
from boggle_tui.ui.scrabble.archive import ImportScreen, PastGamesScreen
from boggle_tui.ui.scrabble.views import RackView

_SETTINGS = [
    Choice(
        dealer.LEVEL,
        "Opponent",
        {level.value: level.value.title() for level in Level},
        default=dealer.DEFAULT_LEVEL,
    ),
    Choice(
        dealer.BOARD,
        "Board",
        dict(zip(BOARDS, ["Standard, 15×15", "Small, 7×7", "Super, 21×21"], strict=True)),
        "For a board of your own: scrabble play --board FILE",
    ),
    Choice(
        dealer.TILES,
        "Tiles",
        dict(zip(TILE_SETS, ["Standard, 100", "No blanks, 98", "Super, 200"], strict=True)),
        "For tiles of your own: scrabble play --tiles FILE",
    ),
    Choice(dealer.FIRST, "First move", {"you": "You", "computer": "Computer", "either": "Either"}),
]


class LobbyScreen(ChoicesPage, inherit_bindings=False):
    """A line without values is something to do."""

    TITLE = "Scrabble"
    help_text = "Press Enter to play the computer. The word list is the one chosen in Settings."
    BINDINGS = [
        Binding("enter,space", "choose", "Choose", key_display="Enter"),
        *CHANGE_KEYS,
        BACK_KEY,
        HELP_KEY,
    ]
    DEFAULT_CSS = (
        "LobbyScreen RackView { width: 64; max-width: 100%; height: 3; margin-bottom: 1; }"
    )

    def __init__(self, unfinished: Listing | None, offer_resume: bool) -> None:
        self._actions: dict[str, Callable[[], object]] = {
            "Play": lambda: new_game(self.app),
            "Past games": lambda: self.app.push_screen(PastGamesScreen()),
            "Import a GCG file": lambda: self.app.push_screen(ImportScreen()),
        }
        playing = [Choice("", "Play", {}, "A new game against the computer.")]
        if save := unfinished:
            self._actions["Resume"] = lambda: games.resume(self.app, save.game, save.id)
            playing.append(Choice("", "Resume", {}, f"Go on with {printable(save.title)}."))
        reviewing = [
            Choice("", "Past games", {}, "Go through a game, and see the plays that you missed."),
            Choice("", "Import a GCG file", {}, "Review a game that any program recorded."),
        ]
        super().__init__([*playing, None, *_SETTINGS, None, *reviewing])
        self.rows.index = len(playing) - 1 if offer_resume else 0

    def body(self) -> ComposeResult:
        name = RackView(load_tiles(), len("SCRABBLE"))
        name.show("SCRABBLE")
        yield name
        yield from super().body()

    def action_choose(self) -> None:
        if self.rows.current.values:
            self.action_change(1)
        elif self.is_active:
            self._actions[self.rows.current.label]()

    def action_change(self, step: int) -> None:
        if self.rows.current.values:
            super().action_change(step)
            self._describe_level()

    def on_rows_highlighted(self) -> None:
        self.call_later(self._describe_level)

    def on_click(self, event: Click) -> None:
        line = event.screen_y - self.rows.content_region.y + self.rows.scroll_offset.y
        if event.widget is self.rows and line == self.rows.index and not self.rows.current.values:
            self.action_choose()

    def _describe_level(self) -> None:
        if (choice := self.rows.current).name == dealer.LEVEL:
            summary = Level(self.value(choice)).summary
            self.query_one("#note", Static).update(f"{summary.capitalize()}.")

    def _row(self, choice: Choice, width: int) -> Content:
        return super()._row(choice, width) if choice.values else Content(f" {choice.label}")
