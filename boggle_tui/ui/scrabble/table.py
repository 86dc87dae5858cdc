"""What the game and its review share: a board, a rack with a message under it, and a side."""

from typing import NamedTuple

from textual.app import ComposeResult
from textual.containers import Vertical, VerticalScroll
from textual.geometry import Region, Size
from textual.widget import Widget
from textual.widgets import Static

from boggle_tui.engine.scrabble.board import Layout
from boggle_tui.engine.scrabble.tiles import TileSet
from boggle_tui.ui.page import Page
from boggle_tui.ui.scrabble.views import RackView, SquaresView

DESK = Size(35, 6)
"""The least room for the rack and the message."""
BIG_DESK = Size(71, 12)
SIDE_WIDTHS = (30, 46)


class Plan(NamedTuple):
    board: Region
    desk: Region
    side: Region


def plan(room: Size, cells: int) -> Plan:
    """The largest board that fits. The desk goes under it if it can, and otherwise beside it."""
    for scale in SquaresView.scales:
        board = Size(cells * scale.pitch.x - scale.gap_x, cells * scale.height)
        spare = room - board
        if (
            spare.height >= DESK.height
            and room.width > max(board.width, DESK.width) + SIDE_WIDTHS[0]
        ):
            return _desk_under(room, board)
        if board.height <= room.height and spare.width > DESK.width and room.height >= 20:
            return _desk_beside(room, board)
    return _desk_under(room, board)


def _desk_under(room: Size, board: Size) -> Plan:
    width = min(max(board.width + (board.height + DESK.height > room.height), 45), room.width)
    if room.width - width <= SIDE_WIDTHS[0]:
        width = min(max(board.width + 1, DESK.width), room.width)
    side = min(room.width - width - 1, SIDE_WIDTHS[1])
    side = side if side >= 18 else 0
    desk = min(max(room.height - board.height, 4 if room.height > 8 else 2), 8)
    height = max(min(board.height, room.height - desk), 1)
    x, y = max(room.width - width - side - 1, 0) // 2, max(room.height - height - desk, 0) // 2
    indent = 2 * (width > 45)
    return Plan(
        Region(x, y, width, height),
        Region(x + indent, y + height, width - indent, desk),
        Region(x + width + 1, y, side, height + desk),
    )


def _desk_beside(room: Size, board: Size) -> Plan:
    spare, height = room.width - board.width, max(board.height, 20)
    gap = 4 if spare > 50 else 1
    big = spare - gap >= BIG_DESK.width and height >= 36
    side = min(spare - gap, BIG_DESK.width if big else SIDE_WIDTHS[1])
    desk = BIG_DESK.height if big else DESK.height + 1
    x, y = (spare - gap - side) // 2, (room.height - height) // 2
    beside = x + board.width + gap
    return Plan(
        Region(x, y, board.width, height),
        Region(beside, y + height - desk, side, desk),
        Region(beside, y, side, height - desk),
    )


class TablePage(Page):
    DEFAULT_CSS = """
    TablePage > .placed { position: absolute; }
    TablePage RackView { width: 100%; }
    TablePage #message { height: 1fr; padding: 0 1; }
    TablePage #message Static {
        min-height: 100%; link-style: bold; link-color: $primary; link-background: transparent;
    }
    """
    message_lines = 3
    """How many the message needs, before the rack may grow."""

    def __init__(self, layout: Layout, tiles: TileSet) -> None:
        super().__init__()
        self.board, self.rack = SquaresView(layout, tiles), RackView(tiles)
        self.message = Static()
        self.message_box = VerticalScroll(self.message, id="message", can_focus=False)

    def side(self) -> list[Widget]:
        raise NotImplementedError

    def body(self) -> ComposeResult:
        self._parts = self.board, Vertical(self.rack, self.message_box), Vertical(*self.side())
        for part in self._parts:
            yield part.add_class("placed")

    def on_mount(self) -> None:
        self._arrange()

    def on_resize(self) -> None:
        self._arrange()

    def _arrange(self) -> None:
        regions = plan(self.app.size - (0, 2), self.board.rows)
        for part, region in zip(self._parts, regions, strict=True):
            part.display = region.area > 0
            part.styles.offset = region.x, region.y + 1
            part.styles.width, part.styles.height = region.size
        desk = regions.desk
        fitting = (
            scale.height
            for scale in RackView.scales
            if scale.height + self.message_lines <= desk.height
            and self.rack.columns * scale.pitch.x <= desk.width + 1
        )
        self.rack.styles.height = height = next(fitting, 1)
        self.rack.styles.margin = (0, 0, int(desk.height > height + self.message_lines + 1), 0)
