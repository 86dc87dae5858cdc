"""The keys of a round, besides those that type a word."""

from textual.binding import BindingType

from boggle_tui.ui import keys
from boggle_tui.ui.keys import key

ROUND_KEYS: list[BindingType] = [
    keys.PAUSE,
    key("ctrl+r", "rotate", "Rotate", "rotate the board"),
    key("ctrl+t", "hint", "Hint", "get a hint; the round will not count in your record"),
    key(
        "ctrl+n",
        "ask_to_finish",
        "Finish",
        "finish now; your opponent still gets the full time",
    ),
    key("ctrl+n", "see_answers", "See the answers", "see the answers, once the round is over"),
    key(
        "ctrl+o",
        "switch_overtime",
        help="keep hunting after the bell, for no points (on or off)",
    ),
    key("pageup", "scroll_words(-1)"),
    key("pagedown", "scroll_words(1)", help="scroll your words", shown="PgUp PgDn"),
    key("up", "pan(0, -1)"),
    key("down", "pan(0, 1)"),
    key("left", "pan(-1, 0)"),
    key("right", "pan(1, 0)", "Scroll", "scroll a board that is too big to fit", "←↑↓→"),
    keys.HELP,
]
