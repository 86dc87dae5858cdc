"""A scored round: why each word stood or fell, what nobody found, and the running totals."""

from functools import partial

from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Static

from boggle_tui.engine.boggle.table import Marked, Ruling, totals
from boggle_tui.engine.boggle.tracer import longest_start
from boggle_tui.formats.boggle.table_reports import outcome
from boggle_tui.formats.text import plural
from boggle_tui.play.boggle.table.active import ActiveTable
from boggle_tui.storage.meanings import meanings
from boggle_tui.ui import keys
from boggle_tui.ui.boggle.board_view import BoardView
from boggle_tui.ui.boggle.table.stage import MENU, ScoringPage, begin_round, marked_row
from boggle_tui.ui.boggle.table.standings import standings
from boggle_tui.ui.keys import key
from boggle_tui.ui.widgets.definition import definition
from boggle_tui.ui.widgets.rows import Rows, spread
from boggle_tui.ui.widgets.stacks import HStack, VStack
from boggle_tui.ui.widgets.tabs import TabBar

MAX_WIDTH, STANDINGS_WIDTH = 110, 34
# Words that the table may want to allow come first, where they are seen.
_ORDER = [Ruling.NOT_A_WORD, *Ruling]


class ResultsScreen(ScoringPage):
    AUTO_FOCUS = "Rows"
    help_text = (
        "✓ marks a word that scores, ⇄ one that is struck out because someone else has it too, "
        "and ✗ one that does not count. The last list has the words that nobody found, with the "
        "common ones first."
    )
    BINDINGS = [
        key("enter", "next", "Go on", "play another round, or finish the game"),
        key("right,tab", "switch(1)", "Lists", "show the next or the previous person's list", "←→"),
        key("left,shift+tab", "switch(-1)"),
        key("plus", "allow", "Allow", "allow a word that the list lacks, for this round", "+"),
        key("minus", "disallow", "Take back", "stop allowing it", "-"),
        key("e", "edit", "Edit", "go back and correct the lists"),
        keys.STUDY,
        MENU,
        keys.HELP,
    ]
    DEFAULT_CSS = """
    ResultsScreen { align: center middle; }
    ResultsScreen > VStack { max-height: 40; }
    ResultsScreen HStack { height: 1fr; }
    ResultsScreen #left, ResultsScreen #right { width: 1fr; }
    ResultsScreen #standings { height: auto; padding: 0 1; text-wrap: nowrap; }
    ResultsScreen BoardView { width: 100%; height: 1fr; }
    ResultsScreen Rows { height: 1fr; }
    ResultsScreen #meaning { height: 2; padding: 0 1; }
    """

    def __init__(self, game: ActiveTable) -> None:
        super().__init__(game)
        self.board = BoardView(self.round.board, numbered=True)
        self.rows: Rows[Marked] = Rows(self._row, empty="No words.", classes="panel")
        self._tabs, self._meaning = TabBar(self._show_list), Static(id="meaning")
        self._standings = Static(id="standings", classes="panel")
        self._standings.border_title = "Scores"
        self._scores = game.scores()
        self._shown = 0
        """Whose list is shown. The one after the last player's has what nobody found."""

    def body(self) -> ComposeResult:
        left = VStack(self._standings, self.board, id="left")
        right = VStack(self._tabs, self.rows, id="right")
        whole = VStack(HStack(left, right), self._meaning)
        whole.styles.max_width = MAX_WIDTH
        yield whole

    def on_mount(self) -> None:
        self._show_scores()
        self._show_list(0)

    def on_resize(self) -> None:
        self._show_scores()

    def on_rows_highlighted(self) -> None:
        word, lexicon = self._word, self.round.lexicon
        path = self.round.solution.get(word) or longest_start(self.round.board, word)
        self.board.light(path)
        if self.check_action("allow", ()):
            text = Content.styled(
                "The word list lacks it. Press + if the table allows it.", "$muted"
            )
        else:
            text = definition(word, lexicon) if word and meanings(word, lexicon) else Content()
        self._meaning.update(Content.assemble((f"{word}  ", "bold"), text), layout=False)
        self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "allow":
            return bool(self._word) and self.rows.current.ruling is Ruling.NOT_A_WORD
        return action != "disallow" or self._word in self.round.allowed

    def action_switch(self, step: int) -> None:
        self._show_list((self._shown + step) % (len(self.game.players) + 1))

    def action_allow(self, allowed: bool = True) -> None:
        self.game.allow(self._word, allowed)
        self._scores = self.game.scores()
        self._show_scores()
        self._show_list(self._shown, self.rows.index)

    def action_disallow(self) -> None:
        self.action_allow(False)

    def action_edit(self) -> None:
        self.game.turn_to(self._shown)
        self.app.show_game(self.game)

    def action_study(self) -> None:
        self.app.open("study.screen.StudyScreen", self._word, self.round.lexicon.name)

    def action_next(self) -> None:
        app, game = self.app, self.game
        boards = [
            ("Shake the dice", partial(begin_round, app, game)),
            ("Use a real board", partial(app.open, "boggle.table.letters.LettersScreen", game)),
        ]
        choices = dict(boards[::-1] if game.real_board else boards)
        message = outcome(dict(totals(self._scores)), "leads") + "."
        app.ask("Another round?", message, {**choices, "Finish the game": self._finish})

    @property
    def _word(self) -> str:
        return self.rows.current.word if self.rows.items else ""

    def _finish(self) -> None:
        self.game.finish()
        self.app.go_home()
        table = standings(self._scores, STANDINGS_WIDTH).plain
        self.app.ask(outcome(dict(totals(self._scores))), table, {"Done": None}, covers=True)

    def _show_scores(self) -> None:
        self.bar.set_title(f"Round {len(self._scores)}: {outcome(self._scores[-1])}")
        width = min(self.app.size.width, MAX_WIDTH) // 2 - 4
        self._standings.update(standings(self._scores, width))

    def _show_list(self, number: int, index: int = 0) -> None:
        self._shown, round = number, self.round
        self._tabs.show([*self.game.players, "Nobody"], number)
        if number < len(self.game.players):
            sheet = round.sheets()[number]
            words = sorted(sheet.words, key=self._rank)
            title = f"{sheet.player} · {plural(sheet.points, 'point')}"
        else:
            missed = round.missed(show_offensive=self.app.settings.show_offensive)
            words = [Marked(w, Ruling.SCORED, round.rules.scoring.points(w)) for w in missed]
            title = f"Nobody found {plural(len(missed), 'word')}"
        self.rows.border_title = Content(title)
        self.rows.show(words, index)

    def _rank(self, marked: Marked) -> tuple[int, int, str]:
        """An allowed word keeps its place."""
        order = 0 if marked.word in self.round.allowed else _ORDER.index(marked.ruling)
        return order, -len(marked.word), marked.word

    def _row(self, marked: Marked, width: int) -> Content:
        if self._shown < len(self.game.players):
            return marked_row(marked, width, marked.word in self.round.allowed)
        style = "" if self.round.lexicon.is_common(marked.word) else "$muted"
        word = Content.styled(f"  {marked.word}", style)
        return spread(word, Content.styled(str(marked.points), "$muted"), width)
