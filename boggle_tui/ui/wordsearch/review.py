"""A finished puzzle: every word where it lies, with its meaning."""

from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Static

from boggle_tui.formats.text import minutes, plural, printable
from boggle_tui.formats.wordsearch.sheet import shown
from boggle_tui.play.wordsearch import dealer
from boggle_tui.play.wordsearch.active import ActivePuzzle
from boggle_tui.ui import keys
from boggle_tui.ui.keys import key
from boggle_tui.ui.page import Page
from boggle_tui.ui.widgets.definition import definition, fetch_definitions
from boggle_tui.ui.widgets.rows import Rows, spread
from boggle_tui.ui.widgets.stacks import HStack, VStack
from boggle_tui.ui.wordsearch.inks import inks_for
from boggle_tui.ui.wordsearch.letters_view import LettersView, band
from boggle_tui.ui.wordsearch.word_list import found_bands, found_styles


class PuzzleReview(Page):
    AUTO_FOCUS = "Rows"
    help_text = (
        "Words that you missed come first. The word at the cursor is lit, and its arrow says "
        "which way it runs; a click on a letter picks its word. Your time counts only "
        "if you found every word without a hint."
    )
    BINDINGS = [
        key("enter", "next", "Next puzzle", "play another"),
        keys.STUDY,
        keys.DEFINITIONS,
        keys.BACK,
        keys.HELP,
    ]
    DEFAULT_CSS = """
    PuzzleReview #answers { height: 1fr; margin: 1 1 0 1; align: center middle; }
    PuzzleReview #beside { width: 1fr; max-width: 44; margin-left: 2; }
    PuzzleReview #beside Rows { height: 1fr; }
    PuzzleReview #meaning { height: 7; max-height: 40%; padding: 0 1; }
    """

    def __init__(self, active: ActivePuzzle) -> None:
        super().__init__()
        self._active, game = active, active.game
        self._inks = inks_for(self.app)
        self._styles = found_styles(game, self._inks)
        self._matches = game.hidden | dict(sorted(game.found.items()))
        self.grid = LettersView(game.puzzle.rows, self._inks, beside=27)
        self.words = Rows(self._row, list(self._matches), classes="panel")
        self._meaning = Static(id="meaning", classes="panel")

    def body(self) -> ComposeResult:
        with HStack(id="answers"):
            yield self.grid
            yield VStack(self.words, self._meaning, id="beside")

    def on_mount(self) -> None:
        game = self._active.game
        if game.revealed:
            self.bar.set_title(f"Found {len(game.found):,} of {len(self._matches):,}", "revealed")
        else:
            self.bar.set_title(f"Solved in {minutes(game.seconds)}", self._standing(), "$success")
        self.bar.set_status(Content.styled(self._active.kind, "$muted"))
        self.words.border_title = Content(printable(game.puzzle.title) or "Words")
        missed = [band(match.cells, self._inks.missed) for match in game.hidden.values()]
        self.grid.show_words([*missed, *found_bands(game, self._inks)])
        self.on_rows_highlighted()

    def on_resize(self) -> None:
        height = self.grid.extent_in(self.query_one("#answers").size).height
        for part in self.grid, self.query_one("#beside"):
            part.styles.max_height = max(height, len(self._matches) + 9)

    def on_rows_highlighted(self) -> None:
        word = self.words.current
        cells = self._matches[word].cells
        bands = band(cells, self._inks.marking), band(cells[:1], self._inks.start)
        self.grid.light(bands, cells[0])
        self.grid.keep_in_view(cells[::-1])
        entry = self._active.game.entries[word]
        self._meaning.border_title = Content(shown(entry.text))
        meaning = definition(word, self._active.lexicon, self._active.game.puzzle.title)
        clue = Content(f"{shown(entry.clue)}\n" if entry.clue else "")
        self._meaning.update(clue + meaning, layout=False)

    def on_grid_view_pressed(self, event: LettersView.Pressed) -> None:
        """Where words cross, each click picks the next."""
        through = [n for n, m in enumerate(self._matches.values()) if event.place in m.cells]
        if through:
            self.words.select(next((n for n in through if n > self.words.index), through[0]))

    def action_next(self) -> None:
        self.app.play(lambda: dealer.next_game(self._active), "Setting the puzzle")

    def action_study(self) -> None:
        self.app.open("study.screen.StudyScreen", self.words.current, self._active.lexicon)

    def action_fetch_definitions(self) -> None:
        fetch_definitions(self.app, self.on_rows_highlighted)

    def _standing(self) -> str:
        game, best = self._active.game, self._active.time_to_beat
        if self._active.replay:
            return "not counted, as you had seen this grid"
        if not self._active.counts:
            return f"not counted, as you took {plural(game.hints_used, 'hint')}"
        if best and best.seconds <= game.seconds:
            return f"your best is {minutes(best.seconds)}"
        return "★ your best time" + (f", from {minutes(best.seconds)}" if best else "")

    def _row(self, word: str, width: int) -> Content:
        arrow, text = self._matches[word].direction.arrow, shown(self._active.game.label(word))
        if style := self._styles.get(word):
            label, note = Content.styled(f"✓ {text}", style), arrow
        else:
            label, note = Content(f"  {text}"), f"missed {arrow}"
        return spread(label, Content.styled(note, "$muted"), width)
