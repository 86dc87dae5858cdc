"""Setting up a position by typing tiles onto the board."""

from collections.abc import Callable

from textual.content import Content
from textual.events import Paste
from textual.widget import Widget

from boggle_tui.engine.scrabble.board import Square
from boggle_tui.engine.scrabble.position import View
from boggle_tui.engine.scrabble.tiles import RACK_SIZE
from boggle_tui.play.scrabble.setting_up import SetUpPosition
from boggle_tui.ui import keys
from boggle_tui.ui.app import GameApp
from boggle_tui.ui.keys import key
from boggle_tui.ui.scrabble import wording
from boggle_tui.ui.scrabble.exporting import copy_position
from boggle_tui.ui.scrabble.keys import CURSOR_KEYS
from boggle_tui.ui.scrabble.review import GameReview
from boggle_tui.ui.scrabble.tile_entry import TileEntryPage
from boggle_tui.ui.scrabble.views import SquaresView
from boggle_tui.ui.widgets.text_lines import TextLines


def set_up_position(app: GameApp) -> None:
    app.work(
        "Setting out the board",
        lambda: SetUpPosition(app.session),
        lambda position: app.push_screen(SetUpScreen(position)),
    )


class SetUpScreen(TileEntryPage):
    TITLE = "Set up a position"
    help_text = (
        "Type tiles anywhere on the board; ? makes the next letter a blank. The words are not "
        "checked. Paste a CGP line to load its position. The rack and the first score belong to "
        "the player to move."
    )
    BINDINGS = [
        key("enter", "analyse", "Analyse", "find the best moves, try one, or play on"),
        *CURSOR_KEYS,
        key("backspace,delete", "erase", help="remove a tile"),
        key("ctrl+r", "rack", "Rack", "set the rack"),
        key("ctrl+o", "scores", "Scores", "set the scores"),
        key("ctrl+y", "copy", "Copy CGP", "copy the position as CGP"),
        key("escape", "leave", "Back", "go back"),
        keys.HELP,
    ]
    DEFAULT_CSS = "SetUpScreen #scores { height: auto; padding: 0 0 0 1; }"

    def __init__(self, position: SetUpPosition) -> None:
        super().__init__(position.editor.board.layout, position.editor.tiles)
        self.position, self.editor = position, position.editor
        self._scores = TextLines(id="scores", classes="panel")
        self._scores.border_title = "Scores"

    def side(self) -> list[Widget]:
        return [self._scores]

    def on_mount(self) -> None:
        self.redraw()

    def on_paste(self, event: Paste) -> None:
        app, text = self.app, event.text.strip()
        if "/" in text:
            app.work(
                "Reading",
                lambda: SetUpPosition(app.session, " ".join(text.split())),
                lambda position: app.switch_screen(SetUpScreen(position)),
            )
        else:
            self.paste_word(text)

    def on_grid_view_pressed(self, event: SquaresView.Pressed) -> None:
        if square := self.board.square_at(event.place):
            with self.change():
                if square == self.editor.cursor:
                    self.editor.turn()
                self.editor.go_to(square)

    def on_rack_view_pressed(self) -> None:
        self.action_rack()

    def action_move(self, rows: int, columns: int) -> None:
        with self.change():
            row, column = self.editor.cursor
            self.editor.go_to(Square(row + rows, column + columns))

    def action_turn(self) -> None:
        with self.change():
            self.editor.turn()

    def action_erase(self) -> None:
        with self.change():
            self.editor.erase()

    def action_rack(self) -> None:
        self._ask(
            "Rack", "The tiles of the player to move, with ? for a blank.", self.position.set_rack
        )

    def action_scores(self) -> None:
        self._ask("Scores", "The player to move comes first: 120 95", self.position.set_scores)

    def action_copy(self) -> None:
        copy_position(self, self.position.cgp)

    def action_analyse(self) -> None:
        app = self.app
        if self.editor.rack:
            app.work("Analysing", self.position.review, lambda it: app.push_screen(GameReview(it)))
        else:
            self.action_rack()

    def action_leave(self) -> None:
        if self.editor.board.tiles:
            choices = {"Stay": None, "Copy it as CGP": self.action_copy, "Leave": self.action_back}
            self.app.ask("Leave this position?", "It is not saved.", choices)
        else:
            self.action_back()

    def _ask(self, title: str, message: str, use: Callable[[str], None]) -> None:
        def answer(text: str) -> None:
            use(text)
            self.remark = Content()
            self.redraw()

        self.app.ask_for_text(title, message, answer)

    def type_tile(self, tile: str) -> None:
        self.editor.type(tile)

    def redraw(self) -> None:
        editor, (mine, theirs) = self.editor, self.position.scores
        self.board.show(editor.board, (), {}, editor.cursor, editor.down)
        self.rack.show([*editor.rack, *[""] * (RACK_SIZE - len(editor.rack))])
        self.unseen.show(View(editor.board, editor.tiles, editor.rack))
        # The size of the bag is not known while the rack may be incomplete.
        self.unseen.border_subtitle = ""
        self._scores.update(Content(f"To move  {mine:4}\nOpponent {theirs:4}"))
        state = Content("Type the blank's letter." * editor.blank)
        hints = "Type tiles · arrows move · Tab turns", "? makes a blank · paste a CGP line"
        self.message.update(wording.lines(self.remark or state, *hints))
