"""Options that several commands take."""

import argparse
import re
from collections import Counter
from collections.abc import Callable
from typing import Any

from boggle_tui.cli.program import note
from boggle_tui.cli.progress import progress
from boggle_tui.engine.language import Language
from boggle_tui.engine.lexicon import Lexicon
from boggle_tui.engine.trie import Trie
from boggle_tui.formats.errors import FormatError
from boggle_tui.formats.lists.entries import UNSPELLABLE
from boggle_tui.formats.size import parse_size
from boggle_tui.formats.text import quoted
from boggle_tui.formats.wordlist import WordList
from boggle_tui.storage import files, named_lists, wordlists

# shtab.FILE, spelled out so that only `--completion` pays for importing shtab.
_FILES = {"bash": "_shtab_compgen_files", "zsh": "_files", "tcsh": "f"}


def add_file(parser: argparse._ActionsContainer, name: str, **options: Any) -> None:
    """An argument for which the shell offers file names."""
    vars(parser.add_argument(name, **options))["complete"] = _FILES


def add_input(parser: argparse.ArgumentParser, holds: str) -> None:
    text = f"{holds} (default: standard input)"
    add_file(parser, "file", nargs="?", default=files.STDIN, metavar="FILE", help=text)


def whole_number(low: int, high: int) -> Callable[[str], int]:
    """An argument type for a number from `low` to `high`."""

    def parse(text: str) -> int:
        if not (text.isdecimal() and len(text) < 30 and low <= int(text) <= high):
            raise argparse.ArgumentTypeError(f"{quoted(text)} is not a number from {low} to {high}")
        return int(text)

    return parse


def seconds(high: int) -> Callable[[str], float]:
    """An argument type for a time of up to `high` seconds, which may have a fraction."""

    def parse(text: str) -> float:
        if not re.fullmatch(r"[0-9]+\.?[0-9]*|\.[0-9]+", text) or float(text) > high:
            raise argparse.ArgumentTypeError(f"{quoted(text)} is not a number from 0 to {high}")
        return float(text)

    return parse


def grid_size(limit: int) -> Callable[[str], tuple[int, int]]:
    """An argument type for rows and columns, such as `5` or `3x7`."""

    def parse(text: str) -> tuple[int, int]:
        try:
            return parse_size(text, limit)
        except FormatError as error:
            raise argparse.ArgumentTypeError(str(error)) from None

    return parse


def add_seed(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--seed",
        type=whole_number(0, 2**63 - 1),
        metavar="N",
        help="use the same random choices each time",
    )


def add_dictionary(
    parser: argparse.ArgumentParser, default: str | None = named_lists.BUNDLED
) -> None:
    text = "a word list file, or the name of an installed list" + (
        f" (default: {default})" if default else ""
    )
    add_file(parser, "--dictionary", metavar="LIST", default=default, help=text)
    parser.add_argument(
        "--fold-accents", action="store_true", help="ignore accents, so that É is read as E"
    )


def chosen_list(args: argparse.Namespace) -> tuple[Trie, Language]:
    """The list that `add_dictionary`'s options name, and the language to spell a board in."""
    return _read(args)[:2]


def chosen_trie(args: argparse.Namespace) -> Trie:
    return _read(args).trie


def chosen_lexicon(args: argparse.Namespace) -> Lexicon:
    # Imported here because the solvers, which share this module, never need it.
    from boggle_tui.storage.lexicons import lexicon_from

    return lexicon_from(_read(args), args.dictionary, fold=args.fold_accents)


def _read(args: argparse.Namespace) -> wordlists.LoadedList:
    with progress("Reading the word list") as report:
        loaded = wordlists.load_list(args.dictionary, fold=args.fold_accents, report=report)
    note_left_out(loaded.words, loaded.trie, args.dictionary)
    return loaded


def note_left_out(words: WordList | None, trie: Trie, source: str) -> None:
    for line in filter(None, [words.entries.title, words.entries.footer] if words else []):
        note(f"{files.label(source)}: skipped {quoted(line, 50)}, which is not a line of words")
    if left_out := Counter(words.left_out if words else {}) + Counter({UNSPELLABLE: trie.skipped}):
        from boggle_tui.formats.lists.summary import describe_left_out

        if described := describe_left_out(left_out):
            note(f"{files.label(source)}: skipped {described}")
