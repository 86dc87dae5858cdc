"""Who is playing, and on what board."""

from collections.abc import Callable
from functools import partial

from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Static

from boggle_tui.engine.errors import GameError
from boggle_tui.formats.boggle.titles import clock_name
from boggle_tui.formats.text import printable
from boggle_tui.play.boggle.table import dealer
from boggle_tui.play.boggle.table.active import ActiveTable
from boggle_tui.ui import keys
from boggle_tui.ui.boggle.table.stage import begin_round
from boggle_tui.ui.menus import Item, MenuPage
from boggle_tui.ui.picking import PickerBox
from boggle_tui.ui.widgets.stacks import VStack


class SeatingScreen(MenuPage, inherit_bindings=False):
    TITLE = "The table"
    AUTO_FOCUS = "Box"
    help_text = (
        "Everyone needs a pencil and paper, and looks for words on the same board. Afterwards you "
        "type in each list. A word that two people have is struck out, and the rest score.\n\n"
        "The size, the clock and the word list come from Settings. Nothing here goes on anyone's "
        "record."
    )
    BINDINGS = [keys.BACK, keys.HELP]
    DEFAULT_CSS = """
    SeatingScreen > VStack { width: 64; max-width: 100%; height: auto; }
    SeatingScreen Static { height: auto; padding: 0 2; }
    SeatingScreen #intro { margin-bottom: 1; }
    SeatingScreen #problem { min-height: 2; color: $error; }
    SeatingScreen Box { border-title-style: bold; }
    """

    def __init__(self) -> None:
        super().__init__()
        self.box = PickerBox("Ann, Bob, Grandpa", dealer.last_names(self.app.session), 400)
        self.box.border_title = "Who is playing?"
        self.menu.can_focus, self.menu.always_marked = False, True
        self._problem = Static(id="problem")

    def body(self) -> ComposeResult:
        intro = (
            "Everyone writes words on paper, and then you type them in. "
            "A word that two people have is struck out."
        )
        yield VStack(
            Static(intro, id="intro", classes="muted"), self.box, *super().body(), self._problem
        )

    def items(self) -> list[Item | None]:
        app = self.app
        size, rules = dealer.setup(app.session).size, dealer.rules_for(app.session)
        shown = f"{size[0]}×{size[1]} on the screen · {clock_name(rules.seconds)}"
        real = partial(app.open, "boggle.table.letters.LettersScreen")
        return [
            Item("Shake the dice", shown, partial(self._seat, partial(begin_round, app))),
            Item("Use a real board", "type its letters, then the lists", partial(self._seat, real)),
        ]

    def on_input_changed(self) -> None:
        self._problem.update("")

    def action_move(self, step: int) -> None:
        self.menu.action_move(step)

    def action_choose(self) -> None:
        self.on_rows_chosen()

    def _seat(self, then: Callable[[ActiveTable], object]) -> None:
        try:
            then(dealer.seat(self.app.session, dealer.read_names(self.box.value)))
        except GameError as error:
            self._problem.update(Content(printable(str(error))))
