"""A result to show a friend."""

import shlex
from pathlib import PurePath

from boggle_tui.engine.boggle.review import Review
from boggle_tui.engine.errors import LimitError
from boggle_tui.formats.boggle.share import share_code
from boggle_tui.formats.boggle.titles import round_name, rules_line
from boggle_tui.formats.text import plural, printable


def shared_result(review: Review) -> str:
    """How the round went, without a word of it."""
    round = review.round
    score, computer = round.player_score(), round.computer_score()
    notes = [f"{round.opponent.level} computer {computer.points:,}"]
    notes += [plural(len(round.hints), "hint")] if round.hints else []
    lines = [
        f"{round_name(round)} · {rules_line(round)}",
        f"{plural(score.points, 'point')}, {plural(score.words, 'word')} ({', '.join(notes)})",
    ]
    for length, found, total in review.by_length(6):
        filled = -(-10 * found // total)
        lines.append(f"{length:<2} {'■' * filled}{'□' * (10 - filled)} {found}/{total}")
    # A list's file is named as `boggle words add` would name it, without its folder.
    name = PurePath(round.lexicon.name).name.partition(".")[0]
    words = "" if name == "english" else f" --dictionary {shlex.quote(printable(name))}"
    try:
        lines.append(f"boggle play --board {share_code(round.board, round.rules)}{words}")
    except LimitError:
        lines.append("(The board is too large for a share code.)")
    return "\n".join(lines)
