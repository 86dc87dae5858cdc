"""Play a puzzle at once. Whatever is not given here comes from your settings.

With --grid, you look for the words of --words, or of the dictionary, that are in that grid.
With --words alone, they are hidden in a new one. With no options, an unfinished puzzle is
offered first.
"""

import argparse

from boggle_tui.cli.options import add_file, whole_number
from boggle_tui.cli.player import add_player, chosen_session
from boggle_tui.cli.terminal import open_app, open_game
from boggle_tui.cli.wordsearch.layout import add_layout
from boggle_tui.engine.wordsearch.game import Mode
from boggle_tui.engine.wordsearch.generator import MAX_SIDE
from boggle_tui.play import games
from boggle_tui.play.wordsearch import dealer
from boggle_tui.play.wordsearch.puzzles import Options
from boggle_tui.play.wordsearch.times import GAME
from boggle_tui.storage import named_lists

EXAMPLE = """wordsearch play --theme space --size 12 --show number
  wordsearch play --grid wordsearch_grid.txt --words dictionary.txt"""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_file(parser, "--grid", metavar="FILE", help="a grid of your own, or - for standard input")
    add_file(parser, "--words", metavar="LIST", help="the words to find")
    text = "a grid and its words in one file"
    add_file(parser, "--puzzle", metavar="FILE", help=text)
    parser.add_argument(
        "--show",
        type=str.lower,
        choices=[mode.value for mode in Mode],
        help="see the words, only their number, or only the theme",
    )
    parser.add_argument(
        "--min-length",
        type=whole_number(1, MAX_SIDE),
        metavar="N",
        help="with --grid or --puzzle, the shortest word to find (default: to suit the list)",
    )
    add_layout(parser, defaults=False)
    add_player(parser)


def run(args: argparse.Namespace) -> int:
    if args.puzzle and (args.grid or args.words):
        args.parser.error("--puzzle takes the place of --grid and --words")
    given = "--puzzle" if args.puzzle else "--grid" if args.grid else ""
    if given and (args.theme or args.count or args.size or args.directions):
        args.parser.error(f"--theme, --count, --size and --directions do not go with {given}")
    if args.words and (args.theme or args.count):
        args.parser.error("--theme and --count pick the words, so they do not go with --words")
    if args.min_length and not given:
        args.parser.error("--min-length goes with --grid or --puzzle")
    if not args.grid and args.words in named_lists.installed():
        args.dictionary, args.words = args.words, None
    session = chosen_session(args)
    options = Options(
        theme=args.theme,
        size=args.size,
        directions=args.directions,
        mode=args.show and Mode(args.show),
        word_count=args.count,
        dictionary=args.dictionary,
        fold=args.fold_accents,
        seed=args.seed,
        grid=args.grid,
        words=args.words,
        puzzle=args.puzzle,
        min_length=args.min_length,
    )
    if options == Options() and games.unfinished(session, GAME):
        return open_app(session, lambda app: app.open("wordsearch.lobby.PuzzleLobby", True))
    return open_game(session, lambda: dealer.start(session, options))
