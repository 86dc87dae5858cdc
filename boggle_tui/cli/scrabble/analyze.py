"""Rank the moves of each CGP position, or judge each turn of a GCG record.

Moves are ranked by equity: the score, plus the value of the tiles kept. With --seconds they are
simulated to a chance of winning, and an endgame is searched for its best line."""

import argparse
import json
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import NamedTuple

from boggle_tui.cli.options import add_dictionary, add_input, seconds, whole_number
from boggle_tui.cli.program import note
from boggle_tui.cli.progress import progress
from boggle_tui.cli.scrabble.options import Choices, add_board, add_tiles
from boggle_tui.engine.scrabble.analysis import Analysis, check_view
from boggle_tui.engine.scrabble.game_analysis import GameAnalysis
from boggle_tui.engine.scrabble.playout import Playout
from boggle_tui.engine.scrabble.position import View
from boggle_tui.engine.scrabble.solver import Solver
from boggle_tui.engine.scrabble.tiles import TileSet
from boggle_tui.formats.errors import located
from boggle_tui.formats.scrabble.analysis import analysis_fields, format_moves, format_summary
from boggle_tui.formats.scrabble.cgp import format_cgp
from boggle_tui.formats.scrabble.gcg import decode_gcg
from boggle_tui.formats.scrabble.review import Review
from boggle_tui.formats.scrabble.setup import Setup, setup_of
from boggle_tui.formats.text import printable
from boggle_tui.storage import files
from boggle_tui.storage.scrabble.equipment import load_leaves
from boggle_tui.storage.scrabble.positions import PositionReader, says_nothing
from boggle_tui.storage.scrabble.records import parse_review

EXAMPLE = "scrabble analyze final.gcg --seconds 1 --top 3"
MAX_TOP = 1000
MAX_SECONDS = 3600
MAX_MEGABYTES = 20
_GCG = re.compile(rb"(?:\A(?:\xef\xbb\xbf)?|[\r\n])[ \t]*(?:>|#player[12]\s)")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_input(parser, "CGP positions or a GCG record")
    parser.add_argument(
        "--seconds",
        type=seconds(MAX_SECONDS),
        default=0.0,
        metavar="S",
        help="how long to look ahead in each position, on all cores (default: 0, equity only)",
    )
    parser.add_argument(
        "--top",
        type=whole_number(1, MAX_TOP),
        default=5,
        metavar="N",
        help="how many moves to print for each position (default: 5)",
    )
    parser.add_argument("--format", choices=["text", "json"], default="text")
    add_dictionary(parser, None)
    add_board(parser)
    add_tiles(parser)


class _Entry(NamedTuple):
    """One position of the output."""

    heading: str
    fields: dict[str, object]
    analysis: Analysis | None
    playouts: Callable[[int], Playout]
    """A playout for each thread, by its number."""


def run(args: argparse.Namespace) -> None:
    choices = Choices(args)

    @cache
    def playouts(list_name: str, tiles: TileSet) -> Callable[[int], Playout]:
        trie = choices.trie(list_name)
        return cache(lambda thread: Playout(Solver(trie, tiles), load_leaves(tiles)))

    data = files.read_bytes(args.file, MAX_MEGABYTES)
    if _GCG.search(data):
        with located(files.label(args.file)):
            review = parse_review(data, choices.overrides)
        for_game = playouts(setup_of(review.record).lexicon, review.tiles)
        upcoming = review.upcoming if review.upcoming and review.upcoming.view.rack else None
        game = GameAnalysis(for_game(0), review.steps, args.top, upcoming)
        _print(_turns(review, game, for_game), len(game.turn_numbers), args)
        if args.format == "text" and game.chances(0):
            print(
                *format_summary(game, [player.name for player in review.record.players]), sep="\n"
            )
        return
    with located(files.label(args.file)):
        positions = list(_read_positions(decode_gcg(data), PositionReader(choices.overrides)))

    if not positions:
        note(f"{files.label(args.file)} has no positions and no moves")

    def entries() -> Iterator[_Entry]:
        for line, view, setup in positions:
            for_line = playouts(setup.lexicon, view.tiles)
            fields: dict[str, object] = {"position": line, "rack": view.rack}
            yield _Entry(line, fields, Analysis(for_line(0), view, args.top), for_line)

    _print(entries(), len(positions), args)


def _read_positions(text: str, reader: PositionReader) -> Iterator[tuple[str, View, Setup]]:
    for number, line in enumerate(re.split(r"\r\n?|\n", text), 1):
        if says_nothing(line):
            continue
        with located(line=number):
            position, tiles = reader.read(line)
            check_view(view := position.view(tiles))
        yield line.strip(), view, position.setup


def _turns(
    review: Review, game: GameAnalysis, playouts: Callable[[int], Playout]
) -> Iterator[_Entry]:
    for number, turn in game.turn_numbers.items():
        step, position = review.step(number), review.position(number)
        name = review.record.players[step.event.player].name
        heading = "Turn {}: {}, {} to {}, {}".format(
            turn, name, *position.scores, step.view.rack or "rack not known"
        )
        fields: dict[str, object] = {
            "turn": turn,
            "player": name,
            "position": format_cgp(position),
            "rack": step.view.rack,
        }
        if reason := game.unjudged.get(number):
            heading += f". Not judged: {reason}."
            fields["unjudged"] = reason
        yield _Entry(heading, fields, game.turns.get(number), playouts)


def _print(entries: Iterable[_Entry], total: int, args: argparse.Namespace) -> None:
    """Print each position as soon as its time is up. In JSON, each takes one line."""
    if args.format == "json":
        print("[")
    with progress("Analysing", total) as report:
        for done, entry in enumerate(entries):
            analysis = entry.analysis
            if analysis and args.seconds:
                # Imported here because a run by equity alone starts no threads.
                from boggle_tui.cli.scrabble.cores import refine_on_all_cores

                for part in refine_on_all_cores(analysis, entry.playouts, args.seconds):
                    report(done + part)
            if args.format == "json":
                results = analysis_fields(analysis, args.top) if analysis else {"moves": []}
                line = json.dumps(entry.fields | results, ensure_ascii=False)
                print(line + ("," if done + 1 < total else ""))
            else:
                lines = format_moves(analysis) if analysis else []
                print(printable(entry.heading), *lines, "", sep="\n")
            report(done + 1)
            if args.seconds:
                sys.stdout.flush()
    if args.format == "json":
        print("]")
