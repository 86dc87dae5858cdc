"""The home screen. Enter plays Boggle; everything else is a line below."""

from collections.abc import Callable
from datetime import date
from functools import partial
from importlib import import_module
from typing import NamedTuple

from textual.app import ComposeResult
from textual.containers import Center, Vertical
from textual.content import Content

from boggle_tui.engine.background import in_background
from boggle_tui.engine.boggle.board import Board
from boggle_tui.formats.text import minutes, printable
from boggle_tui.storage import saves
from boggle_tui.storage.boggle.dealer import Dealer
from boggle_tui.ui import games, keys
from boggle_tui.ui.boggle import play
from boggle_tui.ui.boggle.board_view import BoardView
from boggle_tui.ui.keys import key
from boggle_tui.ui.page import Page
from boggle_tui.ui.widgets.rows import Rows, spread


class Item(NamedTuple):
    label: str
    detail: str
    choose: Callable[[], object]
    save: saves.Listing | None = None


class HomeScreen(Page):
    help_text = (
        "Press Enter to play a round of Boggle against the computer.\n\n"
        "Every game is saved as you play, and is offered here until you finish it."
    )
    BINDINGS = [
        key("delete,backspace", "discard", "Discard", "throw away an unfinished game"),
        key("q", "app.leave", "Quit"),
        keys.HELP,
    ]
    DEFAULT_CSS = """
    HomeScreen { align: center middle; }
    HomeScreen TitleBar { display: none; }
    HomeScreen > Vertical { height: 1fr; max-height: 32; padding-bottom: 1; }
    HomeScreen BoardView { width: 100%; height: 1fr; max-height: 13; }
    HomeScreen Rows { width: 60; max-width: 100%; height: auto; max-height: 90vh; }
    """

    def body(self) -> ComposeResult:
        self._dealer = Dealer(self.app.store)
        self._menu = Rows(self._row, menu=True)
        with Vertical():
            yield BoardView(Board(["BOGGLE"]), tuple(range(6)))
            yield Center(self._menu)

    def on_mount(self) -> None:
        items = self._items()
        latest = saves.latest_id(self.app.store)
        # A round that was cut short is offered first, but not once another has been started.
        cut_short = (
            n
            for n, i in enumerate(items)
            if i and i.save and (i.save.id, i.save.game) == (latest, "boggle")
        )
        self._menu.show(items, next(cut_short, 0))
        # The words load while the player reads the menu.
        self.call_after_refresh(in_background, lambda: self._dealer.lexicon)

    def on_rows_highlighted(self) -> None:
        self.refresh_bindings()

    def on_rows_chosen(self) -> None:
        if self.is_active:
            self._menu.current.choose()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "discard" or bool(self._menu.items and self._menu.current.save)

    def action_discard(self) -> None:
        def discard(id: int) -> None:
            self.app.work(
                "Discarding",
                lambda: saves.Save.resume(self.app.store, id).discard(),
                lambda _: self._menu.show(self._items()),
            )

        if save := self._menu.current.save:
            choices = {"Keep it": None, "Discard it": partial(discard, save.id)}
            self.app.ask("Discard this game?", printable(save.title), choices)

    def _items(self) -> list[Item | None]:
        app, dealer = self.app, self._dealer
        seconds = dealer.rules().seconds
        usual = (
            "{}×{}".format(*dealer.size),
            minutes(seconds) if seconds else "no clock",
            dealer.level,
        )
        match = dealer.next_of_match()
        going_on = f"on to round {match.match_round} of {match.match_length}" if match else ""
        return [
            Item("Play", " · ".join(usual), partial(play, app, dealer, dealer.rolled)),
            *(
                Item(
                    "Resume",
                    _where_it_stands(save),
                    partial(games.resume, app, save.game, save.id),
                    save,
                )
                for save in saves.resumable(app.store)
            ),
            Item(
                "Daily board",
                "the same for everyone today",
                self._daily,
            ),
            Item(
                "Match",
                going_on or f"{dealer.match_length} rounds, one total",
                partial(play, app, dealer, dealer.match),
            ),
            Item(
                "Practice",
                "the words that you keep missing",
                self._opens("boggle.missed.MissedScreen"),
            ),
            Item(
                "Custom board",
                "a file, your own letters or a share code",
                self._opens("boggle.custom.CustomScreen"),
            ),
            None,
            *(
                Item(name, about, partial(games.start, app, game))
                for game, name, about in games.OTHER_GAMES
            ),
            None,
            Item("Statistics", "", self._opens("boggle.stats.StatsScreen")),
            Item("History", "", self._opens("boggle.history.HistoryScreen")),
            Item("Settings", "", self._opens("settings.SettingsScreen")),
            Item("About", "", self._opens("about.AboutScreen")),
        ]

    def _daily(self) -> None:
        """Today's board, or the round on it that was left unfinished."""
        today, save = date.today(), saves.unfinished(self.app.store, "boggle")
        if save and today.isoformat() in save.title:
            games.resume(self.app, save.game, save.id)
        else:
            play(self.app, self._dealer, partial(self._dealer.daily, today))

    def _opens(self, screen: str) -> Callable[[], None]:
        """Screens are imported when they open, to keep the start quick."""
        module, _, name = f"boggle_tui.ui.{screen}".rpartition(".")
        return lambda: self.app.show(getattr(import_module(module), name)())

    def _row(self, item: Item, width: int) -> Content:
        label = Content.styled(f" {item.label}", "$primary" if item.save else "")
        return spread(label, Content.styled(item.detail, "$muted"), width)


def _where_it_stands(save: saves.Listing) -> str:
    return printable(save.title) + (f" · {minutes(save.elapsed)} played" if save.elapsed else "")
