"""A game at a glance: the chance of winning, the turns that cost most, and the bingos missed."""

from collections.abc import Callable
from typing import NamedTuple

from textual.app import ComposeResult
from textual.content import Content

from boggle_tui.engine.scrabble.moves import Move
from boggle_tui.formats.text import plural
from boggle_tui.play.scrabble.analysis import ReviewedGame
from boggle_tui.ui import keys
from boggle_tui.ui.keys import key
from boggle_tui.ui.page import Page
from boggle_tui.ui.scrabble import verdicts
from boggle_tui.ui.scrabble.chart import WinChart
from boggle_tui.ui.scrabble.review_lists import player_names
from boggle_tui.ui.widgets.rows import Rows, spread

REFRESH_SECONDS = 0.5


class Lesson(NamedTuple):
    number: int
    better: Move
    cost: str
    """Empty for a missed bingo."""


class GameSummary(Page):
    TITLE = "Summary"
    help_text = (
        "The chart shows one player's chance of winning after each turn. Below it are that "
        "player's three costliest mistakes, and the bingos that they could have played. The "
        "figures settle as the analysis goes on."
    )
    BINDINGS = [
        key("enter", "open", "Show", "go to the turn, and show the better move"),
        key(
            "tab,shift+tab,left,right", "switch", "Other player", "show the other player's summary"
        ),
        keys.BACK,
        key("s", "back"),
        keys.HELP,
    ]
    DEFAULT_CSS = """
    GameSummary { align: center middle; }
    GameSummary > .panel { max-width: 110; }
    GameSummary WinChart { height: 1fr; min-height: 6; max-height: 20; }
    GameSummary Rows { height: 8; max-height: 45%; }
    """

    def __init__(self, reviewed: ReviewedGame, go_to: Callable[[int, Move], object]) -> None:
        super().__init__()
        self._reviewed, self._analysis, self._go_to = reviewed, reviewed.analysis, go_to
        self._player = reviewed.seat or 0
        self.chart = WinChart()
        empty = "No clear mistakes, and no bingos missed."
        self.lessons: Rows[Lesson] = Rows(self._row, empty=empty, classes="panel")

    def body(self) -> ComposeResult:
        yield from (self.chart, self.lessons)

    def on_mount(self) -> None:
        self._update()
        self.set_interval(REFRESH_SECONDS, self._update)

    def on_rows_highlighted(self) -> None:
        chances = self._analysis.chances(self._player)
        marked = list(chances).index(self.lessons.current.number) if self.lessons.items else None
        self.chart.show(list(chances.values()), marked)

    def on_rows_chosen(self) -> None:
        self.action_open()

    def action_open(self) -> None:
        if self.lessons.items and self.is_active:
            self.app.pop_screen()
            self._go_to(self.lessons.current.number, self.lessons.current.better)

    def action_switch(self) -> None:
        self._player = 1 - self._player
        self.lessons.show([])
        self._update()

    def _update(self) -> None:
        analysis, player, rows = self._analysis, self._player, self.lessons
        mistakes = [
            Lesson(number, verdict.best.move, verdicts.cost(verdict))
            for number, verdict in analysis.costliest(player).items()
        ]
        bingos = [Lesson(n, bingo.move, "") for n, bingo in analysis.missed_bingos(player).items()]
        lessons = [*mistakes, *[None] * bool(mistakes and bingos), *bingos]
        at = rows.current if rows.items else None
        same = (
            place
            for place, lesson in enumerate(lessons)
            if at and lesson and (lesson.number, not lesson.cost) == (at.number, not at.cost)
        )
        rows.show(lessons, next(same, 0))
        name = player_names(self._reviewed)[player]
        self.chart.border_title = Content(f"Chance of winning: {name}")
        rows.border_title = "The turns that cost most, and the bingos missed"
        counts = [plural(len(analysis.mistakes(player)), "mistake")]
        counts.append(f"{plural(len(bingos), 'bingo')} missed")
        turns = (n for n in analysis.unjudged if n < len(analysis.steps))
        if unjudged := sum(analysis.steps[n].event.player == player for n in turns):
            counts.append(f"{plural(unjudged, 'turn')} not judged")
        rows.border_subtitle = " · ".join(counts)
        resting = self._reviewed.next_to_refine(-1) is None
        self.bar.set_status(Content.styled("" if resting else "analysing…", "$muted"))

    def _row(self, lesson: Lesson, width: int) -> Content:
        step = self._analysis.steps[lesson.number]
        played = f"{step.move} {step.event.score or ''}"
        better = f"{lesson.better} {lesson.better.score or ''}"
        left = Content.assemble(
            (f"Turn {self._analysis.turn_numbers[lesson.number]:<3}", "$muted"),
            f"{step.event.rack:9}{played:19} ",
            ("better: " if lesson.cost else "bingo:  ", "$muted"),
            (better, "bold $success"),
        )
        left = left.truncate(max(width - 5, 1), ellipsis=True)
        return spread(left, Content.styled(lesson.cost, "$error"), width)
