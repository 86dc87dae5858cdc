"""`boggle words find`."""

import argparse
import sys
from contextlib import closing

from boggle_tui.cli import options, output
from boggle_tui.cli.boggle.words.actions import Actions
from boggle_tui.cli.boggle.words.define import describe, look_up
from boggle_tui.cli.boggle.words.lists import list_in_use
from boggle_tui.engine.lexicon import Lexicon
from boggle_tui.engine.study.finder import ANY_RUN, BLANK, Query, find
from boggle_tui.engine.study.hooks import hooks
from boggle_tui.engine.study.matches import Matches
from boggle_tui.formats.study import length_heading, summary
from boggle_tui.formats.text import printable
from boggle_tui.play.session import Session


def add_actions(actions: Actions) -> None:
    text = "find words by their letters or a pattern, or show a word's hooks"
    parser = actions.add(_find, "find", text, "--from 'retain?' --pattern '*ing'")
    parser.add_argument(
        "word", nargs="?", metavar="WORD", help="show its validity, its meaning and its hooks"
    )
    for option, name, metavar, text in [
        ("--anagram", "anagram", "LETTERS", "words that use all of these letters; ? is a blank"),
        ("--from", "letters", "LETTERS", "words that use any of these letters; ? is a blank"),
        ("--pattern", "pattern", "PATTERN", "words that fit; ? is a letter, and * is any run"),
    ]:
        parser.add_argument(option, dest=name, metavar=metavar, type=_not_empty, help=text)
    options.add_dictionary(parser, default=None)
    parser.set_defaults(usage_error=parser.error)


def _not_empty(text: str) -> str:
    if not text.strip():
        raise argparse.ArgumentTypeError("give at least one letter")
    return text


def _find(args: argparse.Namespace) -> None:
    query = Query(args.anagram or "", args.letters or "", args.pattern or "")
    word = (args.word or "").strip()
    if bool(word) == any(query):
        args.usage_error("give either a WORD, or any of --anagram, --from and --pattern")
    if BLANK in word or ANY_RUN in word:
        word, query = "", Query(pattern=word)
    args.dictionary = args.dictionary or list_in_use()
    lexicon = options.chosen_lexicon(args)
    if word:
        _print_word(word, lexicon)
    elif sys.stdout.isatty():
        hide = frozenset[str]() if _show_offensive() else lexicon.offensive
        _print_columns(Matches(find(lexicon, query), hide))
    else:
        for words in find(lexicon, query):
            sys.stdout.write("\n".join([*words, ""]))


def _show_offensive() -> bool:
    with closing(Session()) as session:
        return session.settings.show_offensive


def _print_word(word: str, lexicon: Lexicon) -> None:
    front, back = hooks(word, lexicon, show_offensive=_show_offensive())
    [answer] = look_up([word], lexicon)
    print(printable(describe(answer)))
    print("Front hooks:", " ".join(front) or "none")
    print("Back hooks:", " ".join(back) or "none")


def _print_columns(matches: Matches) -> None:
    """The longest words come last, where they stay in sight."""
    for length, count in matches.counts.items():
        output.print_heading(length_heading(length, count))
        columns = max(output.width() // (length + 2), 1)
        for start in range(0, count, columns):
            print("", *matches.words(length, start, start + columns), sep="  ")
        print()
    output.print_heading(summary(matches))
