"""A month of daily boards, to play or to review."""

from calendar import Calendar
from datetime import date, timedelta

from textual.app import ComposeResult
from textual.content import Content
from textual.events import Click
from textual.widgets import Static

from boggle_tui.formats.text import plural
from boggle_tui.play.boggle import daily
from boggle_tui.play.boggle.options import Options
from boggle_tui.storage.boggle.dailies import FIRST_DAY
from boggle_tui.ui import keys
from boggle_tui.ui.boggle.menus import starts
from boggle_tui.ui.keys import key
from boggle_tui.ui.page import Page
from boggle_tui.ui.widgets.stacks import VStack

DAY_WIDTH, DAY_HEIGHT = 11, 3


class CalendarScreen(Page):
    help_text = (
        "Every date has its own board. Enter plays it or, if you have finished it, opens its "
        "review. A board counts for its own date, whenever you play it."
    )
    BINDINGS = [
        key("enter", "open", "Play or review"),
        key("left", "move(-1)"),
        key("right", "move(1)", "Day", "choose a day", "←↑↓→"),
        key("up", "move(-7)"),
        key("down", "move(7)"),
        key("pageup", "turn(-1)"),
        key("pagedown", "turn(1)", "Month", "go to the previous or the next month", "PgUp PgDn"),
        keys.BACK,
        keys.HELP,
    ]
    DEFAULT_CSS = f"""
    CalendarScreen {{ align: center middle; }}
    CalendarScreen > VStack {{ width: {7 * DAY_WIDTH}; height: 21; }}
    CalendarScreen Static {{ text-wrap: nowrap; }}
    CalendarScreen #weekdays {{ margin-top: 1; }}
    CalendarScreen #month {{ height: {6 * DAY_HEIGHT}; }}
    CalendarScreen #about {{ text-align: center; }}
    """

    def __init__(self) -> None:
        super().__init__()
        session = self.app.session
        self.day = self._today = session.clock.today()
        self._played, self._begun = daily.results(session), daily.begun(session)
        self._month, self._about = Static(id="month"), Static(id="about")

    def body(self) -> ComposeResult:
        names = "".join(f"{day:%a}".center(DAY_WIDTH) for day in self._weeks()[0])
        yield VStack(Static(names, id="weekdays", classes="muted"), self._month, self._about)

    def on_mount(self) -> None:
        days = daily.streak(self.app.session, self._played)
        self.bar.set_status(Content(f"{plural(days, 'day')} in a row" * bool(days)))
        self.action_move(0)

    def on_click(self, event: Click) -> None:
        x, y = event.screen_offset - self._month.region.offset
        weeks = self._weeks()
        if event.widget is self._month and self.is_active and y // DAY_HEIGHT < len(weeks):
            day = weeks[y // DAY_HEIGHT][x // DAY_WIDTH]
            if day == self.day:
                self.action_open()
            elif day.month == self.day.month:
                self.action_move((day - self.day).days)

    def action_move(self, days: int) -> None:
        self.day = min(max(self.day + timedelta(days), FIRST_DAY), self._today)
        self.bar.set_title("Past days", f"{self.day:%B %Y}")
        weeks = (
            Content("\n").join(
                Content().join(line) for line in zip(*map(self._cell, week), strict=True)
            )
            for week in self._weeks()
        )
        self._month.update(Content("\n\n").join(weeks), layout=False)
        self._about.update(Content(self._describe()), layout=False)

    def action_turn(self, months: int) -> None:
        year, month = divmod(self.day.year * 12 + self.day.month - 1 + months, 12)
        self.action_move((date(year, month + 1, min(self.day.day, 28)) - self.day).days)

    def action_open(self) -> None:
        starts(self.app, Options(daily=self.day))()

    def _weeks(self) -> list[list[date]]:
        return Calendar().monthdatescalendar(self.day.year, self.day.month)

    def _cell(self, day: date) -> tuple[Content, Content]:
        number, note, style = str(day.day), "", "bold"
        if day.month != self.day.month:
            number = note = ""
        elif result := self._played.get(day):
            note, style = result.rank.name, "bold $success" if result.counted else "$muted"
        elif str(day) in self._begun:
            note, style = "begun", "bold $primary"
        elif day == self._today:
            note = "today"
        elif not FIRST_DAY <= day <= self._today:
            note, style = "", "dim $muted"
        if day.month == self.day.month and FIRST_DAY <= day <= self._today:
            style += " on $panel"
        cursor = " reverse" * (day == self.day)
        top, bottom = (text.center(DAY_WIDTH - 1) for text in (number, note))
        return Content.assemble((top, style + cursor), " "), Content.assemble(
            (bottom, style + cursor), " "
        )

    def _describe(self) -> str:
        when = f"{self.day:%A} {self.day.day} {self.day:%B}"
        if not (result := self._played.get(self.day)):
            return f"{when} · {'unfinished' if str(self.day) in self._begun else 'not played yet'}"
        common = f"{result.common_found} of {plural(result.common_total, 'common word')}"
        aided = "" if result.counted else " · off the record"
        return f"{when} · {plural(result.points, 'point')} · {common}{aided}"
