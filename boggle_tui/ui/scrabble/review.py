"""A game gone through again: each turn on the board, and the moves that the expert prefers."""

from functools import partial

from textual.content import Content
from textual.widget import Widget

from boggle_tui.engine.scrabble.candidates import Candidate, same_move
from boggle_tui.engine.scrabble.moves import Move, Play
from boggle_tui.formats.text import printable
from boggle_tui.play.scrabble import dealer
from boggle_tui.play.scrabble.analysis import ReviewedGame
from boggle_tui.ui.scrabble import verdicts
from boggle_tui.ui.scrabble.exporting import copy_position, export
from boggle_tui.ui.scrabble.keys import REVIEW_KEYS
from boggle_tui.ui.scrabble.refiner import Refiner
from boggle_tui.ui.scrabble.review_lists import MoveList, TurnList, player_names
from boggle_tui.ui.scrabble.summary import GameSummary
from boggle_tui.ui.scrabble.table import TablePage
from boggle_tui.ui.scrabble.trying import TryMoveScreen
from boggle_tui.ui.widgets.definition import fetch_definitions
from boggle_tui.ui.widgets.rows import Rows


class GameReview(TablePage):
    AUTO_FOCUS = "#turns"
    help_text = (
        "Equity is a move's score plus the worth of the tiles that it keeps, its leave. Win is "
        "the chance of winning after it, and gain is what it adds to the lead in the endgame. "
        "A mistake shows its cost: −12 in points, or −8% in winning chance. "
        "A dot marks a move that was played or tried."
    )
    BINDINGS = REVIEW_KEYS
    DEFAULT_CSS = """
    GameReview #turns { height: 1fr; }
    GameReview MoveList { max-height: 14; }
    GameReview.one-turn #turns { height: 3; }
    GameReview.one-turn MoveList { max-height: 16; }
    """
    message_lines = 4

    def __init__(self, reviewed: ReviewedGame) -> None:
        super().__init__(reviewed.review.start.board.layout, reviewed.review.tiles)
        self.reviewed, self.review, self.analysis = reviewed, reviewed.review, reviewed.analysis
        self.turns, self.moves = TurnList(reviewed), MoveList()
        self.set_class(not self.review.steps, "one-turn")
        self._names = player_names(reviewed)
        self._listed = -1
        self._refiner = Refiner(self, reviewed, lambda: self.turns.index, self._refined)

    @property
    def shown(self) -> Candidate | None:
        """The move that is on the board in place of the turn's own."""
        return self.moves.current if self.focused is self.moves and self.moves.items else None

    def side(self) -> list[Widget]:
        return [self.turns, self.moves]

    def on_mount(self) -> None:
        if active := self.reviewed.active:
            won = active.game.winner == active.seat
            self.bar.set_title(active.result, active.about, "$success" if won else "$primary")
        elif self.review.steps:
            names = (printable(player.name) for player in self.review.record.players)
            self.bar.set_title("Review", " v ".join(names))
        else:
            self.bar.set_title("Position")
        if self.reviewed.notice:
            self.app.tell(self.reviewed.notice, seconds=8)
        self._show()

    def on_rows_highlighted(self, event: Rows.Highlighted) -> None:
        if event.rows is self.turns or event.rows is self.focused:
            self._show()

    def on_rows_chosen(self) -> None:
        self.action_show_move()

    def go_to(self, number: int, move: Move) -> None:
        """Show a move for a turn. It joins the turn's best moves if it is not one of them."""
        if any(same_move(move, listed.move) for listed in self.analysis.turns[number].moves):
            self.turns.select(number)
            self._list_moves()
            self.set_focus(self.moves)
            self.moves.choose(move)
            self._refiner.wake()
        else:
            self._try(number, move)

    def _try(self, number: int, move: Move) -> None:
        self.app.work(
            "Analysing",
            lambda: self.reviewed.try_move(number, move),
            lambda _: self.go_to(number, move),
        )

    def action_step(self, step: int) -> None:
        self.turns.action_move(step)

    def action_show_move(self) -> None:
        self._catch_up()
        if self.moves.items:
            self.set_focus(self.moves)

    def action_switch(self) -> None:
        if self.shown:
            self.set_focus(self.turns)
        else:
            self.action_show_move()

    def action_summary(self) -> None:
        if self.analysis.chances(0):
            self.app.push_screen(GameSummary(self.reviewed, self.go_to))
        else:
            self.app.tell("There are no moves to summarise yet.")

    def action_try(self) -> None:
        number = self.turns.index
        if turn := self.analysis.turns.get(number):
            compare = partial(self._try, number)
            self.app.push_screen(TryMoveScreen(turn, self.reviewed.lexicon, compare))
        else:
            reason = self.analysis.unjudged.get(number, "this line is not a turn")
            self.app.tell(f"No move can be tried: {reason}.")

    def action_play_on(self) -> None:
        self._catch_up()
        number, move = self.turns.index, self.shown.move if self.shown else None
        if number in self.analysis.turn_numbers:
            self.app.play(lambda: self.reviewed.play_on(number, move))
        else:
            self.app.tell("Choose a turn to play on from.")

    def action_next(self) -> None:
        last, session = self.reviewed.active, self.app.session
        self.app.play(lambda: dealer.next_game(last) if last else dealer.start(session))

    def action_export(self) -> None:
        export(self.app, self.reviewed.record)

    def action_copy(self) -> None:
        copy_position(self, self.reviewed.cgp(self.turns.index))

    def action_read_on(self) -> None:
        self.message.read_on()

    def action_study(self) -> None:
        step, shown = self.review.step(self.turns.index), self.shown
        move = shown.move if shown else step.scored and step.scored.play
        # A turn that made no word opens on its rack.
        word = self.reviewed.lexicon.spell(move.word) if isinstance(move, Play) else step.event.rack
        self.app.open("study.screen.StudyScreen", word, self.reviewed.lexicon)

    def action_fetch_definitions(self) -> None:
        fetch_definitions(self.app, self._show)

    def _refined(self, number: int) -> None:
        self.turns.refresh_line(number)
        if number == self.turns.index:
            self._list_moves()
            self._show()

    def _list_moves(self) -> None:
        number = self.turns.index
        turn = self.analysis.turns.get(number)
        if not turn or number != self._listed:
            self.set_focus(self.turns)
        self._listed = number
        turns = self.analysis.turn_numbers
        why_not = "This turn is not judged." if number in turns else "This line is not a turn."
        self.moves.show_turn(turn, self.analysis.tried.get(number, []), why_not)
        self.turns.retitle(f"Turn {turns[number]} of {len(turns)}" if number in turns else "")
        totals = self.review.totals_before(min(number + 1, len(self.review.steps)))
        seat = self.reviewed.seat or 0
        status = (f"{self._names[player]} {totals[player]}" for player in (seat, 1 - seat))
        self.bar.set_status(Content.styled(" · ".join(status), "bold"))

    def _catch_up(self) -> None:
        """List the moves of the turn at the cursor, which a key just before may have moved."""
        if self.turns.index != self._listed:
            self._list_moves()
            self._refiner.wake()

    def _show(self) -> None:
        self._catch_up()
        number = self.turns.index
        step, shown = self.review.step(number), self.shown
        if shown:
            placement = shown.move.placement if isinstance(shown.move, Play) else {}
            self.board.show(step.view.board, (), placement)
            text = verdicts.about_move(self.reviewed, number, shown)
        else:
            self.board.show(step.board, step.scored.play.placement if step.scored else (), {})
            text = verdicts.about_step(self.reviewed, number, self._names[step.event.player])
        self.rack.show(step.event.rack, _slots(step.event.rack, shown.leave) if shown else ())
        self.message.update(text, subject=(number, shown and shown.move))


def _slots(rack: str, leave: str) -> list[int]:
    """Where the tiles that a move uses are on the rack."""
    return [n for n, tile in enumerate(rack) if rack[n:].count(tile) > leave.count(tile)]
