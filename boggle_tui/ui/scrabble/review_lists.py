"""Beside the board in a review: the game's turns, and the best moves of one of them."""

from functools import lru_cache

from textual.content import Content

from boggle_tui.engine.scrabble.analysis import Analysis
from boggle_tui.engine.scrabble.candidates import Candidate, same_move
from boggle_tui.engine.scrabble.moves import Move
from boggle_tui.formats.scrabble.names import short_names
from boggle_tui.formats.text import printable
from boggle_tui.play.scrabble.analysis import ReviewedGame
from boggle_tui.ui.scrabble import verdicts, wording
from boggle_tui.ui.widgets.rows import Rows

_TITLE = "Best moves"
_ROOMY = 34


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
        # Only a turn's cost ever changes, and moving the focus draws every row again.
        self._drawn = lru_cache(maxsize=200)(self._draw_turn)

    def _row(self, number: int, width: int) -> Content:
        verdict = self._reviewed.analysis.verdict(number)
        cost = verdicts.cost(verdict) if verdict and verdict.mistake else ""
        return self._drawn(number, cost, width)

    def _draw_turn(self, number: int, cost: str, width: int) -> Content:
        review = self._reviewed.review
        step = review.step(number)
        player, seat = step.event.player, self._reviewed.seat
        first = player == (seat or 0)
        if step is review.upcoming:
            return wording.score_row(self._names, player, "to move", "", width - 5, first)
        action, score = wording.step_name(step), f"{step.event.score:2}"
        row = wording.score_row(self._names, player, action, score, width - 5, first)
        return row + Content.styled(f"{cost:>5}", "$error" if first or seat is None else "$muted")


class MoveList(Rows[Candidate]):
    DEFAULT_CSS = "MoveList { height: 1fr; padding-top: 1; }"

    def __init__(self) -> None:
        super().__init__(self._row, classes="panel")
        self.border_title = _TITLE
        self._why_not = ""
        self._analysis: Analysis | None = None
        self._marks: dict[Move, str] = {}
        self._figures: list[str] = []

    def show_turn(self, analysis: Analysis | None, tried: list[Move], why_not: str = "") -> None:
        """While it is the same analysis, the cursor stays on its move wherever that goes."""
        chosen = None
        if analysis is self._analysis and self.has_focus and self.items:
            chosen = self.current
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
        # The analysis may go on in the background, and the columns must suit the moves listed.
        self._figures, self._why_not = verdicts.figures(analysis) if analysis else [], why_not
        self.show(moves, place or 0)
        self.retitle(_TITLE, verdicts.effort(analysis) if analysis else "")

    def choose(self, move: Move) -> None:
        places = (n for n, c in enumerate(self.items) if c and same_move(c.move, move))
        self.select(next(places, 0))

    def draw_heading(self, width: int) -> Content:
        if not self._analysis:
            return Content.styled(f" {self._why_not}", "$muted")
        return verdicts.moves_heading(self._columns(width - 2), max(width - 2, 0))

    def _row(self, candidate: Candidate, width: int) -> Content:
        mark = self._marks.get(candidate.move, "")
        return verdicts.move_row(candidate, self._columns(width), mark, width)

    def _columns(self, width: int) -> list[str]:
        return self._figures if width >= _ROOMY else self._figures[-1:]
