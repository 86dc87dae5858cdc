"""Whose turn it is: the computer's thinking, handing over the keyboard, and the clock."""

import time

from textual.content import Content
from textual.widget import Widget

from boggle_tui.engine.scrabble.draft import Draft
from boggle_tui.engine.scrabble.levels import Level
from boggle_tui.engine.scrabble.moves import Choice
from boggle_tui.play.scrabble.active import ActiveScrabble
from boggle_tui.ui.background import Job
from boggle_tui.ui.scrabble import status, wording
from boggle_tui.ui.scrabble.drafting import DraftingPage
from boggle_tui.ui.scrabble.sheet import ScoreSheet
from boggle_tui.ui.timed import TICK_SECONDS

# An instant reply would hide the player's own move.
PAUSE_SECONDS = 0.5


class TurnsPage(DraftingPage):
    """Shows a game and keeps it moving. A subclass adds what a player can do."""

    def __init__(self, active: ActiveScrabble) -> None:
        super().__init__(active.view)
        self.active, self.game = active, active.game
        self.sheet = ScoreSheet(active)
        self._drafts = [
            Draft(self.game.board, self.game.tiles, rack) for rack in self.game.position.racks
        ]
        self._thinking: Job[Choice] | None = None
        self._keys_for: tuple[bool, ...] = ()

    def side(self) -> list[Widget]:
        return [self.sheet]

    def on_mount(self) -> None:
        self.bar.set_title("Scrabble", self.active.about)
        if self.game.club:
            self.set_interval(TICK_SECONDS, self._tick)
        with self.change():
            self.next_turn()
        self.call_after_refresh(lambda: Job(self, lambda _: self.active.prepare(), lambda _: None))

    def on_screen_resume(self) -> None:
        if self.is_active:
            self.active.start_clock()

    def on_screen_suspend(self) -> None:
        self.active.stop_clock()

    def leave(self) -> None:
        self._stop_thinking()
        self.active.leave()

    def redraw(self) -> None:
        active, draft = self.active, self.draft
        plays = (turn.standing_play for turn in reversed(self.game.turns))
        last = next((play.placement for play in plays if play), {})
        cursor = draft.cursor if self.check_action("move", ()) else None
        if active.hidden and not active.over:
            self.board.show(draft.board, last, {})
            self.rack.show_backs(len(draft.rack))
        else:
            self.board.show(draft.board, last, draft.pending, cursor, draft.down)
            self.rack.show(draft.rack, draft.picked)
        self.message.update(wording.lines(self.remark, self._state()))
        mode = self.exchanging, active.over, active.hidden, active.can_challenge
        if self._keys_for != mode:
            self._keys_for = mode
            self.refresh_bindings()

    def next_turn(self) -> None:
        """Bring the screen up to date with the game, after anything that changed it."""
        self._stop_thinking()
        self.draft = self._drafts[self.active.person]
        self.draft.follow(self.game.board, self.active.view.rack)
        self.sheet.update()
        self.unseen.show(self.active.view, hidden=self.active.hidden and not self.active.over)
        if self.active.over:
            self.draft.recall()
        elif self.active.computers_turn:
            self._start_thinking()

    def _state(self) -> Content:
        if self.active.over:
            return status.ending(self.active)
        lexicon = None if self.game.club else self.game.lexicon
        state = Content() if self.active.hidden else self.draft_state(lexicon, "plays it")
        return state or status.waiting(self.active)

    def _tick(self) -> None:
        if self.is_active:
            self.active.tick()
            self.sheet.show_scores()

    def _computer_moves(self, choice: Choice) -> None:
        self._thinking = None
        with self.change():
            self.active.make(choice)
            self.next_turn()

    def _start_thinking(self) -> None:
        choose = self.active.computer_move()
        pause = 0 if self.active.level is Level.EXPERT else PAUSE_SECONDS

        def think(job: Job[Choice]) -> Choice:
            time.sleep(pause)
            return choose(lambda: job.cancelled)

        self._thinking = Job(self, think, self._computer_moves)

    def _stop_thinking(self) -> None:
        if self._thinking:
            self._thinking.cancel()
        self._thinking = None
