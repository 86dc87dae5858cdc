"""The review's board and its three lists: the player's words, the opponent's, and all of them."""

from functools import partial

from textual.content import Content

from boggle_tui.engine.boggle.board import Path
from boggle_tui.engine.boggle.opponent import FRIEND
from boggle_tui.engine.boggle.review import Review
from boggle_tui.engine.boggle.scoresheet import Entry
from boggle_tui.ui.boggle import review_rows
from boggle_tui.ui.boggle.board_view import BoardView
from boggle_tui.ui.boggle.word_list import AllWords
from boggle_tui.ui.widgets.rows import Rows
from boggle_tui.ui.widgets.stacks import HStack

WIDTH_FOR_THREE_LISTS = 76


class ReviewTable(HStack):
    """Without room for three lists, the opponent's words take the place of all the words."""

    DEFAULT_CSS = """
    ReviewTable { height: 1fr; }
    ReviewTable BoardView { margin: 0 1; }
    ReviewTable Rows { width: 5fr; max-width: 32; height: 100%; }
    ReviewTable #theirs { width: 6fr; }
    ReviewTable AllWords { width: 6fr; max-width: 100%; }
    """

    def __init__(self, review: Review) -> None:
        round, panel = review.round, partial(Rows[Entry], empty="None", classes="panel")
        yours, theirs = review_rows.your_entries(review), review_rows.their_entries(review)
        self.board = BoardView(round.board, beside=38, numbered=True)
        self.yours = panel(partial(review_rows.your_row, review), yours)
        self.theirs = panel(partial(review_rows.their_row, review), theirs, id="theirs")
        self.words = AllWords(review)
        super().__init__(self.board, self.yours, self.theirs, self.words)
        self._review, self._roomy = review, False
        self.comparing = round.opponent.level == FRIEND
        """Whether the opponent's words are shown."""
        self.theirs.display, self.words.display = self.comparing, not self.comparing
        self.yours.border_title = "Your words"
        self.yours.border_subtitle = "★ only you" if self.comparing else "Tab"
        self.theirs.border_title = Content(f"{round.opponent.name}'s words")
        self.theirs.border_subtitle = "★ only theirs"
        self.paths: list[Path] = []
        self.path_index = 0

    @property
    def entry(self) -> Entry | None:
        """What was played, if the cursor is in a player's list."""
        focused = (rows for rows in (self.yours, self.theirs) if rows is self.screen.focused)
        return next((rows.current for rows in focused if rows.items), None)

    @property
    def word(self) -> str:
        """The word at the cursor, if there is one."""
        if self.screen.focused in (self.yours, self.theirs):
            return self.entry.word if self.entry else ""
        return self.words.current if self.words.items else ""

    def compare(self, comparing: bool) -> None:
        self.comparing, self.words.typing = comparing, False
        self._arrange()
        self.screen.set_focus(self.theirs if comparing else self.words)
        self.refresh_bindings()

    def all_words(self) -> AllWords:
        """The list of every word, brought into view and given the cursor."""
        self.compare(self.comparing and self._roomy)
        self.screen.set_focus(self.words)
        return self.words

    def step(self, step: int) -> None:
        """Light another of the word's paths."""
        self.path_index = (self.path_index + step) % max(len(self.paths), 1)
        alone = () if self.words.cell is None else (self.words.cell,)
        self.board.light(self.paths[self.path_index] if self.paths else alone)

    def on_resize(self) -> None:
        self._roomy = self.size.width - self.board.outer_size.width >= WIDTH_FOR_THREE_LISTS
        self._arrange()
        if self.screen.focused is self.words and not self.words.display:
            self.compare(True)

    def on_rows_highlighted(self) -> None:
        self.paths, self.path_index = self._review.paths(self.word), 0
        self.step(next((n for n, path in enumerate(self.paths) if self.words.cell in path), 0))

    def on_grid_view_pressed(self, event: BoardView.Pressed) -> None:
        self.all_words().toggle_cell(self.board.cell_at(event.place))

    def _arrange(self) -> None:
        self.theirs.display = self.comparing
        self.words.display = self._roomy or not self.comparing
