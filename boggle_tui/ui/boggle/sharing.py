"""Sending a round to a friend, and opening the code that a friend sent."""

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Static

from boggle_tui.engine.errors import GameError
from boggle_tui.formats.boggle.share import is_share_code
from boggle_tui.formats.text import capitalised, plural, printable
from boggle_tui.play import players
from boggle_tui.play.boggle import dealer, friends
from boggle_tui.play.boggle.active import ActiveRound
from boggle_tui.play.boggle.options import Options
from boggle_tui.storage.boggle.boards import Given, typed_board
from boggle_tui.ui import clipboard, keys
from boggle_tui.ui.keys import key
from boggle_tui.ui.ordered import Box
from boggle_tui.ui.page import Page
from boggle_tui.ui.widgets.stacks import VStack


class ShareScreen(Page):
    TITLE = "Send this to a friend"
    AUTO_FOCUS = ""
    help_text = (
        "The code holds the board, your name, and your words with their times, but shows none of "
        "them. Your friend pastes it under With friends, and plays against your round. If they "
        "have played the board already, it opens the two rounds side by side."
    )
    BINDINGS = [
        key("enter", "back"),
        key("n", "name", "Change your name", "choose the name that your friend sees"),
        keys.BACK,
        keys.HELP,
    ]
    # The text has no border or margin, so that selecting it with the mouse takes nothing else.
    DEFAULT_CSS = """
    ShareScreen VerticalScroll { margin-top: 1; }
    ShareScreen #status { margin-top: 1; color: $primary; }
    ShareScreen NameBox { width: 60; max-width: 100%; margin-top: 1; }
    """

    class NameBox(Box):
        BINDINGS = [key("enter", "screen.sign", "Sign it")]

    def __init__(self, game: ActiveRound) -> None:
        super().__init__()
        self._game, self.text = game, ""
        self._shown, self._status = Static(), Static(id="status")

    def body(self) -> ComposeResult:
        self._name_box = self.NameBox("Type it, then press Enter", max_length=200)
        self._name_box.border_title = "Your name, so that your friend can keep score"
        yield VerticalScroll(self._shown, self._status, self._name_box)

    def on_mount(self) -> None:
        self._share()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        session = self.app.session
        return action != "name" or bool(session.name and not session.player)

    def on_resize(self) -> None:
        """A shell joins lines that end in a backslash, so a selected command still runs."""
        *result, command = self.text.split("\n")
        width = max(self.size.width - 1, 1)
        parts = (command[start : start + width] for start in range(0, len(command), width))
        self._shown.update(Content("\n".join([*result, "\\\n".join(parts)])))

    def action_name(self) -> None:
        self.app.ask_for_text("Your name", "What should your friend see?", self._rename)

    def action_sign(self) -> None:
        if not self._name_box.value:
            self.action_back()
            return
        try:
            self._rename(self._name_box.value)
        except GameError as error:
            self.app.tell(str(error), error=True)

    def _rename(self, name: str) -> None:
        players.name_first_player(self.app.session, name)
        self._share()

    def _share(self) -> None:
        name = self.app.session.name
        self.bar.set_status(Content(f"from {printable(name or friends.UNNAMED)}"))
        self._name_box.display = not name
        self.set_focus(None if name else self._name_box)
        self.text = friends.shared_result(self._game)
        self.on_resize()
        clipboard.copy(self, self.text, lambda told: self._status.update(Content(told)))


class OpenCodeScreen(Page):
    TITLE = "Open a challenge"
    help_text = "Paste the code, or your friend's whole message. It may be broken over lines."
    BINDINGS = [keys.BACK, keys.HELP]
    DEFAULT_CSS = """
    OpenCodeScreen { align: center middle; }
    OpenCodeScreen > VStack { width: 76; max-width: 100%; height: 8; }
    OpenCodeScreen Static { padding: 0 2; }
    """

    class CodeBox(Box):
        BINDINGS = [key("enter", "screen.open", "Open")]

    def body(self) -> ComposeResult:
        self.box, self._about = self.CodeBox("b2-…"), Static()
        yield VStack(
            Static("Paste your friend's code, or their whole message."), self.box, self._about
        )

    def on_input_changed(self) -> None:
        try:
            about = Content.styled(describe_code(_code_in(self.box.value)), "$success")
        except GameError as error:
            about = Content.styled(capitalised(str(error)) * bool(self.box.value), "$muted")
        self._about.update(about)

    def action_open(self) -> None:
        session, text = self.app.session, self.box.value
        self.app.play(lambda: dealer.start(session, Options(board=_code_in(text))))


def _code_in(text: str) -> Given:
    if not is_share_code(text):
        raise GameError("there is no code here yet; a code begins with b1- or b2-")
    return typed_board(text)


def describe_code(given: Given) -> str:
    """What a code holds, without giving away its board."""
    challenge, size = given.challenge, f"{given.board.rows}×{given.board.columns}"
    if not (challenge and challenge.name):
        return f"A {size} board"
    return f"From {challenge.name}: {plural(len(challenge.rounds), 'round')}, {size}"
