"""A board's words, for people and for programs."""

from collections.abc import Iterator
from itertools import groupby

from boggle_tui.engine.boggle.board import Board
from boggle_tui.engine.boggle.rules import Rules
from boggle_tui.engine.boggle.solver import Solution
from boggle_tui.formats.text import plural


def solution_table(
    board: Board, rules: Rules, solution: Solution, width: int
) -> Iterator[tuple[str, str]]:
    """Headings, each with its text: the board if it fits, the words by length, the totals."""
    pitch = max(map(len, set(board.tiles))) + 1
    if board.columns * pitch < width and board.rows <= 50:
        rows = ("".join(tile.title().ljust(pitch) for tile in row).rstrip() for row in board)
        yield f"{board.rows}×{board.columns} board", "".join(f"  {row}\n" for row in rows)
    for length, alike in groupby(sorted(solution, key=len, reverse=True), len):
        words = list(alike)
        each = plural(rules.scoring.for_length(length), "point")
        across = max(width // (length + 2), 1)
        lines = ("  ".join(words[at : at + across]) for at in range(0, len(words), across))
        heading = f"{plural(length, 'letter')} · {each} each · {plural(len(words), 'word')}"
        yield heading, "".join(f"  {line}\n" for line in lines)
    yield f"{plural(len(solution), 'word')}, {plural(rules.scoring.total(solution), 'point')}", ""


def solution_json(board: Board, rules: Rules, solution: Solution) -> str:
    # Imported here because the table, which is the default, has no need of it.
    import json

    words = [
        {"word": word, "points": rules.scoring.points(word), "path": list(map(board.place, path))}
        for word, path in solution.items()
    ]
    report = {
        "board": list(board),
        "min_length": rules.min_length,
        "word_count": len(words),
        "points": rules.scoring.total(solution),
        "words": words,
    }
    return json.dumps(report, ensure_ascii=False)
