"""Starts a round of practice."""

from boggle_tui.engine.boggle.generator import Generator
from boggle_tui.engine.boggle.occasion import Occasion
from boggle_tui.engine.boggle.opponent import NOBODY
from boggle_tui.engine.boggle.rules import DEFAULT_MODE
from boggle_tui.engine.errors import GameError
from boggle_tui.play.boggle.active import ActiveRound
from boggle_tui.play.boggle.deals import Dealing
from boggle_tui.play.boggle.options import Setup
from boggle_tui.play.boggle.practice import Queue

CELLS_PER_PRACTICE_WORD = 4
MAX_PRACTICE_WORDS = 12
PRACTICE_SIZE_FOR_LONG_WORDS = (7, 7)


def start_practice(dealing: Dealing) -> ActiveRound:
    """A board that hides words which are due. Its size and rules give way to let them fit."""
    setup = Setup(dealing.session.settings, dealing.options._replace(mode=DEFAULT_MODE.name))
    lexicon, rules = setup.lexicon, setup.rules()
    queue = Queue(dealing.session, lexicon.name)
    queue.top_up(lexicon)
    due = queue.due()
    for size in setup.size, PRACTICE_SIZE_FOR_LONG_WORDS:
        generator = Generator(lexicon, *size, dealing.rng)
        room = max(1, min(generator.cells // CELLS_PER_PRACTICE_WORD, MAX_PRACTICE_WORDS))
        fixed, hidden = generator.hide(due[:room])
        if hidden:
            break
    else:
        raise GameError("no word is due for practice; play a round, or come back tomorrow")
    rules = rules._replace(min_length=min(rules.min_length, *map(len, hidden)))
    board = generator.roll_playable(rules.min_length, fixed)
    round = dealing.against_computer(board, rules, lexicon, NOBODY)
    return dealing.activate(round, Occasion(practice=hidden))
