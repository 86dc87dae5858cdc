"""Turns styled text into segments. Rows differ in their words far more than in their styles."""

from functools import lru_cache
from itertools import accumulate

from rich.segment import Segment
from rich.style import Style as RichStyle
from textual.content import Content, Span
from textual.style import Style

_Run = tuple[int, int, RichStyle | None]


class Brush:
    """Works out each arrangement of styles once. It holds for one theme and one `base` style."""

    def __init__(self, base: Style, theme: str) -> None:
        self.base, self.theme = base, theme
        self._runs = lru_cache(maxsize=500)(self._find_runs)

    def paint(self, text: Content) -> list[Segment]:
        plain = text.plain
        runs = self._runs(len(plain), *text.spans)
        return [Segment(plain[start:end], style) for start, end, style in runs]

    def blank(self, width: int) -> Segment:
        return Segment(" " * width, self.base.rich_style)

    def _find_runs(self, length: int, *spans: Span) -> list[_Run]:
        parts = Content(" " * length, list(spans)).render_segments(self.base)
        ends = accumulate(len(part.text) for part in parts)
        return [(end - len(p.text), end, p.style) for p, end in zip(parts, ends, strict=True)]
