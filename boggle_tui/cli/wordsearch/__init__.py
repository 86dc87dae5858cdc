"""The `wordsearch` program."""

from boggle_tui.cli.program import run_commands

COMMANDS = {
    "solve": "find a list's words in a grid",
    "compare": "solve with four pairings of data structures, side by side",
    "make": "make a puzzle and its key",
}


def main() -> None:
    run_commands("wordsearch", "Solve, make and play word searches.", COMMANDS, "solve", __name__)
