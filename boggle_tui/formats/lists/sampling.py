"""A word list's lines, and the sample of them that decides how all are read."""

import re

_SAMPLE_LINES = 200
SAMPLE_CHARACTERS = 4000

_COMMENT = re.compile(r'^[ \t"]*#.*', re.MULTILINE)
_CONTENT = re.compile(r'[^\s,;"|=-]')


def sample_lines(text: str) -> list[str]:
    """The first lines, and some from all through the text, without comments or empty lines."""
    head = 5 * SAMPLE_CHARACTERS
    lines = text[:head].split("\n")
    if len(text) > head:
        lines = lines[:-1][:_SAMPLE_LINES] or lines
        for start in range(head, len(text), len(text) // 8):
            lines += text[start : start + SAMPLE_CHARACTERS].split("\n")[1:-1][:_SAMPLE_LINES]
    return [line for line in lines if _CONTENT.search(line) and not _COMMENT.match(line)]


def all_lines(text: str) -> list[str]:
    return (_COMMENT.sub("", text) if "#" in text else text).split("\n")
