"""A puzzle being played."""

from textual.app import ComposeResult
from textual.content import Content
from textual.events import Key, Paste
from textual.widgets import Static

from boggle_tui.engine.wordsearch.game import Mode, Outcome, Verdict
from boggle_tui.engine.wordsearch.lines import Cell
from boggle_tui.formats.text import printable
from boggle_tui.formats.wordsearch.list_kinds import language_of
from boggle_tui.play.wordsearch.active import ActivePuzzle
from boggle_tui.ui import keys
from boggle_tui.ui.keys import key
from boggle_tui.ui.timed import TimedPage
from boggle_tui.ui.widgets.stacks import HStack, VStack
from boggle_tui.ui.widgets.word_entry import WordEntry
from boggle_tui.ui.wordsearch import notes
from boggle_tui.ui.wordsearch.inks import inks_for
from boggle_tui.ui.wordsearch.letters_view import LettersView, band
from boggle_tui.ui.wordsearch.marker import Marker
from boggle_tui.ui.wordsearch.word_list import WordPanel, found_bands

# The diagonals are where a number pad has them.
_OTHER_MOVES = {
    **{"home": (-1, -1), "up": (-1, 0), "pageup": (-1, 1), "left": (0, -1)},
    **{"end": (1, -1), "down": (1, 0), "pagedown": (1, 1)},
}


