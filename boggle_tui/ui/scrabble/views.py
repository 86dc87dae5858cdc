"""The board and the rack."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

from rich.segment import Segment
from textual.events import MouseEvent, MouseUp
from textual.message import Message

from boggle_tui.engine.scrabble.board import Board, Layout, Placement, Square
from boggle_tui.engine.scrabble.tiles import RACK_SIZE, TileSet
from boggle_tui.ui.scrabble.squares import Face, Look, draw, empty_square
from boggle_tui.ui.widgets.grid_view import GridView, Place, Scale
from boggle_tui.ui.widgets.lines import Line

_NOTHING = Face(Look.LABEL, "")


@dataclass
class _Dropped(Message):
    """The button came up, perhaps over another widget."""

    mouse: MouseUp


class _Faces(GridView):
    """Repaints only the cells that change."""

    Dropped: type[_Dropped]

    def __init__(self, rows: int, columns: int, tiles: TileSet) -> None:
        super().__init__(rows, columns)
        self._tiles = tiles
        self._faces: dict[Place, Face] = {}

    def draw_lines(self, numbers: Iterable[int], width: int) -> Iterable[Line]:
        # Looking this up for each cell would cost more than drawing it.
        self._theme = self.app.theme
        return super().draw_lines(numbers, width)

    def paint(self, place: Place) -> list[list[Segment]]:
        return draw(self._faces.get(place, _NOTHING), self.scale, self._theme, self.paper)

    def on_mouse_up(self, event: MouseUp) -> None:
        self.post_message(self.Dropped(event))

    def is_under(self, mouse: MouseEvent) -> bool:
        return self.region.contains_point(mouse.screen_offset)

    def _tile(self, tile: str, look: Look) -> Face:
        return Face(look, tile, self._tiles.worth.get(tile))

    def _show(self, faces: dict[Place, Face]) -> None:
        changed = {place for place, _ in faces.items() ^ self._faces.items()}
        self._faces = faces
        self.repaint(map(self.region_of, changed))


class SquaresView(_Faces):
    """The grid's first row and column hold the squares' names."""

    scales = (
        Scale(11, 6, 1),
        Scale(9, 5, 1),
        Scale(7, 4, 1),
        Scale(5, 3, 1),
        Scale(5, 2, 1),
        Scale(3, 2, 1),
        Scale(3, 1),
        Scale(2, 1),
    )

    class Dropped(_Dropped):
        pass

    def __init__(self, layout: Layout, tiles: TileSet) -> None:
        super().__init__(layout.size + 1, layout.size + 1, tiles)
        self._squares = layout.squares()
        self._empty = {_place(s): empty_square(layout.premium(s)) for s in self._squares}
        centre = _place(layout.centre)
        self._empty[centre] = self._empty[centre]._replace(text="★")
        for n in range(layout.size):
            self._empty[0, n + 1] = Face(Look.LABEL, chr(ord("A") + n))
            self._empty[n + 1, 0] = Face(Look.LABEL, str(n + 1))
        self._focus: list[Place] = []

    def show(
        self,
        board: Board,
        last: Collection[Square],
        pending: Placement,
        cursor: Square | None = None,
        down: bool = False,
    ) -> None:
        faces = dict(self._empty)
        for square, tile in zip(self._squares, board.cells, strict=True):
            if tile.isalpha():
                faces[_place(square)] = self._tile(tile, Look.LAST if square in last else Look.TILE)
        faces |= {_place(s): self._tile(tile, Look.PENDING) for s, tile in pending.items()}
        if cursor:
            faces[_place(cursor)] = faces[_place(cursor)]._replace(arrow="▼" if down else "▶")
        self._focus = [*map(_place, pending or last), *([_place(cursor)] if cursor else [])]
        self.follow(self._focus)
        self._show(faces)

    def rescaled(self) -> None:
        self.call_after_refresh(self.follow, self._focus)

    def square_at(self, place: Place | None) -> Square | None:
        return Square(place[0] - 1, place[1] - 1) if place and all(place) else None

    def square_under(self, mouse: MouseEvent) -> Square | None:
        """Not one that has scrolled out of sight."""
        return self.square_at(self.place_at(mouse, core=False)) if self.is_under(mouse) else None


def _place(square: Square) -> Place:
    return square.row + 1, square.column + 1


class RackView(_Faces):
    scales = (
        Scale(9, 5, 1),
        Scale(5, 3, 1),
        Scale(5, 2, 1),
        Scale(3, 2, 1),
        Scale(3, 1, 1),
        Scale(2, 1),
    )
    DEFAULT_CSS = "RackView { overflow: hidden hidden; }"

    class Pressed(GridView.Pressed):
        pass

    class Dragged(GridView.Dragged):
        pass

    class Dropped(_Dropped):
        pass

    def __init__(self, tiles: TileSet, slots: int = RACK_SIZE) -> None:
        super().__init__(1, slots, tiles)

    def show(self, rack: Sequence[str], picked: Collection[int] = ()) -> None:
        self._show(
            {
                (0, slot): self._tile(tile, Look.PENDING if slot in picked else Look.TILE)
                if tile
                else Face(Look.PLAIN, "·")
                for slot, tile in enumerate(rack)
            }
        )

    def show_backs(self, count: int) -> None:
        self._show({(0, slot): Face(Look.BACK, "▪") for slot in range(count)})
