"""Show your record. Replays, practice and rounds with hints are left out."""

import argparse
import shutil
from datetime import date

from boggle_tui.cli.boggle.history import stored_results
from boggle_tui.engine.boggle.record import Record
from boggle_tui.formats.boggle.stats import stats_csv, stats_json, stats_text

EXAMPLE = "boggle stats --format json"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--format", choices=["table", "csv", "json"], default="table")


def run(args: argparse.Namespace) -> None:
    record = Record(stored_results(), date.today())
    if args.format == "table":
        print(stats_text(record, min(shutil.get_terminal_size().columns, 80)))
    else:
        print(stats_json(record) if args.format == "json" else stats_csv(record))
