"""The words for a sheet: typed or pasted into a box, or taken from a file."""

import re
from functools import partial
from pathlib import Path

from textual.app import ComposeResult
from textual.content import Content
from textual.events import Key, Paste
from textual.widgets import Static, TextArea

from boggle_tui.engine.errors import GameError
from boggle_tui.engine.wordsearch.entries import Entry, WordList
from boggle_tui.formats.text import plural, printable
from boggle_tui.formats.wordsearch.lists import parse_list
from boggle_tui.formats.wordsearch.sheet import shown
from boggle_tui.play.wordsearch.worksheet import Worksheet, set_list
from boggle_tui.storage.wordsearch.inputs import load_list, load_list_text
from boggle_tui.ui import keys
from boggle_tui.ui.keys import key
from boggle_tui.ui.page import Page
from boggle_tui.ui.picking import PickerPage
from boggle_tui.ui.widgets.file_picker import File, opens_with
from boggle_tui.ui.widgets.rows import Rows
from boggle_tui.ui.widgets.stacks import HStack

_HELP = (
    "Put one word or phrase on each line. Bullets and numbers are dropped. A first line that ends "
    "with a colon is the title. For clues, follow each word with a colon and its clue."
)
_EXAMPLE = "Animals:\notter\npolar bear\n\nor, with clues,\n\notter: A river mammal"


def _editable(text: str) -> str:
    """With plain line ends and bullets, and no control codes to reach the terminal."""
    text = text.replace("\uf0b7", "•")
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", "", re.sub(r"\r\n?|\v", "\n", text))


class ListPreview(Rows[Entry], can_focus=False):
    """How a list has been understood."""

    def __init__(self) -> None:
        super().__init__(self._row, classes="panel")
        # A picker would take these for a move in its own list of files.
        self.disable_messages(Rows.Highlighted, Rows.Chosen)

    def show_list(self, word_list: WordList) -> None:
        self.border_title = Content(shown(word_list.title) or "Words")
        self.show(word_list.entries)

    def _row(self, entry: Entry, width: int) -> Content:
        return Content.assemble(shown(entry.text), (f"  {shown(entry.clue)}", "$muted"))


class ListBox(TextArea):
    """As a `Box` does, it passes keys up to its screen, which hands them back in order."""

    def on_key(self, event: Key) -> None:
        event.prevent_default()

    def on_paste(self, event: Paste) -> None:
        event.prevent_default()

    def type_text(self, text: str) -> None:
        self.replace(_editable(text), *self.selection, maintain_selection_offset=False)


class ListEditor(Page):
    TITLE = "Your words"
    AUTO_FOCUS = "ListBox"
    help_text = _HELP
    BINDINGS = [
        key("escape", "back", "Done", "keep these words and go back"),
        key("ctrl+n", "clear", "Clear", "start a new list"),
        keys.HELP,
    ]
    DEFAULT_CSS = """
    ListEditor HStack { height: 1fr; margin: 1 1 0 1; }
    ListEditor .panel { width: 1fr; height: 100%; background: $background; }
    ListEditor #reading { height: 1; padding: 0 2; text-wrap: nowrap; text-overflow: ellipsis; }
    """

    def __init__(self) -> None:
        super().__init__()
        text = _editable(Worksheet(self.app.settings).list_text)
        self.box = ListBox(text, placeholder=_EXAMPLE, classes="panel", highlight_cursor_line=False)
        self.box.cursor_blink, self.box.border_title = False, "Type or paste"
        self._preview, self._reading = ListPreview(), Static(id="reading")
        self._kept = self.box.text

    def body(self) -> ComposeResult:
        yield HStack(self.box, self._preview)
        yield self._reading

    def on_mount(self) -> None:
        self.box.move_cursor(self.box.document.end)
        self.on_text_area_changed()

    def take_key(self, event: Key) -> bool:
        typed = {"enter": "\n", "tab": "\t"}.get(event.key, event.is_printable and event.character)
        if typed:
            self.box.type_text(typed)
        return bool(typed)

    def on_paste(self, event: Paste) -> None:
        self.box.type_text(event.text)

    def on_text_area_changed(self) -> None:
        try:
            word_list = parse_list(self.box.text)
            reading = Content.styled(plural(len(word_list.entries), "word"), "$muted")
        except GameError as error:
            word_list = WordList(())
            reading = Content.styled(printable(str(error)) if self.box.text else "", "$error")
        self._preview.show_list(word_list)
        self._reading.update(reading, layout=False)

    def action_clear(self) -> None:
        self.app.ask(
            "Clear the list?",
            "Its words will be lost.",
            {"Keep it": None, "Clear it": self.box.clear},
        )

    def action_back(self) -> None:
        self.leave()
        super().action_back()

    def leave(self) -> None:
        if self.box.text != self._kept:
            self._kept = self.box.text
            set_list(self.app.settings, self._kept)


class ListPicker(PickerPage):
    TITLE = "Choose a list of words"
    help_text = _HELP

    def __init__(self) -> None:
        self._list = ListPreview()
        super().__init__(self._list)

    def can_open(self, path: Path) -> bool:
        is_text = path.suffix.lower() in ("", ".txt", ".csv", ".tsv", ".md", ".lst")
        return is_text and opens_with(lambda path: load_list(str(path)), path)

    def preview(self, file: File | None) -> str:
        if not file:
            return "No such file"
        self._list.show_list(word_list := load_list(str(file.path)))
        return plural(len(word_list.entries), "word")

    def clear_preview(self) -> None:
        self._list.show_list(WordList(()))

    def use(self, file: File | None) -> None:
        if file:
            self.app.work("Reading the list", partial(load_list_text, str(file.path)), self._keep)

    def _keep(self, text: str) -> None:
        set_list(self.app.settings, text)
        self.action_back()
