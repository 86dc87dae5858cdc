"""A data folder that version 0.1.0 wrote opens whole. `released_store/write.py` made it."""

import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import date, datetime
from pathlib import Path

import pytest

from boggle_tui.engine.errors import GameError
from boggle_tui.formats.boggle.history import history_json
from boggle_tui.formats.scrabble.results import verdict
from boggle_tui.play import games
from boggle_tui.play.boggle import daily, dealer, deals, friends, history
from boggle_tui.play.boggle.options import Options
from boggle_tui.play.boggle.practice import Queue
from boggle_tui.play.scrabble import dealer as scrabble
from boggle_tui.play.scrabble import statistics
from boggle_tui.play.wordsearch import dealer as wordsearch
from boggle_tui.play.wordsearch.times import best_times
from boggle_tui.storage import lexicons
from boggle_tui.storage.boggle.boards import load_board
from tests.rounds import play_out

RELEASED = Path(__file__).parent.parent / "released_store"
FACTS = json.loads((RELEASED / "facts.json").read_text("utf-8"))


@pytest.fixture(autouse=True)
def released_home(home):
    shutil.copytree(RELEASED / "home", home)


def test_rounds_open_as_they_were_left(session):
    for id, facts in FACTS["boggle"].items():
        game = (deals.reopen if facts["finished"] else dealer.resume)(session, int(id))
        assert {
            "finished": game.finished,
            "entries": [[e.word, e.verdict.value, e.points] for e in game.round.entries],
            "plays": list(map(list, game.round.plays)),
            "hints": len(game.hints.given),
            "words": len(game.round.solution),
        } == facts
        assert game.elapsed == 42


def test_the_history_keeps_its_fields(session):
    exported = json.loads(history_json(history.results(session)))
    for old, new in zip(FACTS["history"], exported, strict=True):
        assert list(new)[: len(old)] == list(old)
        assert datetime.fromisoformat(new["finished"]) == datetime.fromisoformat(old["finished"])
        assert {field: new[field] for field in old} | {"finished": old["finished"]} == old


def test_the_other_games_open(session):
    for id, facts in FACTS["scrabble"].items():
        game = (scrabble.reopen if facts["finished"] else scrabble.resume)(session, int(id)).game
        assert [str(turn.move) for turn in game.turns] == facts["moves"]
        assert list(game.scores) == facts["scores"]
    ((id, facts),) = (item for item in FACTS["wordsearch"].items() if not item[1]["finished"])
    assert list(wordsearch.resume(session, int(id)).game.found) == facts["found"]
    assert [time.seconds for time in best_times(session).values()] == [33]


def test_finished_scrabble_games_count_in_the_statistics(session):
    ((id, result),) = statistics.results(session).items()
    assert verdict(result) == "Computer wins 194–154"
    unknown = {"hints": None, "take_backs": None}
    replayed = scrabble.reopen(session, id).outcome
    assert result.sides == tuple(side._replace(**unknown) for side in replayed.sides)
    (sheet,) = statistics.sheets(session)
    assert (sheet.title, sheet.summary) == ("Scrabble 7×7", "1 game · 0 won")


def test_old_cards_join_the_practice_queue_a_few_at_a_time(session, english):
    queue = Queue(session)
    assert queue.cards() == []
    queue.top_up(english)
    assert len(queue.due()) == 3
    cards = session.store.read("SELECT word, missed, streak FROM boggle_cards ORDER BY word")
    assert list(map(list, cards)) == [card[:3] for card in FACTS["cards"]]


def test_settings_cards_and_lists_are_kept(session):
    assert session.settings.get("theme", "dark") == "light"
    cards = session.store.read("SELECT word, missed, streak, due FROM boggle_cards ORDER BY word")
    assert list(map(list, cards)) == FACTS["cards"]
    english = lexicons.current_lexicon("english")
    assert "HFO" in english and "ZARF" not in english and "AÑO" in lexicons.current_lexicon("tiny")


def test_dailies_the_match_and_seen_boards_carry_on(session):
    assert list(daily.results(session)) == [date(2026, 12, 30)]
    assert len(games.unfinished(session)) == 5
    assert dealer.start(session, Options(daily=date(2026, 12, 31))).round.found
    match = dealer.start(session, Options(match=True))
    assert (match.occasion.match_round, len(match.earlier)) == (2, 1)
    assert not play_out(dealer.start(session, Options(board=load_board("richest")))).counts
    assert [r.min_length for r in history.results(session) if r.custom and r.counted] == [1, 3]


def test_an_old_round_can_be_sent_to_a_friend(session):
    old = deals.reopen(session, 1)
    (recording,) = load_board(friends.shared_result(old)).challenge.rounds
    assert {play.word for play in recording.plays} == old.round.found
    assert recording.plays[0].at < recording.plays[-1].at < 180


def test_a_migration_that_is_killed_leaves_the_old_store_whole(home, window):
    killed = (
        "import os; from boggle_tui.storage.wordsearch import schema;"
        "schema.STEPS[2].append(lambda db: os._exit(9));"
        "from boggle_tui.storage.store import Store; Store().read('SELECT 1')"
    )
    before = dump(home)
    assert subprocess.run([sys.executable, "-c", killed]).returncode == 9
    assert dump(home) == before
    assert len(history.results(window())) == len(FACTS["history"])


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (b"YEEJ", b"YE\xc2J"),
        (b"AUTOINCREMENT", b"AUTOINCREM\x82NT"),
        (b"match_length I", b"catch_length I"),
    ],
)
def test_an_old_store_with_a_wrong_byte_is_left_as_it_is(home, window, old, new):
    path = home / "games.sqlite3"
    path.write_bytes(before := path.read_bytes().replace(old, new))
    session = window()
    assert games.unfinished(session) == []
    assert "left as it is: it is damaged" in session.store.problem
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    ("id", "field", "open_it"),
    [
        (3, "$.occasion.match_round", deals.reopen),
        (3, "$.rules", deals.reopen),
        (9, "$[1].seat", scrabble.reopen),
        (9, "$[1].level", scrabble.reopen),
    ],
)
def test_one_damaged_save_is_refused_and_the_rest_carry_over(home, window, id, field, open_it):
    with closing(sqlite3.connect(home / "games.sqlite3")) as db, db:
        db.execute("UPDATE deals SET deal = json_set(deal, ?, 'x') WHERE save = ?", (field, id))
    with pytest.raises(GameError, match="is damaged"):
        open_it(session := window(), id)
    assert len(history.results(session)) == len(FACTS["history"])


def dump(home):
    with closing(sqlite3.connect(home / "games.sqlite3")) as db:
        return db.execute("PRAGMA user_version").fetchone(), list(db.iterdump())
