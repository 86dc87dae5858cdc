"""Make a puzzle from your words, from a theme or, given neither, from random everyday words.

A list has a word or phrase on each line. A heading becomes the title, and a
second column is clues. Without --out or --html, the puzzle is printed as text.
"""

import argparse
import re
import sys
from pathlib import Path
from random import Random

from boggle_tui.cli.options import add_file, whole_number
from boggle_tui.cli.program import note
from boggle_tui.cli.progress import progress
from boggle_tui.cli.wordsearch.layout import add_layout
from boggle_tui.cli.wordsearch.notes import note_left_out
from boggle_tui.engine.errors import GameError
from boggle_tui.engine.wordsearch.entries import WordList
from boggle_tui.engine.wordsearch.generator import Progress
from boggle_tui.engine.wordsearch.nesting import repeated
from boggle_tui.engine.wordsearch.puzzle import Puzzle
from boggle_tui.formats.text import plural
from boggle_tui.formats.wordsearch import plain
from boggle_tui.formats.wordsearch.lists import Typed, TypedList, read_entries, spelled_list
from boggle_tui.formats.wordsearch.page import format_page
from boggle_tui.formats.wordsearch.sheet import MAX_COPIES, WORDING, Sheet
from boggle_tui.formats.wordsearch.table import split_entries
from boggle_tui.storage import files
from boggle_tui.storage.wordsearch.inputs import GRID_FILE, WORDS_FILE, load_list_text
from boggle_tui.storage.wordsearch.puzzles import hide_list, new_puzzle, versions

EXAMPLE = """wordsearch make otter badger 'polar bear' --size 10 --out riverbank
  wordsearch make spellings.txt --directions easy --copies 4 --html week3.html"""

_FILES = {
    GRID_FILE: plain.format_grid,
    WORDS_FILE: plain.format_words,
    "key.txt": plain.format_key,
}
# `words.lst` is a file, even a missing one. `U.S.A` and `St.Ives` are words.
_FILE_NAME = re.compile(r".*[/\\].*|.*\w\.([a-z][a-z0-9]{1,4}|TXT|CSV)|-")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    text = "the words to hide, a file of them, or - for standard input"
    add_file(parser, "words", nargs="*", metavar="WORDS", help=text)
    add_layout(parser)
    parser.add_argument("--title", metavar="TEXT", help="a heading for the puzzle")
    text = f"write {', '.join(_FILES)} to this folder"
    add_file(parser, "--out", type=Path, metavar="DIR", help=text)
    text = "write a page to print (- for standard output)"
    add_file(parser, "--html", metavar="FILE", help=text)
    parser.add_argument("--force", action="store_true", help="replace files that exist")
    sheet = parser.add_argument_group("the sheet")
    text = "make this many numbered versions, each with the same words in a different grid"
    copies = whole_number(1, MAX_COPIES)
    sheet.add_argument("--copies", type=copies, default=1, metavar="N", help=text)
    sheet.add_argument("--no-key", action="store_true", help="leave out the answer keys")
    sheet.add_argument("--lower-case", action="store_true", help="print the grid in small letters")
    for name, text in WORDING.items():
        option, default = f"--{name.replace('_', '-')}", getattr(Sheet(), name)
        sheet.add_argument(option, default=default, metavar="TEXT", help=text)


def run(args: argparse.Namespace) -> None:
    if args.words and (args.theme or args.count):
        args.parser.error("--theme and --count pick the words, so they do not go with WORDS")
    if args.out and args.copies > 1:
        args.parser.error("--out holds one puzzle; use --html for --copies")
    parts = {args.out / name: write for name, write in _FILES.items()} if args.out else {}
    if args.out and args.no_key:
        del parts[args.out / "key.txt"]
    page = [Path(args.html)] if args.html and args.html != files.STDIN else []
    for path in [*parts, *page]:
        if path.exists() and not args.force:
            raise GameError(f"{path} exists; --force replaces it")

    puzzles = _puzzles(args)
    first = puzzles[0]
    if twice := repeated(first.words, args.directions):
        note(f"inside other words, so in the grid more than once: {', '.join(twice)}")
    wording = {name: getattr(args, name) for name in WORDING}
    sheet = Sheet(args.lower_case, not args.no_key, **wording)
    texts = {path: write(first) for path, write in parts.items()}
    texts |= {path: format_page(puzzles, sheet) for path in page}
    for path, text in texts.items():
        files.write_bytes(path, text.encode(errors="replace"))
    if texts:
        clues = " with clues" if first.has_clues else ""
        made = f"{plural(len(first.key), 'word')}{clues} in {first.height}x{first.width}"
        note(f"{made}: wrote {', '.join(map(str, texts))}")
    if args.html == files.STDIN:
        sys.stdout.write(format_page(puzzles, sheet))
    elif not texts:
        sys.stdout.write(plain.format_text(puzzles, sheet))


def _puzzles(args: argparse.Namespace) -> list[Puzzle]:
    rng = Random(args.seed)
    word_list = _word_list(args.words, args.fold_accents) if args.words else None
    with progress("Placing the words") as report:
        first = _first(args, word_list, rng, lambda done: report(done / args.copies))
        first = first._replace(title=args.title or first.title)
        return versions(first, args.copies, rng, args.directions, report)


def _first(
    args: argparse.Namespace, word_list: WordList | None, rng: Random, report: Progress
) -> Puzzle:
    layout = {"size": args.size, "directions": args.directions, "progress": report}
    if word_list:
        return hide_list(word_list, rng, **layout)
    source = {"dictionary": args.dictionary, "fold": args.fold_accents}
    return new_puzzle(
        rng, args.theme, count=args.count, as_written=args.lower_case, **source, **layout
    )


def _word_list(arguments: list[str], fold: bool) -> WordList:
    """Each argument is a file, or a word or phrase, or several with commas between them."""
    title = ""
    typed: list[Typed] = []
    for argument in arguments:
        # Among other words, `cat` is a word even if a file has that name.
        may_be_file = (len(arguments) == 1 or "." in argument) and len(argument) < 100
        if _FILE_NAME.fullmatch(argument) or (may_be_file and Path(argument).is_file()):
            listed = read_entries(load_list_text(argument))
        elif "\n" in argument:
            listed = read_entries(argument)
        else:
            listed = TypedList("", list(map(Typed, split_entries(argument))))
        note_left_out(listed.left_out)
        title, typed = title or listed.title, typed + listed.entries
    return spelled_list(typed, title, fold=fold)
