"""Scrabble's own table, version by version."""

import json
import sqlite3
from contextlib import suppress

from boggle_tui.engine.errors import GameError


def _work_out_the_results(db: sqlite3.Connection) -> None:
    """Version 1 kept a result only as a sentence, so each finished game is played through again."""
    sql = "SELECT id, deal FROM saves JOIN deals ON save = id WHERE game = ? AND finished NOT NULL"
    for id, deal in db.execute(sql, ("scrabble",)).fetchall():
        # A damaged save is reported when it is opened. It must not stop the others from opening.
        with suppress(GameError, ValueError, LookupError, TypeError):
            _work_out_a_result(db, id, deal)


def _work_out_a_result(db: sqlite3.Connection, id: int, deal: str) -> None:
    # Imported here, because a new database has no use for the engine.
    from boggle_tui.engine.lexicon import as_lexicon
    from boggle_tui.engine.scrabble.levels import Level
    from boggle_tui.engine.scrabble.result import Result, Side
    from boggle_tui.formats.scrabble.saves import parse_save, replay, saved_tiles
    from boggle_tui.storage.scrabble.results import insertion

    opening, terms = json.loads(deal)
    game = parse_save(opening, as_lexicon(list(saved_tiles(opening).letters)))
    for (move,) in db.execute("SELECT move FROM moves WHERE save = ? ORDER BY number", (id,)):
        replay(game, move)
    person = Side.of(game, terms["seat"])._replace(gave_up=not game.ending)
    sides = person, Side.of(game, 1 - terms["seat"])
    insertion(id, Result(sides, Level(terms["level"]).value, game.layout.size))(db)


STEPS = {
    2: [
        """CREATE TABLE scrabble_results (
            save INTEGER, side INTEGER, level TEXT, size INTEGER, played_on INTEGER,
            points INTEGER, turns INTEGER, bingos INTEGER, best_word TEXT, best_score INTEGER,
            gave_up INTEGER, name TEXT, hints INTEGER, take_backs INTEGER,
            PRIMARY KEY (save, side)
        ) WITHOUT ROWID""",
        _work_out_the_results,
    ]
}
