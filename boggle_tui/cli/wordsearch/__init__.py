"""The `wordsearch` program."""

from boggle_tui.cli.program import run_commands

COMMANDS = {
    "play": "play a puzzle; this is the default",
    "solve": "find a list's words in a grid",
    "compare": "solve with four pairings of data structures, side by side",
    "make": "make a puzzle and its key",
}


def main() -> None:
    run_commands("wordsearch", "Play, solve and make word searches.", COMMANDS, "play", __name__)
