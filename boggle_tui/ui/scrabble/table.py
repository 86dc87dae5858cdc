"""What the game and its review share: a board, a rack with a message under it, and a side."""

from textual.app import ComposeResult
from textual.widget import Widget

from boggle_tui.engine.scrabble.board import Layout
from boggle_tui.engine.scrabble.tiles import TileSet
from boggle_tui.ui.page import Page
from boggle_tui.ui.scrabble.message import MessageBox
from boggle_tui.ui.scrabble.plan import plan
from boggle_tui.ui.scrabble.views import RackView, SquaresView
from boggle_tui.ui.widgets.stacks import VStack


class TablePage(Page):
    DEFAULT_CSS = """
    TablePage > .placed { position: absolute; }
    TablePage RackView { width: 100%; }
    """
    message_lines = 3
    """How many the message needs, before the rack may grow."""

    def __init__(self, layout: Layout, tiles: TileSet) -> None:
        super().__init__()
        self.board, self.rack = SquaresView(layout, tiles), RackView(tiles)
        self.message = MessageBox()

    def side(self) -> list[Widget]:
        raise NotImplementedError

    def foot(self) -> list[Widget]:
        """What goes at the bottom of the side. Where the rack is in the side, it is above this."""
        return []

    def foot_height(self, width: int) -> int:
        return 0

    def body(self) -> ComposeResult:
        desk = VStack(self.rack, self.message)
        self._parts = self.board, desk, VStack(*self.side()), VStack(*self.foot())
        for part in self._parts:
            yield part.add_class("placed")

    def on_mount(self) -> None:
        self._arrange()

    def on_resize(self) -> None:
        self._arrange()

    def _arrange(self) -> None:
        regions = plan(self.app.size - (0, 2), self.board.rows, self.foot_height)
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
