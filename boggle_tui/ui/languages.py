"""The language screen: choose a word list, or install a dictionary that is on this machine."""

from functools import partial
from itertools import pairwise
from typing import NamedTuple

from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Static

from boggle_tui.engine.errors import GameError
from boggle_tui.engine.language import UNKNOWN, Language, language_for
from boggle_tui.formats.lists.summary import Summary
from boggle_tui.formats.text import plural, printable
from boggle_tui.storage import found_lists, lexicons, named_lists
from boggle_tui.storage.found_lists import FoundDictionary
from boggle_tui.ui import keys
from boggle_tui.ui.app import GameApp
from boggle_tui.ui.background import Job
from boggle_tui.ui.page import Page
from boggle_tui.ui.widgets.rows import Rows, spread
from boggle_tui.ui.widgets.stacks import VStack

_NAME_WIDTH = 16
_ANOTHER = "Another language…"


class Installed(NamedTuple):
    name: str
    language: Language


Line = Installed | FoundDictionary | str


def open_languages(app: GameApp) -> None:
    app.work(
        "Looking for dictionaries", _lines, lambda lines: app.push_screen(LanguageScreen(lines))
    )


def describe_list(name: str) -> str:
    """`Spanish`, or `English (enable)` where the list has a name of its own."""
    language = language_for(named_lists.about(name).get("language", ""))
    if name == language.name.lower():
        return language.name
    return printable(f"{language.name} ({name})" if language.code else name)


def _lines() -> list[Line | None]:
    installed = [Installed(name, _language_of(name)) for name in named_lists.installed()]
    found = [one for one in found_lists.find_dictionaries() if not one.installed_as]
    return [*installed, None, *found, *([None] if found else []), _ANOTHER]


def _language_of(name: str) -> Language:
    """One damaged list must not keep the player from choosing another."""
    try:
        return lexicons.language_of(name)
    except GameError:
        return UNKNOWN


class LanguageScreen(Page):
    TITLE = "Language"
    help_text = (
        "Your word lists come first, and every game uses the one with a tick. Below them are "
        "the dictionaries on this machine. Choosing one of those installs it as a word list."
    )
    BINDINGS = [keys.BACK, keys.HELP]
    DEFAULT_CSS = """
    LanguageScreen { align: center middle; }
    LanguageScreen > VStack { width: 68; max-width: 100%; height: auto; max-height: 100%; }
    LanguageScreen Rows { height: auto; max-height: 75vh; padding: 0 1; }
    LanguageScreen #note { height: 4; padding: 0 2; }
    """

    def __init__(self, lines: list[Line | None]) -> None:
        super().__init__()
        self._in_use = self.app.settings.dictionary
        self.rows: Rows[Line] = Rows(self._row, lines, menu=True, classes="panel")
        self.rows.index = list(named_lists.installed()).index(self._in_use)
        self._note = Static(id="note", classes="muted")

    @property
    def _second_best(self) -> list[FoundDictionary]:
        found = [line for line in self.rows.items if isinstance(line, FoundDictionary)]
        return [one for above, one in pairwise(found) if one.language == above.language]

    def body(self) -> ComposeResult:
        yield VStack(self.rows, self._note)

    def on_rows_highlighted(self) -> None:
        match self.rows.current:
            case Installed(name):
                note = f"Press Enter to play with the word list “{name}”."
            case FoundDictionary(path):
                note = f"Press Enter to install {path} and play with it."
            case _:
                note = f"{found_lists.how_to_get()}."
        self._note.update(Content(printable(note)), layout=False)

    def on_rows_chosen(self) -> None:
        if not self.is_active:
            return
        match self.rows.current:
            case Installed(name):
                self._use(name)
            case FoundDictionary(_, language) as found:
                label = f"Installing {language.name}"
                self.app.work_with_progress(label, partial(_install, found), self._installed)
            case _:
                own = "To install a word list of your own, run boggle words add FILE"
                message = f"{printable(found_lists.how_to_get())}.\n\n{own}."
                self.app.ask("Another language", message, {"Look again": self._look_again})

    def _use(self, name: str) -> None:
        self.app.settings.set("dictionary", name)
        self.action_back()

    def _installed(self, summary: Summary) -> None:
        self._use(summary.name)
        lines = [f"Games now use its {plural(summary.words, 'word')}.", ""]
        message = "\n".join([*lines, *summary.sentences()])
        self.app.ask(f"{summary.language.name} is installed", message, {"Done": None})

    def _look_again(self) -> None:
        self.app.work("Looking for dictionaries", _lines, self.rows.show)

    def _row(self, line: Line, width: int) -> Content:
        if isinstance(line, str):
            return Content(f" {line}")
        if isinstance(line, FoundDictionary):
            name, state = line.path.stem, Content.styled("install ", "$muted")
        else:
            name = line.name
            state = Content.styled("✓ in use " if name == self._in_use else "", "$success")
        language = line.language.name if line.language.code else "Other"
        # The best dictionary of each language comes first, and the others stand back.
        style = "$muted" if line in self._second_best else ""
        left = Content.assemble((f" {language:<{_NAME_WIDTH}}", style), (printable(name), "$muted"))
        return spread(left, state, width)


def _install(found: FoundDictionary, job: Job[Summary]) -> Summary:
    def report(share: float) -> None:
        if job.cancelled:
            raise GameError("cancelled")
        job.report(share)

    return found.install(report)
