"""A round's clock, as the title bar shows it."""

from math import ceil, inf

from textual.content import Content

from boggle_tui.engine.boggle.round import Round
from boggle_tui.formats.text import minutes
from boggle_tui.ui.boggle import wording
from boggle_tui.ui.widgets.meter import meter

HURRY_SECONDS = 15


def is_hurried(round: Round, elapsed: float) -> bool:
    return round.deadline - elapsed <= min(HURRY_SECONDS, round.rules.seconds // 3)


def status(round: Round, elapsed: float, screen_width: int) -> Content:
    """Any strikes, and then the time that is left or, with no limit, the time taken."""
    strikes = wording.strikes(round)
    if round.deadline == inf:
        return strikes + Content.styled(minutes(elapsed), "bold")
    left = max(ceil(round.deadline - elapsed), 0)
    style = "$error" if is_hurried(round, elapsed) else "$primary"
    bar = meter(left / round.rules.seconds, screen_width // (4 if strikes else 3), style)
    return Content.assemble(strikes, (f"{minutes(left)} ", f"bold {style}"), bar)
