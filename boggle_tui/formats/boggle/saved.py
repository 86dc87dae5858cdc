"""A round as it is stored: everything that was dealt, then a line for each move."""

import json
from collections.abc import Callable, Sequence
from enum import StrEnum
from typing import NamedTuple

from boggle_tui.engine.boggle.hints import Hints
from boggle_tui.engine.boggle.occasion import Occasion
from boggle_tui.engine.boggle.opponent import Opponent
from boggle_tui.engine.boggle.round import YOU, Move, Round
from boggle_tui.engine.boggle.rules import DEFAULT_MODE, MODES, Play, Rules
from boggle_tui.engine.boggle.scorer import SCORINGS
from boggle_tui.engine.language import Language, language_for
from boggle_tui.engine.lexicon import Lexicon
from boggle_tui.engine.trie import Trie
from boggle_tui.formats.boggle.boards import format_board, parse_board
from boggle_tui.formats.damage import refusing_damage, well_typed

_NEXT_ROUND = "after "


class Action(StrEnum):
    WORD = "+"
    HINT = "?"
    LATE_WORD = "~"
    ALLOW = "!"


class SavedRound(NamedTuple):
    round: Round
    occasion: Occasion
    hints: Hints
    allowed: Sequence[str] = ()
    """The refused words that the player allowed in the review."""


def format_move(action: Action, word: str, at: float) -> str:
    return f"{action}{word}\t{at:.1f}"


def format_deal(round: Round, occasion: Occasion) -> str:
    """The board's own words go in too, so the round outlives any change to its list."""
    rules, opponent = round.rules, round.opponent
    deal = {
        "board": format_board(round.board),
        "rules": rules._asdict() | {"scoring": rules.scoring.name, "mode": rules.mode.name},
        "dictionary": round.lexicon.name,
        "language": round.lexicon.language.code,
        "words": " ".join(round.solution),
        "opponent": [opponent.level, str(opponent.strength), opponent.name],
        "plays": [(move.at, move.word) for move in round.log if move.player != YOU],
        "occasion": occasion._asdict(),
    }
    return json.dumps(deal, ensure_ascii=False, separators=(",", ":"))


def format_undealt(previous: int) -> str:
    """The deal of a match's next round until it is opened: only which save it follows."""
    return f"{_NEXT_ROUND}{previous}"


def previous_round(deal: str) -> int | None:
    """The save that an undealt round follows. None for a round that has been dealt."""
    return int(deal.removeprefix(_NEXT_ROUND)) if deal.startswith(_NEXT_ROUND) else None


def parse_round(
    text: str, lines: Sequence[str], lexicon_of: Callable[[Trie, str, Language], Lexicon]
) -> SavedRound:
    with refusing_damage("round"):
        moves = list(map(_parse_move, lines))
        allowed = [word for action, word, _ in moves if action is Action.ALLOW]
        round, occasion = _parse_deal(text, allowed, lexicon_of)
    hints = Hints(round, occasion.practice)
    for action, word, at in moves:
        if action is Action.WORD:
            round.log_move(Move(at, YOU, word))
        elif action is Action.LATE_WORD:
            round.submit_late(word, at)
        elif action is Action.HINT:
            hints.give()
    return SavedRound(round, occasion, hints, allowed)


def _parse_move(line: str) -> tuple[Action, str, float]:
    """Version 0.1.0 stored no times, so its moves are all at second 0."""
    word, _, at = line[1:].partition("\t")
    return Action(line[0]), word, float(at or 0)


def _parse_deal(
    text: str, allowed: list[str], lexicon_of: Callable[[Trie, str, Language], Lexicon]
) -> tuple[Round, Occasion]:
    deal = json.loads(text)
    # Version 0.1.0 stored no mode and no opponent's name, and only whether the list was English.
    code = deal["language"] if "language" in deal else "en" if deal["graded"] else ""
    rules = deal["rules"]
    mode = MODES[rules.get("mode", DEFAULT_MODE.name)]
    level, strength, *name = deal["opponent"]
    words = Trie(" ".join([deal["words"], *allowed]))
    round = Round.against_recording(
        parse_board(deal["board"]),
        well_typed(Rules(rules["min_length"], rules["seconds"], SCORINGS[rules["scoring"]], mode)),
        lexicon_of(words, str(deal["dictionary"]), language_for(code)),
        well_typed(Opponent(level, float(strength), *name)),
        [well_typed(Play(*play)) for play in deal["plays"]],
    )
    occasion = well_typed(Occasion(**deal["occasion"]))
    return round, occasion._replace(practice=tuple(map(str, occasion.practice)))
