"""The review's list of every word, in families, which can be sorted and filtered."""

from functools import lru_cache, partial

from textual.content import Content
from textual.events import Key

from boggle_tui.engine.boggle.board import BLOCK
from boggle_tui.engine.boggle.review import Order, Review
from boggle_tui.ui.boggle.review_rows import word_row
from boggle_tui.ui.cycling import following
from boggle_tui.ui.widgets.columns import Columns

# The other orders are for looking a word up, which gathering its family would spoil.
IN_FAMILIES = (Order.MISSED, Order.NEAR)


class AllWords(Columns[str]):
    def __init__(self, review: Review) -> None:
        # A wide list has 150 rows in view, which sorting and filtering mostly only move.
        self._row = lru_cache(maxsize=1000)(partial(word_row, review))
        super().__init__(self._row, empty="None match", classes="panel")
        self._review, self._tiles = review, review.round.board.tiles
        self.column_width = max(self.column_width, review.longest + 9)
        self._order, self._text, self.typing = Order.MISSED, "", False
        self._words: list[str] = []
        self.cell: int | None = None
        """Only words through this cell are listed."""

    def on_mount(self) -> None:
        self._list()

    def draw(self, index: int, width: int) -> Content:
        word = self._words[index]
        family = self._review.family(word) if self._order in IN_FAMILIES else ()
        follows = index > 0 and self._words[index - 1] in family
        goes_on = any(after in family for after in self._words[index + 1 : index + 2])
        branch = "" if not follows else "├ " if goes_on else "└ "
        return self._row(word, width, branch)

    def next_order(self) -> None:
        self._order = following(self._order, Order)
        self._list()

    def start_typing(self) -> None:
        self.typing = True
        self.focus()
        self._list()

    def type(self, event: Key) -> None:
        self.typing = event.key != "enter"
        if event.key == "backspace":
            self._text = self._text[:-1]
        elif (letter := self._review.round.lexicon.spell(event.character or "")).isalpha():
            self._text += letter
        self._list()

    def toggle_cell(self, cell: int) -> None:
        self.cell = None if cell == self.cell or self._tiles[cell] == BLOCK else cell
        self._list()

    def step_cell(self, step: int) -> None:
        cells = [None, *(cell for cell, tile in enumerate(self._tiles) if tile != BLOCK)]
        self.cell = following(self.cell, cells, step)
        self._list()

    def clear_filters(self) -> bool:
        """Whether there were any."""
        if filtered := bool(self._filters()):
            self.typing, self._text, self.cell = False, "", None
            self._list()
        return filtered

    def _filters(self) -> list[str]:
        text = [f"/{self._text}{'▌' * self.typing}"] if self._text or self.typing else []
        return text if self.cell is None else [*text, f"via {self._tiles[self.cell].title()}"]

    def _list(self) -> None:
        ranked = self._review.words(self._order, self._text, self.cell)
        self._words = self._review.in_families(ranked) if self._order in IN_FAMILIES else ranked
        self.show(self._words, self._words.index(ranked[0]) if ranked else 0)
        count, filters = f"{len(self.items):,}", self._filters()
        title = (
            " · ".join([*filters, count])
            if filters
            else f"All {count}" + " words" * (len(count) < 4)
        )
        self.border_title, self.border_subtitle = Content(title), self._order.value
