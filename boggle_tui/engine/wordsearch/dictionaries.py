"""Two ways to hold the words. Both follow letters from place to place, starting at place 0."""

from __future__ import annotations

from array import array
from collections.abc import Sequence

from boggle_tui.engine import bits
from boggle_tui.engine.trie import Trie

NOTHING = -1


class Dictionary:
    """What the search asks of a dictionary. `visited` counts the entries that it has looked at.

    A dictionary takes different upper-case words, and gives each a number below `size`.
    """

    size: int
    visited: int

    def follow(self, place: int, letter: int) -> int:
        """The place one letter on, or `NOTHING` if no word goes on so."""
        raise NotImplementedError

    def word_number(self, place: int) -> int:
        """The number of the word that ends at `place`, or `NOTHING`."""
        raise NotImplementedError

    def words_at(self, numbers: array[int]) -> list[str]:
        raise NotImplementedError


class ListDictionary(Dictionary):
    """The simple dictionary: an array of strings, searched in turn.

    A place is an entry's index and how many of its letters have been read, side by side.
    """

    def __init__(self, words: Sequence[str]) -> None:
        self.words = list(words)
        self.size, self.visited = len(self.words), 0

    def follow(self, place: int, letter: int) -> int:
        if not self.size:
            return NOTHING
        so_far, length = self.words[place >> 32], place & 0x7FFF_FFFF
        onward = NOTHING
        for index in range(self.size):
            self.visited += 1
            word = self.words[index]
            if len(word) <= length or ord(word[length]) != letter:
                continue
            same = 0
            while same < length and word[same] == so_far[same]:
                same += 1
            if same == length:
                onward = index << 32 | length + 1
                # Short of the very word, a longer one may be hiding it further down.
                if len(word) == length + 1:
                    break
        return onward

    def word_number(self, place: int) -> int:
        word = self.words[place >> 32]
        return place >> 32 if len(word) == place & 0x7FFF_FFFF else NOTHING

    def words_at(self, numbers: array[int]) -> list[str]:
        return [self.words[number] for number in numbers]


class TrieDictionary(Dictionary):
    """The advanced dictionary: the trie. A place is a node, and so is a word's number."""

    def __init__(self, words: Sequence[str]) -> None:
        self.trie = Trie(words)
        self.letters, self.first = self.trie.letters, self.trie.first
        self.size, self.visited = len(self.letters), 0
        last = ord(max(self.trie.alphabet, default=" "))
        self.bit_for = array("Q", [0]) * (last + 1)
        for code, letter in enumerate(self.trie.alphabet):
            self.bit_for[ord(letter)] = pow(2, code)

    def follow(self, place: int, letter: int) -> int:
        self.visited += 1
        bit = self.bit_for[letter] if letter < len(self.bit_for) else 0
        children = self.letters[place]
        child = self.first[place] + bits.count(children & (bit - 1))
        return _if_so((children & bit) != 0, child)

    def word_number(self, place: int) -> int:
        return _if_so(self.letters[place] >> 63, place)

    def words_at(self, numbers: array[int]) -> list[str]:
        return self.trie.words_at(numbers)


def _if_so(condition: int, number: int) -> int:
    """`number` or `NOTHING`, without a branch for the processor to guess at."""
    return number | (condition - 1)
