"""Starts a round on a board that is not rolled: a daily one, a file's, or a friend's."""

from datetime import date

from boggle_tui.engine.boggle.challenge import Challenge
from boggle_tui.engine.boggle.occasion import Occasion
from boggle_tui.engine.errors import GameError
from boggle_tui.formats.boggle.boards import board_key
from boggle_tui.formats.boggle.challenges import challenge_code
from boggle_tui.play.boggle import daily, deals, friends
from boggle_tui.play.boggle.active import ActiveRound
from boggle_tui.play.boggle.deals import Dealing
from boggle_tui.play.boggle.series import in_match, resume_series
from boggle_tui.storage.boggle.boards import Given


def start_daily(dealing: Dealing, day: date) -> ActiveRound:
    """A finished daily board opens at its review."""
    session, options = dealing.session, dealing.options
    if result := daily.results(session).get(day):
        return deals.reopen(session, result.id, options.for_a_fresh_board())
    game = resume_series(dealing, str(day)) or dealing.activate(
        daily.round_for(session, day), Occasion(daily=str(day)), str(day)
    )
    if options.level not in (None, daily.LEVEL):
        game.notice = "The daily board has the same computer for everyone."
    if game.occasion.replay:
        game.notice = "You have seen this board before, so this try is off the record."
    return game


def start_given(dealing: Dealing, given: Given) -> ActiveRound:
    session, setup = dealing.session, dealing.setup
    if (challenge := given.challenge) and challenge.name:
        return _challenge(dealing, challenge)
    rules = setup.rules_for(given)
    day = daily.date_of(session, given.board, rules)
    if day and day not in daily.results(session):
        return start_daily(dealing, day)
    lexicon = friends.lexicon_for(session, dealing.options, challenge.language if challenge else "")
    round = dealing.against_computer(given.board, rules, lexicon)
    return dealing.activate(round, Occasion(custom=True))


def _challenge(dealing: Dealing, challenge: Challenge) -> ActiveRound:
    """A friend's round to play against or, if the player has played its board, to compare."""
    session, first = dealing.session, challenge.rounds[0]
    if dealing.setup.as_asked(first.rules) != first.rules:
        raise GameError("a challenge is played by the rules that its sender played by")
    length, code = len(challenge.rounds), challenge_code(challenge)
    day = daily.date_of(session, first.board, first.rules) if length == 1 else None
    series = str(day) if day else f"challenge {board_key(first.board)}"
    if game := resume_series(dealing, series):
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
            round, in_match(occasion, length) if length > 1 else occasion, series
        )
    game.notice = friends.notice(challenge, game)
    return game
