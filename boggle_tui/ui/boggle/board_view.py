"""The Boggle board, with a path lit and arrows or numbers along it."""

from collections.abc import Iterable
from itertools import count, pairwise

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style
from textual.geometry import Region

from boggle_tui.engine.boggle.board import BLOCK, Board, Path
from boggle_tui.ui.boggle.tiles import BIG_SCALES, SMALL_SCALES, START_MARK, Light, draw_tile
from boggle_tui.ui.widgets.big_letters import can_draw, can_draw_most
from boggle_tui.ui.widgets.grid_view import GridView, Place
from boggle_tui.ui.widgets.lines import Line

_ARROWS = ["↖↑↗", "← →", "↙↓↘"]
_REACH = (2, 4, 2, 4)
"""No arrow is further than this from either of its tiles."""


class BoardView(GridView):
    """With `numbered`, a path's tiles show their order, in place of the arrows between them."""

    COMPONENT_CLASSES = {"board--off", "board--lit", "board--start", "board--dim"}
    DEFAULT_CSS = """
    BoardView > .board--off { background: $tile; color: $tile-ink; text-style: bold; }
    BoardView > .board--lit { background: $lit; color: $tile-ink; text-style: bold; }
    BoardView > .board--start { background: $lit-start; color: $tile-ink; text-style: bold; }
    BoardView > .board--dim { background: $surface; color: $muted; }
    /* Many terminals draw bold black as grey. */
    BoardView:ansi > .board--lit, BoardView:ansi > .board--start {
        color: ansi_black; text-style: none;
    }
    BoardView:ansi > .board--dim { text-style: dim; }
    BoardView:nocolor > .board--lit, BoardView:nocolor > .board--start {
        background: $background; color: $foreground; text-style: bold;
    }
    """
    scales = SMALL_SCALES
    turns = 0
    dimmed: frozenset[int]

    def __init__(
        self, board: Board, path: Path = (), beside: int = 0, *, numbered: bool = False
    ) -> None:
        super().__init__(board.rows, board.columns, beside)
        self._use(board)
        self.path, self.numbered = path, numbered
        self._inks: dict[Light, Style] = {}

    def set_board(self, board: Board) -> None:
        self._use(board)
        self.path = ()
        self.reshape(board.rows, board.columns)

    def light(self, path: Path) -> None:
        if path != self.path:
            kept = next(n for n in count() if path[n : n + 1] != self.path[n : n + 1])
            if self.numbered and kept == 1:
                # The first tile has a number only when there is a second.
                kept = 0
            changed = self._regions(self.path, kept) + self._regions(path, kept)
            self.path = path
            self.rescaled()
            self.repaint(changed)

    def dim(self, cells: Iterable[int]) -> None:
        """Draw `cells`, and no others, as used up. A path still lights them."""
        if (dimmed := frozenset(cells)) != self.dimmed:
            self.repaint(self.region_of(self.place_of(cell)) for cell in dimmed ^ self.dimmed)
            self.dimmed = dimmed

    def rotate(self, turns: int = 1) -> None:
        """Quarter turns clockwise. The letters stay upright, and cells keep their numbers."""
        for _ in range(turns):
            self.turns = (self.turns + 1) % 4
            self.reshape(self.columns, self.rows)

    def cell_at(self, place: Place) -> int:
        rows, columns = self.rows, self.columns
        # A click may have been made just before the board turned.
        row, column = min(place[0], rows - 1), min(place[1], columns - 1)
        for _ in range(self.turns):
            row, column, rows, columns = columns - 1 - column, row, columns, rows
        return row * columns + column

    def place_of(self, cell: int) -> Place:
        (row, column), (rows, columns) = (
            self.board.place(cell),
            (self.board.rows, self.board.columns),
        )
        for _ in range(self.turns):
            row, column, rows, columns = column, rows - 1 - row, columns, rows
        return row, column

    def paint(self, place: Place) -> list[list[Segment]]:
        cell = self.cell_at(place)
        if (tile := self.board.tiles[cell]) == BLOCK:
            return [[Segment(" " * self.scale.width, self.paper)]] * self.scale.height
        face, (light, label) = tile.title(), self._look(cell)
        big = self._big_letters and self.scale.height >= BIG_SCALES[-1].height and can_draw(face)
        return draw_tile(face, label, light, self.scale, big, self._inks[light], self.paper)

    def draw_lines(self, numbers: Iterable[int], width: int) -> Iterable[Line]:
        self._inks = self._inks or {
            light: self.get_component_rich_style(f"board--{light.name.lower()}") for light in Light
        }
        self.marks = {}
        if not self.numbered:
            for step in pairwise(map(self.place_of, self.path)):
                self._draw_arrow(*step)
        return super().draw_lines(numbers, width)

    def notify_style_update(self) -> None:
        super().notify_style_update()
        self._inks = {}

    def rescaled(self) -> None:
        self.follow([self.place_of(cell) for cell in self.path])

    def _regions(self, path: Path, start: int) -> list[Region]:
        """What the steps of `path` cover from `start` on: each tile, and the arrow to it."""
        tiles = [self.region_of(self.place_of(cell)) for cell in path]
        arrows = [a.grow(_REACH).intersection(b.grow(_REACH)) for a, b in pairwise(tiles)]
        return tiles[start:] + arrows[max(start - 1, 0) :]

    def _look(self, cell: int) -> tuple[Light, str]:
        """How a cell is lit, and its label."""
        if cell not in self.path:
            return Light.DIM if cell in self.dimmed else Light.OFF, ""
        step = self.path.index(cell) + 1
        light = Light.START if step == 1 else Light.LIT
        if self.numbered and len(self.path) > 1:
            return light, str(step)
        return light, START_MARK if step == 1 else ""

    def _use(self, board: Board) -> None:
        self.board, self.turns, self.dimmed = board, 0, frozenset()
        faces = {tile.title() for tile in set(board.tiles) - {BLOCK}}
        self._big_letters = can_draw_most(faces)
        widest = max(map(cell_len, faces), default=1)
        self.scales = [
            scale
            for scale in (BIG_SCALES if self._big_letters else []) + SMALL_SCALES
            if scale.width >= widest + 2 * (scale.height > 1)
        ]

    def _draw_arrow(self, source: Place, target: Place) -> None:
        """A bridge over the gap between two tiles, with the arrow on it."""
        down, right = target[0] - source[0], target[1] - source[1]
        arrow, scale = _ARROWS[down + 1][right + 1], self.scale
        tile = self.region_of((min(source[0], target[0]), min(source[1], target[1])))
        # With no gap between rows, the tiles' half-height edges make one.
        lines = range(tile.bottom, tile.bottom + scale.gap_y) or range(
            tile.bottom - 1, tile.bottom + 1
        )
        if not down:
            self._mark(tile.right, tile.y + scale.height // 2, arrow.center(scale.gap_x))
        elif not right:
            width = 3 if scale.width > 7 else 1
            for y in lines:
                self._mark(tile.x + (scale.width - width + 1) // 2, y, arrow.center(width))
        else:
            width = scale.gap_x // len(lines)
            for step, y in enumerate(lines if down == right else reversed(lines)):
                text = arrow.ljust(width) if down == right else arrow.rjust(width)
                self._mark(tile.right + step * width, y, text)

    def _mark(self, left: int, y: int, text: str) -> None:
        line = self.marks.setdefault(y, {})
        for x, character in enumerate(text, left):
            # Two diagonals may cross in one gap.
            under = line[x].text if x in line else " "
            shown = max(under, character) if " " in (under, character) else "╳"
            line[x] = Segment(shown, self._inks[Light.LIT])
