"""Manage word lists and definitions. With no action, lists what is installed."""

import argparse
from pathlib import Path

from boggle_tui.cli import options
from boggle_tui.cli.program import Parser, note
from boggle_tui.cli.progress import progress
from boggle_tui.engine.errors import GameError
from boggle_tui.engine.spelling import spell
from boggle_tui.formats.text import plural
from boggle_tui.storage import definitions, wordlists
from boggle_tui.storage.settings import Settings
from boggle_tui.storage.store import Store

EXAMPLE = "boggle words add /usr/share/dict/spanish --fold-accents --use"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.set_defaults(action=_list)
    actions = parser.add_subparsers(metavar="ACTION", parser_class=Parser)

    def action(run: object, name: str, summary: str, example: str = "") -> Parser:
        example = f"boggle words {name} {example}"
        added = actions.add_parser(name, help=summary, description=summary, example=example)
        added.set_defaults(action=run)
        return added

    action(_list, "list", "list the word lists, and your changes to them")
    add = action(_add, "add", "install a word list", "enable.txt --name enable")
    options.completes_files(
        add.add_argument("dictionary", metavar="FILE", help="plain or .gz, or -")
    )
    add.add_argument("--name", help="default: the file's")
    add.add_argument("--fold-accents", action="store_true", help="read É as E")
    add.add_argument("--use", action="store_true", help="and play with it from now on")
    action(_use, "use", "choose the list that games use", "english").add_argument(
        "name", metavar="LIST"
    )
    action(_remove, "remove", "uninstall a word list", "spanish").add_argument(
        "name", metavar="LIST"
    )
    for name, summary in [("allow", "add words to a list"), ("ban", "take words out of a list")]:
        change = action(_change, name, summary, "emoji")
        change.set_defaults(allow=name == "allow")
        change.add_argument("words", nargs="+", metavar="WORD")
        change.add_argument("--dictionary", metavar="LIST", help="default: the one that games use")
    action(_define, "define", "print a word's definitions", "hovel").add_argument(
        "word", metavar="WORD"
    )
    action(_install_definitions, "install-definitions", "download WordNet, about 16 MB")


def run(args: argparse.Namespace) -> None:
    args.action(args)


def _list(args: argparse.Namespace) -> None:
    chosen = Settings(Store()).dictionary
    for name in wordlists.installed():
        count = plural(len(wordlists.read_list(name).split()), "word")
        print(f"{name:<16}{count:>16}{'  (in use)' if name == chosen else ''}")
        changes = wordlists.read_changes(name)
        for label, allowed in [("allowed", True), ("banned", False)]:
            if words := sorted(word for word in changes if changes[word] == allowed):
                print(f"  {label}:", *words)


def _add(args: argparse.Namespace) -> None:
    args.name = args.name or Path(args.dictionary).name.partition(".")[0]
    trie = options.chosen_trie(args)
    wordlists.install(args.name, trie)
    note(f"installed {args.name}: {plural(len(trie), 'word')} over {trie.alphabet}")
    if args.use:
        _use(args)


def _use(args: argparse.Namespace) -> None:
    wordlists.file_of(args.name)
    store = Store()
    Settings(store).set("dictionary", args.name)
    if store.problem:
        raise GameError(f"cannot save: {store.problem}")
    note(f"games now use {args.name}")


def _remove(args: argparse.Namespace) -> None:
    wordlists.remove(args.name)
    note(f"removed {args.name}")


def _change(args: argparse.Namespace) -> None:
    name = args.dictionary or Settings(Store()).dictionary
    for word in args.words:
        wordlists.change(name, word, allow=args.allow)
        note(f"{spell(word)} is {'allowed' if args.allow else 'banned'} in {name}")


def _define(args: argparse.Namespace) -> None:
    if not (folder := definitions.find_folder()):
        raise GameError("there are no definitions yet; run boggle words install-definitions")
    if not (senses := definitions.define(args.word, folder)):
        raise GameError(f"WordNet has no definition of {spell(args.word)}")
    for lemma, part_of_speech, text in senses:
        print(f"{lemma} ({part_of_speech}) {text}")


def _install_definitions(args: argparse.Namespace) -> None:
    from boggle_tui.storage import wordnet_download

    with progress("Fetching WordNet") as report:
        wordnet_download.install(report)
    note(f"installed definitions in {definitions.own_folder()}")
