"""Boggle rounds in the store: in progress, finished, and the words missed in them."""

import sqlite3
import time
from functools import lru_cache
from zlib import crc32

from boggle_tui.engine.boggle import practice
from boggle_tui.engine.boggle.board import Board
from boggle_tui.engine.boggle.opponent import RIVAL_MEMORY, Outcome
from boggle_tui.engine.boggle.practice import Card
from boggle_tui.engine.boggle.record import Result
from boggle_tui.engine.boggle.round import Round
from boggle_tui.formats.boggle.boards import board_line, format_board
from boggle_tui.formats.boggle.saved import format_deal, parse_round
from boggle_tui.formats.boggle.titles import round_name
from boggle_tui.storage.lexicons import lexicon_of
from boggle_tui.storage.saves import Save
from boggle_tui.storage.store import Store

GAME = "boggle"
ENOUGH_HABITS = 40
_LONGEST_LINE = 2000
_CARDS = "SELECT word, missed, streak, due FROM boggle_cards WHERE dictionary = ?"


class History:
    def __init__(self, store: Store) -> None:
        self._store = store

    def start(self, round: Round) -> Save:
        title = f"{round_name(round)} {round.board.rows}×{round.board.columns}"
        return Save.start(self._store, GAME, title, format_deal(round))

    def load(self, save: Save) -> Round:
        return parse_round(save.deal, save.moves, lexicon_of)

    def reopen(self, result: Result) -> Round:
        round = self.load(Save(self._store, result.id))
        round.finish()
        return round

    def finish(self, round: Round, save: Save) -> None:
        now, name = time.time(), round.lexicon.name
        if self._has_finished(round.board):
            round.occasion = round.occasion._replace(replay=True)
        result = _result(round, save.id, now)

        def record(db: sqlite3.Connection) -> None:
            db.execute(
                f"INSERT INTO boggle_results VALUES ({', '.join('?' * len(result))})", result
            )
            sql = f"{_CARDS} AND word = ?"
            cards = {
                word: Card(*row)
                for word in practice.telling_words(round)
                for row in db.execute(sql, (name, word))
            }
            changed = [(name, *card) for card in practice.updated(cards, round, now)]
            db.executemany("REPLACE INTO boggle_cards VALUES (?, ?, ?, ?, ?)", changed)

        save.finish(also=record)

    def results(self) -> list[Result]:
        """Oldest first."""
        return self._select("ORDER BY finished")

    def match(self, match: str) -> list[Result]:
        return self._select("WHERE match = ? ORDER BY finished", match)

    def latest(self) -> Result | None:
        """The result of the round that was started last, if it has been finished."""
        newest = "SELECT id FROM saves WHERE game = ? ORDER BY id DESC LIMIT 1"
        return next(iter(self._select(f"WHERE id = ({newest})", GAME)), None)

    def has_seen(self, board: Board) -> bool:
        """Whether `board` has been dealt before, even in a round that was left unfinished."""
        unfinished = self._store.read(
            "SELECT 1 FROM saves JOIN deals ON save = id"
            " WHERE finished IS NULL AND game = ?"
            " AND json_valid(deal) AND json_extract(deal, '$.board') = ?",
            GAME,
            format_board(board),
        )
        return bool(unfinished) or self._has_finished(board)

    def _has_finished(self, board: Board) -> bool:
        return bool(self._select("WHERE board = ? LIMIT 1", _key(board)))

    def recent_outcomes(self) -> list[Outcome]:
        """A round walked away from, with no word found, says nothing of the player's strength."""
        where = "WHERE counted AND words AND opponent != 'perfect' ORDER BY finished DESC LIMIT ?"
        latest = self._select(where, RIVAL_MEMORY)
        return [Outcome(r.strength, r.points, r.computer_points) for r in reversed(latest)]

    def cards(self, dictionary: str) -> list[Card]:
        """The words still to learn: those being practised, then the most missed, longest first."""
        rows = self._store.read(
            f"{_CARDS} AND streak < ?"
            " ORDER BY due > 0 DESC, missed * (length(word) - 2) DESC, word",
            dictionary,
            practice.RETIRED,
        )
        cards = list(map(Card._make, rows))
        # A word missed only once is listed only until there are enough that keep being missed.
        habits = [card for card in cards if card.missed > 1 or card.due]
        return habits if len(habits) >= ENOUGH_HABITS else cards

    def retired(self, dictionary: str) -> int:
        sql = "SELECT count(*) FROM boggle_cards WHERE dictionary = ? AND streak >= ?"
        return int(self._store.read(sql, dictionary, practice.RETIRED)[0][0])

    def _select(self, clauses: str, *values: object) -> list[Result]:
        rows = self._store.read(f"SELECT * FROM boggle_results {clauses}", *values)
        return list(map(Result._make, rows))


@lru_cache(maxsize=1)
def _key(board: Board) -> str:
    """The board on one line; a huge one, by its start and a checksum."""
    line = board_line(board)
    return line if len(line) <= _LONGEST_LINE else f"{line[:100]}…{crc32(line.encode()):x}"


def _result(round: Round, id: int, now: float) -> Result:
    occasion, player, computer = round.occasion, round.player_score(), round.computer_score()
    kinds = (kind for kind in ("replay", "match", "daily", "practice") if getattr(occasion, kind))
    return Result(
        id=id,
        finished=now,
        kind=next(kinds, "round"),
        match=occasion.match,
        match_length=occasion.match_length,
        board=_key(round.board),
        size=f"{round.board.rows}x{round.board.columns}",
        seconds=round.rules.seconds,
        dictionary=round.lexicon.name,
        opponent=round.opponent.level,
        strength=round.opponent.strength,
        hints=len(round.hints),
        counted=round.for_the_record,
        words=player.words,
        points=player.points,
        computer_words=computer.words,
        computer_points=computer.points,
        common_found=len(round.found.intersection(round.common)),
        common_total=len(round.common),
        best_word=max(sorted(round.found), key=len, default=""),
    )
