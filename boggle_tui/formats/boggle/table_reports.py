"""A table's marked lists, for people and for programs."""

import json
import textwrap
from collections.abc import Iterator, Mapping

from boggle_tui.engine.boggle.table import Marked, Ruling, Sheet, TableRound, leaders
from boggle_tui.formats.text import listed, plural, printable

MISSED_SHOWN = 30


def sheets_json(sheets: list[Sheet]) -> str:
    report = [
        {
            "player": sheet.player,
            "points": sheet.points,
            "words": {r.name.lower(): [marked.word for marked in sheet.ruled(r)] for r in Ruling},
        }
        for sheet in sheets
    ]
    return json.dumps(report, ensure_ascii=False)


def sheets_text(round: TableRound, width: int) -> Iterator[tuple[str, str]]:
    """Headings, each with its text: the players from first to last, the rest, and the winner."""
    sheets = round.sheets()
    for sheet in sorted(sheets, key=lambda sheet: -sheet.points):
        groups = {ruling.value: list(map(_entry, sheet.ruled(ruling))) for ruling in Ruling}
        text = "".join(_paragraph(f"{name}: ", words, width) for name, words in groups.items())
        yield f"{printable(sheet.player)} · {plural(sheet.points, 'point')}", text
    if missed := round.missed():
        more = [f"and {len(missed) - MISSED_SHOWN:,} more"] if missed[MISSED_SHOWN:] else []
        text = _paragraph("", missed[:MISSED_SHOWN] + more, width)
        yield f"Nobody found {plural(len(missed), 'word')}", text
    yield printable(outcome({sheet.player: sheet.points for sheet in sheets})), ""


def outcome(points: Mapping[str, int], verb: str = "wins") -> str:
    """`Ann wins with 12 points`, or `Ann and Bob tie with 12 points`."""
    best = leaders(points)
    return f"{listed(best)} {'tie' if best[1:] else verb} with {plural(points[best[0]], 'point')}"


def _entry(marked: Marked) -> str:
    if marked.others:
        return f"{marked.word} (with {listed(marked.others)})"
    return f"{marked.word} {marked.points}" if marked.points else marked.word


def _paragraph(label: str, entries: list[str], width: int) -> str:
    """Lines break between entries, and not inside one."""
    text = ", ".join(printable(entry).replace(" ", "\0") for entry in entries)
    lines = textwrap.wrap(
        text,
        width,
        initial_indent=f"  {label}",
        subsequent_indent="    " if label else "  ",
        break_long_words=False,
        break_on_hyphens=False,
    )
    return "".join(f"{line}\n" for line in lines).replace("\0", " ")
