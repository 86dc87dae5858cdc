"""Sending a round to a friend, and comparing theirs with the player's own."""

import shlex
from collections import Counter, defaultdict
from pathlib import PurePath

from boggle_tui.engine.boggle.challenge import Challenge, Duel, Recording, fingerprint
from boggle_tui.engine.boggle.opponent import FRIEND
from boggle_tui.engine.boggle.record import OUTCOMES, outcome
from boggle_tui.engine.boggle.round import YOU, Move, Round
from boggle_tui.engine.boggle.rules import Play
from boggle_tui.engine.errors import GameError, LimitError
from boggle_tui.engine.language import language_for
from boggle_tui.engine.lexicon import Lexicon
from boggle_tui.formats.boggle.boards import board_key
from boggle_tui.formats.boggle.challenges import challenge_code
from boggle_tui.formats.boggle.results import match_summary, round_summary
from boggle_tui.formats.boggle.share import parse_challenge
from boggle_tui.formats.boggle.titles import rules_line
from boggle_tui.formats.text import plural, printable
from boggle_tui.play.boggle import deals
from boggle_tui.play.boggle.active import ActiveRound
from boggle_tui.play.boggle.options import Options, Setup
from boggle_tui.play.boggle.results import duel_after
from boggle_tui.play.session import Session
from boggle_tui.storage import lexicons, named_lists
from boggle_tui.storage.boggle.history import History
from boggle_tui.storage.saves import Save

UNNAMED = "A friend"
# Codes without a name may be from any number of people, so their score is not one friend's.
ALL_UNNAMED = "Unnamed friends"


def shared_result(game: ActiveRound, name: str | None = None) -> str:
    """How a finished round went, ending with its code. A match's last round gives the match."""
    games = [game]
    if game.ends_a_match:
        games[:0] = [deals.reopen(game.session, result.id) for result in game.earlier]
    results, lexicon = [each.result for each in games], game.round.lexicon
    reply = f"Reply to {results[-1].friend}" if results[-1].friend else ""
    if game.ends_a_match:
        title = f"{reply} · match of {len(games)}" if reply else f"Match of {len(games)}"
        lines = [f"{title} · {rules_line(game.round)}"]
        lines += match_summary([*game.earlier, game.result])
    else:
        title = reply or game.name
        lines = [
            f"{title} · {rules_line(game.round, title)}",
            *round_summary(game.review(), results[0]),
        ]
    challenge = Challenge(
        tuple(_recording(each.round) for each in games),
        lexicon.language.code,
        name or game.session.name or UNNAMED,
        aided=not all(result.counted for result in results),
        replay=any(result.kind == "replay" for result in results),
    )
    # With no language to go by, the friend needs the list's name, as `boggle words add` gives it.
    words = shlex.quote(printable(PurePath(lexicon.name).name.partition(".")[0]))
    option = "" if lexicon.language.code else f" --dictionary {words}"
    try:
        lines.append(f"boggle play{option} --board {challenge_code(challenge)}")
    except LimitError as error:
        lines.append(f"(There is no code, because {error}.)")
    return "\n".join(lines)


def notice(challenge: Challenge, game: ActiveRound) -> str:
    """Whatever makes a challenge less than an even contest."""
    name, theirs, notes = challenge.name, game.round.theirs, []
    if challenge.replay:
        notes.append(f"{name} had seen the board before, so this one is just for fun.")
    elif challenge.aided:
        notes.append(f"{name} played with help, such as hints.")
    if refused := len(theirs.entries) - len(theirs.plays):
        notes.append(f"Your word list lacks {plural(refused, 'word')} that {name} scored.")
    return " ".join(notes)


def lexicon_for(session: Session, options: Options, code: str) -> Lexicon:
    """The player's own list if it is in a share code's language, or else another that is."""
    lexicon = Setup(session.settings, options).lexicon
    if options.words or code in ("", lexicon.language.code):
        return lexicon
    for name in named_lists.installed():
        if lexicons.language_of(name).code == code:
            return lexicons.current_lexicon(name)
    language = language_for(code).name
    raise GameError(f"this board is in {language}; first install it from Language in Settings")


