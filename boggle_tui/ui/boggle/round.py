"""A round being played."""

from math import ceil

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.events import Key, Paste
from textual.widgets import Static

from boggle_tui.engine.boggle.board import BLOCK, Path
from boggle_tui.engine.boggle.round import Entry, Round
from boggle_tui.engine.boggle.tracer import longest_start
from boggle_tui.formats.boggle.saved import HINT, word_move
from boggle_tui.formats.boggle.titles import round_name, rules_line
from boggle_tui.formats.text import minutes, plural
from boggle_tui.storage.boggle.dealer import Dealer
from boggle_tui.storage.saves import Save
from boggle_tui.ui import keys
from boggle_tui.ui.boggle.board_view import BoardView
from boggle_tui.ui.boggle.scoreboard import Scoreboard, hint_text, outcome, verdict
from boggle_tui.ui.keys import key
from boggle_tui.ui.timed import TimedPage
from boggle_tui.ui.widgets.meter import meter
from boggle_tui.ui.widgets.rows import Rows, spread
from boggle_tui.ui.widgets.word_entry import WordEntry

HURRY_SECONDS = 15
SIDE_WIDTH = 51


class RoundScreen(TimedPage):
    AUTO_FOCUS = ""
    BINDINGS = [
        keys.PAUSE,
        key("ctrl+r", "rotate", "Rotate", "turn the board, to see it afresh"),
        key("ctrl+t", "hint", "Hint", "a hint, and again for more; takes the round off the record"),
        key("ctrl+n", "ask_to_finish", "Finish", "finish now; the computer plays out its time"),
        key("up", "pan(0, -1)"),
        key("down", "pan(0, 1)"),
        key("left", "pan(-1, 0)"),
        key("right", "pan(1, 0)", "Scroll", "scroll a board that is too big to fit", "←↑↓→"),
        keys.HELP,
    ]
    DEFAULT_CSS = """
    RoundScreen #table { height: 1fr; margin: 1 1 0 1; align: center middle; }
    RoundScreen #side { width: 1fr; max-width: 48; margin-left: 3; }
    RoundScreen #hint { display: none; padding: 0 2; }
    RoundScreen Rows { height: 1fr; }
    RoundScreen #typing { height: 3; align-horizontal: center; }
    """

    def __init__(self, round: Round, dealer: Dealer, save: Save) -> None:
        super().__init__(save)
        self.round, self._dealer = round, dealer
        self.board = BoardView(round.board, beside=36)
        self.entry = WordEntry("Type a word, then Enter", self._typed, self._submit)
        self._scoreboard = Scoreboard(round.opponent.level)
        self._entries: Rows[Entry] = Rows(
            lambda entry, width: spread(verdict(entry), outcome(entry), width),
            round.entries[::-1],
            empty="Join touching tiles",
            classes="panel",
        )
        self._entries.can_focus = False
        self._entries.border_title = "Your words"
        self._hint = Static(id="hint")
        self._traced: Path = ()
        self._dragging = False
        self.help_text = _help(round)

    def body(self) -> ComposeResult:
        with Horizontal(id="table"):
            yield self.board
            yield Vertical(self._scoreboard, self._hint, self._entries, id="side")
        yield Horizontal(self.entry, id="typing")

    def on_mount(self) -> None:
        self.bar.set_title(round_name(self.round), rules_line(self.round))
        self._show_aids()

    def on_resize(self) -> None:
        """In a large terminal, the panels and the input box line up with the board."""
        extent = self.board.extent_in(self.query_one("#table").size)
        for part in self.board, self.query_one("#side"):
            part.styles.max_height = max(extent.height, 18)
        self.entry.styles.max_width = extent.width + SIDE_WIDTH
        self.call_after_refresh(self.refresh_bindings)

    def tick(self) -> None:
        elapsed, limit = self.elapsed, self.round.rules.seconds
        if self.round.is_over(elapsed):
            self._end(by_the_bell=True)
            return
        self._scoreboard.set_scores(self.round.player_score(), self.round.computer_score(elapsed))
        if not limit:
            self.bar.set_status(Content.styled(minutes(elapsed), "bold"))
            return
        left = ceil(limit - elapsed)
        style = "$error" if left <= HURRY_SECONDS else "$primary"
        bar = meter(left / limit, self.size.width // 3, style)
        self.bar.set_status(Content.assemble((f"{minutes(left)} ", f"bold {style}"), bar))

    def take_key(self, event: Key) -> bool:
        return self.entry.take_key(event)

    def on_paste(self, event: Paste) -> None:
        self.entry.take_paste(event.text)

    def on_grid_view_pressed(self, event: BoardView.Pressed) -> None:
        """Clicks spell a word a tile at a time, and a second click on its last tile plays it."""
        cell, self._dragging = self.board.cell_at(event.place), False
        path = self.board.path if self.entry.text else ()
        if path[-1:] == (cell,):
            self.entry.submit()
        elif not self._step(path, cell):
            self._step((), cell)

    def on_grid_view_dragged(self, event: BoardView.Dragged) -> None:
        self._dragging = True
        self._step(self._traced, self.board.cell_at(event.place))

    def on_grid_view_released(self) -> None:
        if self._dragging and len(self._traced) > 1:
            self.entry.submit()

    def action_rotate(self) -> None:
        self.board.rotate()

    def action_hint(self) -> None:
        if self.round.is_over(self.elapsed):
            return
        if self.round.hint():
            self.save.add_move(HINT, self.elapsed)
            self._show_aids()
        else:
            self.app.tell("You have found every word.")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "pan" or bool(self.board.max_scroll_x or self.board.max_scroll_y)

    def action_pan(self, right: int, down: int) -> None:
        pitch = self.board.scale.pitch
        self.board.scroll_relative(
            2 * right * pitch.x, 2 * down * pitch.y, animate=False, immediate=True
        )

    def action_finish(self) -> None:
        self._end(by_the_bell=False)

    def action_ask_to_finish(self) -> None:
        """A slip of the finger must not spend the day's board or a match."""
        if self.round.occasion.daily or self.round.occasion.match:
            choices = {"Play on": None, "Finish": self.action_finish}
            self.app.ask("Finish now?", "This round counts as it stands.", choices, covers=True)
        else:
            self.action_finish()

    def _step(self, path: Path, cell: int) -> bool:
        """Trace on to `cell`, or back to it. False if the path cannot go there."""
        board = self.round.board
        if cell in path:
            path = path[: path.index(cell)]
        elif board.tiles[cell] == BLOCK or (path and cell not in board.neighbours(path[-1])):
            return False
        self._traced = (*path, cell)
        self.entry.set_text(board.word(self._traced))
        return True

    def _typed(self) -> None:
        board = self.round.board
        text = board.respell(self.entry.text)
        if text != board.word(self._traced):
            self._traced = ()
        hint = self.round.current_hint
        if not text and hint and hint.shows_tile:
            self.board.light(self.round.solution[hint.word][:1])
        else:
            # On a huge board the tracer may give up before it reaches a word that is there.
            path = self._traced or longest_start(board, text)
            if len(board.word(path)) < len(text):
                path = self.round.solution.get(text, path)
            self.entry.sound = len(board.word(path))
            self.board.light(path)

    def _submit(self, word: str) -> None:
        elapsed = self.elapsed
        if entry := self.round.submit(word, elapsed):
            self.save.add_move(word_move(entry.word), elapsed)
            self._entries.show(self.round.entries[::-1])
            self.entry.set_note(Content("  ").join([verdict(entry), outcome(entry)]))
            self._show_aids()
        self.tick()

    def _show_aids(self) -> None:
        if hidden := self.round.occasion.practice:
            found = len(self.round.found.intersection(hidden))
            self._entries.border_subtitle = f"{found} of {plural(len(hidden), 'practice word')}"
        hint = self.round.current_hint
        self._hint.display = hint is not None
        if hint:
            self._hint.update(hint_text(hint))
        self._typed()

    def _end(self, *, by_the_bell: bool) -> None:
        from boggle_tui.ui.boggle.review import RoundReview

        if not self.round.finished:
            self.round.finish()
            self._dealer.history.finish(self.round, self.save)
            review = RoundReview(self.round, self._dealer, mid_word=by_the_bell)
            review.board.rotate(self.board.turns)
            self.app.show(review)


def _help(round: Round) -> str:
    rules = round.rules
    longest = (
        f"9 or more, {rules.scoring.per_letter} a letter" if rules.scoring.per_letter else "or more"
    )
    return (
        "Make words by stepping from tile to touching tile: across, down or diagonally, never "
        f"the same tile twice. A word needs {rules.min_length} letters or more; Qu is two.\n\n"
        f"Letters  3-4   5   6   7   8 {longest}\nPoints     1   2   3   5  11\n\n"
        "Type a word and press Enter or Space. With the mouse, drag over its tiles, or click "
        "each in turn and the last one again. A wrong word costs nothing."
    )
