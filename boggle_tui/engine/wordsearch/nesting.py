"""Words inside other words. CAT can appear just once only by being the CAT of CATALOG."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence, Set
from typing import NamedTuple

from boggle_tui.engine.errors import GameError
from boggle_tui.engine.wordsearch.lines import DIRECTIONS, Direction, Match


class ClashError(GameError):
    """No grid of any size holds each of the words in the directions chosen."""


class Guest(NamedTuple):
    word: str
    offset: int
    """Where its first letter falls in the word that holds it."""
    backwards: bool

    def within(self, host: Match) -> Match:
        direction = host.direction.opposite if self.backwards else host.direction
        return Match(*host.cells[self.offset], self.word, direction)


def inside(text: str, words: Set[str]) -> Iterator[Guest]:
    """Each of `words` that `text` spells, either way. A palindrome counts once."""
    for start in range(len(text)):
        for end in range(start + 1, len(text) + 1):
            part = text[start:end]
            if part in words:
                yield Guest(part, start, False)
            if part[::-1] in words and part[::-1] != part:
                yield Guest(part[::-1], end - 1, True)


def nest(words: Sequence[str], directions: Collection[Direction]) -> dict[str, list[Guest]]:
    """The words that need a place of their own, longest first, each with its guests.

    A word inside several is the guest of the first, though it can be read in the others too.
    """
    hosts: dict[str, list[Guest]] = {}
    housed: set[str] = set()
    listed = set(words)
    # Where nothing may run backwards, a word waits for a host that holds it forwards.
    one_way = not any(direction.opposite in directions for direction in directions)
    held = (guest for word in words for guest in inside(word, listed) if guest.word != word)
    forwards = {guest.word for guest in held if not guest.backwards} if one_way else set()
    for word in sorted(words, key=len, reverse=True):
        if word in housed:
            continue
        hosts[word] = []
        for guest in sorted(inside(word, listed), key=lambda guest: guest.backwards):
            if guest.word not in housed and not (guest.backwards and guest.word in forwards):
                hosts[word].append(guest)
                housed.add(guest.word)
        if not headings(hosts[word], directions):
            backwards = next(guest.word for guest in hosts[word] if guest.backwards)
            raise ClashError(
                f"{backwards} reads backwards in {word}; "
                "leave one out, or allow two opposite directions"
            )
    return hosts


def headings(guests: Iterable[Guest], directions: Collection[Direction]) -> list[Direction]:
    """The ways that a host may run, so that its guests keep to `directions` too."""
    both_ways = any(guest.backwards for guest in guests)
    return [d for d in sorted(directions) if not both_ways or d.opposite in directions]


def repeated(words: Sequence[str]) -> list[str]:
    """The words that cannot appear just once, as they are inside others more than once."""
    listed = set(words)
    times = Counter(
        guest.word for host in nest(words, DIRECTIONS) for guest in inside(host, listed)
    )
    return [word for word in words if times[word] > 1]