def compare(session: Session, challenge: Challenge, options: Options) -> ActiveRound | None:
    """The player's finished round or match beside a friend's, if they have played its boards."""
    games: list[ActiveRound] = []
    for index in range(len(challenge.rounds)):
        if (id := _round_to_compare(session, challenge, index)) is None:
            return None
        game = reopen_against(session, id, challenge, index, options)
        game.earlier = [earlier.result for earlier in games]
        games.append(game)
    played = [game.result for game in games]
    if duel := duel_after(History(session.store), played, challenge_code(challenge)):
        session.store.write(*duel)
    return games[-1]


def _round_to_compare(session: Session, challenge: Challenge, index: int) -> int | None:
    """The id of the player's round that a friend's replies to, or else of their first like it.

    None if they have not played the board by those rules, or if the code is their own.
    """
    theirs, tries = challenge.rounds[index], {}
    for result in History(session.store).on_board(board_key(theirs.board)):
        mine = _recording(deals.read(session, Save.load(session.store, result.id)).round)
        if mine.rules == theirs.rules:
            tries[result.id] = mine
    for id, mine in tries.items():
        if fingerprint(play.word for play in mine.plays) == theirs.reply_to:
            return id
    received = Challenge((theirs,), name=challenge.name)
    own = (Challenge((mine,), name=session.name or UNNAMED) for mine in tries.values())
    return None if any(map(received.repeats, own)) else next(iter(tries), None)


def is_reply(game: ActiveRound) -> bool:
    """Whether the friend's round answers one that the player sent."""
    code = game.occasion.challenge
    return bool(code) and any(round.reply_to for round in parse_challenge(code).rounds)


def reopen_duel(session: Session, duel: Duel) -> ActiveRound:
    challenge = parse_challenge(duel.code)
    return compare(session, challenge, Options()) or deals.reopen(session, duel.save)


def duels(session: Session) -> list[Duel]:
    return History(session.store).duels()


def scores(session: Session) -> dict[str, list[int]]:
    """Games won, drawn and lost against each friend, the most played first."""
    tallies: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for duel in duels(session):
        name = ALL_UNNAMED if duel.friend == UNNAMED else duel.friend
        tallies[name][outcome(duel.points, duel.friend_points)] += 1
    most_played = sorted(tallies, key=lambda friend: -tallies[friend].total())
    return {friend: [tallies[friend][each] for each in OUTCOMES] for friend in most_played}


def _recording(round: Round) -> Recording:
    """A code holds whole seconds. A round of version 0.1.0 has no times, so they are spread out."""
    plays = round.mine.plays
    if len(plays) > 1 and not any(play.at for play in plays):
        gap = round.rules.seconds / (len(plays) + 1)
        plays = [Play(gap * number, play.word) for number, play in enumerate(plays, 1)]
    in_seconds = tuple(Play(int(at), word) for at, word in plays)
    theirs = (entry.word for entry in round.theirs.entries)
    reply_to = fingerprint(theirs) if round.opponent.level == FRIEND else 0
    return Recording(round.board, round.rules, in_seconds, reply_to)


def reopen_against(
    session: Session, id: int, challenge: Challenge, index: int, options: Options
) -> ActiveRound:
    """A finished round, with one round of a challenge in place of its opponent."""
    save, recording = Save.load(session.store, id), challenge.rounds[index]
    saved = deals.read(session, save)
    round = deals.against_friend(recording, challenge.name, saved.round.lexicon)
    for entry in saved.round.entries:
        round.log_move(Move(entry.at, YOU, entry.word))
    round.finish()
    occasion = saved.occasion._replace(
        challenge=challenge_code(challenge),
        match_round=index + 1,
        match_length=len(challenge.rounds),
    )
    if len(challenge.rounds) == 1:
        occasion = occasion._replace(match="", match_round=0, match_length=0)
    return ActiveRound(session, save, saved._replace(round=round, occasion=occasion), options)
