"""Boggle's lines on the home screen, and the menus that they open."""

from collections.abc import Callable
from functools import partial

from textual.widget import Widget

from boggle_tui.engine.boggle.board import Board
from boggle_tui.engine.boggle.opponent import NOBODY
from boggle_tui.engine.boggle.rules import DEFAULT_MODE, MODES
from boggle_tui.engine.lexicon import Lexicon
from boggle_tui.formats.boggle.titles import clock_name
from boggle_tui.formats.text import plural, printable
from boggle_tui.play import games
from boggle_tui.play.boggle import daily, dealer, history
from boggle_tui.play.boggle.options import Options, Setup
from boggle_tui.play.boggle.practice import Queue
from boggle_tui.ui.app import GameApp
from boggle_tui.ui.background import Job
from boggle_tui.ui.boggle.board_view import BoardView
from boggle_tui.ui.menus import Item, MenuPage
from boggle_tui.ui.page import Page


def logo() -> Widget:
    return BoardView(Board(["BOGGLE"]), tuple(range(6)))


def load_words(page: Page) -> None:
    """The words load while the player reads the menu. Any error waits until they are needed."""
    setup = Setup(page.app.settings, Options())
    Job(page, lambda _: setup.lexicon, lambda _: None, lambda _: None)


def starts(app: GameApp, options: Options) -> Callable[[], None]:
    return partial(app.play, partial(dealer.start, app.session, options), "Shaking the dice")


def home_items(app: GameApp) -> list[Item]:
    """The first one plays a round."""
    today, player = app.session.clock.today(), app.session.player
    return [
        Item(f"Play as {player}" if player else "Play", _usual_game(app), starts(app, Options())),
        Item("Daily board", _daily_news(app), starts(app, Options(daily=today))),
        Item(
            "Ways to play",
            "hunt, rush, strikes, a match, past days",
            partial(app.open, "boggle.menus.WaysMenu"),
        ),
        Item(
            "With friends",
            "challenges, pencil and paper, players",
            partial(app.open, "boggle.menus.FriendsMenu"),
        ),
        Item(
            "Custom board",
            "a file, or your own letters",
            partial(app.open, "boggle.custom.CustomScreen"),
        ),
        Item("Practice", _practice_news(app), partial(_open_practice, app)),
    ]


class WaysMenu(MenuPage):
    TITLE = "Ways to play"
    help_text = (
        "Each mode has records of its own, and uses the board size from Settings.\n\n"
        "A match lasts until you finish it or give it up, and Delete gives it up."
    )

    def items(self) -> list[Item | None]:
        app = self.app
        modes = [
            Item(mode.name.title(), mode.summary, starts(app, Options(mode=mode.name)))
            for mode in MODES.values()
            if mode != Setup(app.settings, Options()).mode
        ]
        unfinished = games.unfinished(app.session)
        going_on = next((game for game in unfinished if game.series == dealer.MATCH), None)
        length = Setup(app.settings, Options()).match_length
        match = printable(going_on.title) if going_on else f"{length} rounds, one total"
        past = partial(app.open, "boggle.calendar.CalendarScreen")
        return [
            *modes,
            None,
            Item("Match", match, starts(app, Options(match=True)), going_on),
            Item("Past days", "a calendar of the daily boards", past),
        ]


class FriendsMenu(MenuPage):
    TITLE = "With friends"
    help_text = (
        "To challenge a friend, finish a round and press C in its review. They play the same board "
        "against your words, and can send a reply.\n\n"
        "Each player on this computer has their own record, rival, daily board and practice."
    )

    def items(self) -> list[Item | None]:
        app = self.app
        return [
            Item(
                "Open a challenge",
                "paste a friend's code or reply",
                partial(app.open, "boggle.sharing.OpenCodeScreen"),
            ),
            Item("Send a challenge", "your latest round, for a friend to beat", self._send),
            None,
            Item(
                "The table",
                "score a game played on paper",
                partial(app.open, "boggle.table.seating.SeatingScreen"),
            ),
            Item(
                "Players",
                printable(app.session.name) or "share this computer",
                partial(app.open, "players.PlayersMenu"),
            ),
        ]

    def _send(self) -> None:
        show = partial(self.app.open, "boggle.sharing.ShareScreen")
        self.app.work("Opening", partial(history.latest, self.app.session), show)


def _usual_game(app: GameApp) -> str:
    setup = Setup(app.settings, Options())
    mode, level = setup.mode, setup.level(setup.mode)
    parts = [
        mode.name if mode != DEFAULT_MODE else "",
        "{}×{}".format(*setup.size),
        clock_name(setup.rules().seconds),
        level if level != NOBODY else "alone",
    ]
    return " · ".join(filter(None, parts))


def _practice_news(app: GameApp) -> str:
    queue = Queue(app.session)
    if due := queue.due():
        # The day's new words join only when Practice is opened.
        return f"{plural(len(due), 'word')} due" + ", plus any new ones" * bool(queue.room())
    return "a few of the words that you miss" if queue.room() else "✓ done for today"


def _open_practice(app: GameApp) -> None:
    queue = Queue(app.session)

    def topped_up() -> Lexicon:
        queue.top_up(lexicon := Setup(app.settings, Options()).lexicon)
        return lexicon

    app.work("Opening", topped_up, partial(app.open, "boggle.practice.PracticeScreen", queue))


def _daily_news(app: GameApp) -> str:
    session, today = app.session, app.session.clock.today()
    played = daily.results(session)
    days = daily.streak(session, played)
    streak = f"{plural(days, 'day')} in a row"
    if result := played.get(today):
        rank = result.rank.name if result.counted else "off the record"
        return f"✓ {rank} · {plural(result.points, 'point')} · {streak}"
    if str(today) in daily.begun(session):
        return "go on with today's board"
    return f"a new board · {streak}" if days else "today's board, the same for everyone"
