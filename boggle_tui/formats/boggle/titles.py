"""What a round is called, and how it ended."""

from boggle_tui.engine.boggle.round import Round
from boggle_tui.formats.text import minutes


def rules_line(round: Round) -> str:
    """`4×4 · 3+ letters · 3:00`."""
    clock = minutes(round.rules.seconds) if round.rules.seconds else "no clock"
    return f"{round.board.rows}×{round.board.columns} · {round.rules.min_length}+ letters · {clock}"


def round_name(round: Round) -> str:
    occasion = round.occasion
    if occasion.replay:
        return "Replay"
    if occasion.match:
        return f"Match, round {occasion.match_round} of {occasion.match_length}"
    if occasion.daily:
        return f"Daily {occasion.daily}"
    return "Practice" if occasion.practice else "Boggle"


def headline(points: int, computer_points: int) -> str:
    if points == computer_points:
        return f"A draw, {points:,}–{points:,}"
    if points > computer_points:
        return f"You win {points:,}–{computer_points:,}"
    return f"Computer wins {computer_points:,}–{points:,}"
