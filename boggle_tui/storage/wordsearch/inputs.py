"""Grids and word lists from files."""

from boggle_tui.formats import grid
from boggle_tui.formats.errors import located
from boggle_tui.formats.wordsearch.inputs import parse_rows, parse_words, parse_words_to_hide
from boggle_tui.storage import files, wordlists

GRID_FILE = "wordsearch_grid.txt"
WORDS_FILE = "dictionary.txt"
_MEGABYTES_TO_HIDE = 2


def load_rows(source: str, *, fold: bool = False) -> list[str]:
    """The grid in a file or `-`."""
    text = files.read_text(source, grid.MAX_MEGABYTES)
    with located(files.label(source)):
        return parse_rows(text, fold=fold)


def load_words(source: str, *, fold: bool = False) -> tuple[list[str], int]:
    """The words of a file, `-` or a named list, in order, and how many entries were skipped."""
    text = wordlists.read_list(source)
    with located(files.label(source)):
        return parse_words(text, fold=fold)


def load_words_to_hide(source: str, *, fold: bool = False) -> list[str]:
    text = files.read_text(source, _MEGABYTES_TO_HIDE)
    with located(files.label(source)):
        return parse_words_to_hide(text, fold=fold)
