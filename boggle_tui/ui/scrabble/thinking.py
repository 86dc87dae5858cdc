"""The computer's turn, worked out on a thread so that the screen stays live."""

from threading import Event

from textual.message import Message
from textual.widget import Widget

from boggle_tui.engine.background import in_background
from boggle_tui.engine.scrabble.levels import Level
from boggle_tui.engine.scrabble.moves import Move
from boggle_tui.storage.scrabble.sitting import Sitting

# An instant reply would hide the player's own move.
PAUSE_SECONDS = 0.5


class Thought(Message):
    """Starts at once, and arrives at `screen` when done. Set `dropped` if the game moves on."""

    def __init__(self, sitting: Sitting, screen: Widget) -> None:
        super().__init__()
        self.dropped = Event()
        choose = sitting.thought(self.dropped.is_set)
        pause = 0 if sitting.level is Level.EXPERT else PAUSE_SECONDS

        def think() -> Move:
            self.dropped.wait(pause)
            return choose()

        self.move = in_background(think)
        self.move.add_done_callback(lambda _: self.dropped.is_set() or screen.post_message(self))
