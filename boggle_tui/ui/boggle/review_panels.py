"""The text under the review's lists: the word at the cursor, and then the round as a whole."""

from collections.abc import Callable

from textual.content import Content
from textual.widget import Widget

from boggle_tui.engine.boggle.advice import tips
from boggle_tui.engine.boggle.checker import Verdict
from boggle_tui.engine.boggle.review import Review
from boggle_tui.engine.boggle.scoresheet import Entry
from boggle_tui.play.boggle.active import ActiveRound
from boggle_tui.ui.boggle import review_rows, review_summary
from boggle_tui.ui.widgets.definition import definition
from boggle_tui.ui.widgets.grid_view import Place
from boggle_tui.ui.widgets.rows import spread
from boggle_tui.ui.widgets.text_lines import TextLines

MOST_NOTES = 2


class WordDetail(TextLines):
    DEFAULT_CSS = "WordDetail { height: 2; padding: 0 1; background: $surface; }"

    def __init__(self, review: Review) -> None:
        super().__init__()
        self._review, self._heading, self._meaning = review, Content(), Content()
        self._family = Content()
        self._keys: list[str] = []

    def show(self, word: str, entry: Entry | None, keys: list[str], *, theirs: bool) -> None:
        """`keys` are hints at what can be done with the word, the most useful first."""
        self._heading = self._meaning = self._family = Content()
        self._keys = keys
        if word:
            self._heading = review_rows.about_word(self._review, word, entry, theirs=theirs)
            meanings = definition(word, self._review.round.lexicon).split()
            self._meaning = Content.styled("  ·  ", "$muted").join(meanings)
            if not entry or entry.verdict is Verdict.OK:
                self._family = review_rows.about_family(self._review, word)
        self.refresh()

    def render(self) -> Content:
        width, keys = self.size.width, list(self._keys)
        while keys and self._heading.cell_length + len("   ".join(["", *keys])) > width:
            keys.pop()
        hints = Content.styled("   ".join(keys), "$muted")
        heading = spread(self._heading.truncate(width, ellipsis=True), hints, width)
        # A long meaning may take the family's line, as the list shows the family too.
        meaning = self._meaning.truncate(width * (self.size.height - 1), ellipsis=True)
        return Content("\n").join([heading, meaning, self._family])


class RoundSummary(Widget):
    DEFAULT_CSS = "RoundSummary { padding: 0 1; text-wrap: nowrap; text-overflow: ellipsis; }"

    def __init__(self, game: ActiveRound, review: Review, place_of: Callable[[int], Place]) -> None:
        """`place_of` says where a cell is drawn, as the board may be turned."""
        super().__init__()
        self._review, self._place_of = review, place_of
        self._news = list(review_summary.news(game, review))
        # In practice only the hidden words matter, so advice on the others would distract.
        advice = [] if review.practice else tips(review, game.lasted)
        self._tips = advice[: max(MOST_NOTES - len(self._news), 1)]
        self.styles.height = self.lines = len(self._news) + len(self._tips) + 1

    def render(self) -> Content:
        review, width = self._review, self.size.width
        advice = (review_summary.advice(review, tip, self._place_of, width) for tip in self._tips)
        return Content("\n").join([*self._news, *advice, review_summary.by_length(review, width)])
