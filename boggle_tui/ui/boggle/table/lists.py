"""Typing in each person's list."""

from textual.app import ComposeResult
from textual.content import Content
from textual.events import Key, Paste

from boggle_tui.engine.boggle.table import Marked, Ruling
from boggle_tui.engine.boggle.tracer import longest_start
from boggle_tui.formats.boggle.boards import board_line
from boggle_tui.formats.boggle.written import parse_written
from boggle_tui.formats.text import plural
from boggle_tui.play.boggle.table.active import ActiveTable
from boggle_tui.ui import keys
from boggle_tui.ui.boggle.board_view import BoardView
from boggle_tui.ui.boggle.table.stage import MENU, ScoringPage, marked_row
from boggle_tui.ui.keys import key
from boggle_tui.ui.widgets.rows import Rows
from boggle_tui.ui.widgets.stacks import HStack, VStack
from boggle_tui.ui.widgets.tabs import TabBar
from boggle_tui.ui.widgets.word_entry import MAX_PASTE, WordEntry

_NEXT_WORD = Marked("", Ruling.SCORED)


class ListsScreen(ScoringPage):
    AUTO_FOCUS = ""
    help_text = (
        "Type or paste each person's words, with Enter or Space after each. Mistakes are marked as "
        "you go. Words that two people have are struck out when you score the round, and the "
        "table can then allow a word that the list lacks."
    )
    BINDINGS = [
        key("tab", "next_list", "Next list", "go to the next person's list"),
        key("tab", "score_last", "Score"),
        key("shift+tab", "previous_list", help="go to the list before", shown="Shift-Tab"),
        key("up", "move(-1)", "Correct", "pick an earlier word, to type it again", "↑↓"),
        key("down", "move(1)"),
        key("delete", "erase", "Remove", "remove the word that you picked"),
        key("ctrl+n", "score", help="score the round"),
        key("ctrl+b", "new_letters", help="correct the board's letters"),
        MENU,
        keys.HELP,
    ]
    DEFAULT_CSS = """
    ListsScreen { align: center middle; }
    ListsScreen > VStack { max-width: 110; max-height: 36; }
    ListsScreen TabBar { margin: 1 0 0 0; }
    ListsScreen HStack { height: 1fr; }
    ListsScreen BoardView { margin: 0 2; }
    ListsScreen Rows { width: 1fr; height: 100%; }
    """

    def __init__(self, game: ActiveTable) -> None:
        super().__init__(game)
        self.board = BoardView(self.round.board, beside=40)
        self.entry = WordEntry(
            "Type a word, then Enter or Space",
            self._typed,
            self._submit,
            self.round.lexicon.language,
        )
        self.rows: Rows[Marked] = Rows(_row, classes="panel")
        self.rows.can_focus, self.rows.always_marked = False, True
        self._tabs = TabBar(self._turn_to)
        self._place = 0
        """Where in the list the word in the box goes."""

    def body(self) -> ComposeResult:
        yield VStack(self._tabs, HStack(self.board, self.rows), self.entry)

    def on_mount(self) -> None:
        self.bar.set_title(f"Round {len(self.game.rounds)}", "type in each person's list")
        self._show_list()

    def take_key(self, event: Key) -> bool:
        if event.key == "tab":
            self.entry.submit()
        return self.entry.take_key(event)

    def on_paste(self, event: Paste) -> None:
        text = event.text if self._correcting else self.entry.text + event.text
        if words := parse_written(text[:MAX_PASTE], self.game.player, self.round.is_good).words:
            self.entry.set_text("")
            self._submit(*words)

    def on_rows_highlighted(self) -> None:
        self._pick(self.rows.index)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        last = self.game.turn == len(self.game.players) - 1
        when = {
            "next_list": not last,
            "score_last": last,
            "erase": self._correcting,
            "new_letters": self.game.real_board,
        }
        return when.get(action, True)

    def action_next_list(self) -> None:
        self._turn_to(self.game.turn + 1)

    def action_previous_list(self) -> None:
        self._turn_to(self.game.turn - 1)

    def action_move(self, step: int) -> None:
        self.rows.action_move(step)
        self._pick(self.rows.index)

    def action_erase(self) -> None:
        self.game.erase(self._place)
        self.entry.set_text("")
        self._show_list()

    def action_score(self) -> None:
        self.entry.submit()
        self.game.score()
        self.app.show_game(self.game)

    action_score_last = action_score

    def action_new_letters(self) -> None:
        self.entry.submit()
        self.app.open("boggle.table.letters.LettersScreen", self.game, board_line(self.round.board))

    @property
    def _correcting(self) -> bool:
        return self._place < len(self.round.lists[self.game.player])

    def _turn_to(self, turn: int) -> None:
        self.entry.submit()
        self.game.turn_to(turn)
        self._show_list()

    def _pick(self, place: int) -> None:
        """Put a word in the box, to be corrected. A new word that is half typed is kept first."""
        if place != self._place:
            if not self._correcting:
                self.entry.submit()
            self._place = place
            self.rows.select(place)
            self.entry.set_text(self.rows.current.word)
            self._show_box()

    def _typed(self) -> None:
        path = longest_start(self.round.board, self.round.lexicon.spell(self.entry.text))
        self.entry.traceable_length = len(self.round.board.word(path))
        self.board.light(path)

    def _submit(self, *words: str) -> None:
        self.game.write(*words, place=self._place)
        self._show_list()

    def _show_list(self) -> None:
        game, lists = self.game, self.round.lists
        marked = self.round.check(game.player)
        self._place = len(marked)
        self.rows.show([*marked, _NEXT_WORD], self._place)
        self.rows.border_title = Content(f"{game.player} · {plural(len(marked), 'word')}")
        self._tabs.show([f"{name} {len(lists[name]) or ''}".strip() for name in lists], game.turn)
        self._show_box()

    def _show_box(self) -> None:
        title = "Correct this word" if self._correcting else f"{self.game.player}'s words"
        self.entry.border_title = Content(title)
        self.refresh_bindings()


def _row(marked: Marked, width: int) -> Content:
    return marked_row(marked, width) if marked.word else Content.styled("   next word", "$muted")
