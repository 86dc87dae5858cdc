"""Play the computer or a friend. Whatever is not given here comes from your settings.

Without options, an unfinished game is offered first."""

import argparse

from boggle_tui.cli import options
from boggle_tui.cli.player import add_player, chosen_session
from boggle_tui.cli.terminal import open_app, open_game
from boggle_tui.engine.scrabble.club import MAX_MINUTES, ChallengeRule
from boggle_tui.engine.scrabble.levels import Level
from boggle_tui.play import games
from boggle_tui.play.scrabble.active import ActiveScrabble
from boggle_tui.play.scrabble.dealer import CLUB_CHOICES, Options, start
from boggle_tui.storage.scrabble.equipment import BOARDS, TILE_SETS

EXAMPLE = "scrabble play --opponent expert --board super --tiles super"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    levels = [level.value for level in Level]
    opponent = parser.add_mutually_exclusive_group()
    opponent.add_argument(
        "--opponent",
        choices=levels,
        type=str.lower,
        help="the computer's level, listed from the weakest",
    )
    opponent.add_argument(
        "--two-players",
        nargs="*",
        metavar="NAME",
        help="two people play at this keyboard (default names: those of the last such game)",
    )
    parser.add_argument(
        "--club-rules",
        nargs="?",
        const=ChallengeRule.DOUBLE.value,
        choices=CLUB_CHOICES,
        type=str.lower,
        help="play with a clock and this kind of challenge (double, if none is named)",
    )
    parser.add_argument(
        "--minutes",
        type=options.whole_number(1, MAX_MINUTES),
        metavar="N",
        help="each player's time under club rules",
    )
    for kind, names in (("board", BOARDS), ("tiles", TILE_SETS)):
        text = f"a file, or {', '.join(names)}"
        options.add_file(parser, f"--{kind}", metavar="FILE", help=text)
    options.add_dictionary(parser, None)
    options.add_seed(parser)
    add_player(parser)


def run(args: argparse.Namespace) -> int:
    session = chosen_session(args)
    lexicon = options.chosen_lexicon(args) if args.dictionary else None
    asked = Options(args.opponent, args.board, args.tiles, lexicon, args.fold_accents, args.seed)
    asked = asked._replace(people=args.two_players, club=args.club_rules, minutes=args.minutes)
    if asked == Options() and games.unfinished(session, ActiveScrabble.GAME):
        return open_app(session, lambda app: app.open("scrabble.lobby.ScrabbleLobby", True))
    return open_game(session, lambda: start(session, asked))
