"""Wording that every format, command and screen shares."""


def printable(text: str) -> str:
    """`text` on one line, with escape codes and other invisible characters written out."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def quoted(text: str, limit: int = 30) -> str:
    """The user's own text, short and safe enough to go in a message."""
    return f"'{printable(text[:limit])}{'…' if len(text) > limit else ''}'"


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def minutes(seconds: float) -> str:
    """`2:05`."""
    return "{}:{:02}".format(*divmod(int(seconds), 60))
