"""The colours: a dark and a light theme, and one that leaves them to the terminal."""

import os
from dataclasses import replace

from rich.console import Console
from textual.color import Color
from textual.theme import BUILTIN_THEMES, Theme

DARK = Theme(
    "dark",
    primary="#f5b942",
    secondary="#7db8f2",
    accent="#f5b942",
    success="#86d993",
    error="#f28585",
    warning="#f5b942",
    foreground="#e8e4da",
    background="#151922",
    surface="#1e2430",
    panel="#2b3446",
    variables={
        "muted": "#8d96a8",
        "rule": "#39445a",
        "tile": "#e9e1cd",
        "tile-ink": "#26221c",
        "lit": "#f7bd45",
        "lit-start": "#f0883e",
        "scrollbar": "#4b5872",
        "scrollbar-background": "#151922",
    },
)

LIGHT = Theme(
    "light",
    dark=False,
    primary="#a35200",
    secondary="#1c5fa8",
    accent="#a35200",
    success="#1d7335",
    error="#b72a2a",
    warning="#a35200",
    foreground="#2a2620",
    background="#fbf8f1",
    surface="#f0eadb",
    panel="#e4dac3",
    variables={
        "muted": "#6f6859",
        "rule": "#cfc4aa",
        "tile": "#e3d7bb",
        "tile-ink": "#26221c",
        "lit": "#f9b833",
        "lit-start": "#f0843a",
        "scrollbar": "#bdb092",
        "scrollbar-background": "#fbf8f1",
    },
)

# Text takes only colours that read on both black and white. A highlight names its letters' colour
# as well as its own, because the terminal's background could be either.
_ANSI = BUILTIN_THEMES["ansi-dark"]
TERMINAL = replace(
    _ANSI,
    name="terminal",
    primary="ansi_magenta",
    accent="ansi_magenta",
    secondary="ansi_cyan",
    variables=_ANSI.variables
    | dict.fromkeys(["muted", "rule", "tile", "tile-ink", "scrollbar-background"], "ansi_default")
    | {"lit": "ansi_yellow", "lit-start": "ansi_green", "scrollbar": "ansi_magenta"},
)


def _colour_system() -> str | None:
    return Console(force_terminal=True).color_system


def fitted(theme: Theme) -> Theme:
    """Among 256 colours a faint tint would become a strong one, so it is made grey."""
    if _colour_system() != "256":
        return theme

    def grey(colour: str | None) -> str:
        return Color.parse(colour or "").monochrome.hex

    faint = ["rule", "scrollbar", "scrollbar-background"]
    return replace(
        theme,
        background=grey(theme.background),
        surface=grey(theme.surface),
        panel=grey(theme.panel),
        variables=theme.variables | {name: grey(theme.variables[name]) for name in faint},
    )


THEMES = {theme.name: theme for theme in (fitted(DARK), fitted(LIGHT), TERMINAL)}


def few_colours() -> bool:
    """Whether only the terminal theme can be trusted to be readable."""
    return "NO_COLOR" in os.environ or _colour_system() in (None, "standard")
