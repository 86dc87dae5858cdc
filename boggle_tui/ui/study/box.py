"""The box that is typed in. Its keys also move through the list, which never has the focus."""

from boggle_tui.engine.trie import MAX_WORD_LENGTH
from boggle_tui.ui.keys import key
from boggle_tui.ui.ordered import Box


class StudyBox(Box):
    BINDINGS = [
        key("up", "screen.move(-1)"),
        key("down", "screen.move(1)", "Browse", "read about a word in the list", "↑↓"),
        key("pageup", "screen.page(-1)"),
        key("pagedown", "screen.page(1)"),
        key("enter", "screen.follow", "Study it", "put the word at the cursor in the box"),
        key("ctrl+u", "screen.clear", "Clear", "empty the box"),
    ]

    def __init__(self, word: str) -> None:
        super().__init__("Type a word, some letters or a pattern", word, MAX_WORD_LENGTH)
        self.select_on_focus = True
