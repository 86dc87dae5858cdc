"""Score written lists by the box's rule: a word that two people have is struck out."""

import argparse
from pathlib import Path

from boggle_tui.cli import options, output
from boggle_tui.cli.boggle.arguments import add_board, add_min_length, chosen_board
from boggle_tui.cli.program import note
from boggle_tui.engine.boggle.table import TableRound
from boggle_tui.engine.errors import GameError
from boggle_tui.formats.boggle import written
from boggle_tui.formats.boggle.table_reports import sheets_json, sheets_text
from boggle_tui.formats.text import quoted
from boggle_tui.storage import files

EXAMPLE = "boggle table eohm/ahfo/zrov/yple ann.txt bob.txt"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_board(parser)
    text = "one player's words; the file's name is the player's name"
    options.add_file(parser, "files", metavar="FILE", nargs="+", help=text)
    options.add_dictionary(parser)
    add_min_length(parser)
    parser.add_argument(
        "--allow",
        action="append",
        default=[],
        metavar="WORD",
        help="accept a word that the list lacks; may be repeated",
    )
    parser.add_argument("--format", choices=["table", "json"], default="table")


def run(args: argparse.Namespace) -> None:
    if [args.board, args.dictionary, *args.files].count(files.STDIN) > 1:
        args.parser.error("only one argument can be standard input")
    sources = _players(args.files)
    lexicon = options.chosen_lexicon(args)
    round = TableRound(*chosen_board(args, lexicon.language), lexicon, sources)
    for word in written.split_words(" ".join(args.allow)):
        round.allow(word)
    for player, source in sources.items():
        round.write(player, _read(source, player, round))
    if args.format == "json":
        print(sheets_json(round.sheets()))
    else:
        output.print_sections(sheets_text(round, output.width()))


def _players(sources: list[str]) -> dict[str, str]:
    """Each player's name, with their file."""
    players: dict[str, str] = {}
    for source in sources:
        player = Path(files.label(source)).stem
        if player in players:
            raise GameError(
                f"{players[player]} and {source} would both be the player {quoted(player)}; "
                "give each player one file, with a name of its own"
            )
        players[player] = source
    return players


def _read(source: str, player: str, round: TableRound) -> list[str]:
    text = files.read_text(source, written.MAX_MEGABYTES)
    words, heading = written.parse_written(text, player, round.is_good)
    for line in heading:
        note(f"{files.label(source)}: skipped the heading {quoted(line, 60)}")
    if not words:
        note(f"{files.label(source)}: there are no words in it")
    return words
