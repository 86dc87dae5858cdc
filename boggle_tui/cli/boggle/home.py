"""Open the home screen."""

import argparse

from boggle_tui.cli.terminal import open_app

EXAMPLE = "boggle"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """There are none."""


def run(args: argparse.Namespace) -> int:
    return open_app()
