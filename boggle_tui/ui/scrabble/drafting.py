"""Putting tiles on the board, by keyboard and by mouse."""

from random import Random

from textual.content import Content
from textual.events import Paste

from boggle_tui.engine.lexicon import Lexicon
from boggle_tui.engine.scrabble.board import Square
from boggle_tui.engine.scrabble.draft import Draft
from boggle_tui.engine.scrabble.errors import BagTooLow, IllegalMove, NotAWord
from boggle_tui.engine.scrabble.position import View
from boggle_tui.engine.scrabble.scorer import score_placement
from boggle_tui.engine.scrabble.tiles import RACK_SIZE
from boggle_tui.ui.scrabble import wording
from boggle_tui.ui.scrabble.tile_entry import TileEntryPage
from boggle_tui.ui.scrabble.views import RackView, SquaresView

_UNDO = "Backspace deletes · ^U recalls"


class DraftingPage(TileEntryPage):
    def __init__(self, view: View) -> None:
        super().__init__(view.board.layout, view.tiles)
        self.draft = Draft(view.board, view.tiles, view.rack)
        self.exchanging = False
        self.aiming = False
        """Whether a square was clicked, so that a click on the rack lays a tile there."""
        self._grabbed: int | None = None
        self._carried: Square | None = None
        self._dragged = False

    def type_tile(self, tile: str) -> None:
        (self.draft.pick if self.exchanging else self.draft.type)(tile)

    def set_exchanging(self, exchanging: bool, in_bag: int) -> None:
        if in_bag < RACK_SIZE:
            raise BagTooLow(in_bag)
        self.draft.recall()
        self.exchanging = exchanging
        self.refresh_bindings()

    def draft_state(self, lexicon: Lexicon | None, enter: str) -> Content:
        """What the tiles in use come to. Without a `lexicon`, their words are not checked."""
        draft = self.draft
        if self.exchanging:
            return wording.exchange(draft.picked_tiles)
        if draft.nameless:
            return wording.alphabet(self.tile_set.letters)
        if not draft.pending:
            return Content("Now click a square." * bool(draft.picked))
        try:
            scored = score_placement(draft.board, self.tile_set, draft.pending)
        except IllegalMove as error:
            return wording.lines("" if self.refused else Content(f"Not yet: {error}"), _UNDO)
        ready = f"Enter {enter} · ^U recalls"
        if lexicon is None:
            return wording.lines(wording.sum_of(scored, "$primary"), ready)
        if unlisted := scored.unlisted(lexicon):
            why = _UNDO if self.refused else str(NotAWord(unlisted))
            return wording.lines(wording.sum_of(scored, "$muted"), why)
        return wording.lines(wording.sum_of(scored), f"✓ {ready}")

    def on_paste(self, event: Paste) -> None:
        self.paste_word(event.text)

    def on_grid_view_pressed(self, event: SquaresView.Pressed) -> None:
        if self.check_action("move", ()) and (square := self.board.square_at(event.place)):
            with self.change():
                self._press_square(square)

    def on_grid_view_dragged(self, event: SquaresView.Dragged) -> None:
        """The tile follows the mouse over the free squares."""
        square, draft = self.board.square_at(event.place), self.draft
        free = square and square not in draft.pending and not draft.board.tile(square)
        if square and free and self._carried in draft.pending:
            with self.change():
                draft.shift(self._carried, square)
                self._carried, self._dragged = square, True

    def on_squares_view_dropped(self, event: SquaresView.Dropped) -> None:
        carried, self._carried = self._carried, None
        square = self.board.square_under(event.mouse)
        if carried not in self.draft.pending:
            return
        with self.change():
            if square and square != carried:
                self.draft.shift(carried, square)
            elif self.rack.is_under(event.mouse) or (square and not self._dragged):
                self.draft.lift(carried)
                self.draft.go_to(carried)

    def on_rack_view_pressed(self, event: RackView.Pressed) -> None:
        slot, picked = event.place[1], self.draft.picked
        if self.check_action("type", ()) and self._holds(slot):
            with self.change():
                self._grabbed, self._dragged = slot, False
                self.draft.picked = picked ^ {slot} if self.exchanging else {slot} - picked

    def on_rack_view_dragged(self, event: RackView.Dragged) -> None:
        if self._grabbed is not None and self._holds(self._grabbed) and not self.exchanging:
            with self.change():
                to = min(event.place[1], len(self.draft.rack) - 1)
                self.draft.slide(self._grabbed, to)
                self._grabbed, self._dragged = to, True

    def on_rack_view_dropped(self, event: RackView.Dropped) -> None:
        slot, self._grabbed = self._grabbed, None
        if slot is None or not (self.check_action("move", ()) and self._holds(slot)):
            return
        with self.change():
            if square := self.board.square_under(event.mouse):
                self.draft.put(slot, square)
            elif self.aiming and not self._dragged and self.rack.is_under(event.mouse):
                self.draft.picked.clear()
                self.draft.put_next(slot)

    def action_move(self, rows: int, columns: int) -> None:
        with self.change():
            row, column = self.draft.cursor
            self.draft.go_to(Square(row + rows, column + columns))

    def action_turn(self) -> None:
        with self.change():
            self.draft.turn()

    def action_erase(self) -> None:
        with self.change():
            if self.exchanging:
                self.draft.picked -= {max(self.draft.picked, default=0)}
            else:
                self.draft.erase()

    def action_recall(self) -> None:
        with self.change():
            self.draft.recall()

    def action_shuffle(self) -> None:
        with self.change():
            self.draft.shuffle(Random())

    def _holds(self, slot: int) -> bool:
        return any(self.draft.rack[slot : slot + 1])

    def _press_square(self, square: Square) -> None:
        draft = self.draft
        if draft.picked:
            draft.put(min(draft.picked), square)
        elif square in draft.pending:
            self._carried, self._dragged = square, False
        else:
            # The cursor may already be on the first square of a word, and that click only aims.
            if square == draft.cursor and (self.aiming or draft.pending):
                draft.turn()
            else:
                draft.go_to(square)
            self.aiming = True
