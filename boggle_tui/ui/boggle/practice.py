"""The queue of words to practise, and the way in to a board that hides them."""

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import Static

from boggle_tui.engine.boggle.board import Board
from boggle_tui.engine.boggle.dice import tiles_of
from boggle_tui.engine.boggle.practice import LEARNED, MOST_QUEUED, NEW_A_DAY, Card
from boggle_tui.engine.lexicon import Lexicon
from boggle_tui.formats.text import plural
from boggle_tui.play.boggle.options import Options
from boggle_tui.play.boggle.practice import Queue
from boggle_tui.ui import keys
from boggle_tui.ui.boggle.board_view import BoardView
from boggle_tui.ui.boggle.menus import starts
from boggle_tui.ui.keys import key
from boggle_tui.ui.page import Page
from boggle_tui.ui.widgets.definition import definition, fetch_definitions
from boggle_tui.ui.widgets.rows import Rows, spread
from boggle_tui.ui.widgets.stacks import HStack, VStack


class PracticeScreen(Page):
    TITLE = "Practice"
    help_text = (
        "A practice board hides a few of today's words. Find one and it comes back the next day, "
        "and again after three days. Three finds make it learned. Each ● is one find, and a miss "
        f"takes one away.\n\nUp to {NEW_A_DAY} new words join each day, while there are fewer than "
        f"{MOST_QUEUED}. They are the words you missed that turn up most and score best. "
        "P in a review adds any word that you like."
    )
    BINDINGS = [
        key("enter", "practise", "Practise", "play a board that hides today's words"),
        key("delete,backspace", "remove", "Remove", "remove a word, which is not chosen again"),
        keys.STUDY,
        keys.DEFINITIONS,
        keys.BACK,
        keys.HELP,
    ]
    DEFAULT_CSS = """
    PracticeScreen { align: center middle; }
    PracticeScreen > VStack { max-width: 120; max-height: 26; padding: 0 1; }
    PracticeScreen #today { margin: 1 0; text-align: center; }
    PracticeScreen HStack { height: 1fr; margin-bottom: 1; }
    PracticeScreen Rows { width: 34; height: 100%; }
    PracticeScreen #card { width: 1fr; padding: 0 1; }
    PracticeScreen BoardView { width: 100%; height: 5; margin: 1 0; }
    PracticeScreen #meaning { height: 1fr; text-align: center; }
    PracticeScreen #progress { text-align: center; margin-bottom: 1; }
    """

    def __init__(self, queue: Queue, lexicon: Lexicon) -> None:
        super().__init__()
        self._queue, self._lexicon = queue, lexicon
        self.cards: Rows[Card] = Rows(self._row, empty="None", classes="panel")
        self.cards.border_title = "Your words"
        self._tiles = BoardView(Board(["A"]))
        self._today, self._meaning = Static(id="today"), Static(id="meaning")
        self._progress = Static(id="progress", classes="muted")
        self._due: list[str] = []

    def body(self) -> ComposeResult:
        card = Vertical(self._tiles, self._meaning, self._progress, id="card", classes="panel")
        yield VStack(self._today, HStack(self.cards, card))

    def on_mount(self) -> None:
        self._list()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in ("remove", "study"):
            return bool(self.cards.items)
        return action != "practise" or bool(self._due)

    def on_rows_highlighted(self) -> None:
        self._tiles.display = self._progress.display = bool(self.cards.items)
        if not self.cards.items:
            text = (
                "\nA few of the words that you miss join this list each day.\n\n"
                "Press P in a review to add any word yourself."
            )
            self._meaning.update(Content.styled(text, "$muted"))
            return
        card = self.cards.current
        self._tiles.set_board(Board([tiles_of(card.word)]))
        self._meaning.update(definition(card.word, self._lexicon))
        self._progress.update(f"{plural(LEARNED - card.streak, 'more find')} to learn it")

    def action_practise(self) -> None:
        starts(self.app, Options(practice=True))()

    def action_remove(self) -> None:
        self._queue.remove(card := self.cards.current)
        self.app.tell(f"{card.word} is removed from your practice.")
        self._list()

    def action_study(self) -> None:
        self.app.open("study.screen.StudyScreen", self.cards.current.word, self._lexicon)

    def action_fetch_definitions(self) -> None:
        fetch_definitions(self.app, self.on_rows_highlighted)

    def _list(self) -> None:
        cards, self._due = self._queue.cards(), self._queue.due()
        self.cards.show(cards, self.cards.index)
        self.bar.set_status(Content(f"{plural(len(self._queue.learned()), 'word')} learned"))
        if self._due:
            today = (f"{plural(len(self._due), 'word')} to find today. ", "bold $primary")
            then = "Enter deals a board to find them on."
        elif cards:
            today = ("✓ Done for today. ", "bold $success")
            then = f"There is more to find {self._when(cards[0])}."
        else:
            today = ("Nothing to practise. ", "bold")
            then = "Play a round, and come back." if self._queue.room() else "Come back tomorrow."
        self._today.update(Content.assemble(today, then))
        self.refresh_bindings()

    def _when(self, card: Card) -> str:
        days = self._queue.days_until(card)
        return {0: "today", 1: "tomorrow"}.get(days, f"in {days} days")

    def _row(self, card: Card, width: int) -> Content:
        when = self._when(card)
        tail = Content.assemble(
            ("●" * card.streak, "$success"),
            ("○" * (LEARNED - card.streak), "$muted"),
            (f"{when:>11}", "$primary" if when == "today" else "$muted"),
        )
        return spread(Content(card.word), tail, width)
