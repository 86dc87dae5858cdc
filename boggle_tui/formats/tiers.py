"""How familiar words are, in a form that needs no parsing at start-up."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Mapping

from boggle_tui.engine.lexicon import Tier

_TIERS = list(Tier)


class Tiers:
    """A line for the words that share three letters: those letters, then a tab before each tier.

    The lines are sorted, and every word has a space on either side.
    The last tier is left out, being every other word.
    """

    def __init__(self, text: str) -> None:
        self._lines = text.split("\n")[:-1]

    def __call__(self, word: str) -> Tier | None:
        place = bisect_left(self._lines, word[:3])
        line = self._lines[place] if place < len(self._lines) else ""
        at = line.find(f" {word} ")
        return None if at < 0 else _TIERS[line.count("\t", 0, at) - 1]


def format_tiers(tiers: Mapping[str, int]) -> str:
    lines = defaultdict[str, list[str]](lambda: [" "] * (len(Tier) - 1))
    for word in sorted(tiers):
        groups = lines[word[:3]]
        if tiers[word] < Tier.OBSCURE:
            groups[tiers[word] - 1] += f"{word} "
    return "".join("\t".join([start, *groups]) + "\n" for start, groups in lines.items())
