import shutil
import sqlite3

import pytest

from boggle_tui.engine.errors import GameError
from boggle_tui.storage import saves
from boggle_tui.storage.saves import Save
from boggle_tui.storage.settings import Settings
from boggle_tui.storage.store import Store


def play(store, *moves):
    save = Save.start(store, "game", "A game", "the deal")
    for move in moves:
        save.add_move(move, 12.5)
    return save


def test_a_save_comes_back_as_it_was_left():
    save = play(Store(), "a", "b'); --", "c")
    save.keep_moves(2)
    save.release()
    (listing,) = saves.resumable(store := Store())
    resumed = Save.resume(store, listing.id)
    assert (resumed.deal, resumed.moves, resumed.elapsed) == ("the deal", ["a", "b'); --"], 12.5)
    resumed.finish("won")
    assert saves.resumable(store) == []
    assert saves.finished(store, "game")[0].result == "won"
    assert not list(store.path.parent.glob("*.lock"))


def test_two_windows_keep_to_their_own_games():
    one, other = Store(), Store()
    mine, yours = play(one, "a"), play(other, "b")
    mine.add_move("c")
    assert (mine.moves, yours.moves) == (["a", "c"], ["b"])
    assert saves.resumable(other) == []
    with pytest.raises(GameError, match="another window"):
        Save.resume(other, mine.id)


def newer(path):
    db = sqlite3.connect(path)
    db.execute("PRAGMA user_version = 99")
    db.close()


def scribbled(path):
    data = path.read_bytes()
    path.write_bytes(data[:8192] + b"\xff" * 4096 + data[12288:])


def cut_short(path):
    path.write_bytes(path.read_bytes()[:9000])


def not_a_database(path):
    path.write_text("my notes")


@pytest.mark.parametrize("spoil", [newer, scribbled, cut_short, not_a_database])
def test_an_unreadable_store_is_left_alone_and_play_goes_on(spoil):
    play(store := Store(), "a").release()
    store.close()
    spoil(store.path)
    before = store.path.read_bytes()
    store = Store()
    assert play(store, "b").moves == ["b"]
    store.close()
    assert store.unreadable
    assert "left as it is" in store.problem
    assert store.path.read_bytes() == before


def test_a_damaged_stores_log_is_kept(home, monkeypatch):
    play(store := Store(), "a").release()
    store.close()
    play(store := Store(), "b")
    copy = shutil.copytree(
        home,
        home.with_name("as a kill leaves it"),
        ignore=shutil.ignore_patterns("*-shm", "*.lock"),
    )
    scribbled(copy / store.path.name)
    files = [copy / store.path.name, copy / f"{store.path.name}-wal"]
    before = [file.read_bytes() for file in files]
    monkeypatch.setenv("BOGGLE_HOME", str(copy))
    play(store := Store(), "c")
    assert store.unreadable
    assert [file.read_bytes() for file in files] == before


def test_a_full_disk_loses_nothing_and_play_goes_on():
    save = play(store := Store(), "a")
    store.read("PRAGMA max_page_count = 1")
    save.add_move("b" * 100_000)
    assert "full" in store.problem
    assert len(save.moves) == 2
    assert Save(Store(), save.id).moves == ["a"]


def test_a_folder_that_cannot_be_made(home):
    home.write_text("a file is in the way")
    settings = Settings(store := Store())
    settings.set("theme", "light")
    assert settings.get("theme", "dark") == "light"
    assert store.problem
    assert not store.unreadable
