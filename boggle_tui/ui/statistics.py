"""The player's record, a page for each kind of game."""

from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Static

from boggle_tui.formats.statistics import Sheet, chart
from boggle_tui.play.statistics import sheets
from boggle_tui.ui import keys
from boggle_tui.ui.app import GameApp
from boggle_tui.ui.keys import key
from boggle_tui.ui.page import Page
from boggle_tui.ui.widgets.stacks import HStack, VStack
from boggle_tui.ui.widgets.text_lines import TextLines

MOST_PANELS = 3


def open_statistics(app: GameApp) -> None:
    app.work(
        "Counting", lambda: sheets(app.session), lambda read: app.push_screen(StatsScreen(read))
    )


class Chart(TextLines):
    def __init__(self, sheet: Sheet) -> None:
        super().__init__(classes="panel")
        self.sheet, self.border_subtitle = sheet, "oldest to newest"

    def render(self) -> Content:
        lines = chart(self.sheet, *self.size)
        return Content("\n").join(
            Content.assemble((axis, "$muted"), (bars, "$primary")) for axis, bars in lines
        )


class StatsScreen(Page):
    TITLE = "Statistics"
    help_text = (
        "Each kind of game has a page, so that scores are compared only with others like them. "
        "In Boggle, replays, practice and rounds with hints are left out, and a board that someone "
        "chose sets no best score. In Scrabble, a star marks a win with hints or take-backs."
    )
    BINDINGS = [
        key("left,shift+tab", "turn(-1)"),
        key("right,tab", "turn(1)", "Page", "show the page for another kind of game", "←→"),
        keys.BACK,
        keys.HELP,
    ]
    DEFAULT_CSS = """
    StatsScreen { align: center middle; }
    StatsScreen > VStack { max-width: 120; max-height: 34; }
    StatsScreen #tabs { margin-top: 1; text-align: center; text-wrap: nowrap; }
    StatsScreen #summary { margin-bottom: 1; text-align: center; }
    StatsScreen HStack { height: auto; max-height: 1fr; }
    StatsScreen .panel { width: 1fr; height: 1fr; padding: 0 1; text-wrap: nowrap; }
    """

    def __init__(self, sheets: list[Sheet]) -> None:
        super().__init__()
        self._sheets, self._page = sheets, 0

    def body(self) -> ComposeResult:
        if not self._sheets:
            yield Static("Finish a game, and your progress will show here.", id="summary")
            return
        self._tabs, self._summary = Static(id="tabs"), Static(id="summary", classes="muted")
        self._panels = [Static(classes="panel") for _ in range(MOST_PANELS)]
        self._row, self._chart = HStack(*self._panels), Chart(self._sheets[0])
        yield VStack(self._tabs, self._summary, self._row, self._chart)

    def on_mount(self) -> None:
        self.action_turn(0)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "turn" or len(self._sheets) > 1

    def action_turn(self, step: int) -> None:
        if not self._sheets:
            return
        self._page = (self._page + step) % len(self._sheets)
        sheet = self._sheets[self._page]
        self.bar.set_status(Content.styled(f"{self._page + 1} of {len(self._sheets)}", "$muted"))
        self._tabs.update(self._tab_line())
        self._summary.update(Content(sheet.summary))
        lists = list(sheet.panels.items())
        for number, panel in enumerate(self._panels):
            panel.display = number < len(lists)
            if panel.display:
                heading, lines = lists[number]
                panel.border_title = Content(heading)
                panel.update(Content("\n".join(lines)))
                panel.styles.width = f"{max(len(heading), *map(len, lines), 0) + 6}fr"
        tallest = max(map(len, sheet.panels.values()), default=0)
        self._row.styles.height = min(tallest, 8 if sheet.shares else 15) + 2 * bool(lists)
        self._chart.display = sheet.shares is not None
        self._chart.sheet, self._chart.border_title = sheet, Content(sheet.chart_title)
        self._chart.refresh()

    def _tab_line(self) -> Content:
        """This page's title, with as many of its neighbours' as fit."""
        titles = [f"  {sheet.title}  " for sheet in self._sheets]
        first, last = 0, len(titles)
        while (
            last - first > 1
            and len("".join(titles[first:last])) > min(self.app.size.width, 120) - 4
        ):
            first, last = (
                (first + 1, last)
                if self._page - first > last - 1 - self._page
                else (first, last - 1)
            )
        tabs = (
            (title, "bold reverse $primary" if number == self._page else "$muted")
            for number, title in enumerate(titles[first:last], first)
        )
        return Content.assemble(
            "‹ " if first else "  ", *tabs, " ›" if last < len(titles) else "  "
        )
