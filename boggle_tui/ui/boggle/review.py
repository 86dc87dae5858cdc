"""A finished round: the player's words beside every word, each drawn on the board."""

import time
from functools import partial

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.events import Key
from textual.widgets import Static

from boggle_tui.engine.boggle.board import BLOCK, Path
from boggle_tui.engine.boggle.checker import Verdict
from boggle_tui.engine.boggle.review import Order, Review
from boggle_tui.engine.boggle.round import Entry, Round
from boggle_tui.engine.spelling import spell
from boggle_tui.formats.boggle.results import shared_result
from boggle_tui.storage import wordlists
from boggle_tui.storage.boggle.dealer import Dealer
from boggle_tui.ui.boggle import play, review_rows
from boggle_tui.ui.boggle.board_view import BoardView
from boggle_tui.ui.page import BACK_KEY, HELP_KEY, Page
from boggle_tui.ui.widgets.definition import DEFINITIONS_KEY, definition, fetch_definitions
from boggle_tui.ui.widgets.rows import Rows, spread

# The bell finds players typing. Their keys are ignored until they have paused this long.
SETTLE_SECONDS = 0.7


class ReviewScreen(Page):
    AUTO_FOCUS = "#words"
    help_text = (
        "Common words that you missed come first, and rarer ones are grey. ≈ marks a word that "
        "you nearly had, and ⇄ one that both of you found. Offensive words are hidden, unless "
        "Settings says otherwise."
    )
    BINDINGS = [
        Binding("enter", "next", "Next", key_display="Enter", tooltip="play the next round"),
        Binding(
            "r",
            "replay",
            "Replay",
            key_display="R",
            tooltip="play this board again, off the record",
        ),
        Binding(
            "tab",
            "app.focus_next",
            show=False,
            key_display="Tab",
            tooltip="switch between the lists",
        ),
        Binding("left", "step(-1)", show=False),
        Binding(
            "right", "step(1)", show=False, key_display="← →", tooltip="the word's other paths"
        ),
        Binding(
            "slash",
            "filter",
            "Filter",
            key_display="/",
            tooltip="only words that hold some letters",
        ),
        Binding(
            "t",
            "tile(1)",
            "Tile",
            key_display="T",
            tooltip="only words through a tile, each in turn; or click one",
        ),
        Binding("T", "tile(-1)", show=False),
        Binding(
            "s", "sort", "Sort", key_display="S", tooltip="missed first, longest first, or A to Z"
        ),
        Binding(
            "a",
            "allow",
            show=False,
            tooltip="allow a refused word, or ban one, from the next round on",
        ),
        Binding(
            "c",
            "share",
            "Share",
            key_display="C",
            tooltip="copy the result and a code for this board",
        ),
        DEFINITIONS_KEY,
        Binding("ctrl+r", "rotate", show=False, tooltip="turn the board"),
        BACK_KEY,
        HELP_KEY,
    ]
    DEFAULT_CSS = """
    ReviewScreen #table { height: 1fr; align: center middle; }
    ReviewScreen BoardView { margin: 0 1; }
    ReviewScreen Rows { height: 100%; max-height: 44; }
    ReviewScreen #entries { width: 5fr; max-width: 36; }
    ReviewScreen #words { width: 6fr; max-width: 40; }
    ReviewScreen #below { height: 4; align-horizontal: center; }
    ReviewScreen #below Static { max-width: 150; padding: 0 1; }
    ReviewScreen #lengths { height: 1; }
    ReviewScreen #detail { height: 1fr; background: $surface; }
    """

    def __init__(
        self, round: Round, dealer: Dealer, show_offensive: bool, *, mid_word: bool = False
    ) -> None:
        super().__init__()
        self.review, self._dealer = Review(round, show_offensive=show_offensive), dealer
        self.board = BoardView(round.board, beside=38)
        self.entries: Rows[Entry] = Rows(
            partial(review_rows.entry_row, self.review),
            round.entries,
            empty="None",
            id="entries",
            classes="panel",
        )
        self.words: Rows[str] = Rows(
            partial(review_rows.word_row, self.review),
            empty="None match",
            id="words",
            classes="panel",
        )
        self._order, self._text, self._typing = Order.MISSED, "", False
        self._cell: int | None = None
        self._paths: list[Path] = []
        self._path_index = 0
        self._deaf_until = time.monotonic() + SETTLE_SECONDS if mid_word else 0

    def body(self) -> ComposeResult:
        yield Horizontal(self.board, self.entries, self.words, id="table")
        yield Vertical(Static(id="lengths"), Static(id="detail"), id="below")

    def on_mount(self) -> None:
        round = self.review.round
        match = self._dealer.history.match(round.occasion.match) if round.occasion.match else []
        self._title, style = review_rows.standing(round, match)
        self.bar.set_title(self._title, "" if round.for_the_record else "off the record", style)
        self.entries.border_title, self.entries.border_subtitle = "Your words", "Tab"
        self._list_words()

    def on_resize(self) -> None:
        self.bar.set_status(review_rows.haul(self.review, self.size.width - len(self._title) - 20))
        lengths = review_rows.by_length(self.review, min(self.size.width, 150) - 2)
        self.query_one("#lengths", Static).update(lengths, layout=False)
        self._describe()

    def on_key(self, event: Key) -> None:
        typed = event.is_printable or event.key in ("enter", "backspace")
        if typed and time.monotonic() < self._deaf_until:
            self._deaf_until = time.monotonic() + SETTLE_SECONDS
        elif typed and self._typing:
            self._typing = event.key != "enter"
            letter = spell(event.character or "")
            self._text = (
                self._text[:-1]
                if event.key == "backspace"
                else self._text + letter * letter.isalpha()
            )
            self._list_words()
        elif event.key == "slash":
            # At once, and not as a binding, or the letters behind it would be taken as commands.
            self.action_filter()
        else:
            return
        event.stop()
        event.prevent_default()

    def on_rows_highlighted(self) -> None:
        word = self._selected()[0]
        self._paths, self._path_index = self.review.paths(word), 0
        through = (n for n, path in enumerate(self._paths) if self._cell in path)
        self.action_step(next(through, 0))

    def on_grid_view_pressed(self, event: BoardView.Pressed) -> None:
        cell = self.board.cell_at(event.place)
        self._cell = None if cell == self._cell or self.board.board.tiles[cell] == BLOCK else cell
        self._list_words()

    def action_step(self, step: int) -> None:
        self._path_index = (self._path_index + step) % max(len(self._paths), 1)
        alone = () if self._cell is None else (self._cell,)
        self.board.light(self._paths[self._path_index] if self._paths else alone)
        self._describe()

    def action_next(self) -> None:
        if self.is_active:
            play(self.app, self._dealer, partial(self._dealer.after, self.review.round))

    def action_replay(self) -> None:
        if self.is_active:
            play(self.app, self._dealer, partial(self._dealer.replay, self.review.round))

    def action_rotate(self) -> None:
        self.board.rotate()

    def action_filter(self) -> None:
        self._typing = True
        self.words.focus()
        self._list_words()

    def action_tile(self, step: int) -> None:
        cells = [None, *(cell for cell, tile in enumerate(self.board.board.tiles) if tile != BLOCK)]
        self._cell = cells[(cells.index(self._cell) + step) % len(cells)]
        self._list_words()

    def action_sort(self) -> None:
        orders = list(Order)
        self._order = orders[(orders.index(self._order) + 1) % len(orders)]
        self._list_words()

    def action_allow(self) -> None:
        word, name = self._selected()[0], self.review.round.lexicon.name

        def toggle() -> str:
            allow = (
                not wordlists.read_changes(name).get(word, word in self.review.round.solution)
                if name in wordlists.installed()
                else True
            )
            wordlists.change(name, word, allow=allow)
            return (
                f"{word} is {'allowed' if allow else 'banned'} from the next round on. A undoes it."
            )

        if self._paths:
            self.app.work("Saving", toggle, self.app.tell)

    def action_share(self) -> None:
        from boggle_tui.ui.dialogs import Menu

        result = shared_result(self.review)
        self.app.copy_to_clipboard(result)
        hint = "If your terminal has not copied it, hold Shift and select it."
        self.app.push_screen(Menu("Copied", f"{result}\n\n{hint}", {"Close": None}))

    def action_fetch_definitions(self) -> None:
        fetch_definitions(self.app, self._describe)

    def action_back(self) -> None:
        if self._typing or self._text or self._cell is not None:
            self._typing, self._text, self._cell = False, "", None
            self._list_words()
        else:
            super().action_back()

    def _selected(self) -> tuple[str, Entry | None]:
        if self.entries.has_focus:
            return (
                (self.entries.current.word, self.entries.current)
                if self.entries.items
                else ("", None)
            )
        return self.words.current if self.words.items else "", None

    def _list_words(self) -> None:
        self.words.show(self.review.words(self._order, self._text, self._cell))
        filters = [f"/{self._text}{'▌' * self._typing}"] if self._text or self._typing else []
        if self._cell is not None:
            filters.append(f"via {self.board.board.tiles[self._cell].title()}")
        count = len(self.words.items)
        self.words.border_title = Content(
            " · ".join([*filters, f"{count:,}"]) if filters else f"All {count:,} words"
        )
        self.words.border_subtitle = self._order.value

    def _describe(self) -> None:
        word, entry = self._selected()
        detail = Content()
        if word:
            paths = (
                f"path {self._path_index + 1} of {len(self._paths)} ←→" if self._paths[1:] else ""
            )
            if entry and entry.verdict is Verdict.NOT_A_WORD:
                paths = "A allows it"
            width = min(self.size.width, 150) - 2
            heading = spread(
                review_rows.about_word(self.review, word, entry),
                Content.styled(paths, "$muted"),
                width,
            )
            detail = Content("\n").join([heading, definition(word)])
        self.query_one("#detail", Static).update(detail, layout=False)
