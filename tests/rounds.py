"""A small round that many tests share."""

from random import Random

from boggle_tui.engine.boggle.board import Board
from boggle_tui.engine.boggle.opponent import opponent
from boggle_tui.engine.boggle.round import Occasion, Round
from boggle_tui.engine.boggle.rules import Rules

BOARD = Board(["EOHM", "AHFO", "ZROV", "YPLE"])


def classic_round(lexicon, *words, level="casual", seconds=180, **occasion):
    rules = Rules(seconds=seconds)
    round = Round(BOARD, rules, lexicon, opponent(level), Random(1), Occasion(**occasion))
    for word in words:
        round.submit(word, 0)
    return round


def record_round(history, round):
    save = history.start(round)
    for entry in round.entries:
        save.add_move(f"+{entry.word}")
    round.finish()
    history.finish(round, save)
