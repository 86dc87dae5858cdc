"""The commands that have no peer, at the usual size and at ten times it."""

import argparse
import io
import sys
from collections.abc import Iterator
from contextlib import redirect_stderr, redirect_stdout, suppress
from importlib import import_module
from math import sqrt
from pathlib import Path

from benchmarks.openings import USUAL_DAYS, USUAL_LIST, USUAL_ROUNDS
from benchmarks.scenes import fill_history, new_player, scrabble_record
from benchmarks.timing import Bench, Process, duration, heading, program, row
from boggle_tui.engine.boggle.generator import Generator
from boggle_tui.engine.boggle.solver import Solver
from boggle_tui.engine.lexicon import Lexicon
from boggle_tui.formats.boggle.boards import format_board

Commands = Iterator[tuple[str, list[object]]]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """There are none."""


def run(bench: Bench, args: argparse.Namespace) -> None:
    heading("Work", "Command", "Call", "Command, ten times", "Call, ten times", "Memory, ten times")
    small, big = _install(bench, 1), _install(bench, 10)
    cells = [duration(small.seconds), "", duration(big.seconds), "", f"{big.megabytes:.0f} MB"]
    row("`words add`", *cells)
    for (name, usual), (_, large) in zip(_commands(bench, 1), _commands(bench, 10), strict=True):
        small, big = (bench.process([program(str(c[0])), *c[1:]]) for c in (usual, large))
        times = [small.seconds, _call(bench, usual), big.seconds, _call(bench, large)]
        row(name, *map(duration, times), f"{big.megabytes:.0f} MB")


def _call(bench: Bench, command: list[object]) -> float:
    """The same work in a process that has done it before, as a program on the API would."""
    sys.argv = list(map(str, command))
    main = import_module(f"boggle_tui.cli.{command[0]}").main

    def work() -> None:
        with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()), suppress(SystemExit):
            main()

    return bench.call(work)


def _commands(bench: Bench, times: int) -> Commands:
    folder = bench.scratch / f"times-{times}"
    folder.mkdir()
    yield from _words(bench, times)
    yield from _table(bench, folder, times)
    yield from _record(bench, times)
    yield from _sheets(bench, folder, times)
    board = "standard" if times == 1 else "super"
    record = scrabble_record(board, "english" if times == 1 else board)
    yield "`scrabble analyze`, a game", ["scrabble", "analyze", record]
    yield "`scrabble review --check`, a game", ["scrabble", "review", record, "--check"]


def _install(bench: Bench, times: int) -> Process:
    """The larger list has each word with nine more endings, as an inflected language has."""
    endings = ["", "A", "O", "I", "UM", "AS", "OS", "ORUM", "ARUM", "IBUS"][:times]
    words = sorted({word + ending for word in bench.trie for ending in endings})
    file = _write(bench.scratch / f"times-{times}.txt", words)
    return bench.process([program("boggle"), "words", "add", file], repeats=1)


def _words(bench: Bench, times: int) -> Commands:
    command, listed = ["boggle", "words"], ["--dictionary", f"times-{times}"]
    yield "`words find --anagram`", [*command, "find", "--anagram", "retain?", *listed]
    yield "`words find --from`", [*command, "find", "--from", "retain??", *listed]
    yield "`words find --pattern`", [*command, "find", "--pattern", "*ing", *listed]
    words = bench.rng.sample(list(bench.trie), 10 * times)
    yield "`words define`, 10 words", [*command, "define", *words]


def _table(bench: Bench, folder: Path, times: int) -> Commands:
    side = round(5 * sqrt(times))
    board = Generator(Lexicon(bench.trie), side, side, bench.rng).roll()
    words = list(Solver(bench.trie).solve(board))
    lists = [
        _write(folder / f"{name}.txt", bench.rng.choices(words, k=USUAL_LIST * times))
        for name in ("ann", "bob", "cy", "di")
    ]
    file = _write(folder / "board.txt", [format_board(board)])
    yield f"`table`, four lists of {USUAL_LIST} words", ["boggle", "table", file, *lists]


def _record(bench: Bench, times: int) -> Commands:
    player, rounds = new_player(), USUAL_DAYS if bench.quick else USUAL_ROUNDS
    fill_history(player[-1], rounds * times, USUAL_DAYS * times)
    for command in ("share", "stats", "history"):
        yield f"`{command}`, after {rounds:,} rounds", ["boggle", command, *player]


def _sheets(bench: Bench, folder: Path, times: int) -> Commands:
    make: list[object] = ["wordsearch", "make", "--html", folder / "sheets.html", "--force"]
    copies = ["--theme", "ocean", "--copies", 10 * times]
    yield "`wordsearch make`, 10 copies", [*make, *copies]
    words = bench.rng.sample([word for word in bench.trie if 4 < len(word) < 10], 20 * times)
    yield "`wordsearch make`, 20 words", [*make, _write(folder / "spellings.txt", words)]


def _write(path: Path, lines: list[str]) -> Path:
    path.write_text("".join(f"{line}\n" for line in lines), "utf-8")
    return path
