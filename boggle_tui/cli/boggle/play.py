"""Start a round at once. Whatever is not given here comes from your settings."""

import argparse
from datetime import date

from boggle_tui.cli import options
from boggle_tui.cli.boggle.arguments import BOARD_HELP, add_min_length
from boggle_tui.cli.player import add_player, chosen_session
from boggle_tui.cli.terminal import open_game
from boggle_tui.engine.boggle.opponent import OPPONENTS
from boggle_tui.engine.boggle.rules import DEFAULT_MODE, MODES
from boggle_tui.formats.boggle.packing import MAX_SECONDS
from boggle_tui.play.boggle import dealer
from boggle_tui.play.boggle.active import ActiveRound
from boggle_tui.play.boggle.options import BOXED_RULES, MAX_SIDE, Options, Setup
from boggle_tui.play.session import Session
from boggle_tui.storage.named_lists import installed

EXAMPLE = """boggle play --size 5 --time 120 --opponent keen
  boggle play --mode hunt"""

_NOT_FOR_THE_DAILY = ["time", "min_length", "dictionary", "rules"]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    board = parser.add_mutually_exclusive_group()
    # Several words, because a long code that was wrapped over lines may be pasted with spaces.
    options.add_file(board, "--board", nargs="+", help=BOARD_HELP)
    board.add_argument(
        "--size",
        type=options.grid_size(MAX_SIDE),
        metavar="4|5|6|RxC",
        help="roll a board of this size",
    )
    board.add_argument("--daily", action="store_true", help="play today's daily board")
    parser.add_argument("--match", action="store_true", help="start a match, or go on with one")
    parser.add_argument(
        "--mode",
        choices=MODES,
        type=str.lower,
        help="; ".join(f"{mode.name}: {mode.summary}" for mode in MODES.values()),
    )
    parser.add_argument(
        "--time",
        type=_seconds,
        metavar="SECONDS",
        help="the length of the round; 0 or off means no clock",
    )
    parser.add_argument(
        "--opponent",
        choices=OPPONENTS,
        type=str.lower,
        help="the computer's level; rival adapts to your results",
    )
    parser.add_argument(
        "--rules", choices=BOXED_RULES, type=str.lower, help="use the rules of this boxed game"
    )
    options.add_dictionary(parser, None)
    add_min_length(parser)
    options.add_seed(parser)
    add_player(parser)


def _seconds(text: str) -> int:
    return 0 if text.lower() == "off" else options.whole_number(0, MAX_SECONDS)(text)


def run(args: argparse.Namespace) -> int:
    changed = any(vars(args)[name] is not None for name in _NOT_FOR_THE_DAILY)
    if args.daily and (changed or args.mode not in (None, DEFAULT_MODE.name)):
        args.parser.error("the daily board has the same time, words and rules for everyone")
    if args.match and (args.daily or args.board):
        args.parser.error("a match rolls its own boards")
    session = chosen_session(args)
    return open_game(session, lambda: _deal(session, args))


def _deal(session: Session, args: argparse.Namespace) -> ActiveRound:
    # A list that goes by its name is loaded for each round, with the words allowed since.
    named = not args.dictionary or (args.dictionary in installed() and not args.fold_accents)
    asked = Options(
        size=args.size,
        seconds=args.time,
        level=args.opponent,
        min_length=args.min_length,
        mode=args.mode,
        rules=BOXED_RULES.get(args.rules),
        words=args.dictionary if named else options.chosen_lexicon(args),
        seed=args.seed,
        daily=date.today() if args.daily else None,
        match=args.match,
    )
    if args.board:
        from boggle_tui.storage.boggle.boards import load_board

        language = Setup(session.settings, asked).lexicon.language
        board = load_board(" ".join(args.board), fold=args.fold_accents, language=language)
        asked = asked._replace(board=board)
    return dealer.start(session, asked)
