"""Reports for people: sections with bold headings, as wide as the terminal."""

import sys
from collections.abc import Iterable
from shutil import get_terminal_size


def width(most: int = 120) -> int:
    return min(get_terminal_size().columns, most)


def print_heading(heading: str) -> None:
    # Importing rich for bold letters would take longer than all the rest of `boggle solve`.
    is_bold = sys.stdout.isatty() and sys.platform != "win32"
    print(f"\x1b[1m{heading}\x1b[0m" if is_bold else heading)


def print_sections(sections: Iterable[tuple[str, str]]) -> None:
    """Each is a heading and its lines. An empty line follows a section that has any."""
    for heading, lines in sections:
        print_heading(heading)
        sys.stdout.write(lines and f"{lines}\n")
