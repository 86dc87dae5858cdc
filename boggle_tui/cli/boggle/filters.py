"""`bogsolver`, `bogchecker` and `bogscorer`, which read standard input and chain by pipes."""

import argparse
import sys

from boggle_tui.cli import options
from boggle_tui.cli.boggle.arguments import add_min_length
from boggle_tui.cli.boggle.solve import print_paths
from boggle_tui.cli.program import Parser, run_program
from boggle_tui.cli.progress import progress
from boggle_tui.engine.boggle.checker import Checker
from boggle_tui.engine.boggle.scorer import CLASSIC
from boggle_tui.engine.boggle.solver import Solver
from boggle_tui.engine.language import Language
from boggle_tui.engine.trie import Trie
from boggle_tui.formats.boggle.boards import parse_board
from boggle_tui.formats.boggle.reports import (
    format_verdict,
    parse_verdicts,
    played_words,
    split_at_dot,
    split_board,
)
from boggle_tui.formats.errors import located
from boggle_tui.formats.wordlist import parse_list
from boggle_tui.storage import files, list_files

_INPUT = files.label(files.STDIN)
_READS = "Reads dictionary words, a lone . and a board with its size line"


def bogsolver() -> None:
    description = f"{_READS}.\nPrints every path of every word as letter, row and column, then < >."
    example = "printf 'cat act . 2 2 ca tx' | bogsolver"
    run_program(_parser("bogsolver", description, example), _solve)


def bogchecker() -> None:
    description = f"{_READS},\nthen a player's words. Prints OK WORD or NO WORD for each."
    example = "printf 'cat act .\\n2 2\\nca\\ntx\\ncat tax' | bogchecker"
    run_program(_parser("bogchecker", description, example), _check)


def bogscorer() -> None:
    description = "Reads bogchecker's report. Prints each line with its points, then the totals."
    run_program(Parser("bogscorer", description, "echo OK ROLE | bogscorer"), _score)


def _parser(name: str, description: str, example: str) -> Parser:
    parser = Parser(
        name, f"{description}\nWith --dictionary, leave out the words and the dot.", example
    )
    options.add_dictionary(parser, None)
    add_min_length(parser, 3)
    return parser


def _read(args: argparse.Namespace) -> tuple[Trie, Language, str, int]:
    """The words, their language, the rest of the input, and the line that the rest begins on."""
    text, line = files.read_text(files.STDIN, list_files.MAX_MEGABYTES), 1
    if args.dictionary:
        trie, language = options.chosen_list(args)
    else:
        with located(_INPUT):
            listed, text, line = split_at_dot(text)
            words = parse_list(listed)
            trie, language = Trie(words.spelled(args.fold_accents)), words.language
        options.note_left_out(words, trie, files.STDIN)
    return trie, language, language.fold(text) if args.fold_accents else text, line


def _solve(args: argparse.Namespace) -> None:
    trie, language, text, line = _read(args)
    with located(_INPUT):
        board = parse_board(text, line, language)
    print_paths(Solver(trie), board, args.min_length)


def _check(args: argparse.Namespace) -> None:
    trie, language, text, line = _read(args)
    with located(_INPUT):
        board, played = split_board(text, line, language)
    with progress("Solving") as report:
        solution = Solver(trie).solve(board, args.min_length, report)
    checker = Checker(board, solution, args.min_length)
    for word in played_words(played, language):
        sys.stdout.write(f"{format_verdict(checker.accept(word), word)}\n")


def _score(args: argparse.Namespace) -> None:
    words = total = 0
    for line, text in files.read_batches(files.STDIN):
        with located(_INPUT):
            for ok, word in parse_verdicts(text, line):
                points = CLASSIC.points(word) if ok else 0
                words, total = words + ok, total + points
                sys.stdout.write(f"{points} {format_verdict(ok, word)}\n")
    print(f"{words} words {total} points")
