"""What goes on a printed sheet besides its puzzle."""

import re
from typing import NamedTuple

from boggle_tui.engine.spelling import lower_case
from boggle_tui.engine.wordsearch.lines import Match
from boggle_tui.engine.wordsearch.puzzle import Puzzle
from boggle_tui.formats.text import plural, printable
from boggle_tui.formats.wordsearch.list_kinds import language_of

MAX_COPIES = 100
WORDING = {
    "instructions": "the line under the title",
    "name_label": "the word for Name",
    "date_label": "the word for Date",
    "key_label": "the heading of an answer key",
    "key_note": "the note on how a key counts",
}
"""The parts of a `Sheet` that can be reworded."""


class Sheet(NamedTuple):
    """Every word that the user did not type is here, so that all of them can be translated."""

    lower_case: bool = False
    keys: bool = True
    instructions: str | None = None
    """None says how many words there are."""
    name_label: str = "Name"
    date_label: str = "Date"
    key_label: str = "Answer key"
    key_note: str | None = None
    """None says how the key counts rows and columns."""

    def instructions_for(self, puzzle: Puzzle) -> str:
        if self.instructions is not None:
            return self.instructions
        words = plural(len(puzzle.key), "word")
        if puzzle.has_clues:
            return f"Solve the clues and find the {words}."
        return f"Find the {words}."

    def rows(self, puzzle: Puzzle) -> list[str]:
        if not self.lower_case:
            return list(puzzle.rows)
        small = _small_letters(puzzle)
        return [row.translate(small) for row in puzzle.rows]

    def listing(self, puzzle: Puzzle, *, answers: bool = False) -> dict[str, str]:
        """How to print each word: as it was typed, or as its clue. Picked words match the grid."""
        if puzzle.entries:
            return {e.word: shown(e.text if answers else e.prompt) for e in puzzle.entries}
        small = _small_letters(puzzle) if self.lower_case else {}
        return {word: word.translate(small) for word in puzzle.words}

    def answers(self, puzzle: Puzzle) -> list[tuple[str, Match]]:
        places = {match.word: match for match in puzzle.key}
        return [(text, places[word]) for word, text in self.listing(puzzle, answers=True).items()]


def shown(text: str) -> str:
    """`printable`, except for the joiners that Persian spelling and some emoji need."""
    return re.sub("[^\u200c\u200d]+", lambda part: printable(part[0]), text)


def _small_letters(puzzle: Puzzle) -> dict[int, str]:
    letters = "".join(set().union(*puzzle.rows))
    dotted_i = language_of(letters + "".join(entry.text for entry in puzzle.entries)).dotted_i
    return {ord(letter): lower_case(letter, dotted_i=dotted_i)[0] for letter in letters}
