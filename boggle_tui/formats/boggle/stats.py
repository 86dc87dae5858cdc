"""A player's record in words, the same on the screen as from the command."""

import json
from datetime import date

from boggle_tui.engine.boggle.record import Record
from boggle_tui.formats.text import plural

NO_ROUNDS = "No rounds on record yet."
_BARS = " ▁▂▃▄▅▆▇█"


def summary(record: Record) -> str:
    left_out = f" (and {record.uncounted:,} off the record)" if record.uncounted else ""
    rounds = plural(len(record.rounds), "round") + left_out
    wins = f"wins in a row {record.win_streak:,}, best {record.best_win_streak:,}"
    return f"{rounds} · {wins} · days in a row {record.day_streak:,}"


def panels(record: Record) -> dict[str, list[str]]:
    """Short lists under their headings."""
    line = "{:<9}{:>5}{:>5}{:>5}".format
    against = [line(level.title(), *tally) for level, tally in record.against.items()]
    return {
        "Against the computer": [line("", "won", "drew", "lost"), *against],
        "Best scores": [
            f"{best.points:>4}  {best.size.replace('x', '×')}  {date.fromtimestamp(best.finished)}"
            for best in record.best_rounds
        ],
        "Best words": record.best_words,
    }


def chart(record: Record, width: int, height: int) -> list[tuple[str, str]]:
    """The share of common words found over time, as lines of an axis label and bars."""
    room = max(width - 6, 1)
    shares = record.common_shares(room)
    top = min(1, (max(shares, default=0) * 10 // 1 + 1) / 10)
    wide = min(room // len(shares), 4) if shares else 0
    if wide == 1:
        shares = [shares[column * len(shares) // room] for column in range(room)]
    lines = []
    for row in reversed(range(height)):
        eighths = (round(8 * (share / top * height - row)) for share in shares)
        bars = (_BARS[min(max(level, 0), 8)] for level in eighths)
        label = {height - 1: f"{top:.0%}", 0: "0%"}.get(row, "")
        lines.append(
            (f"{label:>4} │", "".join(bar * max(wide - 1, 1) + " " * (wide > 1) for bar in bars))
        )
    return lines


def stats_text(record: Record, width: int) -> str:
    if not record.rounds:
        return NO_ROUNDS
    bars = ["".join(line).rstrip() for line in chart(record, width, 5)]
    sections = panels(record) | {"Common words found, oldest round first": bars}
    return "\n\n".join(
        [summary(record), *("\n".join([heading, *lines]) for heading, lines in sections.items())]
    )


def stats_json(record: Record) -> str:
    outcomes = ("won", "drew", "lost")
    stats = {
        "rounds": len(record.rounds),
        "off_the_record": record.uncounted,
        "win_streak": record.win_streak,
        "best_win_streak": record.best_win_streak,
        "day_streak": record.day_streak,
        "against": {
            level: dict(zip(outcomes, tally, strict=True))
            for level, tally in record.against.items()
        },
        "best_rounds": [
            {"id": r.id, "points": r.points, "size": r.size} for r in record.best_rounds
        ],
        "best_words": record.best_words,
        "common_share": [round(share, 4) for share in record.common_shares(100)],
    }
    return json.dumps(stats, ensure_ascii=False, indent=1)


def stats_csv(record: Record) -> str:
    """The record against each level."""
    rows = (",".join(map(str, [level, *tally])) for level, tally in record.against.items())
    return "\n".join(["opponent,won,drew,lost", *rows])
