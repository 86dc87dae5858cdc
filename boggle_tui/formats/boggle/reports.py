"""What the solver, checker and scorer read and print."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice

from boggle_tui.engine.boggle.board import Board, Path
from boggle_tui.formats.errors import FormatError
from boggle_tui.formats.text import printable, quoted

END_OF_PATHS = "< >\n"
_LINES_AT_ONCE = 5000


def split_at_dot(text: str) -> tuple[str, str, int]:
    """The words before a lone `.`, the text after it, and the line that the dot is on."""
    if not (dot := re.search(r"\.(?<!\S\.)(?!\S)", text)):
        raise FormatError("no lone . ends the words; or name a list with --dictionary")
    words = text[: dot.start()]
    return words, text[dot.end() :], words.count("\n") + 1


class _Triples(dict[int, str]):
    def __init__(self, board: Board) -> None:
        self._board = board

    def __missing__(self, cell: int) -> str:
        self[cell] = "{} {} {}".format(self._board.tiles[cell], *self._board.place(cell))
        return self[cell]


def format_paths(board: Board, paths: Iterable[Path]) -> Iterator[str]:
    """`< R 2 1 O 2 2 L 3 2 E 3 3 >` for each path, some thousands of lines at a time."""
    paths = iter(paths)
    triples = _Triples(board)
    while batch := list(islice(paths, _LINES_AT_ONCE)):
        triple = triples.__getitem__
        yield "< " + " >\n< ".join([" ".join(map(triple, path)) for path in batch]) + " >\n"
        if len(triples) > 100_000:
            triples.clear()


def format_verdict(ok: bool, word: str) -> str:
    return f"{'OK' if ok else 'NO'} {printable(word)}"


def parse_verdicts(text: str, first_line: int = 1) -> Iterator[tuple[bool, str]]:
    """The lines of a checker's report, as whether the word counts, and the word."""
    for number, line in enumerate(text.split("\n"), first_line):
        match line.upper().split():
            case []:
                pass
            case ["OK" | "NO" as verdict, word]:
                yield verdict == "OK", word
            case _:
                raise FormatError(f"{quoted(line)} is not OK WORD or NO WORD", number)
