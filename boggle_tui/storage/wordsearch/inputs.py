"""Grids and word lists from files."""

from boggle_tui.engine.language import UNKNOWN, Language
from boggle_tui.engine.wordsearch.entries import WordList
from boggle_tui.formats import grid
from boggle_tui.formats.errors import located
from boggle_tui.formats.wordsearch.inputs import Search, parse_rows, parse_search
from boggle_tui.formats.wordsearch.list_kinds import is_typed
from boggle_tui.formats.wordsearch.puzzle_file import parse_puzzle_file
from boggle_tui.storage import files, wordlists

GRID_FILE = "wordsearch_grid.txt"
WORDS_FILE = "dictionary.txt"
_MEGABYTES_TO_HIDE = 2


def load_rows(source: str, *, fold: bool = False, language: Language = UNKNOWN) -> list[str]:
    """The grid in a file or `-`."""
    text = files.read_text(source, grid.MAX_MEGABYTES)
    with located(files.label(source)):
        return parse_rows(text, fold=fold, language=language)


def load_search(grid_source: str, words: str, *, fold: bool = False) -> Search:
    """A grid, and the words of a file, `-` or a named list."""
    listed = wordlists.read_words(words, is_typed=is_typed)
    rows = load_rows(grid_source, fold=fold, language=listed.language)
    with located(files.label(words)):
        return parse_search(rows, listed.text, fold=fold, language=listed.language)


def load_words(source: str, *, fold: bool = False) -> tuple[list[str], int]:
    """The words of a file, `-` or a named list, in order, and how many entries were skipped."""
    listed = wordlists.read_words(source, is_typed=is_typed)
    with located(files.label(source)):
        return parse_search([], listed.text, fold=fold, language=listed.language)[1:3]


def load_puzzle_file(source: str, *, fold: bool = False) -> Search:
    """A grid and its words from one file."""
    text = files.read_text(source, grid.MAX_MEGABYTES)
    with located(files.label(source)):
        return parse_puzzle_file(text, fold=fold)


def load_list(source: str, *, fold: bool = False) -> WordList:
    """The words to hide."""
    return _read_list(source, fold=fold)[1]


def load_list_text(source: str) -> str:
    """The text of a file of words to hide. Any fault in it is refused with the file's name."""
    return _read_list(source, fold=False)[0]


def _read_list(source: str, *, fold: bool) -> tuple[str, WordList]:
    from boggle_tui.formats.wordsearch.lists import parse_list

    text = files.read_text(source, _MEGABYTES_TO_HIDE)
    with located(files.label(source)):
        return text, parse_list(text, fold=fold)
