"""The grid of letters, with a band along each word that is lit."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from rich.segment import Segment
from textual.events import MouseEvent
from textual.geometry import clamp

from boggle_tui.engine.wordsearch.lines import Cell, line
from boggle_tui.ui.widgets.big_letters import can_draw_most
from boggle_tui.ui.widgets.grid_view import GridView, Place
from boggle_tui.ui.wordsearch.bands import BIG_SCALES, SMALL_SCALES, Band, draw_tile
from boggle_tui.ui.wordsearch.glyphs import is_tight
from boggle_tui.ui.wordsearch.inks import Ink, Inks

Pieces = dict[Cell, tuple[Band, ...]]
NO_GRID = [" "]


def band(cells: Sequence[Cell], ink: Ink) -> Band:
    return Band(cells[0], cells[-1], ink)


class LettersView(GridView):
    scales = SMALL_SCALES

    def __init__(self, rows: Sequence[str], inks: Inks, beside: int = 0) -> None:
        super().__init__(len(rows), len(rows[0]), beside)
        self._inks = inks
        self._use(rows)
        self._words: Pieces = {}
        self._lit: Pieces = {}
        self._in_view: Sequence[Cell] = ()
        self._cursor: Cell | None = None

    def set_letters(self, rows: Sequence[str]) -> None:
        self._use(rows)
        self.reshape(len(rows), len(rows[0]))

    def show_words(self, bands: Iterable[Band]) -> None:
        """The bands that stay."""
        before, self._words = self._words, _pieces(bands)
        self._repaint(_changed(before, self._words))

    def light(self, bands: Iterable[Band], cursor: Cell | None = None) -> None:
        """The bands that come and go, over those that stay."""
        before, self._lit = self._lit, _pieces(bands)
        self._repaint([*_changed(before, self._lit), *filter(None, [self._cursor, cursor])])
        self._cursor = cursor

    def keep_in_view(self, cells: Sequence[Cell]) -> None:
        self._in_view = cells
        self.follow(cells)

    def rescaled(self) -> None:
        self.call_after_refresh(lambda: self.follow(self._in_view))

    def paint(self, place: Place) -> list[list[Segment]]:
        bands = self._words.get(place, ()) + self._lit.get(place, ())
        letter, cursor = self._letters[place[0]][place[1]], place == self._cursor
        return draw_tile(letter, bands, cursor, self.scale, self._inks.plain, self.paper)

    def place_at(self, event: MouseEvent, *, core: bool) -> Place | None:
        """Every point of a cell counts, and a drag that leaves the grid keeps to its edge."""
        point = event.screen_offset - self.content_region.offset + self.corner
        row, column = point.y // self.scale.height, point.x // self.scale.width
        inside = clamp(row, 0, self.rows - 1), clamp(column, 0, self.columns - 1)
        return inside if core or inside == (row, column) else None

    def _use(self, rows: Sequence[str]) -> None:
        self._letters = rows
        letters: set[str] = set().union(*rows)
        # A big letter cannot be read when it is cut out of a band.
        drawable = self._inks.marking.letter and can_draw_most(letters)
        plain = all(map(str.isascii, letters))
        big = [scale for scale in BIG_SCALES if plain or not is_tight(scale)]
        self.scales = [*big, *SMALL_SCALES] if drawable else SMALL_SCALES

    def _repaint(self, cells: Iterable[Cell]) -> None:
        self.repaint(map(self.region_of, cells))


def _pieces(bands: Iterable[Band]) -> Pieces:
    """The steps of `bands` that touch each cell, counted from that cell, so that tiles repeat."""
    pieces: Pieces = defaultdict(tuple)
    for first, last, ink in bands:
        cells = line(first, last)
        for (top, left), (bottom, right) in zip(cells, cells[1:] or cells, strict=False):
            for row, column in {(top, left), (top, right), (bottom, left), (bottom, right)}:
                step = Band((top - row, left - column), (bottom - row, right - column), ink)
                pieces[row, column] += (step,)
    return pieces


def _changed(before: Pieces, after: Pieces) -> list[Cell]:
    return [cell for cell in {*before, *after} if before.get(cell) != after.get(cell)]
