"""Spaced practice of the common words that a player misses."""

from typing import NamedTuple

from boggle_tui.engine.boggle.round import Round

MINUTE, DAY = 60, 86_400
# How long a word rests after being found none, one or two times running. A third retires it.
RESTS = [10 * MINUTE, 1 * DAY, 3 * DAY]
RETIRED = len(RESTS)


class Card(NamedTuple):
    word: str
    missed: int = 0
    streak: int = 0
    due: float = 0
    """When it may next be hidden in a practice board."""


def updated(cards: dict[str, Card], round: Round, now: float) -> list[Card]:
    """The cards that a finished round changes, given those of its words that exist."""
    if round.occasion.replay or not round.found:
        return []
    hinted = {hint.word for hint in round.hints if hint.shows_tile}
    changed = []
    for word in round.common:
        card = cards.get(word, Card(word))
        if word not in round.found or word in hinted:
            card = card._replace(missed=card.missed + 1)
            if word in round.occasion.practice:
                card = card._replace(streak=0, due=now + RESTS[0])
            changed.append(card)
        # Finding a word again before it is due proves little, so that does not advance it.
        elif card.missed and card.streak < RETIRED and card.due <= now:
            streak = card.streak + 1
            changed.append(card._replace(streak=streak, due=now + RESTS[streak % RETIRED]))
    return changed
