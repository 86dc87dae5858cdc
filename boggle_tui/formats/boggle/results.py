"""Finished rounds in words: the headline, a result to share, and the history as data."""

import csv
import io
import json
import shlex
from datetime import datetime
from pathlib import PurePath

from boggle_tui.engine.boggle.record import Result
from boggle_tui.engine.boggle.review import Review
from boggle_tui.engine.boggle.round import Round
from boggle_tui.engine.errors import LimitError
from boggle_tui.formats.boggle.share import share_code
from boggle_tui.formats.text import minutes, plural, printable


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


_HISTORY_LINE = "{:<17} {:<9} {:<5} {:<8} {:<13} {:<7} {}"
HISTORY_HEADING = _HISTORY_LINE.format(
    "When", "Kind", "Size", "Against", "Result", "Common", "Best word"
)


def history_line(result: Result) -> str:
    """One round, to go under `HISTORY_HEADING`. A star marks one that is off the record."""
    when = datetime.fromtimestamp(result.finished).isoformat(" ", "minutes")
    kind = result.kind + ("" if result.counted else "*")
    score = f"{result.outcome:<4} {result.points}–{result.computer_points}"
    common = f"{result.common_found}/{result.common_total}"
    return _HISTORY_LINE.format(
        when, kind, result.size.replace("x", "×"), result.opponent, score, common, result.best_word
    )


def history_table(results: list[Result]) -> str:
    lines = [HISTORY_HEADING, *map(history_line, results)] if results else ["No rounds yet."]
    return "".join(f"{line.rstrip()}\n" for line in lines)


_EXPORTED = [*(f for f in Result._fields if f not in ("strength", "match_length")), "outcome"]


def _fields(result: Result) -> dict[str, object]:
    finished = datetime.fromtimestamp(result.finished).astimezone().isoformat(timespec="seconds")
    fields = {name: getattr(result, name) for name in _EXPORTED}
    return fields | {"finished": finished, "counted": bool(result.counted)}


def history_json(results: list[Result]) -> str:
    return json.dumps(list(map(_fields, results)), ensure_ascii=False, indent=1) + "\n"


def history_csv(results: list[Result]) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(_EXPORTED)
    writer.writerows(map(_as_text, _fields(result).values()) for result in results)
    return text.getvalue()


def _as_text(value: object) -> object:
    """A spreadsheet would run a cell that begins like a formula."""
    if not isinstance(value, str):
        return value
    return ("'" if value.startswith(("=", "+", "-", "@")) else "") + printable(value)
