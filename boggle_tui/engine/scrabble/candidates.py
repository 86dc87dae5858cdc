"""The moves worth a look in a position, with what is known of each."""

from collections.abc import Iterator
from typing import NamedTuple

from boggle_tui.engine.scrabble.board import Board
from boggle_tui.engine.scrabble.moves import Move, Pass, Play
from boggle_tui.engine.scrabble.playout import CodedMove, Playout
from boggle_tui.engine.scrabble.position import View
from boggle_tui.engine.scrabble.search.codes import POINT
from boggle_tui.engine.scrabble.tiles import RACK_SIZE, in_order, without


class Candidate(NamedTuple):
    move: Move
    leave: str
    equity: float
    """The score plus what the leave is worth."""
    win: float | None = None
    """The chance of winning after it, from 0 to 1, once the analysis has looked ahead."""
    gain: float | None = None
    """How many points it added to its player's lead, as far as the analysis looked."""
    line: tuple[Move, ...] = ()
    """In the endgame, the best moves that follow, beginning with the other player's."""

    @property
    def score(self) -> int:
        return self.move.score

    def board_after(self, board: Board) -> Board:
        return board.place(self.move.placement) if isinstance(self.move, Play) else board


def best_moves(playout: Playout, view: View, count: int) -> list[Candidate]:
    """The `count` moves with the most equity. The only exchange considered is the best one."""
    return list(by_equity(playout, view, count))


def by_equity(playout: Playout, view: View, count: int) -> Iterator[Candidate]:
    """`best_moves`, each spelled out only when it is read."""
    playout.solver.load(view.board)
    rack, unseen = map(playout.solver.book.encode_rack, (view.rack, view.unseen))
    for choice in playout.choices(rack, unseen, view.in_bag, count):
        yield _candidate(playout, choice) if choice.used else candidate_for(playout, view, Pass())


def best_exchanges(playout: Playout, view: View, count: int) -> list[Candidate]:
    if view.in_bag < RACK_SIZE:
        return []
    choices = playout.exchanges(playout.solver.book.encode_rack(view.rack), count)
    return [_candidate(playout, choice) for choice in choices]


def best_bingo(playout: Playout, view: View) -> Candidate | None:
    playout.solver.load(view.board)
    bingo = playout.best_bingo(playout.solver.book.encode_rack(view.rack))
    return candidate_for(playout, view, playout.move(bingo)) if bingo else None


def candidate_for(playout: Playout, view: View, move: Move) -> Candidate:
    """Any move of the rack's tiles, even one whose words are not in the list."""
    leave = in_order(without(view.rack, move.tiles))
    kept, unseen = map(playout.solver.book.encode_rack, (leave, view.unseen))
    worth = playout.leave_equity(kept, unseen, view.in_bag)
    return Candidate(move, leave, (move.score * POINT + worth) / POINT)


def same_move(one: Move, other: Move) -> bool:
    if isinstance(one, Play) and isinstance(other, Play):
        return one.placement == other.placement
    return type(one) is type(other) and sorted(one.tiles) == sorted(other.tiles)


def _candidate(playout: Playout, choice: CodedMove) -> Candidate:
    leave = in_order(playout.solver.book.decode_rack(choice.kept))
    return Candidate(playout.move(choice), leave, choice.equity / POINT)
