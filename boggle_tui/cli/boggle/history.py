"""List your finished rounds, oldest first."""

import argparse
import sys

from boggle_tui.engine.boggle.record import Result
from boggle_tui.formats.boggle.history import history_csv, history_json, history_table
from boggle_tui.storage.boggle.history import History
from boggle_tui.storage.store import Store, UnreadableStoreError

EXAMPLE = "boggle history --format csv > rounds.csv"

FORMATS = {"table": history_table, "csv": history_csv, "json": history_json}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--format", choices=FORMATS, default="table")


def run(args: argparse.Namespace) -> None:
    sys.stdout.write(FORMATS[args.format](stored_results()))


def stored_results() -> list[Result]:
    store = Store()
    results = History(store).results()
    store.close()
    if store.unreadable:
        raise UnreadableStoreError(store.problem)
    return results
