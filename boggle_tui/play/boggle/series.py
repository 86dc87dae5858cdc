"""Going on with an unfinished round, or with the next round of a match."""

import os

from boggle_tui.engine.boggle.occasion import Occasion
from boggle_tui.formats.boggle.saved import previous_round
from boggle_tui.play.active import claimed
from boggle_tui.play.boggle import deals
from boggle_tui.play.boggle.active import ActiveRound
from boggle_tui.play.boggle.deals import Dealing
from boggle_tui.play.boggle.options import Options
from boggle_tui.play.session import Session
from boggle_tui.storage import lexicons, named_lists
from boggle_tui.storage.saves import Save


def resume(session: Session, id: int, options: Options | None = None) -> ActiveRound:
    with claimed(session, id) as save:
        if (previous := previous_round(save.deal)) is not None:
            return _next_of_match(Dealing(session, options or Options()), previous, save)
        return ActiveRound(session, save, deals.read(session, save), options or Options())


def resume_series(dealing: Dealing, series: str) -> ActiveRound | None:
    if (id := deals.unfinished_in(dealing.session, series)) is None:
        return None
    return resume(dealing.session, id, dealing.options.for_a_fresh_board())


def in_match(occasion: Occasion, length: int) -> Occasion:
    return occasion._replace(match=os.urandom(8).hex(), match_round=1, match_length=length)


def _next_of_match(dealing: Dealing, previous: int, place: Save) -> ActiveRound:
    """A match keeps its size, rules, word list and opponent, whatever the settings become."""
    last = deals.read(dealing.session, Save.load(dealing.session.store, previous))
    old, name = last.round, last.round.lexicon.name
    occasion = last.occasion._replace(match_round=last.occasion.match_round + 1, replay=False)
    named = name in named_lists.installed() and not dealing.options.words
    lexicon = lexicons.current_lexicon(name) if named else dealing.setup.lexicon
    if occasion.challenge:
        from boggle_tui.formats.boggle.share import parse_challenge

        recording = parse_challenge(occasion.challenge).rounds[occasion.match_round - 1]
        round = deals.against_friend(recording, old.opponent.name, lexicon)
    else:
        board = dealing.roll((old.board.rows, old.board.columns), old.rules, lexicon)
        round = dealing.against_computer(board, old.rules, lexicon, old.opponent.level)
    return dealing.activate(round, occasion, place=place)
