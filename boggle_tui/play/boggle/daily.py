"""The daily board: the same board, words, rules and computer for everyone on a date."""

from datetime import date, timedelta
from random import Random

from boggle_tui.engine.boggle.board import Board
from boggle_tui.engine.boggle.opponent import opponent
from boggle_tui.engine.boggle.record import Result, days_running
from boggle_tui.engine.boggle.round import Round
from boggle_tui.engine.boggle.rules import Rules
from boggle_tui.engine.errors import GameError
from boggle_tui.engine.lexicon import Lexicon
from boggle_tui.play.session import Session
from boggle_tui.storage import lexicons, named_lists, saves
from boggle_tui.storage.boggle.dailies import daily_board, daily_date
from boggle_tui.storage.boggle.history import History

RULES = Rules()
LEVEL = "casual"


def lexicon() -> Lexicon:
    return lexicons.current_lexicon(named_lists.BUNDLED, changes=False)


def round_for(session: Session, day: date) -> Round:
    if day > _latest_date(session):
        raise GameError(f"the board for {day} is not out yet")
    return Round(daily_board(day), RULES, lexicon(), opponent(LEVEL), Random(day.toordinal()))


def date_of(session: Session, board: Board, rules: Rules) -> date | None:
    """The date whose daily board this is, if it comes with the daily's rules."""
    return daily_date(board, _latest_date(session)) if rules == RULES else None


def results(session: Session) -> dict[date, Result]:
    """The first finished try at each date's board, whenever it was played."""
    return {date.fromisoformat(r.daily): r for r in reversed(History(session.store).dailies())}


def begun(session: Session) -> set[str]:
    """The dates, as text, whose boards were left unfinished."""
    return {save.series for save in saves.unfinished(session.store)}


def streak(session: Session, played: dict[date, Result]) -> int:
    return days_running(set(played), session.clock.today())


def _latest_date(session: Session) -> date:
    """Further east it is tomorrow already, and a friend there may send that board."""
    return session.clock.today() + timedelta(1)
