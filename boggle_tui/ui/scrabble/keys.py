"""The keys of a game. Where two share a key, the first that applies is used."""

from textual.binding import Binding, BindingType

from boggle_tui.ui.page import HELP_KEY


def _key(key: str, action: str, footer: str = "", help: str = "", shown: str = "") -> Binding:
    shown = shown or key.replace("ctrl+", "^").title()
    return Binding(key, action, footer, show=bool(footer), key_display=shown, tooltip=help)


GAME_KEYS: list[BindingType] = [
    _key("enter", "play", "Play", "play the tiles"),
    _key("enter", "swap", "Exchange these"),
    _key("enter", "review", "Review the game"),
    _key("up", "move(-1, 0)", help="move the cursor", shown="Arrows"),
    _key("down", "move(1, 0)"),
    _key("left", "move(0, -1)"),
    _key("right", "move(0, 1)"),
    _key("tab,shift+tab,space", "turn", help="across or down; or click the cursor", shown="Tab"),
    _key("backspace,delete", "erase", help="pick up a tile; or click it", shown="Bksp"),
    _key("ctrl+u", "recall", help="recall all the tiles"),
    _key("ctrl+r", "shuffle", "Shuffle", "shuffle the rack; or drag its tiles"),
    _key("ctrl+t", "hint", "Hint", "lay out a good move, and again for another"),
    _key("ctrl+x", "exchange", "Exchange", "exchange tiles"),
    _key("ctrl+p", "pass", "Pass", "pass"),
    _key("ctrl+k", "take_back", help="take back your last move"),
    _key("ctrl+n", "give_up", help="give up"),
    _key("pageup", "scroll_moves(-1)"),
    _key("pagedown", "scroll_moves(1)"),
    _key("escape", "cancel", "Cancel", shown="Esc"),
    _key("escape", "menu", "Menu", "the menu, with export and the way home", "Esc"),
    _key("escape", "back", "Home", shown="Esc"),
    HELP_KEY,
]
