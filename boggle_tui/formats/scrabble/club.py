"""A game's club rules and clocks, as a GCG record describes them."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from boggle_tui.engine.scrabble.club import ChallengeRule, ClubRules
from boggle_tui.engine.scrabble.events import Record
from boggle_tui.formats.scrabble.description import description_of, with_sentence
from boggle_tui.formats.text import minutes, plural

_TIME = r"([0-9]{1,9}):([0-5][0-9])"
_SENTENCES = re.compile(
    r"Club rules: (double|five-point) challenge, ([1-9][0-9]{0,2}) minutes? each\. "
    rf"Time used: {_TIME} and {_TIME}\."
)


class Club(NamedTuple):
    rules: ClubRules
    seconds: Sequence[float]
    """What each player has used."""


def format_club(club: Club) -> str:
    rules, (first, second) = club.rules, map(minutes, club.seconds)
    return (
        f"Club rules: {rules.challenge.value} challenge, {plural(rules.minutes, 'minute')} each. "
        f"Time used: {first} and {second}."
    )


def parse_club(text: str) -> Club | None:
    if not (match := _SENTENCES.search(text)):
        return None
    each, *times = map(int, match.groups()[1:])
    seconds = [60.0 * times[0] + times[1], 60.0 * times[2] + times[3]]
    return Club(ClubRules(ChallengeRule(match[1]), each), seconds)


def club_of(record: Record) -> Club | None:
    return parse_club(description_of(record))


def with_club(record: Record, club: Club | None) -> Record:
    """`record`, described as played under `club` and no other."""
    return with_sentence(record, _SENTENCES, format_club(club) if club else "")
