"""Print rolled boards, or search for the one that scores the most."""

import argparse
import sys
import time
from collections.abc import Callable
from random import Random

from boggle_tui.cli import options
from boggle_tui.cli.boggle.arguments import add_min_length
from boggle_tui.cli.options import grid_size
from boggle_tui.cli.program import note
from boggle_tui.cli.progress import progress
from boggle_tui.engine.boggle.annealer import Annealer
from boggle_tui.engine.boggle.generator import CannotGenerateError, Fixed, Generator
from boggle_tui.engine.boggle.rater import Rater
from boggle_tui.engine.boggle.rules import Rules
from boggle_tui.formats.boggle.boards import board_line, format_board
from boggle_tui.formats.boggle.share import share_code
from boggle_tui.formats.text import plural, quoted

EXAMPLE = "boggle generate --size 5 --containing birthday --min-words 300"

MAX_SIDE = 2500
MAX_SECONDS = 10_000_000
PATIENCE_SECONDS = 10


def add_arguments(parser: argparse.ArgumentParser) -> None:
    number = options.whole_number(0, 10**9)
    parser.add_argument(
        "--size",
        type=grid_size(MAX_SIDE),
        default=(4, 4),
        metavar="4|5|6|RxC",
        help="the size of the boards (default: 4)",
    )
    parser.add_argument(
        "--count", type=number, default=1, metavar="N", help="how many boards to print"
    )
    options.add_seed(parser)
    parser.add_argument(
        "--min-words", type=number, default=0, metavar="N", help="the fewest words on a board"
    )
    parser.add_argument(
        "--max-words",
        type=number,
        default=sys.maxsize,
        metavar="N",
        help="the most words on a board",
    )
    parser.add_argument(
        "--containing",
        action="append",
        default=[],
        metavar="WORD",
        help="hide this word; may be repeated",
    )
    aim = parser.add_mutually_exclusive_group()
    aim.add_argument(
        "--best",
        type=options.seconds(MAX_SECONDS),
        metavar="SECONDS",
        help="search this long for the top score",
    )
    aim.add_argument("--playable", action="store_true", help="only boards that the game would deal")
    parser.add_argument(
        "--format",
        choices=["file", "line", "code"],
        default="file",
        help="print board files, lines for boggle rate, or share codes",
    )
    options.add_dictionary(parser)
    add_min_length(parser)


def run(args: argparse.Namespace) -> None:
    if args.best == 0:
        args.parser.error("--best needs more than 0 seconds")
    limited = args.min_words > 0 or args.max_words < sys.maxsize
    if args.min_words > args.max_words:
        args.parser.error("--min-words is more than --max-words")
    if limited and (args.best or args.playable):
        args.parser.error("--best and --playable cannot be given a number of words")
    lexicon = options.chosen_lexicon(args)
    rows, columns = args.size
    generator = Generator(lexicon, rows, columns, Random(args.seed))
    # A board that is meant for play follows the game's rules; any other, those of `solve`.
    rules = Rules.for_size(rows, columns) if args.playable or args.format == "code" else Rules()
    rules = rules._replace(min_length=args.min_length or rules.min_length)
    rater = Rater(lexicon.trie, rules.min_length, rules.scoring)
    annealer = Annealer(generator, rater)
    language = lexicon.language
    words = list(map(language.fold if args.fold_accents else language.spell, args.containing))
    for word in words:
        if not word.isalpha():
            raise CannotGenerateError(f"no tiles can spell {quoted(word)}")
        if word not in lexicon:
            note(f"{word} is not in the word list, so it will be on the board but score nothing")

    with progress("Generating", args.count) as report:
        for index in range(args.count):
            fixed = _lay(generator, words)
            if args.best:
                board = annealer.best(fixed, _for(args.best, index, report))
                rating = rater.rate(board)
                note(f"{plural(rating.words, 'word')}, {plural(rating.points, 'point')}")
            elif limited:
                patience = _for(PATIENCE_SECONDS, index, report)
                board = annealer.within(args.min_words, args.max_words, fixed, patience)
            elif args.playable:
                board = generator.roll_playable(rules.min_length, fixed)
            else:
                board = generator.roll(fixed)
            if args.format == "file":
                sys.stdout.write("\n" * (index > 0) + format_board(board))
            else:
                print(
                    board_line(board)
                    if args.format == "line"
                    else share_code(board, rules, lexicon.language.code)
                )
            report(index + 1)


def _lay(generator: Generator, words: list[str]) -> Fixed:
    """An early word may be in a later one's way, so a layout gets several tries."""
    for _ in range(10):
        fixed, hidden = generator.hide(words)
        if hidden == words:
            return fixed
    left_out = next(word for word in words if word not in hidden)
    why = "Q comes only with U" if "Q" in left_out.replace("QU", "") else "try a larger size"
    raise CannotGenerateError(f"cannot fit {quoted(left_out)} on the board; {why}")


def _for(seconds: float, boards_done: int, report: Callable[[float], None]) -> Callable[[], bool]:
    """A function that is true for `seconds`, and moves the progress bar meanwhile."""
    start = time.monotonic()

    def keep_going() -> bool:
        share = (time.monotonic() - start) / seconds
        report(boards_done + min(share, 1))
        return share < 1

    return keep_going
