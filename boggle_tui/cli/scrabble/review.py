"""Go through a GCG record turn by turn: on the board, or as text when piped.

--check scores each play again and prints each difference. It exits with status 1 if a play's
score differs; a wrong running total is only reported."""

import argparse
import sys
from collections.abc import Iterator
from typing import TYPE_CHECKING

from boggle_tui.cli.options import add_dictionary, add_file, chosen_lexicon
from boggle_tui.cli.program import note
from boggle_tui.cli.scrabble.options import Choices, add_board, add_tiles
from boggle_tui.engine.scrabble.review import Step
from boggle_tui.formats.scrabble.review import Review
from boggle_tui.formats.text import plural, printable
from boggle_tui.storage import files
from boggle_tui.storage.scrabble.records import load_review

if TYPE_CHECKING:
    from boggle_tui.ui.app import GameApp

EXAMPLE = "scrabble review final.gcg --check"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_file(parser, "file", metavar="GAME.gcg", help="the record, or - for standard input")
    parser.add_argument("--check", action="store_true", help="only check the scores")
    add_board(parser)
    add_tiles(parser)
    add_dictionary(parser, None)


def run(args: argparse.Namespace) -> int:
    review = load_review(args.file, Choices(args).overrides)
    if args.check:
        return _check(review, files.label(args.file))
    if sys.stdout.isatty() and (review.steps or review.record.pragma("cgp")):
        return _show(review, args)
    _print_turns(review)
    return 0


def _show(review: Review, args: argparse.Namespace) -> int:
    from boggle_tui.cli.terminal import open_app
    from boggle_tui.play.scrabble.analysis import ReviewedGame
    from boggle_tui.play.session import Session

    session = Session()
    reviewed = ReviewedGame(session, review, chosen_lexicon(args) if args.dictionary else None)

    def opening(app: "GameApp") -> None:
        from boggle_tui.ui.scrabble.review import GameReview

        app.show(GameReview(reviewed))

    return open_app(session, opening)


def _check(review: Review, source: str) -> int:
    for step in review.steps:
        for difference in _differences(step):
            print(printable(f"{source}, line {step.event.line}: {difference}"))
    plays = sum(step.scored is not None for step in review.steps)
    wrong = sum(step.misscored for step in review.steps)
    note(f"{source}: {plays - wrong} of {plural(plays, 'play')} scored as recorded")
    return int(wrong > 0)


def _differences(step: Step) -> Iterator[str]:
    if step.scored and step.misscored:
        play = step.scored.play
        yield f"{play} scores {play.score}, not {step.event.score}"
    if step.due_total != step.event.total:
        yield f"the total comes to {step.due_total}, not {step.event.total}"


def _print_turns(review: Review) -> None:
    names = [printable(player.name) for player in review.record.players]
    width = max(map(len, names))
    for step in review.steps:
        event = step.event
        turn = f"{event.rack:7}  {_action(step):20} {event.score:+4} {event.total:4}"
        print(f"{names[event.player]:{width}}  {turn}")


def _action(step: Step) -> str:
    if step.scored:
        return str(step.scored.play)
    return f"{step.event.kind.value} {step.event.tiles}"
