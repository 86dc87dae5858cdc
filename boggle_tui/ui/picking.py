"""A screen for choosing a file: a box to type in, a list to browse, and a preview."""

from collections.abc import Mapping
from pathlib import Path

from textual.app import ComposeResult
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Static

from boggle_tui.engine.errors import GameError
from boggle_tui.formats.text import printable
from boggle_tui.ui import keys
from boggle_tui.ui.keys import key
from boggle_tui.ui.ordered import Box
from boggle_tui.ui.page import Page
from boggle_tui.ui.widgets.file_picker import PREVIEW_BYTES, File, FilePicker
from boggle_tui.ui.widgets.stacks import HStack, VStack


class PickerBox(Box):
    BINDINGS = [
        key("enter", "screen.choose", "Choose"),
        key("up", "screen.move(-1)"),
        key("down", "screen.move(1)", "Browse", shown="↑↓"),
    ]


class PickerPage(Page):
    """A subclass draws a file in `preview` and opens it in `use`."""

    AUTO_FOCUS = "Box"
    BINDINGS = [keys.BACK, keys.HELP]
    DEFAULT_CSS = """
    PickerPage { align: center middle; }
    PickerPage > VStack { max-width: 140; max-height: 44; }
    PickerPage FilePicker { width: 32; max-width: 45%; height: 100%; }
    PickerPage #preview { width: 100%; height: 1fr; margin: 0 1; }
    PickerPage #message { height: auto; min-height: 1; padding: 0 2; text-align: center; }
    """

    def __init__(
        self, view: Widget, samples: Mapping[str, Path] | None = None, box: PickerBox | None = None
    ) -> None:
        super().__init__()
        self.box = box or PickerBox("Pick a file below, or type its path")
        self.picker = FilePicker(self.can_open, samples)
        self.picker.can_focus = False
        self._view, self._message = view, Static(id="message")
        view.id = "preview"

    def can_open(self, path: Path) -> bool:
        """Whether to list a file. Typing the name of any other shows what is wrong with it."""
        raise NotImplementedError

    def preview(self, file: File | None) -> str:
        """Draw a file, or else what is typed, and return a line about it. May refuse."""
        raise NotImplementedError

    def clear_preview(self) -> None:
        raise NotImplementedError

    def use(self, file: File | None) -> None:
        """Open a file, or else what is typed."""
        raise NotImplementedError

    def body(self) -> ComposeResult:
        yield VStack(self.box, HStack(self.picker, VStack(self._view, self._message)))

    def on_mount(self) -> None:
        self.show_preview()

    def on_input_changed(self) -> None:
        self.app.clear_notifications()
        self.picker.always_marked = not self.box.value
        self.picker.refresh()
        self.show_preview()

    def on_rows_highlighted(self) -> None:
        self.app.clear_notifications()
        self.box.clear()
        self.show_preview()

    def on_rows_chosen(self) -> None:
        self.action_choose()

    def action_move(self, step: int) -> None:
        self.picker.action_move(step)

    def action_choose(self) -> None:
        file = self._file()
        if self.is_active and not (file and self.picker.open_folder(file.path)):
            self.use(file)

    def _file(self) -> File | None:
        return self.picker.typed(self.box.value) if self.box.value else self.picker.current

    def show_preview(self) -> None:
        self.clear_preview()
        file, style = self._file(), "$muted"
        try:
            if file and file.path.is_dir():
                message = "Enter opens this folder"
            elif file and not file.sample and file.path.stat().st_size > PREVIEW_BYTES:
                message = "Too large to preview; Enter loads it"
            else:
                message = self.preview(file)
        except (GameError, OSError) as error:
            # Half a board or half a path is not yet a mistake.
            message, style = printable(str(error)), "$error" if file else "$muted"
        self._message.update(Content.styled(message, style))
