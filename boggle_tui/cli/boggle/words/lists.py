"""`boggle words list`, `language`, `add`, `use`, `remove`, `allow` and `ban`."""

import argparse
import sys
from contextlib import closing
from pathlib import Path

from boggle_tui.cli import options
from boggle_tui.cli.boggle.words.actions import Actions
from boggle_tui.cli.program import note
from boggle_tui.cli.progress import progress
from boggle_tui.engine.errors import GameError
from boggle_tui.engine.language import ENGLISH, UNKNOWN, Language
from boggle_tui.engine.recognition import named_language
from boggle_tui.formats.lists.summary import Summary
from boggle_tui.formats.text import plural, printable, quoted
from boggle_tui.formats.wordlist import Accents
from boggle_tui.play.session import Session
from boggle_tui.storage import (
    found_lists,
    installer,
    lexicons,
    list_changes,
    named_lists,
    wordlists,
)


def add_actions(actions: Actions) -> None:
    actions.add(_list, "list", "list the word lists, and your changes to them", default=True)
    summary = "play in a language, from a dictionary that is on this machine"
    actions.add(_language, "language", summary, "spanish").add_argument(
        "wanted",
        nargs="?",
        metavar="LANGUAGE",
        help="such as spanish or pt_BR; leave it out to list them",
    )
    add = actions.add(_add, "add", "install a word list", "enable.txt --name enable")
    options.add_file(
        add,
        "dictionary",
        metavar="FILE",
        help="a text, .gz or Hunspell .dic file (- for standard input)",
    )
    add.add_argument("--name", help="the list's name (default: the file's name)")
    add.add_argument(
        "--language",
        type=_a_language,
        default=UNKNOWN,
        help="the list's language (default: detected from the file)",
    )
    accents = add.add_mutually_exclusive_group()
    for how, text in [(Accents.FOLD, "read É as E"), (Accents.KEEP, "keep É apart from E")]:
        accents.add_argument(
            f"--{how.value}-accents", dest="accents", action="store_const", const=how, help=text
        )
    add.add_argument("--use", action="store_true", help="also play with it from now on")
    actions.add(_use, "use", "choose the list that games use", "english").add_argument(
        "name", metavar="LIST"
    )
    actions.add(_remove, "remove", "uninstall a word list", "spanish").add_argument(
        "name", metavar="LIST"
    )
    for name, summary in [("allow", "add words to a list"), ("ban", "take words out of a list")]:
        change = actions.add(_change, name, summary, "emoji")
        change.set_defaults(allow=name == "allow")
        change.add_argument("words", nargs="+", metavar="WORD")
        change.add_argument(
            "--dictionary", metavar="LIST", help="the list to change (default: the one in use)"
        )


def _a_language(text: str) -> Language:
    if (language := named_language(text)) == UNKNOWN:
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not a language such as es or spanish")
    return language


def list_in_use() -> str:
    """The list that games use. It is never guessed, because the wrong list could be changed."""
    with closing(Session()) as session:
        name, problem = session.settings.dictionary, session.store.problem
    if problem:
        raise GameError(
            f"cannot tell which list games use, so name it with --dictionary: {problem}"
        )
    return name


def _list(args: argparse.Namespace) -> None:
    try:
        chosen = list_in_use()
    except GameError as error:
        chosen = ""
        note(str(error))
    for name in named_lists.installed():
        count = plural(len(wordlists.read_list(name).split()), "word")
        language = lexicons.language_of(name)
        called = language.name if language.code else ""
        print(f"{name:<16}{count:>16}  {called:<12}{'(in use)' if name == chosen else ''}".rstrip())
        changes = list_changes.read_changes(name)
        for label, allowed in [("allowed", True), ("banned", False)]:
            if words := sorted(word for word in changes if changes[word] == allowed):
                print(f"  {label}:", *words)
    # The offer is for people, so it stays out of what scripts read.
    print(file=sys.stderr)
    print(*_offer(), sep="\n", file=sys.stderr)


def _offer() -> list[str]:
    found = found_lists.find_dictionaries()
    lines = [
        f"  {one.language.name:<14}{one.path.stem:<18}{printable(str(one.path))}" for one in found
    ]
    if lines:
        lines.insert(0, "Dictionaries on this machine, for boggle words language NAME:")
    return [*lines, found_lists.how_to_get()]


def _language(args: argparse.Namespace) -> None:
    if not args.wanted:
        print(*_offer(), sep="\n")
        return
    if args.wanted.casefold() in (ENGLISH.code, named_lists.BUNDLED):
        _play_with(named_lists.BUNDLED)
        return
    try:
        found = found_lists.find_dictionary(args.wanted)
    except GameError:
        language = named_language(args.wanted)
        own = [name for name in named_lists.installed() if lexicons.language_of(name) == language]
        if language == UNKNOWN or not own:
            raise
        _play_with(own[0])
        return
    if not (name := found.installed_as):
        with progress(f"Installing {found.language.name}") as report:
            summary = found.install(report)
        _tell(summary)
        name = summary.name
    _play_with(name)


def _add(args: argparse.Namespace) -> None:
    name = args.name or Path(args.dictionary).name.partition(".")[0]
    with progress("Installing") as report:
        summary = installer.install_list(args.dictionary, name, args.language, args.accents, report)
    _tell(summary)
    if args.use:
        _play_with(name)


def _tell(summary: Summary) -> None:
    note(f"installed {summary.name}: {plural(summary.words, 'word')} over {summary.letters}")
    for sentence in summary.sentences():
        print(f"  {sentence}", file=sys.stderr)


def _use(args: argparse.Namespace) -> None:
    _play_with(args.name)


def _play_with(name: str) -> None:
    named_lists.file_of(name)
    with closing(Session()) as session:
        session.settings.set("dictionary", name)
    if session.store.has_unsaved_changes:
        raise GameError(f"cannot save: {session.store.problem}")
    note(f"games now use {name}")


def _remove(args: argparse.Namespace) -> None:
    named_lists.remove(args.name)
    note(f"removed {args.name}")


def _change(args: argparse.Namespace) -> None:
    name = args.dictionary or list_in_use()
    for typed in args.words:
        word = list_changes.change(name, typed, allow=args.allow)
        note(f"{word} is {'allowed' if args.allow else 'banned'} in {name}")
