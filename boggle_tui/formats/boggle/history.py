"""Finished rounds as a table, CSV or JSON."""

import csv
import io
import json
from datetime import datetime

from boggle_tui.engine.boggle.record import Result
from boggle_tui.formats.text import printable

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
