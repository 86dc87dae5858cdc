"""List the words on a board."""

import argparse
import sys

from boggle_tui.cli import options
from boggle_tui.cli.boggle.arguments import add_board, add_min_length, chosen_board
from boggle_tui.cli.progress import progress
from boggle_tui.engine.boggle.board import Board
from boggle_tui.engine.boggle.rules import Rules
from boggle_tui.engine.boggle.solver import Solution, Solver
from boggle_tui.storage.files import STDIN

EXAMPLE = "boggle solve eohm/ahfo/zrov/yple --format words"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_board(parser)
    options.add_dictionary(parser)
    add_min_length(parser)
    parser.add_argument(
        "--format",
        choices=["table", "words", "paths", "json"],
        default="table",
        help="words prints each word once, and paths prints every path (default: table)",
    )


def run(args: argparse.Namespace) -> None:
    if args.board == args.dictionary == STDIN:
        args.parser.error("the board and the list cannot both be standard input")
    trie, language = options.chosen_list(args)
    board, rules = chosen_board(args, language)
    solver = Solver(trie)
    if args.format == "paths":
        print_paths(solver, board, rules.min_length)
        return
    with progress("Solving") as report:
        solution = solver.solve(board, rules.min_length, report)
    if args.format == "words":
        sys.stdout.write("\n".join([*solution, ""]))
    else:
        _print_report(board, rules, solution, args.format)


def print_paths(solver: Solver, board: Board, min_length: int) -> None:
    """Counting first lets a hopeless board be refused before any of it is printed."""
    from boggle_tui.formats.boggle.reports import END_OF_PATHS, format_paths

    with progress("Counting paths") as report:
        total = solver.count_paths(board, min_length, report)
    with progress("Listing paths", total) as report:
        done = 0
        for lines in format_paths(board, solver.paths(board, min_length)):
            sys.stdout.write(lines)
            report(done := done + lines.count("\n"))
    sys.stdout.write(END_OF_PATHS)


def _print_report(board: Board, rules: Rules, solution: Solution, format: str) -> None:
    from boggle_tui.formats.boggle.solutions import solution_json, solution_table

    if format == "json":
        print(solution_json(board, rules, solution))
        return
    from boggle_tui.cli import output

    output.print_sections(solution_table(board, rules, solution, output.width()))
