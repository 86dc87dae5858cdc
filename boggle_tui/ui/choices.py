"""A screen of settings, each changed in place and saved at once, and of things to do."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from textual.app import ComposeResult
from textual.content import Content
from textual.events import Click
from textual.widgets import Static

from boggle_tui.formats.text import capitalised, printable
from boggle_tui.play import games
from boggle_tui.ui import keys
from boggle_tui.ui.cycling import following
from boggle_tui.ui.keys import key
from boggle_tui.ui.menus import resume_item
from boggle_tui.ui.page import Page
from boggle_tui.ui.widgets.rows import Rows
from boggle_tui.ui.widgets.stacks import VStack

_LABEL_WIDTH = 20


class Choice(NamedTuple):
    name: str
    """What the store calls it."""
    label: str
    values: Mapping[str, str]
    """Each value, and how it is shown."""
    note: str | Mapping[str, str] = ""
    """One note, or one for each value."""
    default: str = ""
    """The first value, unless given."""


class Action(NamedTuple):
    label: str
    note: str
    do: Callable[[], object]
    shown: Callable[[], str] | None = None
    """Gives the value of a setting that is chosen on a screen of its own."""


Line = Choice | Action


class ChoicesPage(Page):
    help_text = "Each change is saved at once."
    BINDINGS = [
        key("enter,space", "choose", "Choose"),
        key("left", "change(-1)"),
        key("right", "change(1)", "Change", "change the setting", "←→"),
        keys.BACK,
        keys.HELP,
    ]
    DEFAULT_CSS = """
    ChoicesPage { align: center middle; }
    ChoicesPage > VStack { width: 64; max-width: 100%; height: auto; max-height: 100%; }
    ChoicesPage #lines { height: auto; max-height: 100%; padding: 1 1; }
    ChoicesPage #note { height: 2; padding: 0 2; }
    """

    def __init__(self, lines: Sequence[Line | None]) -> None:
        super().__init__()
        self.rows: Rows[Line] = Rows(self._row, lines, id="lines", classes="panel")
        self.rows.wraps = True
        self._note = Static(id="note", classes="muted")

    def body(self) -> ComposeResult:
        yield VStack(self.rows, self._note)

    def value(self, choice: Choice) -> str:
        default = choice.default or next(iter(choice.values))
        return self.app.settings.get(choice.name, default, choice.values)

    def changed(self) -> None:
        """Called after a setting changes."""

    def action_choose(self) -> None:
        if isinstance(line := self.rows.current, Action):
            line.do()
        else:
            self.action_change(1)

    def action_change(self, step: int) -> None:
        if isinstance(choice := self.rows.current, Choice):
            self.app.settings.set(choice.name, following(self.value(choice), choice.values, step))
            self.rows.refresh()
            self.on_rows_highlighted()
            self.changed()
        elif choice.shown:
            choice.do()

    def on_rows_highlighted(self) -> None:
        note = (line := self.rows.current).note
        if isinstance(line, Choice) and isinstance(note, Mapping):
            note = note[self.value(line)]
        self._note.update(Content(str(note)), layout=False)

    def on_click(self, event: Click) -> None:
        x, y = event.screen_offset - self.rows.content_region.offset + self.rows.scroll_offset
        if event.widget is self.rows and y == self.rows.index and self.is_active:
            if isinstance(self.rows.current, Action):
                self.action_choose()
            elif x >= _LABEL_WIDTH:
                self.action_change(-1 if x <= _LABEL_WIDTH + 2 else 1)

    def _row(self, line: Line, width: int) -> Content:
        label = f" {line.label}".ljust(_LABEL_WIDTH)
        if isinstance(line, Action):
            return Content.assemble(label, (f"  {line.shown()}" if line.shown else "", "$primary"))
        shown = capitalised(line.values[self.value(line)])
        return Content.assemble(label, ("‹ ", "$muted"), (shown, "$primary"), (" ›", "$muted"))


class Lobby(ChoicesPage):
    """Where a game other than Boggle begins: Play, Resume if there is a save, and the rest."""

    def __init__(
        self,
        game: str,
        play: Action,
        rest: Sequence[Line | None],
        offer_resume: bool,
        *other_ways: Action,
    ) -> None:
        app, playing = self.app, [play]
        for latest in games.unfinished(app.session, game)[:1]:
            note = f"Go on with {printable(latest.title)}."
            playing.append(Action("Resume", note, resume_item(app, latest).choose))
        super().__init__([*playing, *other_ways, None, *rest])
        self.rows.index = len(playing) - 1 if offer_resume else 0
