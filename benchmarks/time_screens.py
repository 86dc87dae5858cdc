"""The game as a player meets it, through a pseudo-terminal. Memory and idling need Linux."""

import argparse
import os
import sys
import time
from contextlib import closing
from itertools import islice
from pathlib import Path
from random import Random
from statistics import median, quantiles

from benchmarks.openings import LAUNCHES, USUAL_DAYS, USUAL_ROUNDS, open_screens
from benchmarks.scenes import SCENES, Scene, Size
from benchmarks.terminal import Terminal, time_to_show
from benchmarks.timing import Bench, duration, heading, program, row

BARE_APP = """
from textual.app import App
from textual.widgets import Label
class Bare(App):
    def compose(self):
        yield Label("Your words")
Bare().run()
"""
PLAY = [program("boggle"), "play"]
SCRABBLE = [program("scrabble"), "play", "--opponent", "strong"]
WORD_SEARCH = [program("wordsearch"), "play", "--size", "12"]
IDLE_SECONDS = 5
SIZES = [(80, 24), (200, 50)]
KEY_GAPS = (0.02, 0.04)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """There are none."""


def run(bench: Bench, args: argparse.Namespace) -> None:
    repeats = 2 if bench.quick else LAUNCHES
    heading("Start", "Time", "Against a bare Textual app")
    starts = {
        "A bare Textual app": ([sys.executable, "-c", BARE_APP], "Your words"),
        "`boggle play`": (PLAY, "Your words"),
        "`boggle`": ([program("boggle")], "Daily board"),
        "`scrabble play`": (SCRABBLE, "in the bag"),
        "`wordsearch play`": (WORD_SEARCH, "0 of "),
    }
    times = [[time_to_show(*start) for start in starts.values()] for _ in range(repeats)]
    quickest = list(map(min, zip(*times, strict=True)))
    for name, seconds in zip(starts, quickest, strict=True):
        row(name, duration(seconds), f"{seconds / quickest[0]:.2f}")

    keys = 30 if bench.quick else 300
    heading("A key shows", *(f"{name}, {x}×{y}" for x, y in SIZES for name in ("Median", "99%")))
    for name, scene in SCENES.items():
        row(name, *(figure for size in SIZES for figure in _keys(scene, size, keys, bench.rng)))

    heading("Opening", "Usual size", "Ten times")
    rounds = USUAL_DAYS if bench.quick else USUAL_ROUNDS
    usual, large = (dict(open_screens(times, rounds)) for times in (1, 10))
    for name in usual:
        row(name, duration(usual[name]), duration(large[name]))

    heading("At rest", "Share of a core", "Memory")
    huge = {"`boggle play --size 400`": ([*PLAY, "--size", 400], "Your words")}
    for name, (command, text) in (starts | huge).items():
        with Terminal(command) as game:
            game.wait_for(text)
            game.pause(0.5)
            row(name, *_resting(game))


def _keys(scene: Scene, size: Size, count: int, rng: Random) -> list[str]:
    """The median and the 99th percentile. The gaps vary, so that keys meet every kind of tick."""
    times = []
    with closing(scene(size)) as keys:
        for game, key in islice(keys, count):
            game.pause(rng.uniform(*KEY_GAPS))
            times.append(game.answer(key))
    return [duration(median(times)), duration(quantiles(times, n=100, method="inclusive")[-1])]


def _resting(game: Terminal) -> list[str]:
    """The share of a core that is used while nothing is typed, and the peak memory."""
    used = _cpu_seconds(game)
    time.sleep(IDLE_SECONDS)
    idle = (_cpu_seconds(game) - used) / IDLE_SECONDS
    peak = Path(f"/proc/{game.process.pid}/status").read_text().split("VmHWM:")[1].split()[0]
    return [f"{idle:.1%}", f"{int(peak) / 1000:.0f} MB"]


def _cpu_seconds(game: Terminal) -> float:
    fields = Path(f"/proc/{game.process.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")
