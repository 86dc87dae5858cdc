"""Beside the board in a review: the game's turns, and the best moves of one of them."""

from textual.app import ComposeResult
from textual.content import Content

from boggle_tui.engine.scrabble.analysis import Analysis
from boggle_tui.engine.scrabble.candidates import Candidate, same_move
from boggle_tui.engine.scrabble.moves import Move
from boggle_tui.formats.scrabble.names import short_names
from boggle_tui.formats.text import printable
from boggle_tui.play.scrabble.analysis import ReviewedGame
from boggle_tui.ui.scrabble import verdicts, wording
from boggle_tui.ui.widgets.panel import Panel
from boggle_tui.ui.widgets.rows import Rows
from boggle_tui.ui.widgets.text_lines import TextLines


def player_names(reviewed: ReviewedGame) -> list[str]:
    """Short enough for a title bar, and different from each other."""
    return short_names([printable(player.name) for player in reviewed.review.record.players], 14)


class TurnList(Rows[int]):
    """An unfinished game has a last line for the turn that comes next."""

    def __init__(self, reviewed: ReviewedGame) -> None:
        review = reviewed.review
        numbers = range(len(review.steps) + bool(review.upcoming))
        super().__init__(self._row, numbers, id="turns", classes="panel")
        self._reviewed, self._names = reviewed, player_names(reviewed)
        self.always_marked = True

    def _row(self, number: int, width: int) -> Content:
        review = self._reviewed.review
        step, verdict = review.step(number), self._reviewed.analysis.verdict(number)
        player, seat = step.event.player, self._reviewed.seat
        first = player == (seat or 0)
        if step is review.upcoming:
            return wording.score_row(self._names, player, "to move", "", width - 5, first)
        action, score = wording.step_name(step), f"{step.event.score:2}"
        cost = verdicts.cost(verdict) if verdict and verdict.mistake else ""
        row = wording.score_row(self._names, player, action, score, width - 5, first)
        return row + Content.styled(f"{cost:>5}", "$error" if first or seat is None else "$muted")


class MoveList(Panel):
    DEFAULT_CSS = """
    MoveList TextLines { height: 1; text-wrap: nowrap; }
    MoveList Rows { height: 1fr; }
    MoveList.panel:focus-within {
        border: round $primary; border-title-color: $primary; border-title-style: bold;
    }
    """

    def __init__(self) -> None:
        super().__init__(classes="panel")
        self.rows: Rows[Candidate] = Rows(self._row)
        self._heading, self.border_title = TextLines(), "Best moves"
        self._why_not = ""
        self._analysis: Analysis | None = None
        self._marks: dict[Move, str] = {}
        self._columns: list[str] = []

    def compose(self) -> ComposeResult:
        yield from (self._heading, self.rows)

    def on_resize(self) -> None:
        self.call_after_refresh(self._show_heading)

    def show(self, analysis: Analysis | None, tried: list[Move], why_not: str = "") -> None:
        """While it is the same analysis, the cursor stays on its move wherever that goes."""
        rows, chosen = self.rows, None
        if analysis is self._analysis and rows.has_focus and rows.items:
            chosen = rows.current
        self._analysis, moves = analysis, list(analysis.moves) if analysis else []
        place = next((n for n, c in enumerate(moves) if chosen and c.move == chosen.move), None)
        if chosen and place is None:
            place = len(moves)
            moves.append(chosen)
        self._marks = {
            c.move: "$secondary" for c in moves if any(same_move(c.move, move) for move in tried)
        }
        if analysis and analysis.verdict:
            self._marks[analysis.verdict.played.move] = "$primary"
        rows.show(moves, place or 0)
        self._why_not = why_not
        self.border_subtitle = verdicts.effort(analysis) if analysis else ""
        self._show_heading()

    def choose(self, move: Move) -> None:
        places = (n for n, c in enumerate(self.rows.items) if c and same_move(c.move, move))
        self.rows.select(next(places, 0))

    def _show_heading(self) -> None:
        width, heading = self.rows.line_width - 2, Content()
        if not self._analysis:
            heading = Content.styled(f" {self._why_not}", "$muted")
        elif width > 0:
            self._columns = verdicts.figures(self._analysis, width)
            heading = verdicts.moves_heading(self._columns, width)
        self._heading.update(heading)
        self.rows.refresh()

    def _row(self, candidate: Candidate, width: int) -> Content:
        return verdicts.move_row(
            candidate, self._columns, self._marks.get(candidate.move, ""), width
        )
