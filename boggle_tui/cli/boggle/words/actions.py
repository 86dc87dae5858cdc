"""How a module adds its actions to `boggle words`."""

import argparse
from collections.abc import Callable

from boggle_tui.cli.program import Parser

Run = Callable[[argparse.Namespace], int | None]


class Actions:
    def __init__(self, parser: argparse.ArgumentParser) -> None:
        self._parser = parser
        self._actions = parser.add_subparsers(
            prog=parser.prog, metavar="ACTION", parser_class=Parser
        )

    def add(
        self, run: Run, name: str, summary: str, example: str = "", *, default: bool = False
    ) -> Parser:
        """Add an action, and return the parser for its arguments."""
        example = f"boggle words {name} {example}"
        added = self._actions.add_parser(name, help=summary, description=summary, example=example)
        added.set_defaults(action=run)
        if default:
            self._parser.set_defaults(action=run)
        return added
