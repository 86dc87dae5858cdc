"""Make a sheet to print: choose its words and its look, see the grid, and save it."""

import os
import re
from functools import partial
from pathlib import Path
from random import getrandbits

from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Static

from boggle_tui.engine.errors import GameError
from boggle_tui.engine.wordsearch.puzzle import Puzzle
from boggle_tui.formats.text import capitalised, plural, printable, quoted
from boggle_tui.formats.wordsearch.sheet import WORDING, shown
from boggle_tui.play.wordsearch import dealer
from boggle_tui.play.wordsearch.puzzles import NO_THEME, SIDES, Options, Setup
from boggle_tui.play.wordsearch.worksheet import ANY_SIZE, CHOICES, OWN_LIST, PREFIX, Worksheet
from boggle_tui.ui.background import Job
from boggle_tui.ui.choices import Action, Choice, ChoicesPage
from boggle_tui.ui.widgets.stacks import HStack, VStack
from boggle_tui.ui.wordsearch.inks import inks_for
from boggle_tui.ui.wordsearch.letters_view import NO_GRID, LettersView, band

_NAMES = {
    OWN_LIST: "your list",
    NO_THEME: "common words",
    ANY_SIZE: "to suit",
    "upper": "CAPITALS",
    "lower": "small letters",
}


def _choice(name: str, label: str, note: str) -> Choice:
    sizes = {side: f"{side}×{side}" for side in SIDES if name == "size"}
    values = {value: (_NAMES | sizes).get(value, value) for value in CHOICES[name]}
    return Choice(PREFIX + name, label, values, note)


class SheetScreen(ChoicesPage):
    TITLE = "Make a sheet"
    help_text = (
        "Save writes a page that you open in a browser and print, on A4 or US Letter. The "
        "colours here show where the words are; on paper, only the answer key has them. Your "
        "words and choices are kept for next time."
    )
    DEFAULT_CSS = """
    SheetScreen > HStack { height: 1fr; max-width: 160; max-height: 44; margin: 1 1 0 1; }
    SheetScreen #choices { width: 44; height: auto; max-height: 100%; }
    SheetScreen LettersView { width: 100%; height: 1fr; }
    SheetScreen #about { height: auto; min-height: 2; max-height: 50%; text-align: center; }
    """

    def __init__(self) -> None:
        edit = partial(self.app.open, "wordsearch.sheet_words.ListEditor")
        pick = partial(self.app.open, "wordsearch.sheet_words.ListPicker")
        super().__init__(
            [
                Action("Type your words", "Type, paste or change your list.", edit),
                Action("Open a file", "Use a file's words in place of your list.", pick),
                None,
                _choice("source", "Words", "Your own list, or a theme."),
                _choice("size", "Size", "The rows and columns of the grid."),
                _choice(
                    "directions", "Directions", "Medium adds diagonals. Hard runs backwards too."
                ),
                _choice("case", "Letters", "Your list is always printed as you typed it."),
                _choice("copies", "Versions", "Each has the same words in a different grid."),
                _choice("keys", "Answer keys", "They come together at the end."),
                Action("Wording", "Change the title and the instructions.", self._ask_which_words),
                None,
                Action("Shuffle", "Make another grid.", self._shuffle),
                Action("Save", "Write the sheet to a file, ready to print.", self._ask_where),
                Action("Play it", "Solve this puzzle on the screen.", self._play),
            ]
        )
        self._inks = inks_for(self.app)
        self._grid, self._about = LettersView(NO_GRID, self._inks), Static(id="about")
        self._seed, self._worksheet = getrandbits(32), Worksheet(self.app.settings)
        self._job: Job[Puzzle] | None = None
        self._to_replace: Path | None = None

    def body(self) -> ComposeResult:
        choices = VStack(self.rows, self._note, id="choices")
        yield HStack(choices, VStack(self._grid, self._about))

    def on_screen_resume(self) -> None:
        self.rows.refresh()
        self.changed()

    def changed(self) -> None:
        if self._job:
            self._job.cancel()
        self._worksheet = Worksheet(self.app.settings)
        make = partial(self._worksheet.puzzle, self._seed)
        self._job = Job(self, lambda _: make(), self._show, self._show_error)

    def _show(self, puzzle: Puzzle) -> None:
        self._grid.set_letters(self._worksheet.sheet.rows(puzzle))
        self._grid.show_words(
            band(m.cells, self._inks.of_find(n)) for n, m in enumerate(puzzle.key)
        )
        size = f"{plural(len(puzzle.key), 'word')} in {puzzle.height}×{puzzle.width}"
        self._about.update(Content.assemble((shown(puzzle.title), "bold"), (f"\n{size}", "$muted")))

    def _show_error(self, error: GameError) -> None:
        self._grid.set_letters(NO_GRID)
        self._grid.show_words([])
        style = "$error" if self._worksheet.list_text.strip() else "$muted"
        self._about.update(Content.styled(printable(str(error)), style))

    def _shuffle(self) -> None:
        self._seed = getrandbits(32)
        self.changed()

    def _play(self) -> None:
        session, worksheet, seed = self.app.session, self._worksheet, self._seed
        setup = Setup(session.settings, Options(directions=worksheet.directions))
        self.app.play(
            lambda: dealer.start_with(session, setup.from_puzzle(worksheet.puzzle(seed)), Options())
        )

    def _ask_which_words(self) -> None:
        app, lines = self.app, {}
        for name, what in {"title": "the title", **WORDING}.items():
            now = app.settings.get(PREFIX + name, "")
            message = f"Type {what}, or nothing for the usual words."
            ask = partial(
                app.ask_for_text, "Wording", message, partial(app.settings.set, PREFIX + name)
            )
            lines[f"{capitalised(what)}\t{quoted(now, 14) if now else ''}"] = ask
        app.ask("Wording", "Which words do you want to change?", lines)

    def _ask_where(self) -> None:
        def ask(puzzle: Puzzle) -> None:
            name = "-".join(re.findall(r"\w+", puzzle.title.lower()))[:40] or "wordsearch"
            message = f"Type a name for the file, or press Enter for {name}.html."
            self.app.ask_for_text("Save", message, lambda typed: self._save(puzzle, typed or name))

        self._to_replace = None
        make = partial(self._worksheet.puzzle, self._seed)
        self.app.work_with_progress("Placing the words", lambda job: make(job.report), ask)

    def _save(self, puzzle: Puzzle, name: str) -> None:
        if not name.lower().endswith((".html", ".htm", ".txt")):
            name += ".html"
        path = Path(os.path.expanduser(name.strip())).absolute()  # noqa: PTH111 (it never raises)
        if os.path.lexists(path) and path != self._to_replace:
            self._to_replace = path
            raise GameError(f"{path.name} exists. Press Enter to replace it, or type another name.")
        write = partial(self._worksheet.save, puzzle, path)
        program = "a text editor" if path.suffix.lower() == ".txt" else "a browser"
        done = f"{printable(str(path))}\nOpen it in {program} to print it."
        # Once the box that asked for the name has closed.
        self.app.call_later(
            self.app.work_with_progress,
            "Placing the words",
            lambda job: write(job.report),
            lambda _: self.app.ask("Saved", done, {"Done": None}),
        )
