"""How long each screen takes to open for the first time, with `times` the usual amount to show."""

from collections.abc import Iterator
from math import sqrt

from benchmarks.scenes import SEED, board_words, fill_history, new_player, scrabble_record
from benchmarks.terminal import CTRL, ENTER, ESCAPE, Terminal, time_to_show
from benchmarks.timing import program
from boggle_tui.play.boggle.options import Options

Times = Iterator[tuple[str, float]]

USUAL_ROUNDS = 1000
USUAL_DAYS = 30
USUAL_LIST = 30
# One launch can be a third slower than the next, so they are compared by the least of many.
LAUNCHES = 15


def open_screens(times: int, rounds: int) -> Times:
    yield from _after_a_round(round(4 * sqrt(times)))
    yield from _at_the_table(USUAL_LIST * times)
    yield from _with_a_history(rounds * times, USUAL_DAYS * times)
    yield from _in_scrabble("standard" if times == 1 else "super")


def _after_a_round(side: int) -> Times:
    words = board_words(Options(size=(side, side), seed=SEED))
    command = [program("boggle"), "play", "--size", side, "--seed", SEED, *new_player()]
    with Terminal(command) as game:
        game.wait_for("Your words")
        game.type(" ".join(words[: side * side]) + ENTER)
        game.settle(0.3)
        yield "The review", game.press(CTRL["n"], "By length")
        yield "Word study, from the review", game.press("w", "Anagrams")
        game.press(ESCAPE, "By length")
        yield "Sharing a challenge", game.press("c", "Send this")


def _at_the_table(length: int) -> Times:
    words = board_words(Options(size=(10, 10), seed=SEED))
    with Terminal([program("boggle"), *new_player()]) as game:
        game.choose("With friends", "Open a challenge")
        game.choose("The table", "Who is playing?")
        game.type("Ann, Bob")
        yield "The table's board", game.press(ENTER, "Pencils down")
        yield "The table's lists", game.press(CTRL["n"], "next word")
        game.type(" ".join(words[:length]) + "\t" + " ".join(words[::2][:length]) + ENTER)
        game.wait_for(f"Bob {length}")
        yield "The table's results", game.press("\t", "Scores")


def _with_a_history(rounds: int, days: int) -> Times:
    player = new_player()
    fill_history(player[-1], rounds, days)
    yield "`boggle play`, from launch", _launch([program("boggle"), "play", *player], "Your words")
    yield "`boggle`, from launch", _launch([program("boggle"), *player], "Daily board")
    with Terminal([program("boggle"), *player]) as game:
        yield "Practice", game.choose("Practice", "learned")
        game.press(ESCAPE, "Daily board")
        game.choose("Ways to play", "Past days")
        yield "The calendar", game.choose("Past days", "Mo")
        game.press(ESCAPE, "Match")
        game.press(ESCAPE, "Daily board")
        game.choose("Your record", "every round")
        yield "Statistics", game.choose("Statistics", "Best scores")
        game.press(ESCAPE, "every round")
        yield "History", game.choose("History", "Best word")


def _in_scrabble(board: str) -> Times:
    record = scrabble_record(board, "english" if board == "standard" else board)
    command: list[object] = [program("scrabble"), "review", record]
    yield "`scrabble review`, from launch", _launch(command, "Turn 1 of")
    with Terminal(command) as game:
        game.wait_for("Turn 1 of")
        yield "Trying a move in it", game.press("t", "Try a move")
        game.press(ESCAPE, "Summary")
        yield "Its summary", game.press("s", "Chance of winning")


def _launch(command: list[object], text: str) -> float:
    return min(time_to_show(command, text) for _ in range(LAUNCHES))
