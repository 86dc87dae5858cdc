"""What a round leaves on the record."""

from boggle_tui.engine.boggle.challenge import Duel
from boggle_tui.engine.boggle.opponent import FRIEND
from boggle_tui.engine.boggle.record import Result
from boggle_tui.engine.boggle.rules import MODES
from boggle_tui.formats.boggle.boards import board_key
from boggle_tui.formats.boggle.saved import SavedRound
from boggle_tui.storage.boggle.history import History, keep_duel
from boggle_tui.storage.database import Change
from boggle_tui.storage.saves import Save


def counts(saved: SavedRound) -> bool:
    """Whether the round was played unaided, on a board that was new to the player."""
    occasion = saved.occasion
    return not (saved.hints.given or saved.allowed or occasion.replay or occasion.practice)


def result_of(saved: SavedRound, save: Save, finished: float) -> Result:
    round, occasion = saved.round, saved.occasion
    mine, theirs = round.mine.score(), round.theirs.score()
    common_found = round.found.intersection(round.common)
    kinds = (kind for kind in ("replay", "match", "daily", "practice") if getattr(occasion, kind))
    return Result(
        id=save.id,
        finished=finished,
        kind=next(kinds, "round"),
        match=occasion.match,
        match_length=occasion.match_length,
        board=board_key(round.board),
        size=f"{round.board.rows}x{round.board.columns}",
        seconds=round.rules.seconds,
        dictionary=round.lexicon.name,
        opponent=round.opponent.level,
        strength=round.opponent.strength,
        hints=len(saved.hints.given),
        counted=counts(saved),
        words=mine.words,
        points=mine.points,
        computer_words=theirs.words,
        computer_points=theirs.points,
        common_found=len(common_found),
        common_total=len(round.common),
        best_word=max(sorted(round.found), key=len, default=""),
        mode=round.rules.mode.name,
        min_length=round.rules.min_length,
        custom=occasion.custom,
        daily=occasion.daily,
        friend=round.opponent.name if round.opponent.level == FRIEND else "",
        elapsed=min(save.elapsed, round.deadline),
        common_points=round.rules.scoring.total(common_found),
        common_points_total=round.rules.scoring.total(round.common),
    )


def is_personal_best(history: History, result: Result) -> bool:
    """Whether `result`, which is not stored yet, beats one or more earlier rounds like it."""
    if not result.can_be_a_best:
        return False
    if MODES[result.mode].hunt:
        merits = [earlier.merit for earlier in history.alike(result.category)]
        return bool(merits) and result.merit > max(merits)
    return 0 < history.most_points(result.category) < result.points


def duel_after(history: History, played: list[Result], code: str) -> list[Change]:
    """What keeps the score against the friend who sent `code`, if it was a first try for both."""
    from boggle_tui.formats.boggle.share import parse_challenge

    challenge, id = parse_challenge(code), played[-1].id
    if challenge.replay or any(result.kind == "replay" for result in played):
        return []
    # Names cannot tell whether it is kept already: two friends may have the same one, or none.
    if any(challenge.repeats(parse_challenge(kept)) for kept in history.codes_against(id)):
        return []
    mine, theirs = sum(r.points for r in played), sum(r.computer_points for r in played)
    return [keep_duel(Duel(id, challenge.name, mine, theirs, code))]
