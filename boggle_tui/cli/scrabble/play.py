"""Play the computer. Whatever is not given here comes from your settings.

Without options, an unfinished game is offered first."""

import argparse
from typing import TYPE_CHECKING

from boggle_tui.cli import options
from boggle_tui.cli.terminal import open_app
from boggle_tui.engine.scrabble.levels import Level
from boggle_tui.storage.saves import unfinished
from boggle_tui.storage.scrabble.dealer import Wishes, deal
from boggle_tui.storage.scrabble.equipment import BOARDS, TILE_SETS
from boggle_tui.storage.scrabble.sitting import GAME
from boggle_tui.storage.store import Store

if TYPE_CHECKING:
    from boggle_tui.ui.app import GameApp

EXAMPLE = "scrabble play --opponent expert --board super --tiles super"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    levels = [level.value for level in Level]
    parser.add_argument("--opponent", choices=levels, type=str.lower, help="weakest first")
    for kind, names in (("board", BOARDS), ("tiles", TILE_SETS)):
        text = f"a file, or {', '.join(names)}"
        options.completes_files(parser.add_argument(f"--{kind}", metavar="FILE", help=text))
    options.add_dictionary(parser, None)
    options.add_seed(parser)


def run(args: argparse.Namespace) -> int:
    store = Store()
    lexicon = options.chosen_lexicon(args) if args.dictionary else None
    wishes = Wishes(args.opponent, args.board, args.tiles, lexicon, args.fold_accents, args.seed)
    sitting = None if wishes == Wishes() and unfinished(store, GAME) else deal(store, wishes)

    def opening(app: "GameApp") -> None:
        from boggle_tui.ui.scrabble import start
        from boggle_tui.ui.scrabble.game import GameScreen

        if sitting:
            app.show(GameScreen(sitting))
        else:
            start(app, offer_resume=True)

    return open_app(opening, store)
