"""A word list with what people make of its words: how familiar, and whether offensive."""

from collections.abc import Callable, Set
from enum import IntEnum
from functools import cached_property

from boggle_tui.engine.trie import Trie


class Tier(IntEnum):
    EVERYDAY = 1
    COMMON = 2
    KNOWN = 3
    RARE = 4
    OBSCURE = 5


class Lexicon:
    """`trie` says what may be played. `tiers` grades the words that it knows."""

    def __init__(
        self,
        trie: Trie,
        tiers: Callable[[str], Tier | None] = lambda word: None,
        offensive: Set[str] = frozenset(),
        name: str = "",
    ) -> None:
        self.trie = trie
        self.name = name
        self.offensive = offensive
        """Words that a player may play, but that the game never volunteers."""
        self._tiers = tiers

    def __contains__(self, word: str) -> bool:
        return word in self.trie

    @cached_property
    def sample(self) -> list[str]:
        """A few thousand words, spread evenly over the list."""
        return self.trie.words_at(self.trie.word_nodes()[:: len(self.trie) // 2000 + 1])

    @cached_property
    def graded(self) -> bool:
        """Whether the tiers describe this list. Another language shares a few words by chance."""
        return sum(map(bool, map(self._tiers, self.sample))) * 4 > len(self.sample)

    def tier(self, word: str) -> Tier:
        """How familiar an upper-case word is. In a list without tiers, length stands in."""
        if self.graded:
            return self._tiers(word) or Tier.OBSCURE
        return Tier(min(max(len(word) - 3, Tier.EVERYDAY), Tier.RARE))

    def is_common(self, word: str) -> bool:
        return self.tier(word) <= Tier.COMMON and word not in self.offensive
