"""Scrabble: all moves, the best move, `scrabble best`, self-play and start-up.

Positions come from fresh self-play. A peer is a command that takes one of these, and prints as its
last line the CPU seconds that the work took, with the same word list:

    all, best   find all moves, or the best by score, for the CGP lines on standard input
    read        the same as best, with the time to read the positions and print the moves
    games N     play N games against itself, by score plus leave
"""

import argparse
import resource
import shlex
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from benchmarks.timing import Bench, duration, heading, program, row
from boggle_tui.engine.lexicon import Lexicon
from boggle_tui.engine.scrabble.computer import Computer
from boggle_tui.engine.scrabble.game import Game
from boggle_tui.engine.scrabble.playout import TO_THE_END, Playout
from boggle_tui.engine.scrabble.solver import Solver
from boggle_tui.engine.scrabble.tiles import RACK_SIZE
from boggle_tui.formats.scrabble.cgp import Cgp, format_cgp
from boggle_tui.storage.scrabble.equipment import load_layout, load_leaves, load_tiles

FIRST_MOVE = """
import sys
from boggle_tui.engine.scrabble.computer import Computer
from boggle_tui.engine.scrabble.game import Game
from boggle_tui.storage.scrabble.equipment import load_layout, load_leaves, load_tiles
from boggle_tui.storage.lexicons import load_lexicon
game = Game.new(load_lexicon(sys.argv[1]), load_layout(), load_tiles(), 0)
Computer(game.lexicon, load_leaves(game.tiles)).hints(game.view(0))
"""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--scrabble-peer", metavar="COMMAND", help="see time_scrabble.py")


def run(bench: Bench, args: argparse.Namespace) -> None:
    games = 20 if bench.quick else 400
    positions = list(self_play_positions(bench, games))
    file = bench.scratch / "positions.cgp"
    file.write_text("".join(f"{format_cgp(position)}\n" for position in positions), "utf-8")
    solver = Solver(bench.trie, load_tiles())
    repeats = range(1 if bench.quick else 3)

    def compare(work: str, ours: Callable[[], float], count: int, *mode: str) -> None:
        """Take turns with the peer, so that both meet the same load on the machine."""
        peer = args.scrabble_peer
        runs = [(ours(), peer_seconds(peer, mode, file) if peer else 0) for _ in repeats]
        mine, theirs = (min(times) / count for times in zip(*runs, strict=True))
        row(work, duration(mine), *([duration(theirs), f"{theirs / mine:.1f}x"] if peer else "--"))

    count = len(positions)
    heading(f"Work ({count:,} positions)", "Ours", "Peer", "Ratio")
    compare("All moves", lambda: searching(solver, solver.plays, positions), count, "all")
    compare("Best move", lambda: searching(solver, solver.best, positions), count, "best")
    compare("`scrabble best`, a position", lambda: best_command(bench, file), count, "read")
    compare("A self-play game", lambda: self_play(bench, solver, games), games, "games", str(games))

    heading("Other work", "Time")
    row("Setting out a board", duration(bench.call(lambda: load_all(solver, positions)) / count))
    listed = bench.call(lambda: list_all(solver, positions[:200])) / len(positions[:200])
    row("All moves, each spelled out as a `Play`", duration(listed))
    large = list(self_play_positions(bench, games // 10, "super", "super"))
    solver = Solver(bench.trie, load_tiles("super"))
    row("Best move on 21x21", duration(searching(solver, solver.best, large) / len(large)))
    start = bench.process([sys.executable, "-c", FIRST_MOVE, bench.words])
    row("A new process, to its first move", f"{duration(start.seconds)}, {start.megabytes:.0f} MB")


def self_play_positions(
    bench: Bench, games: int, board: str = "standard", tile_set: str = "english"
) -> Iterator[Cgp]:
    layout, tiles = load_layout(board), load_tiles(tile_set)
    computer = Computer(Lexicon(bench.trie), load_leaves(tiles))
    for _ in range(games):
        game = Game.new(computer.lexicon, layout, tiles, bench.rng.getrandbits(32))
        while not game.ending:
            yield Cgp(game.board, (game.rack(game.player), game.rack(1 - game.player)))
            game.make(computer.hints(game.view(game.player), 1)[0].move)


def searching(solver: Solver, search: Callable[[str], object], positions: list[Cgp]) -> float:
    """The time spent in `search` alone, on a board that is already set out."""
    total = 0.0
    for position in positions:
        solver.load(position.board)
        start = time.thread_time()
        search(position.racks[0])
        total += time.thread_time() - start
    return total


def load_all(solver: Solver, positions: list[Cgp]) -> None:
    for position in positions:
        solver.load(position.board)


def list_all(solver: Solver, positions: list[Cgp]) -> None:
    for position in positions:
        solver.load(position.board)
        list(solver.plays(position.racks[0]))


def best_command(bench: Bench, file: Path) -> float:
    """The command's CPU time, less its time with no input."""

    def seconds(stdin: Path | None) -> float:
        before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
        bench.process([program("scrabble"), "best", "--dictionary", bench.words], stdin, 1)
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before

    return seconds(file) - seconds(None)


def self_play(bench: Bench, solver: Solver, games: int) -> float:
    playout, board = Playout(solver, load_leaves(solver.tiles)), load_layout().empty_board()
    tiles = bytearray(solver.book.encode_rack(solver.tiles.full_bag()))
    solver.load(board)
    start = time.process_time()
    for _ in range(games):
        bench.rng.shuffle(tiles)
        rack, other = bytes(tiles[:RACK_SIZE]), bytes(tiles[RACK_SIZE : 2 * RACK_SIZE])
        bag = bytes(tiles[2 * RACK_SIZE :])
        playout.run(playout.choices(rack, other, len(bag), 1)[0], other, bag, 0, TO_THE_END)
    return time.process_time() - start


def peer_seconds(peer: str, mode: tuple[str, ...], file: Path) -> float:
    with file.open() as positions:
        command = [*shlex.split(peer), *mode]
        done = subprocess.run(command, stdin=positions, capture_output=True, check=True)
    return float(done.stdout.split()[-1])
