"""Puzzles that are ready to play or print: from a theme, from a word list, or from two files."""

from collections.abc import Collection
from pathlib import Path
from random import Random

from boggle_tui.engine.errors import GameError
from boggle_tui.engine.wordsearch.choosing import common_words, longest_words, pick_puzzle
from boggle_tui.engine.wordsearch.generator import MAX_WORDS, Size
from boggle_tui.engine.wordsearch.lines import DIRECTIONS, Direction
from boggle_tui.engine.wordsearch.puzzle import Puzzle, puzzle_from
from boggle_tui.formats.errors import located
from boggle_tui.formats.text import quoted
from boggle_tui.storage import files, lexicons, paths, wordlists
from boggle_tui.storage.wordsearch.inputs import load_rows, load_words, load_words_to_hide


def themes() -> dict[str, Path]:
    """The bundled themes, by name."""
    return {path.stem: path for path in sorted((paths.DICTIONARIES / "themes").glob("*.txt"))}


def theme_words(name: str) -> list[str]:
    if not (path := themes().get(name.lower())):
        raise GameError(f"{quoted(name)} is not a theme ({', '.join(themes())})")
    return load_words_to_hide(str(path))


def new_puzzle(
    rng: Random,
    theme: str | None = None,
    *,
    dictionary: str = wordlists.BUNDLED,
    fold: bool = False,
    count: int | None = None,
    size: Size | None = None,
    directions: Collection[Direction] = DIRECTIONS,
) -> Puzzle:
    """A puzzle on a theme or, without one, of the dictionary's common words."""
    return pick_puzzle(
        theme_words(theme) if theme else common_words(lexicons.load_lexicon(dictionary, fold=fold)),
        rng,
        count=count,
        size=size,
        directions=directions,
        offensive=lexicons.offensive_words(),
        title=(theme or "").capitalize(),
    )


def load_puzzle(
    grid: str,
    words: str,
    *,
    fold: bool = False,
    min_length: int | None = None,
    show_offensive: bool = False,
) -> Puzzle:
    """Any grid and any list: the words to find are those that occur, bar offensive ones.

    Without `min_length`, a dictionary gives only its longer words, and a shorter list gives all.
    """
    rows = load_rows(grid, fold=fold)
    listed, _ = load_words(words, fold=fold)
    is_dictionary = len(listed) > MAX_WORDS
    offensive = frozenset() if show_offensive and not is_dictionary else lexicons.offensive_words()
    with located(files.label(words)):
        if is_dictionary and min_length is None:
            return longest_words(puzzle_from(rows, listed, offensive=offensive, min_length=3))
        return puzzle_from(rows, listed, offensive=offensive, min_length=min_length or 1)
