"""A round being played."""

from math import ceil, inf

from textual.app import ComposeResult
from textual.content import Content
from textual.events import Key, Paste
from textual.widgets import Static

from boggle_tui.engine.boggle.board import BLOCK, Path
from boggle_tui.engine.boggle.round import Ending
from boggle_tui.engine.boggle.tracer import longest_start
from boggle_tui.formats.boggle.titles import rules_line
from boggle_tui.formats.text import minutes
from boggle_tui.play.boggle.active import ActiveRound
from boggle_tui.play.boggle.options import Setup
from boggle_tui.ui import keys
from boggle_tui.ui.boggle import wording
from boggle_tui.ui.boggle.board_view import BoardView
from boggle_tui.ui.boggle.found_words import FoundWords
from boggle_tui.ui.boggle.scoreboard import Scoreboard
from boggle_tui.ui.keys import key
from boggle_tui.ui.timed import TimedPage
from boggle_tui.ui.widgets.meter import meter
from boggle_tui.ui.widgets.stacks import HStack, VStack
from boggle_tui.ui.widgets.word_entry import WordEntry

HURRY_SECONDS = 15
SIDE_WIDTH = 51


class RoundScreen(TimedPage):
    AUTO_FOCUS = ""
    BINDINGS = [
        keys.PAUSE,
        key("ctrl+r", "rotate", "Rotate", "rotate the board"),
        key("ctrl+t", "hint", "Hint", "get a hint; the round will not count in your record"),
        key(
            "ctrl+n",
            "ask_to_finish",
            "Finish",
            "finish now; your opponent still gets the full time",
        ),
        key("ctrl+n", "see_answers", "See the answers", "see the answers, once the round is over"),
        key(
            "ctrl+o",
            "switch_overtime",
            help="keep hunting after the bell, for no points (on or off)",
        ),
        key("pageup", "scroll_words(-1)"),
        key("pagedown", "scroll_words(1)", help="scroll your words", shown="PgUp PgDn"),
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
    RoundScreen FoundWords { height: 1fr; }
    RoundScreen #typing { height: 3; align-horizontal: center; }
    RoundScreen WordEntry { border-subtitle-color: $muted; }
    """

    def __init__(self, game: ActiveRound) -> None:
        super().__init__(game)
        self.game, self.round = game, game.round
        self.board = BoardView(self.round.board, beside=36)
        self.entry = WordEntry(
            "Type a word, then Enter", self._typed, self._submit, self.round.lexicon.language
        )
        self._scoreboard, self._words = Scoreboard(game), FoundWords(game)
        self._hint = Static(id="hint")
        self._traced: Path = ()
        self._dragging = self._left = False
        self._overtime = Setup(game.session.settings, game.options).hunts_after_the_bell
        self.help_text = wording.how_to_play(self.round.rules)

    def body(self) -> ComposeResult:
        with HStack(id="table"):
            yield self.board
            yield VStack(self._scoreboard, self._hint, self._words, id="side")
        yield HStack(self.entry, id="typing")

    def on_mount(self) -> None:
        self.bar.set_title(self.game.name, rules_line(self.round, self.game.name))
        self._show_aids()

    def on_resize(self) -> None:
        """In a large terminal, the panels and the input box line up with the board."""
        extent = self.board.extent_in(self.query_one("#table").size)
        for part in self.board, self.query_one("#side"):
            part.styles.max_height = max(extent.height, 18)
        self.entry.styles.max_width = extent.width + SIDE_WIDTH
        self.call_after_refresh(self.refresh_bindings)

    def tick(self) -> None:
        if not self.game.finished and (ending := self.game.ending):
            self._end(ending)
        elif not self.game.finished:
            self._scoreboard.update_scores()
            self._show_clock()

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

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "pan":
            return bool(self.board.max_scroll_x or self.board.max_scroll_y)
        if action == "switch_overtime" and not self.round.rules.seconds:
            return False
        if action in ("hint", "ask_to_finish", "switch_overtime"):
            return not self.game.finished
        return action != "see_answers" or self.game.finished

    def action_rotate(self) -> None:
        self.board.rotate()

    def action_hint(self) -> None:
        if self.game.hint():
            self._show_aids()
        elif not self.game.ending:
            self.app.tell("You have found every word.")

    def action_scroll_words(self, pages: int) -> None:
        self._words.scroll_relative(y=pages * self._words.size.height, animate=False, force=True)

    def action_pan(self, right: int, down: int) -> None:
        pitch = self.board.scale.pitch
        self.board.scroll_relative(
            2 * right * pitch.x, 2 * down * pitch.y, animate=False, immediate=True
        )

    def action_switch_overtime(self) -> None:
        self._overtime = not self._overtime
        self.tick()

    def action_ask_to_finish(self) -> None:
        """A slip of the finger must not spend a board that can be played only once."""
        occasion = self.game.occasion
        if occasion.daily or occasion.match or occasion.challenge or self.game.hunt:
            choices = {"Play on": None, "Finish": lambda: self._end(Ending.STOPPED)}
            self.app.ask("Finish now?", "This round counts as it stands.", choices, covers=True)
        else:
            self._end(Ending.STOPPED)

    def action_see_answers(self, mid_word: bool = False) -> None:
        from boggle_tui.ui.boggle.endings import show_ending

        if not self._left:
            self._left = True
            self.app.clear_notifications()
            show_ending(self.app, self.game, self.board.turns, mid_word=mid_word)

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
        text = self.round.spell(self.entry.text)
        if text != board.word(self._traced):
            self._traced = ()
        hint = self.game.hints.current
        if not text and hint and hint.shows_tile:
            self.board.light(self.round.solution[hint.word][:1])
        else:
            # On a huge board the tracer may give up before it reaches a word that is there.
            path = self._traced or longest_start(board, text)
            if len(board.word(path)) < len(text):
                path = self.round.solution.get(text, path)
            self.entry.traceable_length = len(board.word(path))
            self.board.light(path)

    def _submit(self, word: str) -> None:
        self.tick()
        if self._left:
            return
        game = self.game
        if entry := game.submit_late(word) if game.finished else game.submit(word):
            self.entry.set_note(wording.note_on(entry, game))
            self._show_aids()
        self.tick()

    def _show_aids(self) -> None:
        self._words.update()
        hint = self.game.hints.current
        self._hint.display = hint is not None
        if hint:
            self._hint.update(wording.hint_text(hint))
        if self.game.hunt:
            self.board.dim(self.game.hunt.used_up())
        self._typed()

    def _show_clock(self) -> None:
        elapsed, deadline = self.game.elapsed, self.round.deadline
        strikes = wording.strikes(self.round)
        if deadline == inf:
            self.bar.set_status(strikes + Content.styled(minutes(elapsed), "bold"))
            return
        left = max(ceil(deadline - elapsed), 0)
        hurry = left <= min(HURRY_SECONDS, self.round.rules.seconds // 3)
        style = "$error" if hurry else "$primary"
        bar = meter(
            left / self.round.rules.seconds, self.size.width // (4 if strikes else 3), style
        )
        self.bar.set_status(Content.assemble(strikes, (f"{minutes(left)} ", f"bold {style}"), bar))
        offer = "Ctrl-O to keep hunting after the bell" * hurry
        subtitle = "You will keep hunting after the bell" if self._overtime else offer
        if subtitle != (self.entry.border_subtitle or ""):
            self.entry.border_subtitle = subtitle

    def _end(self, ending: Ending) -> None:
        self.game.finish()
        if self._overtime and ending in (Ending.BELL, Ending.STRIKES):
            self.bar.set_title("Still hunting", "the round is over, and these words do not score")
            self.bar.set_status(Content())
            self.entry.border_subtitle = "Ctrl-N to see the answers"
            self._scoreboard.update_scores()
            self.refresh_bindings()
        else:
            self.action_see_answers(mid_word=ending is not Ending.STOPPED)
