import pytest
from hypothesis import given
from hypothesis import strategies as st
from rich.color import Color, ColorSystem
from textual.content import Content
from textual.style import Style

from boggle_tui.ui import theme
from boggle_tui.ui.widgets.brush import Brush

GREYS = range(232, 256)
STYLES = st.sampled_from(["bold", "red", "on blue", "not bold", "green underline"])
BRUSH = Brush(Style.parse("white on black"), "dark")


@pytest.mark.parametrize("colours", [theme.DARK, theme.LIGHT])
def test_with_256_colours_the_backgrounds_are_different_greys(colours, monkeypatch):
    assert theme.fitted(colours) == colours
    monkeypatch.delenv("COLORTERM")
    fitted = theme.fitted(colours)
    backgrounds = map(Color.parse, [fitted.background, fitted.surface, fitted.panel])
    shown = {colour.downgrade(ColorSystem.EIGHT_BIT).number for colour in backgrounds}
    assert len(shown.intersection(GREYS)) == 3


@given(
    st.text("ab漢 ", min_size=6, max_size=8),
    st.lists(st.tuples(STYLES, st.integers(0, 3), st.integers(3, 6)), max_size=3),
)
def test_a_brush_paints_as_textual_does(plain, spans):
    text = Content(plain)
    for span in spans:
        text = text.stylize(*span)
    assert BRUSH.paint(text) == text.render_segments(BRUSH.base)
