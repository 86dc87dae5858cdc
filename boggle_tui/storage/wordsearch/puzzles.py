"""Puzzles that are ready to play or print: from a theme, from a word list, or from files."""

from collections.abc import Collection
from contextlib import suppress
from functools import cache
from pathlib import Path
from random import Random

from boggle_tui.engine.errors import GameError
from boggle_tui.engine.wordsearch.choosing import common_words, longest_words, pick_puzzle
from boggle_tui.engine.wordsearch.entries import WordList
from boggle_tui.engine.wordsearch.generator import (
    MAX_WORDS,
    NoRoomError,
    Progress,
    Size,
    make_puzzle,
)
from boggle_tui.engine.wordsearch.lines import DIRECTIONS, Direction
from boggle_tui.engine.wordsearch.puzzle import Puzzle, puzzle_from
from boggle_tui.formats.errors import located
from boggle_tui.formats.text import quoted
from boggle_tui.storage import files, lexicons, named_lists, paths
from boggle_tui.storage.wordsearch.inputs import load_list, load_puzzle_file, load_rows, load_search

_MOST_FAILURES = 20


def themes() -> dict[str, Path]:
    """The bundled themes, by name."""
    return {path.stem: path for path in sorted((paths.DICTIONARIES / "themes").glob("*.txt"))}


def theme_list(name: str) -> WordList:
    if not (path := themes().get(name.lower())):
        raise GameError(f"{quoted(name)} is not a theme ({', '.join(themes())})")
    return load_list(str(path))._replace(title=name.capitalize())


def new_puzzle(
    rng: Random,
    theme: str | None = None,
    *,
    dictionary: str = named_lists.BUNDLED,
    fold: bool = False,
    count: int | None = None,
    size: Size | None = None,
    directions: Collection[Direction] = DIRECTIONS,
    progress: Progress = lambda _: None,
    as_written: bool = False,
) -> Puzzle:
    """A puzzle on a theme or, without one, of the dictionary's words that are fit for children.

    With `as_written`, a theme's words are listed in its own case: `comet`, but `Jupiter`.
    """
    if theme:
        pool = theme_list(theme).words
    else:
        pool = common_words(lexicons.load_lexicon(dictionary, fold=fold), _children("allowed"))
    puzzle = pick_puzzle(
        pool,
        rng,
        count=count,
        size=size,
        directions=directions,
        offensive=lexicons.offensive_words(),
        unfit=unfit_words(),
        title=(theme or "").capitalize(),
        progress=progress,
    )
    return puzzle.listed_as(theme_list(theme)) if theme and as_written else puzzle


def hide_list(
    word_list: WordList,
    rng: Random,
    *,
    size: Size | None = None,
    directions: Collection[Direction] = DIRECTIONS,
    progress: Progress = lambda _: None,
) -> Puzzle:
    """A puzzle of every entry in a list, whose filler spells nothing unfit for children."""
    return make_puzzle(
        word_list.words,
        rng,
        size=size,
        directions=directions,
        offensive=lexicons.offensive_words() | unfit_words(),
        progress=progress,
    ).listed_as(word_list)


def versions(
    first: Puzzle,
    copies: int,
    rng: Random,
    directions: Collection[Direction] = DIRECTIONS,
    progress: Progress = lambda _: None,
) -> list[Puzzle]:
    """`first`, and then its words in other grids of the same size."""
    puzzles, failures = [first], 0
    while len(puzzles) < copies:
        try:
            other = hide_list(
                WordList(tuple(first.listing.values())),
                rng,
                size=(first.height, first.width),
                directions=directions,
                progress=lambda done: progress((len(puzzles) + done) / copies),
            )
            puzzles.append(first._replace(rows=other.rows, key=other.key))
        except NoRoomError:
            # The words have fitted once, so this is a tight grid and bad luck.
            if (failures := failures + 1) > _MOST_FAILURES:
                raise
    return puzzles


def load_puzzle(
    grid: str,
    words: str | None = None,
    *,
    fold: bool = False,
    min_length: int | None = None,
    show_offensive: bool = False,
) -> Puzzle:
    """Any grid and any list: the words to find are those that occur, bar offensive ones.

    Without `words`, the file `grid` holds both. Without `min_length`, a dictionary gives only its
    longer words, and a shorter list gives all.
    """
    search = load_search(grid, words, fold=fold) if words else load_puzzle_file(grid, fold=fold)
    is_dictionary = len(search.words) > MAX_WORDS
    if is_dictionary:
        left_out = lexicons.offensive_words() | unfit_words()
    else:
        left_out = frozenset() if show_offensive else lexicons.offensive_words()
    with located(files.label(words or grid)):
        shortest = min_length or (3 if is_dictionary else 1)
        puzzle = puzzle_from(search.rows, search.words, offensive=left_out, min_length=shortest)
    if is_dictionary:
        return puzzle if min_length else longest_words(puzzle)
    return puzzle.listed_as(search.listed)


def preview_grid(source: str) -> tuple[list[str], int]:
    """The grid in a file, and how many words the file also has to find in it, if any."""
    try:
        puzzle = load_puzzle(source)
    except GameError:
        with suppress(GameError):
            return load_rows(source), 0
        raise
    return list(puzzle.rows), len(puzzle.key)


@cache
def unfit_words() -> frozenset[str]:
    """Words that are fine in Boggle, but not on a sheet for children."""
    return frozenset(word + ending for word in _children("unfit") for ending in ("", "S"))


def _children(name: str) -> list[str]:
    lines = (paths.DICTIONARIES / "children" / f"{name}.txt").read_text("utf-8").upper().split("\n")
    return list(filter(str.isalpha, lines))