class PuzzleScreen(TimedPage):
    AUTO_FOCUS = ""
    help_text = notes.HELP
    BINDINGS = [
        keys.PAUSE,
        key("right", "move(0, 1)", "Move", "move the cursor", "←↑↓→"),
        *(key(name, f"move{step}") for name, step in _OTHER_MOVES.items()),
        key("enter,space", "mark", "Mark", "mark a word's first or last letter (Space works too)"),
        key("backspace,ctrl+u", "cancel_mark", help="cancel the mark"),
        key("tab", "turn_page", help="scroll the list"),
        key("ctrl+t", "hint", "Hint", "get a hint, or a bigger one; your time will not count"),
        key("ctrl+n", "finish", "Reveal", "reveal the rest, which ends the puzzle"),
        keys.HELP,
    ]
    DEFAULT_CSS = """
    PuzzleScreen #table { height: 1fr; margin: 1 1 0 1; align: center middle; }
    PuzzleScreen #side { width: 1fr; max-width: 44; margin-left: 2; }
    PuzzleScreen WordPanel { height: 1fr; }
    PuzzleScreen #note { height: 2; padding: 0 1; text-wrap: nowrap; text-overflow: ellipsis; }
    """

    def __init__(self, active: ActivePuzzle) -> None:
        super().__init__(active)
        self.active, self.game = active, active.game
        self._inks = inks_for(self.app)
        self.grid = LettersView(
            self.game.puzzle.rows, self._inks, beside=36 if self.game.puzzle.has_clues else 27
        )
        self.marker = Marker(self.game.puzzle, self._mark)
        language = language_of("".join(self.game.puzzle.words))
        self.entry = WordEntry("Or type a word", lambda: None, self._enter, language)
        self.entry.display = self.game.takes_typing
        self._words, self._note = WordPanel(self.game, self._inks), Static(id="note")
        self._verdict = Content()
        # Where an answer may be `polar bear`, Space does not submit what has been typed.
        texts = "".join(entry.text for entry in self.game.puzzle.entries)
        self._inside_phrases = {*"-'’.", *(" " if " " in texts else "")}

    def body(self) -> ComposeResult:
        with HStack(id="table"):
            yield self.grid
            yield VStack(self._words, self._note, self.entry, id="side")

    def on_mount(self) -> None:
        self.bar.set_title(printable(self.game.puzzle.title) or "Word search", self.active.kind)
        self.grid.show_words(found_bands(self.game, self._inks))
        self._draw()

    def on_resize(self) -> None:
        """The list is as tall as the grid, or as its words need."""
        height = self.grid.extent_in(self.query_one("#table").size).height
        lines = len(self.game.puzzle.key) * (2 if self.game.puzzle.has_clues else 1)
        needed = lines + 4 + 3 * self.entry.display if self.game.mode is Mode.WORDS else 0
        for part in self.grid, self.query_one("#side"):
            part.styles.max_height = max(height, needed, 16)

    def tick(self) -> None:
        self.bar.set_status(notes.progress(self.game, self.active.elapsed, self.size.width // 5))

    def take_key(self, event: Key) -> bool:
        """With nothing typed, Enter, Space and Backspace are the grid's."""
        letter = (event.character or "").isalpha()
        if self.entry.text and event.character in self._inside_phrases:
            return True
        if self.entry.display:
            return bool(letter or self.entry.text) and self.entry.take_key(event)
        if letter:
            self._judge(Outcome(Verdict.LIST_SHOWN))
        return letter

    def on_paste(self, event: Paste) -> None:
        if self.entry.display:
            self.entry.take_paste("".join(c for c in event.text if c not in self._inside_phrases))

    def on_grid_view_pressed(self, event: LettersView.Pressed) -> None:
        self.marker.press(event.place)
        self._draw()

    def on_grid_view_dragged(self, event: LettersView.Dragged) -> None:
        self.marker.drag(event.place)
        self.grid.keep_in_view([event.place])
        self._draw()

    def on_grid_view_released(self) -> None:
        self.action_mark()

    def action_move(self, rows: int, columns: int) -> None:
        self.marker.move(rows, columns)
        self.grid.keep_in_view([self.marker.cursor])
        self._draw()

    def action_mark(self) -> None:
        self.marker.choose()
        self._draw()

    def action_cancel_mark(self) -> None:
        self.marker.cancel()
        self._draw()

    def action_turn_page(self) -> None:
        self._words.turn_page()

    def action_finish(self) -> None:
        if not self.game.finished:
            choices = {"Play on": None, "Reveal them": self._reveal}
            self.app.ask("Reveal all the words?", "This ends the puzzle.", choices, covers=True)

    def action_hint(self) -> None:
        if hint := self.active.hint():
            self.marker.cancel()
            self.marker.cursor = hint.cells[0]
            self.grid.keep_in_view(hint.cells[::-1])
            self._draw()

    def _reveal(self) -> None:
        self.active.finish()
        self.app.show_game(self.active)

    def _mark(self, cells: list[Cell]) -> None:
        outcome = self.active.mark(cells[0], cells[-1])
        # Choosing a letter twice cancels the mark.
        if cells[1:] or outcome.verdict is Verdict.FOUND:
            self._judge(outcome)

    def _enter(self, word: str) -> None:
        self.marker.cancel()
        outcome = self.active.enter(word)
        if outcome.verdict is Verdict.FOUND:
            self.grid.keep_in_view(self.game.found[outcome.word].cells)
        self._judge(outcome)

    def _judge(self, outcome: Outcome) -> None:
        self._verdict = notes.verdict(outcome)
        if outcome.verdict is Verdict.FOUND:
            if self.active.finished:
                self.app.show_game(self.active)
            self.grid.show_words(found_bands(self.game, self._inks))
            self._words.update()
            self.tick()
        self._draw()

    def _draw(self) -> None:
        hint, cells, cursor = self.game.open_hint, self.marker.cells, self.marker.cursor
        # A hint fades while a line is marked, or with few colours the two would merge.
        bands = [band(hint.cells, self._inks.missed if cells else self._inks.start)] if hint else []
        bands += [band(line, self._inks.marking) for line in (cells, [cursor]) if line]
        self.grid.light(bands, cursor)
        if cells:
            self._verdict = Content()
        note = notes.guide(self.game.puzzle.read(cells), self._verdict, hint)
        self._note.update(note, layout=False)
