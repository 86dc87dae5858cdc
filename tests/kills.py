"""Kills each game at random moments, and checks that the store has every move that was shown.

Usage: python -m tests.kills KILLS
"""

import os
import re
import signal
import sys
import tempfile
import time
from itertools import cycle, islice
from random import Random

from benchmarks.terminal import Terminal
from benchmarks.timing import program
from boggle_tui.storage import saves
from boggle_tui.storage.boggle.history import History
from boggle_tui.storage.scrabble import dealer
from boggle_tui.storage.store import Store
from boggle_tui.storage.wordsearch.history import SavedGame


def latest(store):
    return saves.Save(store, saves.latest_id(store))


class Boggle:
    command, ready = [program("boggle"), "play", "--board", "richest"], "Your words"

    def keys(store):
        return [f"{word}\r" for word in History(store).load(latest(store)).common]

    def shown(text):
        return int(re.search(r"You +(\d+) word", text)[1])

    def stored(store):
        return len(History(store).load(latest(store)).found)


class WordSearch:
    command, ready = [program("wordsearch"), "play", "--size", "20", "--show", "number"], "0 of "

    def keys(store):
        return [f"{word}\r" for word in SavedGame.load(latest(store)).game.puzzle.words[1:]]

    def shown(text):
        return int(re.search(r"(\d+) of \d+", text)[1])

    def stored(store):
        return len(SavedGame.load(latest(store)).game.found)


class Scrabble:
    command, ready = [program("scrabble"), "play"], "in the bag"

    def keys(store):
        return ["\x14\r"] * 1000

    def shown(text):
        return len(re.findall(r"│ (?:You|Computer) ", text))

    def stored(store):
        return len(dealer.resume(store, latest(store)).game.turns) if saves.latest_id(store) else 0


GAMES = [Boggle, Scrabble, WordSearch]


def kill_once(game, rng):
    """How many moves were on the screen, and how many in the store. Needs an empty data folder."""
    with Terminal(game.command) as terminal:
        terminal.wait_for(game.ready)
        keys = game.keys(store := Store())
        store.close()
        deadline = time.monotonic() + rng.uniform(0.05, 1.2 if game is Scrabble else 0.4)
        for burst in keys:
            terminal.type(burst)
            time.sleep(rng.uniform(0, 0.02))
            if time.monotonic() > deadline:
                break
            terminal.read(0)
        terminal.process.kill(signal.SIGKILL)
        terminal.finish()
    stored = game.stored(store := Store())
    assert not store.problem
    store.close()
    return game.shown(terminal.text), stored


def main(kills):
    rng, moves = Random(1), 0
    for game in islice(cycle(GAMES), kills):
        with tempfile.TemporaryDirectory() as home:
            os.environ["BOGGLE_HOME"] = home
            shown, stored = kill_once(game, rng)
        assert stored >= shown, f"{game.__name__} showed {shown} moves and stored {stored}"
        moves += shown
    print(f"{kills} kills, {moves} moves shown, none lost")


if __name__ == "__main__":
    main(int(sys.argv[1]))
