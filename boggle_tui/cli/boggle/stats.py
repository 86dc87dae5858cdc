"""Show your record. Replays, practice and rounds with hints are left out."""

import argparse

from boggle_tui.cli import output
from boggle_tui.cli.player import add_player, read_from_store
from boggle_tui.engine.boggle.record import Record
from boggle_tui.engine.boggle.rules import MODES
from boggle_tui.formats.boggle.stats import NO_ROUNDS, stats_csv, stats_json
from boggle_tui.formats.statistics import sheet_text
from boggle_tui.play import statistics
from boggle_tui.play.boggle import history
from boggle_tui.play.boggle import statistics as boggle
from boggle_tui.play.session import Session

EXAMPLE = "boggle stats --format json"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--format", choices=["table", "csv", "json"], default="table")
    parser.add_argument("--mode", choices=MODES, type=str.lower, help="only this mode of Boggle")
    add_player(parser)


def run(args: argparse.Namespace) -> None:
    print(read_from_store(args, lambda session: _report(session, args.format, args.mode)))


def _report(session: Session, format: str, mode: str | None) -> str:
    if format == "table":
        width = output.width(80)
        sheets = boggle.mode_sheets(session, mode) if mode else statistics.sheets(session)
        return "\n\n\n".join(sheet_text(sheet, width) for sheet in sheets) or NO_ROUNDS
    results = [result for result in history.results(session) if mode in (None, result.mode)]
    record = Record(results, session.clock.today())
    return stats_json(record) if format == "json" else stats_csv(record)
