"""Laying out another move for a turn of the review."""

from collections.abc import Callable

from textual.widget import Widget

from boggle_tui.engine.lexicon import Lexicon
from boggle_tui.engine.scrabble.analysis import Analysis
from boggle_tui.engine.scrabble.errors import NotAWord, NoTiles
from boggle_tui.engine.scrabble.moves import Exchange, Move, Pass
from boggle_tui.engine.scrabble.scorer import score_placement
from boggle_tui.engine.scrabble.tiles import in_order
from boggle_tui.ui import keys
from boggle_tui.ui.keys import key
from boggle_tui.ui.scrabble import wording
from boggle_tui.ui.scrabble.drafting import DraftingPage
from boggle_tui.ui.scrabble.keys import CURSOR_KEYS
from boggle_tui.ui.scrabble.review_lists import MoveList


class TryMoveScreen(DraftingPage):
    TITLE = "Try a move"
    help_text = (
        "Lay out a move as you would in a game. It then joins the turn's best moves in the review, "
        "and is analysed with them."
    )
    BINDINGS = [
        key("enter", "compare", "Compare", "compare the move with the best ones"),
        *CURSOR_KEYS,
        key("backspace,delete", "erase", help="pick up a tile"),
        key("ctrl+u", "recall", help="recall all the tiles"),
        key("ctrl+r", "shuffle", "Shuffle", "shuffle the rack"),
        key("ctrl+x", "exchange", "Exchange", "try an exchange, or go back to the board"),
        key("ctrl+p", "pass", "Pass", "try passing"),
        keys.BACK,
        keys.HELP,
    ]

    def __init__(self, turn: Analysis, lexicon: Lexicon, then: Callable[[Move], object]) -> None:
        super().__init__(turn.view)
        self._turn, self._view, self._lexicon, self._then = turn, turn.view, lexicon, then
        self._best = MoveList()
        self._best.can_focus = False

    def side(self) -> list[Widget]:
        return [self._best]

    def on_mount(self) -> None:
        self._best.show_turn(self._turn, [])
        self.unseen.show(self._view)
        self.redraw()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return not (self.exchanging and action in ("move", "turn", "shuffle"))

    def redraw(self) -> None:
        draft = self.draft
        cursor = None if self.exchanging else draft.cursor
        self.board.show(draft.board, (), draft.pending, cursor, draft.down)
        self.rack.show(draft.rack, draft.picked)
        state = self.draft_state(self._lexicon, "compares it") or wording.HOW_TO_TYPE
        self.message.update(wording.lines(self.remark, state))

    def action_compare(self) -> None:
        with self.change():
            if self.exchanging:
                if not self.draft.picked:
                    raise NoTiles
                self._finish(Exchange(in_order(self.draft.picked_tiles)))
                return
            scored = score_placement(self.draft.board, self._view.tiles, self.draft.pending)
            if unlisted := scored.unlisted(self._lexicon):
                raise NotAWord(unlisted)
            self._finish(scored.play)

    def action_exchange(self) -> None:
        with self.change():
            self.set_exchanging(not self.exchanging, self._view.in_bag)

    def action_pass(self) -> None:
        self._finish(Pass())

    def _finish(self, move: Move) -> None:
        if self.is_active:
            self.app.pop_screen()
            self._then(move)
