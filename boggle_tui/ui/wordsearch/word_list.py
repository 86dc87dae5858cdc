"""The words beside the grid, in as many columns as it takes to show them."""

from collections.abc import Sequence
from math import ceil

from rich.cells import cell_len
from textual.content import Content

from boggle_tui.engine.wordsearch.game import Game, Mode
from boggle_tui.ui.widgets.rows import Rows
from boggle_tui.ui.wordsearch.bands import Band
from boggle_tui.ui.wordsearch.inks import Inks
from boggle_tui.ui.wordsearch.letters_view import band


def found_bands(game: Game, inks: Inks) -> list[Band]:
    return [band(match.cells, inks.of_find(n)) for n, match in enumerate(game.found.values())]


def found_styles(game: Game, inks: Inks) -> dict[str, str]:
    """Each found word's colour, which is that of its band."""
    return {word: inks.label(n) for n, word in enumerate(game.found)}


class WordList(Rows[Sequence[str]], can_focus=False):
    def __init__(self, game: Game, inks: Inks) -> None:
        super().__init__(self._row, empty="None yet", classes="panel")
        self._game, self._inks = game, inks
        self._styles: dict[str, str] = {}
        self._column_width = max(map(cell_len, game.puzzle.words)) + 3
        self.border_title = "Words to find" if game.mode is Mode.WORDS else "Found"

    def update(self) -> None:
        game, (width, height) = self._game, self.size
        words = game.listed if game.mode is Mode.WORDS else game.listed[::-1]
        columns = min(ceil(len(words) / max(height, 1)), (width - 1) // self._column_width)
        length = ceil(len(words) / max(columns, 1))
        self._styles = found_styles(game, self._inks)
        self.show([words[start::length] for start in range(length)], self.scroll_offset.y)
        subtitle = "Tab more" if length > height else None
        if subtitle != self.border_subtitle:
            self.border_subtitle = subtitle

    def turn_page(self) -> None:
        at_end = self.scroll_offset.y >= self.max_scroll_y
        self.scroll_to(y=0 if at_end else self.scroll_offset.y + self.size.height, animate=False)

    def on_resize(self) -> None:
        self.update()

    def _row(self, words: Sequence[str], width: int) -> Content:
        *others, last = map(self._word, words)
        return Content.assemble(*(w.truncate(self._column_width, pad=True) for w in others), last)

    def _word(self, word: str) -> Content:
        if style := self._styles.get(word):
            return Content.assemble(("✓ ", style), (word, f"strike {style}"))
        return Content(f"  {word}")
