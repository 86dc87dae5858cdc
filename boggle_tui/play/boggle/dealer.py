"""Starts each kind of round, resumes one, and says what comes after it.

Whatever a plain round does not need is imported when it is used, for a quick start.
"""

from __future__ import annotations

import os
from contextlib import suppress
from datetime import date
from typing import TYPE_CHECKING

from boggle_tui.engine.boggle.generator import Generator
from boggle_tui.engine.boggle.occasion import Occasion
from boggle_tui.engine.boggle.opponent import FRIEND, NOBODY
from boggle_tui.engine.boggle.round import Round
from boggle_tui.engine.boggle.rules import DEFAULT_MODE
from boggle_tui.engine.errors import GameError
from boggle_tui.formats.boggle.boards import board_key
from boggle_tui.formats.boggle.saved import previous_round
from boggle_tui.play.active import claimed
from boggle_tui.play.boggle import deals
from boggle_tui.play.boggle.active import ActiveRound
from boggle_tui.play.boggle.deals import Dealing
from boggle_tui.play.boggle.options import Options, Setup
from boggle_tui.play.session import Session
from boggle_tui.storage import lexicons, named_lists, saves
from boggle_tui.storage.saves import Save

if TYPE_CHECKING:
    from boggle_tui.engine.boggle.challenge import Challenge
    from boggle_tui.storage.boggle.boards import Given

MATCH = "match"
CELLS_PER_PRACTICE_WORD = 4
MAX_PRACTICE_WORDS = 12
PRACTICE_SIZE_FOR_LONG_WORDS = (7, 7)


def start(session: Session, options: Options | None = None) -> ActiveRound:
    """A daily board, a match or a challenge that was begun before goes on where it was left."""
    dealing = Dealing(session, options := options or Options())
    if options.daily:
        return _daily(dealing, options.daily)
    if options.board:
        return _chosen_board(dealing, options.board)
    if options.match:
        return _resume_series(dealing, MATCH) or _match(dealing)
    if options.practice:
        return _practice(dealing)
    return dealing.activate(_rolled(dealing), Occasion())


def resume(session: Session, id: int, options: Options | None = None) -> ActiveRound:
    with claimed(session, id) as save:
        if (previous := previous_round(save.deal)) is not None:
            return _next_of_match(Dealing(session, options or Options()), previous, save)
        return ActiveRound(session, save, deals.read(session, save), options or Options())


def next_game(game: ActiveRound) -> ActiveRound:
    """More of the match or the practice, or else a fresh board."""
    session, options = game.session, game.options
    if game.occasion.match and not game.ends_a_match:
        for save in saves.unfinished(session.store):
            in_a_series = save.game == game.GAME and save.series
            if in_a_series and previous_round(Save.load(session.store, save.id).deal) == game.id:
                return resume(session, save.id, options)
    if game.occasion.practice:
        with suppress(GameError):
            return start(session, options._replace(practice=True))
    return start(session, options._replace(mode=options.mode or _mode_to_keep(game)))


def replay(game: ActiveRound) -> ActiveRound:
    """The same board against the same opponent, off the record."""
    dealing, old = Dealing(game.session, game.options), game.round
    if old.opponent.level == FRIEND:
        round = Round.against_recording(old.board, old.rules, old.lexicon, old.opponent, old.plays)
    else:
        round = Round(old.board, old.rules, old.lexicon, old.opponent, dealing.rng)
    return dealing.activate(round, Occasion(replay=True, custom=game.occasion.custom))


def _mode_to_keep(game: ActiveRound) -> str | None:
    mode = game.round.rules.mode
    return None if mode == DEFAULT_MODE else mode.name


def _resume_series(dealing: Dealing, series: str) -> ActiveRound | None:
    if (id := deals.unfinished_in(dealing.session, series)) is None:
        return None
    return resume(dealing.session, id, dealing.options.for_a_fresh_board())


def _rolled(dealing: Dealing) -> Round:
    setup = dealing.setup
    lexicon, rules = setup.lexicon, setup.rules()
    return dealing.against_computer(dealing.roll(setup.size, rules, lexicon), rules, lexicon)


def _daily(dealing: Dealing, day: date) -> ActiveRound:
    """A finished daily board opens at its review."""
    from boggle_tui.play.boggle import daily

    session, options = dealing.session, dealing.options
    if result := daily.results(session).get(day):
        return deals.reopen(session, result.id, options.for_a_fresh_board())
    game = _resume_series(dealing, str(day)) or dealing.activate(
        daily.round_for(session, day), Occasion(daily=str(day)), str(day)
    )
    if options.level not in (None, daily.LEVEL):
        game.notice = "The daily board has the same computer for everyone."
    if game.occasion.replay:
        game.notice = "You have seen this board before, so this try is off the record."
    return game


def _chosen_board(dealing: Dealing, given: Given) -> ActiveRound:
    from boggle_tui.play.boggle import daily, friends

    session, setup = dealing.session, dealing.setup
    if (challenge := given.challenge) and challenge.name:
        return _challenge(dealing, challenge)
    rules = setup.rules_for(given)
    day = daily.date_of(session, given.board, rules)
    if day and day not in daily.results(session):
        return _daily(dealing, day)
    lexicon = friends.lexicon_for(session, dealing.options, challenge.language if challenge else "")
    round = dealing.against_computer(given.board, rules, lexicon)
    return dealing.activate(round, Occasion(custom=True))


def _challenge(dealing: Dealing, challenge: Challenge) -> ActiveRound:
    """A friend's round to play against or, if the player has played its board, to compare."""
    from boggle_tui.formats.boggle.challenges import challenge_code
    from boggle_tui.play.boggle import daily, friends

    session, first = dealing.session, challenge.rounds[0]
    if dealing.setup.as_asked(first.rules) != first.rules:
        raise GameError("a challenge is played by the rules that its sender played by")
    length, code = len(challenge.rounds), challenge_code(challenge)
    day = daily.date_of(session, first.board, first.rules) if length == 1 else None
    series = str(day) if day else f"challenge {board_key(first.board)}"
    if game := _resume_series(dealing, series):
        if game.occasion.challenge != code:
            game.notice = f"Finish this round, then open the code from {challenge.name} again."
        return game
    if not (game := friends.compare(session, challenge, dealing.options.for_a_fresh_board())):
        occasion = Occasion(custom=not day, daily=str(day or ""), challenge=code)
        lexicon = (
            daily.lexicon()
            if day
            else friends.lexicon_for(session, dealing.options, challenge.language)
        )
        # Every board is tried now, so that a match never stops at one with no word in this list.
        round, *_ = (deals.against_friend(r, challenge.name, lexicon) for r in challenge.rounds)
        game = dealing.activate(
            round, _in_match(occasion, length) if length > 1 else occasion, series
        )
    game.notice = friends.notice(challenge, game)
    return game


def _match(dealing: Dealing) -> ActiveRound:
    occasion = _in_match(Occasion(), dealing.setup.match_length)
    return dealing.activate(_rolled(dealing), occasion, MATCH)


def _in_match(occasion: Occasion, length: int) -> Occasion:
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


def _practice(dealing: Dealing) -> ActiveRound:
    """A board that hides words which are due. Its size and rules give way to let them fit."""
    from boggle_tui.play.boggle.practice import Queue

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
