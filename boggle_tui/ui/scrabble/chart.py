"""A player's chance of winning over a game."""

from collections.abc import Sequence
from itertools import groupby

from textual.content import Content

from boggle_tui.ui.widgets.text_lines import TextLines

_LABEL = 6
_WIDEST_BAR = 8
_HALVES = {(True, True): "█", (True, False): "▀", (False, True): "▄", (False, False): " "}


class WinChart(TextLines):
    """A bar for each turn, up from even chances or down. A line of text is two steps high."""

    DEFAULT_CSS = "WinChart { text-wrap: nowrap; }"

    def __init__(self) -> None:
        super().__init__(classes="panel")
        self._chances: Sequence[float] = ()
        self._marked: int | None = None

    def show(self, chances: Sequence[float], marked: int | None) -> None:
        """`marked` is the place of a turn to point out."""
        self._chances, self._marked = chances, marked
        self.refresh()

    def render(self) -> Content:
        # An odd number of lines puts even chances in the middle of one.
        lines, room = (self.size.height - 2) // 2 * 2 + 1, self.size.width - _LABEL - 1
        if not self._chances or lines < 3 or room < 1:
            return Content()
        room = min(room, _WIDEST_BAR * len(self._chances))
        turns = [column * len(self._chances) // room for column in range(room)]
        rows = [self._line(line, lines, turns) for line in range(lines)]
        return Content("\n").join([*rows, self._axis(turns)])

    def _line(self, line: int, lines: int, turns: list[int]) -> Content:
        middle = lines // 2
        label = {0: "100%", middle: "50%", lines - 1: "0%"}.get(line, "")
        cells = [(f"{label:>{_LABEL - 1}} ", "$muted")]
        for turn, columns in groupby(turns):
            width = len(list(columns))
            # Counted in half lines from the top, where `lines` is even chances.
            end = round((1 - self._chances[turn]) * 2 * lines)
            top, bottom = sorted((end, lines))
            halves = top <= 2 * line < bottom, top <= 2 * line + 1 < bottom
            colour = "$success" if end < lines else "$error"
            if line == middle and not any(halves):
                cells.append(("─" * width, "$rule"))
            else:
                style = "$primary" if turn == self._marked else colour
                cells.append((_HALVES[halves] * width, style))
        return Content.assemble(*cells)

    def _axis(self, turns: list[int]) -> Content:
        """Every fifth turn's number, and an arrow under the marked one."""
        text = ""
        for column, turn in enumerate(turns):
            if turns.index(turn) == column and (not turn or turn % 5 == 4) and len(text) <= column:
                text = f"{text:{column}}{turn + 1} "
        axis = Content.styled(f"{'turn':>{_LABEL - 1}} {text:{len(turns) + 2}}", "$muted")
        if self._marked is None or self._marked not in turns:
            return axis.rstrip()
        at = _LABEL + turns.index(self._marked)
        return (axis[:at] + Content.styled("▲ ", "$primary") + axis[at + 2 :]).rstrip()
