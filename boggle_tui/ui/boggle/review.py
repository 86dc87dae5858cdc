"""A finished round: the player's words beside every word, each drawn on the board."""

from functools import partial

from textual.app import ComposeResult
from textual.content import Content
from textual.events import Key

from boggle_tui.engine.boggle.checker import Verdict
from boggle_tui.engine.boggle.opponent import FRIEND, NOBODY
from boggle_tui.play.boggle import dealer, history
from boggle_tui.play.boggle.active import ActiveRound
from boggle_tui.play.boggle.practice import Queue
from boggle_tui.storage import list_changes, named_lists
from boggle_tui.ui import keys
from boggle_tui.ui.boggle import review_summary
from boggle_tui.ui.boggle.finished import FinishedPage
from boggle_tui.ui.boggle.review_panels import RoundSummary, WordDetail
from boggle_tui.ui.boggle.review_table import ReviewTable
from boggle_tui.ui.keys import key
from boggle_tui.ui.widgets.definition import fetch_definitions

TALL = 34


class RoundReview(FinishedPage):
    AUTO_FOCUS = ""
    help_text = (
        "The best words that you missed come first, and rarer words are grey.\n"
        "≈ you nearly had it   ⇄ both sides found it   ★ only one side did"
    )
    BINDINGS = [
        key("enter", "next", "Next", "play the next round"),
        key("c", "reply", "Reply"),
        key("v", "view('computer')", "Computer"),
        key("v", "view('friend')", "Friend"),
        key("v", "view('all')", "All words", "show only your opponent's words, or all words again"),
        key("r", "replay", "Replay", "play this board again; it will not count in your record"),
        key("c", "share", "Share", "challenge a friend to this board, or reply to one"),
        key("tab", "app.focus_next", help="switch between the lists"),
        key("left", "step(-1)"),
        key("right", "step(1)", help="show the word's other paths", shown="← →"),
        key("s", "sort", "Sort", "change the order of the words"),
        key("slash", "filter", "Filter", "list only the words that contain the letters you type"),
        keys.BACK,
        key("t", "tile(1)", "Tile", "list only the words that use one tile; or click a tile"),
        key("left_square_bracket", "tile(-1)"),
        key("p", "practise", "Practise", "add the word to your practice, or remove it"),
        keys.STUDY,
        key(
            "plus",
            "allow",
            help="allow a word; if it now scores, the round is off the record",
            shown="+",
        ),
        key("minus", "ban", help="ban a word from the next round on", shown="-"),
        key("ctrl+r", "rotate", help="rotate the board"),
        keys.DEFINITIONS,
        keys.HELP,
    ]
    DEFAULT_CSS = """
    RoundReview.tall BoardView { padding: 1 1; }
    RoundReview.tall WordDetail { height: 3; }
    RoundReview.tall RoundSummary { margin: 1 0; }
    """

    def __init__(self, game: ActiveRound, entry: int | None = None) -> None:
        """With `entry`, the cursor starts on that one of the player's own words."""
        super().__init__(game)
        self.review, self._queue = game.review(), Queue(game.session, game.round.lexicon.name)
        self.table, self._first_entry = ReviewTable(self.review), entry
        self.board, self.words = self.table.board, self.table.words
        self._friend = game.round.opponent.level == FRIEND
        self._headline = review_summary.headline(game)
        self._detail = WordDetail(self.review)
        self._summary = RoundSummary(game, self.review, self.board.place_of)

    def body(self) -> ComposeResult:
        yield from (self.table, self._detail, self._summary)

    def on_mount(self) -> None:
        self.bar.set_title(*self._headline)
        self.on_resize()
        if self._first_entry is None:
            self.set_focus(self.table.theirs if self._friend else self.words)
        else:
            self.table.yours.index = self._first_entry
            self.set_focus(self.table.yours)

    def on_resize(self) -> None:
        taken = Content("  ".join(filter(None, self._headline[:2]))).cell_length
        self.bar.set_status(review_summary.haul(self.game, self.app.size.width - taken - 5))
        self.set_class(self.app.size.height >= TALL, "tall")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "view":
            offered = "all" if self.table.comparing else "friend" if self._friend else "computer"
            return parameters == (offered,) and self.round.opponent.level != NOBODY
        return action not in ("reply", "share") or self._friend == (action == "reply")

    def take_key(self, event: Key) -> bool:
        if super().take_key(event):
            return True
        if typed := self.words.typing and (
            event.is_printable or event.key in ("enter", "backspace")
        ):
            self.words.type(event)
        return typed

    def on_rows_highlighted(self) -> None:
        self._describe()

    def action_step(self, step: int) -> None:
        self.table.step(step)
        self._describe()

    def action_view(self, whose: str) -> None:
        self.table.compare(whose != "all")

    def action_reply(self) -> None:
        self.action_share()

    def action_replay(self) -> None:
        self.app.play(partial(dealer.replay, self.game))

    def action_rotate(self) -> None:
        self.board.rotate()
        self._summary.refresh()

    def action_filter(self) -> None:
        self.table.all_words().start_typing()

    def action_tile(self, step: int) -> None:
        self.table.all_words().step_cell(step)

    def action_sort(self) -> None:
        self.table.all_words().next_order()

    def action_practise(self) -> None:
        word, lexicon = self.table.word, self.round.lexicon
        if word not in self.round.solution:
            self.app.tell("Only a word that is on this board can be practised.")
        elif lexicon.name not in named_lists.installed():
            self.app.tell("Practice needs an installed list. `boggle words add` installs one.")
        elif card := self._queue.card_for(word, lexicon):
            self._queue.remove(card)
            self.app.tell(f"{card.word} is removed from your practice.")
        else:
            self._queue.add(word)
            self.app.tell(f"{word} is added to your practice.")
        self._describe()

    def action_allow(self) -> None:
        app, word = self.app, self.table.word

        def allowed(game: ActiveRound) -> None:
            if game is self.game:
                app.tell(f"{word} is allowed from the next round on. Press - to ban it.")
            else:
                played = [entry.word for entry in game.round.entries]
                app.switch_screen(review := RoundReview(game, played.index(word)))
                review.board.rotate(self.board.turns)
                app.tell(f"{word} now scores, and the round is off the record.")

        if word:
            app.work("Saving", partial(history.allow, self.game, word), allowed)

    def action_ban(self) -> None:
        if word := self.table.word:
            ban = partial(list_changes.change, self.round.lexicon.name, word, allow=False)
            told = f"{word} is banned from the next round on. Press + to allow it."
            self.app.work("Saving", ban, lambda _: self.app.tell(told))

    def action_study(self) -> None:
        words = self.game.options.words or self.round.lexicon.name
        self.app.open("study.screen.StudyScreen", self.table.word, words)

    def action_fetch_definitions(self) -> None:
        fetch_definitions(self.app, self._describe)

    def action_back(self) -> None:
        if not self.words.clear_filters():
            super().action_back()

    def _describe(self) -> None:
        word, entry, count = self.table.word, self.table.entry, len(self.table.paths)
        hints = [f"←→ path {self.table.path_index + 1} of {count}"] if count > 1 else []
        if entry and entry.verdict is Verdict.NOT_A_WORD:
            hints.insert(0, "+ allows it")
        elif word in self.round.solution:
            card = self._queue.card_for(word, self.round.lexicon)
            hints.append("P stop practising" if card else "P practise")
        self._detail.show(word, entry, hints, theirs=self.focused is self.table.theirs)
