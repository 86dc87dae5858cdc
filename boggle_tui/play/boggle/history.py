"""Finished rounds: listing them, and changing one in its review."""

from collections import defaultdict

from boggle_tui.engine.boggle.challenge import Duel
from boggle_tui.engine.boggle.checker import Verdict
from boggle_tui.engine.boggle.record import Result
from boggle_tui.engine.errors import GameError
from boggle_tui.formats.boggle.saved import Action, format_move
from boggle_tui.formats.boggle.share import parse_challenge
from boggle_tui.play.boggle import deals, friends
from boggle_tui.play.boggle.active import ActiveRound
from boggle_tui.play.boggle.results import result_of
from boggle_tui.play.session import Session
from boggle_tui.storage import list_changes, named_lists
from boggle_tui.storage.boggle.history import History, keep_result
from boggle_tui.storage.saves import Save


def results(session: Session) -> list[Result]:
    """Oldest first."""
    return History(session.store).results()


def rounds_and_replies(session: Session) -> list[Result | Duel]:
    """Newest first, each round followed by the replies that friends sent to it."""
    duels = defaultdict(list)
    for duel in friends.duels(session):
        duels[duel.save].append(duel)
    lines: list[Result | Duel] = []
    for result in reversed(results(session)):
        replies = duels.get(result.id, [])
        # A round that was played against a friend shows that score itself.
        if replies and replies[0].friend == result.friend:
            del replies[0]
        lines += [result, *replies]
    return lines


def latest(session: Session) -> ActiveRound:
    if not (result := History(session.store).latest()):
        raise GameError("no round has been finished yet")
    return deals.reopen(session, result.id)


def round_of_match(last: ActiveRound, index: int) -> ActiveRound:
    """One round of the match that `last` ended, against the same opponent."""
    if index == len(last.earlier):
        return last
    return _against_the_friend_of(last, deals.reopen(last.session, last.earlier[index].id), index)


def allow(game: ActiveRound, word: str) -> ActiveRound:
    """Add a word to the list. If the round refused it, it now scores, off the record."""
    session, name = game.session, game.round.lexicon.name
    refused = any(e.word == word and e.verdict is Verdict.NOT_A_WORD for e in game.round.entries)
    # A list that is only a file cannot be changed, but this round can.
    if name in named_lists.installed() or not refused:
        list_changes.change(name, word, allow=True)
    if not refused:
        return game
    save = Save.load(session.store, game.id)
    move = format_move(Action.ALLOW, word, save.elapsed)
    result = result_of(deals.read(session, save, move), save, save.finished or 0)
    save.add_move(move, save.elapsed, keep_result(result))
    reopened = deals.reopen(session, game.id, game.options)
    return _against_the_friend_of(game, reopened, len(game.earlier))


def _against_the_friend_of(shown: ActiveRound, stored: ActiveRound, index: int) -> ActiveRound:
    """A stored round has the opponent it was played against, but `shown` may be beside a reply."""
    if shown.occasion.challenge == stored.occasion.challenge:
        return stored
    challenge = parse_challenge(shown.occasion.challenge)
    game = friends.reopen_against(stored.session, stored.id, challenge, index, shown.options)
    game.earlier = shown.earlier[:index]
    return game
