"""A round being played."""

from math import inf

from textual.app import ComposeResult
from textual.content import Content
from textual.events import Key, Paste
from textual.widgets import Static

from boggle_tui.engine.boggle.round import Ending
from boggle_tui.engine.boggle.tracer import longest_start
from boggle_tui.formats.boggle.titles import rules_line
from boggle_tui.play.boggle.active import ActiveRound
from boggle_tui.play.boggle.options import Setup
from boggle_tui.ui.boggle import clock, wording
from boggle_tui.ui.boggle.board_view import BoardView
from boggle_tui.ui.boggle.found_words import FoundWords
from boggle_tui.ui.boggle.keys import ROUND_KEYS
from boggle_tui.ui.boggle.scoreboard import Scoreboard
from boggle_tui.ui.boggle.tracing import MouseTrace
from boggle_tui.ui.timed import TimedPage
from boggle_tui.ui.widgets.stacks import HStack, VStack
from boggle_tui.ui.widgets.word_entry import WordEntry

SIDE_WIDTH = 51


class RoundScreen(TimedPage):
    AUTO_FOCUS = ""
    BINDINGS = ROUND_KEYS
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
        self._mouse, self._left = MouseTrace(self.board, self.entry), False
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
        self._mouse.press(event.place)

    def on_grid_view_dragged(self, event: BoardView.Dragged) -> None:
        self._mouse.drag(event.place)

    def on_grid_view_released(self) -> None:
        self._mouse.release()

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

    def _typed(self) -> None:
        board = self.round.board
        text = self.round.spell(self.entry.text)
        traced, hint = self._mouse.path_for(text), self.game.hints.current
        if not text and hint and hint.shows_tile:
            self.board.light(self.round.solution[hint.word][:1])
        else:
            # On a huge board the tracer may give up before it reaches a word that is there.
            path = traced or longest_start(board, text)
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
        elapsed = self.game.elapsed
        self.bar.set_status(clock.status(self.round, elapsed, self.size.width))
        offer = "Ctrl-O to keep hunting after the bell" * clock.is_hurried(self.round, elapsed)
        subtitle = "You will keep hunting after the bell" if self._overtime else offer
        if self.round.deadline < inf and subtitle != (self.entry.border_subtitle or ""):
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
