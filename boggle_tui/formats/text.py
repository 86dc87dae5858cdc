"""Wording that every format, command and screen shares."""

from collections.abc import Sequence


def printable(text: str) -> str:
    """`text` on one line, with escape codes and other invisible characters written out."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def quoted(text: str, limit: int = 30) -> str:
    """The user's own text, short and safe enough to go in a message."""
    return f"'{printable(text[:limit])}{'…' if len(text) > limit else ''}'"


def capitalised(text: str) -> str:
    """Unlike `str.capitalize`, this leaves the other letters as they are."""
    return text[:1].upper() + text[1:]


def listed(names: Sequence[str]) -> str:
    """`Ann, Bob and Cy`."""
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def minutes(seconds: float) -> str:
    """`2:05`."""
    return "{}:{:02}".format(*divmod(int(seconds), 60))


def score_pair(first: int, second: int) -> str:
    """`9–4`. A dash would be misread beside a minus sign."""
    return f"{first:,}{'–' if min(first, second) >= 0 else ' to '}{second:,}"


def verdict_line(points: int, their_points: int, opponent: str = "Computer") -> str:
    """`You win 9–4`, `Computer wins 9–4` or `A draw, 4–4`."""
    if points == their_points:
        return f"A draw, {score_pair(points, points)}"
    if points > their_points:
        return f"You win {score_pair(points, their_points)}"
    return f"{opponent} wins {score_pair(their_points, points)}"
