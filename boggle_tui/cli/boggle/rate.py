"""Read one board from each line, and print its number of words and its points."""

import argparse
import os
import sys
from collections.abc import Iterable
from itertools import count
from pathlib import Path

from boggle_tui.cli import options
from boggle_tui.cli.boggle.arguments import add_min_length
from boggle_tui.cli.parallel import in_order
from boggle_tui.cli.progress import progress
from boggle_tui.engine.boggle.rater import Rater
from boggle_tui.formats.boggle.boards import Run, parse_batch
from boggle_tui.formats.errors import FormatError, located
from boggle_tui.storage import files

EXAMPLE = "boggle generate --count 1000 --format line | boggle rate"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_input(parser, "one board on each line")
    options.add_dictionary(parser)
    add_min_length(parser, 3)
    parser.add_argument(
        "--jobs",
        type=options.whole_number(1, 256),
        default=os.cpu_count() or 1,
        metavar="N",
        help="how many cores to use (default: all)",
    )


def run(args: argparse.Namespace) -> None:
    if args.file == args.dictionary == files.STDIN:
        args.parser.error("the boards and the list cannot both be standard input")
    trie, language = options.chosen_list(args)
    rater = Rater(trie, args.min_length)

    def ratings(text: str, line: int) -> str:
        totals: list[int] = []
        with located(files.label(args.file), line):
            text = language.fold(text) if args.fold_accents else text
            for boards in parse_batch(text, line, language):
                totals += (
                    rater.rate_many(*boards) if isinstance(boards, Run) else rater.rate(boards)
                )
        return "%d %d\n" * (len(totals) // 2) % tuple(totals)

    def rate(batch: tuple[int, str]) -> tuple[Iterable[str], int]:
        """A batch that is refused is gone through again by lines, up to the one at fault."""
        line, text = batch
        try:
            return [ratings(text, line)], len(text)
        except FormatError:
            return map(ratings, text.split("\n"), count(line)), len(text)

    size = Path(args.file).stat().st_size if Path(args.file).is_file() else None
    with progress("Rating", size) as report:
        done = 0
        for lines, length in in_order(rate, files.read_batches(args.file), args.jobs):
            sys.stdout.writelines(lines)
            sys.stdout.flush()
            report(done := done + length)
