"""The home screen, and the menus under it that every game shares. Enter plays Boggle."""

from functools import partial

from textual.app import ComposeResult
from textual.containers import Center

from boggle_tui.play import games
from boggle_tui.ui import keys
from boggle_tui.ui.boggle import menus as boggle
from boggle_tui.ui.keys import key
from boggle_tui.ui.menus import DISCARD, Item, MenuPage, resume_item
from boggle_tui.ui.widgets.stacks import VStack


class HomeScreen(MenuPage, inherit_bindings=False):
    help_text = (
        "Press Enter to play a round of Boggle against the computer.\n\n"
        "Every game is saved as you play, and is offered here until you finish it."
    )
    BINDINGS = [
        key("u", "list_unfinished", "All unfinished games", "list every unfinished game"),
        DISCARD,
        key("q", "app.leave", "Quit"),
        keys.HELP,
    ]
    DEFAULT_CSS = """
    HomeScreen TitleBar { display: none; }
    HomeScreen > VStack { height: 1fr; max-height: 32; padding-bottom: 1; }
    HomeScreen BoardView { width: 100%; height: 1fr; max-height: 13; }
    """

    _more_unfinished = False

    def body(self) -> ComposeResult:
        yield VStack(boggle.logo(), Center(self.menu))

    def on_mount(self) -> None:
        self.call_after_refresh(boggle.load_words, self)
        self._listed_on = self.app.session.clock.today()
        self.set_interval(1, self._notice_midnight)

    def items(self) -> list[Item | None]:
        app = self.app
        play, *more_boggle = boggle.home_items(app)
        unfinished = games.unfinished(app.session)
        resume = [resume_item(app, listing) for listing in unfinished[:1]]
        self._more_unfinished = len(unfinished) > 1
        return [
            play,
            *resume,
            *more_boggle,
            None,
            self._opens(
                "Scrabble", "a full game, and its analysis", "scrabble.lobby.ScrabbleLobby"
            ),
            self._opens(
                "Word search", "themed puzzles, or your own", "wordsearch.lobby.PuzzleLobby"
            ),
            self._opens("Word study", "anagrams, patterns and hooks", "study.screen.StudyScreen"),
            None,
            self._opens("Your record", "statistics and history", "home.RecordMenu"),
            self._opens("Settings", "", "settings.SettingsScreen"),
        ]

    def first_choice(self, items: list[Item | None]) -> int:
        """A round that was cut short is offered first, but not once another has been started."""
        listing = items[1] and items[1].unfinished
        if listing and listing.game == "boggle" and games.is_latest(self.app.session, listing):
            return 1
        return 0

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "list_unfinished":
            return self._more_unfinished
        return super().check_action(action, parameters)

    def action_list_unfinished(self) -> None:
        self.app.open("home.UnfinishedMenu")

    def _notice_midnight(self) -> None:
        """A window that is left open overnight must offer the new day's board."""
        if self.is_active and (today := self.app.session.clock.today()) != self._listed_on:
            self._listed_on = today
            self.note_cursor()
            self.list_items()

    def _opens(self, label: str, detail: str, screen: str) -> Item:
        return Item(label, detail, partial(self.app.open, screen))


class UnfinishedMenu(MenuPage):
    TITLE = "Unfinished games"
    help_text = "Every game that you have left, newest first. Enter goes on with it."

    def items(self) -> list[Item | None]:
        listings = games.unfinished(self.app.session)
        return [resume_item(self.app, each, f"{n}.") for n, each in enumerate(listings, 1)]


class RecordMenu(MenuPage):
    TITLE = "Your record"
    help_text = "boggle stats and boggle history print these, and export them."

    def items(self) -> list[Item | None]:
        # Imported here, because the statistics load every game.
        from boggle_tui.ui.boggle.history import open_history
        from boggle_tui.ui.statistics import open_statistics

        return [
            Item(
                "Statistics", "wins, best scores and progress", partial(open_statistics, self.app)
            ),
            Item("History", "every round of Boggle, to review", partial(open_history, self.app)),
        ]
