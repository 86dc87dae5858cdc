"""A box for typing words, fast."""

from collections.abc import Callable

from textual.content import Content
from textual.events import Key

from boggle_tui.engine.language import UNKNOWN, Language
from boggle_tui.engine.trie import MAX_WORD_LENGTH
from boggle_tui.ui.widgets.rows import spread
from boggle_tui.ui.widgets.text_lines import TextLines

MAX_PASTE = 20_000


class WordEntry(TextLines):
    """Takes no focus: its screen passes it keys and pastes, and it calls back at once.

    Textual's `Input` applies letters at once but Enter later, which merges quickly typed words.
    """

    DEFAULT_CSS = (
        "WordEntry { height: 3; padding: 0 1; border: round $primary; text-wrap: nowrap; }"
    )

    def __init__(
        self,
        prompt: str,
        changed: Callable[[], object],
        submitted: Callable[[str], object],
        language: Language = UNKNOWN,
    ) -> None:
        super().__init__()
        self._prompt, self._changed, self._submitted = prompt, changed, submitted
        self._spell = language.spell
        self.text = ""
        self.traceable_length = MAX_WORD_LENGTH
        """How many of the letters are on the board. The rest show as a mistake."""
        self._note = Content()

    def set_text(self, text: str) -> None:
        self.text = self._spell(text)[:MAX_WORD_LENGTH]
        self.refresh()
        self._changed()

    def set_note(self, note: Content) -> None:
        """Show something at the right, such as the last word's verdict."""
        self._note = note
        self.refresh()

    def submit(self) -> None:
        if word := self.text:
            self.set_text("")
            self._submitted(word)

    def take_key(self, event: Key) -> bool:
        """Whether the key was one for typing."""
        if event.key in ("enter", "space", "ctrl+j"):
            self.submit()
        elif event.key == "backspace":
            self.set_text(self.text[:-1])
        elif event.key in ("ctrl+u", "ctrl+w", "ctrl+backspace"):
            self.set_text("")
        elif (
            event.is_printable
            and self._spell(typed := self.text + (event.character or "")).isalpha()
        ):
            self.set_text(typed)
        else:
            return False
        return True

    def take_paste(self, text: str) -> None:
        """As if typed: anything but a letter ends a word."""
        text = self.text + self._spell(text[:MAX_PASTE])
        *words, rest = (
            "".join(c if c.isalpha() or c == "'" else " " for c in text).replace("'", "").split(" ")
        )
        for word in filter(None, words):
            self._submitted(word[:MAX_WORD_LENGTH])
        self.set_text(rest)

    def render(self) -> Content:
        shown = Content.assemble(
            (self.text[: self.traceable_length], "bold"),
            (self.text[self.traceable_length :], "strike $error"),
        )
        shown = shown[max(len(shown) - self.size.width + 4, 0) :]
        prompt = "" if self.text or self._note else f" {self._prompt}"
        typed = Content.assemble(("› ", "$primary"), shown, ("▌", "$primary"), (prompt, "$muted"))
        return spread(typed, self._note, self.size.width)
