"""Options that several Scrabble commands take."""

import argparse
from functools import cache

from boggle_tui.cli.options import add_file, chosen_trie
from boggle_tui.cli.program import note
from boggle_tui.engine.language import ENGLISH, Language
from boggle_tui.engine.trie import Trie
from boggle_tui.formats.scrabble.setup import Setup
from boggle_tui.storage import named_lists, wordlists
from boggle_tui.storage.scrabble.equipment import BOARDS, TILE_SETS, load_layout, load_tiles
from boggle_tui.storage.scrabble.naming import list_notice, named_list
from boggle_tui.storage.scrabble.positions import Overrides


def add_board(parser: argparse.ArgumentParser) -> None:
    text = f"a board file, or {', '.join(BOARDS)} (default: the one that the input names or fits)"
    add_file(parser, "--board", metavar="FILE", help=text)


def add_tiles(parser: argparse.ArgumentParser) -> None:
    text = f"a tile file, or {', '.join(TILE_SETS)} (default: the input's or the language's)"
    add_file(parser, "--tiles", metavar="FILE", help=text)


class Choices:
    """The board, tiles and word list to use: each is an option, or else what the input names."""

    def __init__(self, args: argparse.Namespace) -> None:
        self._args = args
        self._source, self._trie = cache(self._choose_list), cache(self._load_trie)
        self._note_once = cache(note)
        self.overrides = Overrides(
            load_layout(args.board) if getattr(args, "board", None) else None,
            load_tiles(args.tiles) if args.tiles else None,
            self._language,
        )

    def trie(self, named: str = "") -> Trie:
        """The words to use where the input names the list `named`. Says so if they differ."""
        if notice := list_notice(named, self._source(named)):
            self._note_once(notice)
        return self._trie(self._source(named))

    def _choose_list(self, named: str) -> str:
        return self._args.dictionary or (named and named_list(named)) or named_lists.BUNDLED

    def _load_trie(self, source: str) -> Trie:
        return chosen_trie(argparse.Namespace(**vars(self._args) | {"dictionary": source}))

    def _language(self, setup: Setup) -> Language:
        if (source := self._source(setup.lexicon)) == named_lists.BUNDLED:
            return ENGLISH
        if language := wordlists.evident_language(self._trie(source), source):
            return language
        # Imported here because few lists need it.
        from boggle_tui.storage.lexicons import recognise

        return recognise(self._trie(source), source)
