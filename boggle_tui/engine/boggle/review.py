"""What a finished round has to teach."""

from collections import Counter
from collections.abc import Callable
from enum import Enum
from functools import cached_property
from itertools import islice

from boggle_tui.engine.boggle.board import Path
from boggle_tui.engine.boggle.relatives import Family, Relative
from boggle_tui.engine.boggle.round import Round
from boggle_tui.engine.boggle.tracer import trace
from boggle_tui.engine.lexicon import Tier

MAX_PATHS = 99
# Walking every path of a larger board would be a wait, so there a word has only its first.
MAX_WALKED_CELLS = 2500


class Order(Enum):
    MISSED = "missed first"
    POINTS = "longest first"
    ALPHABET = "A to Z"


class Review:
    def __init__(self, round: Round, *, show_offensive: bool = False) -> None:
        self.round = round
        hidden = frozenset() if show_offensive else round.lexicon.offensive - round.found
        self._words = [word for word in round.solution if word not in hidden]
        self.hidden = len(round.solution) - len(self._words)
        self.computer_words = {play.word for play in round.plays}
        self._played = Family(sorted(round.found))
        self._sorted = {Order.ALPHABET: self._words}

    def __len__(self) -> int:
        return len(self._words)

    def words(
        self, order: Order = Order.MISSED, text: str = "", cell: int | None = None
    ) -> list[str]:
        """The board's words that hold `text`, and that can be traced through `cell`."""
        if order not in self._sorted:
            self._sorted[order] = self._sort(order)
        words = self._sorted[order]
        if text:
            words = [word for word in words if text in word]
        if cell is not None:
            words = list(filter(self._passes_through(cell), words))
        return words

    def paths(self, word: str) -> list[Path]:
        """The ways to trace `word`, which need not be in the list."""
        first = [self.round.solution[word]] if word in self.round.solution else []
        if first and len(self.round.board.tiles) > MAX_WALKED_CELLS:
            return first
        return list(islice(trace(self.round.board, word), MAX_PATHS)) or first

    def near_miss(self, word: str) -> Relative | None:
        """How a missed word is related to one that the player found."""
        if word in self.round.found:
            return None
        return next(iter(self._played.relatives(word)), None)

    @cached_property
    def by_length(self) -> list[tuple[int, int, int]]:
        """Length, found, total."""
        found, total = Counter(map(len, self.round.found)), Counter(map(len, self._words))
        return [(length, found[length], total[length]) for length in sorted(total)]

    def _sort(self, order: Order) -> list[str]:
        longest_first = sorted(self._words, key=len, reverse=True)
        if order is Order.POINTS:
            return longest_first
        tier, found, practice = (
            self.round.lexicon.tier,
            self.round.found,
            self.round.occasion.practice,
        )
        # The common tiers rank as one, so that among them the valuable words lead.
        missed = [word for word in longest_first if word not in found]
        missed.sort(key=lambda word: 0 if word in practice else max(tier(word), Tier.COMMON))
        return missed + [word for word in longest_first if word in found]

    def _passes_through(self, cell: int) -> Callable[[str], bool]:
        tile = self.round.board.tiles[cell]
        return lambda word: tile in word and any(cell in path for path in self.paths(word))
