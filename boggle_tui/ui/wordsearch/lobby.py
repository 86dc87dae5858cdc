"""Where word search begins. Enter plays; the settings and best times are below."""

from datetime import date

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.content import Content
from textual.events import Click
from textual.widgets import Static

from boggle_tui.engine.wordsearch.game import Mode
from boggle_tui.engine.wordsearch.lines import LEVELS
from boggle_tui.formats.text import minutes, printable
from boggle_tui.storage.wordsearch.dealer import ANY_THEME, DEFAULTS, NO_THEME, SIDES, Dealer
from boggle_tui.storage.wordsearch.history import best_times, unfinished
from boggle_tui.storage.wordsearch.puzzles import themes
from boggle_tui.ui import games
from boggle_tui.ui.choices import CHANGE_KEYS, Choice, ChoicesPage
from boggle_tui.ui.page import BACK_KEY, HELP_KEY
from boggle_tui.ui.widgets.rows import Rows, spread
from boggle_tui.ui.wordsearch import play

_SHOWN = {Mode.WORDS: "the words", Mode.NUMBER: "their number", Mode.THEME: "the theme"}
_PLAY = Choice("play", "Play", {}, "Enter starts a new puzzle.")
_LOAD = Choice("load", "Load a puzzle", {}, "Play a grid and a word list from your own files.")


def _settings() -> list[Choice]:
    def choice(name: str, label: str, values: dict[str, str], note: str) -> Choice:
        return Choice(f"wordsearch.{name}", label, values, note, DEFAULTS[name])

    subjects = {ANY_THEME: "a surprise", **{t: t for t in themes()}, NO_THEME: "common words"}
    ways = {name: f"{name}  {' '.join(w.arrow for w in ways)}" for name, ways in LEVELS.items()}
    shown = {m.value: text if m is Mode.WORDS else f"only {text}" for m, text in _SHOWN.items()}
    return [
        choice("theme", "Theme", subjects, "Common words come from your dictionary."),
        choice("size", "Size", {n: f"{n}×{n}" for n in SIDES}, "A word for every ten letters."),
        choice("directions", "Directions", ways, "The ways that words may run."),
        choice("mode", "Show", shown, "With the list hidden, you can also type a word."),
    ]


class LobbyScreen(ChoicesPage):
    TITLE = "Word search"
    help_text = (
        "Enter starts a puzzle with these settings. Each change is saved at once.\n\n"
        "There is a best time for each size, set of directions and thing shown. A puzzle with "
        "a hint or a reveal does not count."
    )
    BINDINGS = [
        Binding("enter", "choose", "Play", key_display="Enter", tooltip="start the puzzle"),
        *CHANGE_KEYS,
        BACK_KEY,
        HELP_KEY,
    ]
    DEFAULT_CSS = """
    LobbyScreen #note { height: 2; }
    LobbyScreen #times { height: 6; padding: 0 1; }
    """

    def __init__(self, offer_resume: bool) -> None:
        playing, self._save = [_PLAY], unfinished(self.app.store)
        if save := self._save:
            note = f"{printable(save.title)} · {minutes(save.elapsed)} played"
            playing.append(Choice("resume", "Resume", {}, note))
        super().__init__([*playing, None, *_settings(), None, _LOAD])
        self.rows.index = len(playing) - 1 if offer_resume else 0
        self._dealer, self._best = Dealer(self.app.store), best_times(self.app.store)
        self._times = Rows(self._time, id="times", classes="panel")
        self._times.border_title = "Best times"
        self._times.can_focus = False
        self._list_times()

    def body(self) -> ComposeResult:
        yield Vertical(self.rows, Static(id="note", classes="muted"), self._times)

    def on_click(self, event: Click) -> None:
        y = event.screen_y - self.rows.content_region.y + self.rows.scroll_offset.y
        if event.widget is self.rows and y == self.rows.index and not self.rows.current.values:
            self.action_choose()

    def action_choose(self) -> None:
        from boggle_tui.ui.wordsearch.loading import LoadScreen

        if not self.is_active:
            return
        if self.rows.current is _LOAD:
            self.app.push_screen(LoadScreen(self._dealer))
        elif self._save and self.rows.current.name == "resume":
            games.resume(self.app, self._save.game, self._save.id)
        else:
            play(self.app, self._dealer, self._dealer.fresh)

    def action_change(self, step: int) -> None:
        if self.rows.current.values:
            super().action_change(step)
            self._list_times()

    def _list_times(self) -> None:
        """The time to beat with these settings comes first."""
        self._chosen = self._dealer.usual_kind, self._dealer.mode
        self._times.show(list(dict.fromkeys([self._chosen, *self._best])))

    def _row(self, choice: Choice, width: int) -> Content:
        if choice.values:
            return super()._row(choice, width)
        return Content.styled(f" {choice.label}", "bold $primary" if choice is _PLAY else "")

    def _time(self, kind: tuple[str, Mode], width: int) -> Content:
        name = Content(f" {printable(kind[0])} · {_SHOWN[kind[1]]}")
        if not (best := self._best.get(kind)):
            return spread(name, Content.styled("none yet", "$muted"), width)
        time = Content.assemble(
            (f"{date.fromtimestamp(best.when):%d %b}  ", "$muted"),
            (f"{minutes(best.seconds):>5}", "bold $primary" if kind == self._chosen else ""),
        )
        return spread(name.truncate(max(width - 14, 1), ellipsis=True), time, width)
