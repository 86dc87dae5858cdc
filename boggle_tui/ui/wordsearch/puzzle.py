"""A puzzle being played."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.events import Key, Paste
from textual.widgets import Static

from boggle_tui.engine.wordsearch.game import Mode, Outcome, Verdict
from boggle_tui.engine.wordsearch.lines import Cell
from boggle_tui.formats.text import printable
from boggle_tui.storage.wordsearch.dealer import Dealer
from boggle_tui.storage.wordsearch.history import SavedGame
from boggle_tui.ui.page import HELP_KEY
from boggle_tui.ui.timed import PAUSE_KEY, TimedPage
from boggle_tui.ui.widgets.word_entry import WordEntry
from boggle_tui.ui.wordsearch import notes, show
from boggle_tui.ui.wordsearch.inks import inks_for
from boggle_tui.ui.wordsearch.letters_view import LettersView, band
from boggle_tui.ui.wordsearch.marker import Marker
from boggle_tui.ui.wordsearch.word_list import WordList, found_bands

# The diagonals are where a number pad has them.
_MOVES = {
    **{"home": (-1, -1), "up": (-1, 0), "pageup": (-1, 1), "left": (0, -1)},
    **{"right": (0, 1), "end": (1, -1), "down": (1, 0), "pagedown": (1, 1)},
}


class PuzzleScreen(TimedPage):
    AUTO_FOCUS = ""
    help_text = notes.HELP
    BINDINGS = [
        PAUSE_KEY,
        Binding("right", "press('right')", "Move", key_display="←↑↓→", tooltip="move the cursor"),
        Binding(
            "enter",
            "press('enter')",
            "Mark",
            key_display="Enter",
            tooltip="mark a first or last letter, as does Space; Backspace lets go",
        ),
        Binding("tab", "press('tab')", show=False, key_display="Tab", tooltip="scroll the list"),
        Binding(
            "ctrl+t",
            "press('ctrl+t')",
            "Hint",
            key_display="^T",
            tooltip="a hint, and again for more; takes the puzzle off the record",
        ),
        Binding("ctrl+n", "finish", "Reveal", key_display="^N", tooltip="finish, and see the rest"),
        HELP_KEY,
    ]
    DEFAULT_CSS = """
    PuzzleScreen #table { height: 1fr; margin: 1 1 0 1; align: center middle; }
    PuzzleScreen #side { width: 1fr; max-width: 44; margin-left: 2; }
    PuzzleScreen WordList { height: 1fr; }
    PuzzleScreen #note { height: 2; padding: 0 1; text-wrap: nowrap; text-overflow: ellipsis; }
    """

    def __init__(self, saved: SavedGame, dealer: Dealer) -> None:
        super().__init__(saved.save)
        self._saved, self._dealer, self.game = saved, dealer, saved.game
        self._inks = inks_for(self.app)
        self.grid = LettersView(self.game.puzzle.rows, self._inks, beside=27)
        self.marker = Marker(self.game.puzzle, self._mark)
        self.entry = WordEntry("Or type a word", lambda: None, self._enter)
        self.entry.display = self.game.mode is not Mode.WORDS
        self._words, self._note = WordList(self.game, self._inks), Static(id="note")
        self._verdict = Content()

    def body(self) -> ComposeResult:
        with Horizontal(id="table"):
            yield self.grid
            yield Vertical(self._words, self._note, self.entry, id="side")

    def on_mount(self) -> None:
        self.bar.set_title(printable(self.game.puzzle.title) or "Word search", self._saved.kind)
        self.grid.show_words(found_bands(self.game, self._inks))
        self._draw()

    def on_resize(self) -> None:
        """The list is as tall as the grid, or as its words need."""
        height = self.grid.extent_in(self.query_one("#table").size).height
        needed = len(self.game.puzzle.key) + 4 if self.game.mode is Mode.WORDS else 0
        for part in self.grid, self.query_one("#side"):
            part.styles.max_height = max(height, needed, 16)

    def tick(self) -> None:
        self.bar.set_status(notes.progress(self.game, self.elapsed, self.size.width // 5))

    def on_key(self, event: Key) -> None:
        """Keys act here, and not through bindings, which would fall behind those typed after."""
        if self.action_press(event.key):
            event.stop()
            event.prevent_default()
        elif self.entry.display:
            self.entry.take_key(event)
        elif event.is_printable:
            self._judge(Outcome(Verdict.LIST_SHOWN))

    def on_paste(self, event: Paste) -> None:
        if self.entry.display:
            self.entry.take_paste(event.text)

    def on_grid_view_pressed(self, event: LettersView.Pressed) -> None:
        self.marker.press(event.place)
        self._draw()

    def on_grid_view_dragged(self, event: LettersView.Dragged) -> None:
        self.marker.drag(event.place)
        self.grid.keep_in_view([event.place])
        self._draw()

    def on_grid_view_released(self) -> None:
        self.marker.choose()
        self._draw()

    def action_press(self, key: str) -> bool:
        """Whether the key was one for the grid or the list."""
        if key in _MOVES:
            self.marker.move(*_MOVES[key])
            self.grid.keep_in_view([self.marker.cursor])
        elif key in ("enter", "space", "ctrl+j"):
            (self.entry.submit if self.entry.text else self.marker.choose)()
        elif key in ("backspace", "ctrl+u") and not self.entry.text:
            self.marker.cancel()
        elif key == "ctrl+t":
            self._hint()
        elif key == "tab":
            self._words.turn_page()
        else:
            return False
        self._draw()
        return True

    def action_finish(self) -> None:
        if not self.game.finished:
            self.game.reveal(self.elapsed)
            self._keep()

    def _hint(self) -> None:
        if hint := self.game.hint(self.elapsed):
            self._keep()
            self.marker.cancel()
            self.marker.cursor = hint.cells[0]
            self.grid.keep_in_view(hint.cells[::-1])

    def _mark(self, cells: list[Cell]) -> None:
        outcome = self.game.mark(cells[0], cells[-1], self.elapsed)
        # Choosing a letter twice lets go of it.
        if cells[1:] or outcome.verdict is Verdict.FOUND:
            self._judge(outcome)

    def _enter(self, word: str) -> None:
        self.marker.cancel()
        outcome = self.game.enter(word, self.elapsed)
        if outcome.verdict is Verdict.FOUND:
            self.grid.keep_in_view(self.game.found[outcome.word].cells)
        self._judge(outcome)

    def _judge(self, outcome: Outcome) -> None:
        self._verdict = notes.verdict(outcome)
        if outcome.verdict is Verdict.FOUND:
            self._keep()
            self.grid.show_words(found_bands(self.game, self._inks))
            self._words.update()
            self.tick()
        self._draw()

    def _keep(self) -> None:
        self._saved.keep()
        if self.game.finished:
            show(self.app, self._dealer, self._saved)

    def _draw(self) -> None:
        hint, cells, cursor = self.game.open_hint, self.marker.cells, self.marker.cursor
        bands = [band(hint.cells, self._inks.start)] if hint else []
        bands += [band(line, self._inks.marking) for line in (cells, [cursor]) if line]
        self.grid.light(bands, cursor)
        if cells:
            self._verdict = Content()
        note = notes.guide(self.game.puzzle.read(cells), self._verdict, hint)
        self._note.update(note, layout=False)
