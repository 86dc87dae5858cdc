"""What a game says under the rack: what has just happened, and what to do now."""

from textual.content import Content

from boggle_tui.engine.scrabble.candidates import Candidate
from boggle_tui.engine.scrabble.club import CHALLENGE_BONUS, ChallengeRule, Ruling
from boggle_tui.engine.scrabble.errors import NotAWord
from boggle_tui.engine.scrabble.game import Ending
from boggle_tui.engine.scrabble.moves import Pass, Play
from boggle_tui.engine.scrabble.position import SCORELESS_LIMIT
from boggle_tui.engine.scrabble.tiles import BLANK
from boggle_tui.engine.scrabble.turn import Turn
from boggle_tui.formats.scrabble.names import short_names
from boggle_tui.formats.scrabble.results import help_taken
from boggle_tui.formats.text import plural
from boggle_tui.play.scrabble.active import ActiveScrabble
from boggle_tui.ui.scrabble.wording import HOW_TO_TYPE, lines

_NAME_WIDTH = 10


def waiting(active: ActiveScrabble) -> Content:
    """For a turn in which no tile has been laid yet."""
    name = _names(active)[active.person]
    advice: Content | str = HOW_TO_TYPE
    if active.game.position.over:
        advice = Content.styled(f"{name}: accept it, or challenge it.", "bold")
    elif active.hidden:
        advice = Content.styled(f"{name}, press Enter to see your tiles.", "bold")
    return lines(_last_turn(active), "" if active.computers_turn and active.game.club else advice)


def hint(hint: Candidate, number: int, count: int) -> Content:
    advice = f"keep {' '.join(hint.leave).replace(BLANK, 'blank')}"
    if isinstance(hint.move, Pass):
        advice = "no word of this level fits; ^P passes"
    return Content.styled(
        f"Hint {number} of {count}: {advice if hint.leave else 'use every tile'}", "$primary"
    )


def stakes(active: ActiveScrabble) -> str:
    """What a challenge would win or lose."""
    game = active.game
    turn = game.turns[-1]
    cost = "nothing changes" if game.position.over else "you lose your turn"
    if game.club and game.club.challenge is ChallengeRule.FIVE_POINT:
        cost = f"{active.names[turn.player]} gains {CHALLENGE_BONUS} points"
    return (
        f"{', '.join(turn.words(game.tiles))}\n\n"
        f"If any word is not in the list, the play comes off.\nOtherwise {cost}."
    )


def ending(active: ActiveScrabble) -> Content:
    game, outcome = active.game, active.outcome
    if not game.ending:
        return Content(active.result)
    how = "Six scoreless turns."
    if game.ending is Ending.WENT_OUT:
        how = f"{_names(active)[1 - game.player]} went out."
    won = outcome.winner and (not active.level or game.winner == active.seat)
    helped = help_taken(outcome.winner) if outcome.winner else ""
    overtime = _both(active, [-penalty for penalty in game.time_penalties])
    return lines(
        Content.assemble((f"{active.result}. ", f"bold ${'success' if won else 'primary'}"), how),
        f"Tiles left: {_both(active, list(game.adjustments))}.",
        overtime and f"Overtime: {overtime}.",
        helped and f"Won with {helped}.",
    )


def _both(active: ActiveScrabble, points: list[int]) -> str:
    """`you +4, computer -4`, without any player whose points are 0."""
    names = [name.lower() if active.level else name for name in _names(active)]
    seats = (active.seat, 1 - active.seat)
    return ", ".join(f"{names[seat]} {points[seat]:+}" for seat in seats if points[seat])


def _last_turn(active: ActiveScrabble) -> Content:
    game = active.game
    if not game.turns:
        first = not (active.computers_turn or game.board.tiles)
        return Content("The first word must cover the centre, ★." * first)
    turn = game.turns[-1]
    told = Content(f"{_names(active)[turn.player]} ")
    if turn.ruling:
        told = _ruling(active, turn)
    elif isinstance(move := turn.move, Play):
        verb = "went out with" if not game.rack(turn.player) else "played"
        told += Content.assemble(f"{verb} ", (move.word, "bold $primary"), f" for {move.score}.")
    else:
        told += f"exchanged {plural(len(move.tiles), 'tile')}." if move.tiles else "passed."
    left = SCORELESS_LIMIT - game.position.scoreless
    told += f" The game ends after {plural(left, 'more scoreless turn')}." * (0 < left < 3)
    # The computer's move follows a challenge at once, so the challenge must stay in view.
    before = game.turns[-2:-1] if active.level and turn.player != active.seat else []
    if before and before[0].ruling and not turn.ruling:
        return lines(_ruling(active, before[0]), told)
    return told


def _ruling(active: ActiveScrabble, turn: Turn) -> Content:
    game, names = active.game, _names(active)
    words = turn.words(game.tiles)
    if turn.ruling is Ruling.WITHDRAWN:
        unknown = [word for word in words if word not in game.lexicon] or words[:1]
        return Content.styled(f"Challenged off: {NotAWord(unknown)}.", "$error")
    cost: dict[Ruling | None, str] = {
        Ruling.BONUS: f" {names[turn.player]} gained {CHALLENGE_BONUS}.",
        Ruling.TURN_LOST: f" {names[1 - turn.player]} lost a turn.",
    }
    return Content.styled(f"{words[0]} is valid.{cost.get(turn.ruling, '')}", "$primary")


def _names(active: ActiveScrabble) -> list[str]:
    return short_names(active.names, _NAME_WIDTH)
