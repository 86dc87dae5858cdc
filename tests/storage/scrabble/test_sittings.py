import pytest

from boggle_tui.engine.scrabble.errors import GameOver
from boggle_tui.storage import lexicons, saves
from boggle_tui.storage.scrabble import dealer
from boggle_tui.storage.scrabble.critic import Critic
from boggle_tui.storage.scrabble.records import import_review, save_record
from boggle_tui.storage.settings import Settings
from boggle_tui.storage.store import Store


@pytest.fixture
def store():
    yield (store := Store())
    store.close()


def played(store, turns, **wishes):
    sitting = dealer.deal(store, dealer.Wishes(seed=3, **wishes))
    for _ in range(turns):
        sitting.make(sitting.computer.hints(sitting.game.view(sitting.game.player))[0].move)
    return sitting


def resumed(store, sitting):
    sitting.leave()
    return dealer.resume(store, saves.Save.resume(store, saves.unfinished(store, "scrabble").id))


def test_a_game_without_a_move_is_not_kept(store):
    played(store, 0).leave()
    assert saves.unfinished(store, "scrabble") is None


def test_a_game_resumes_as_it_was_taken_back(store):
    sitting = played(store, 4, level="club")
    sitting.take_back()
    again = resumed(store, sitting)
    assert (again.game.turns, again.terms, again.notice) == (sitting.game.turns, sitting.terms, "")
    assert len(again.game.turns) == 2


def test_a_finished_game_cannot_be_taken_back(store):
    sitting = played(store, 2)
    sitting.give_up()
    with pytest.raises(GameOver):
        sitting.take_back()


@pytest.mark.parametrize(("letters", "instead"), [("vr", "Using english"), ("да", "Put it back")])
def test_a_game_outlives_its_word_list(store, tmp_path, letters, instead):
    a, b = letters
    (words := tmp_path / "words.txt").write_text(f"{a}{a} {a}{b} {b}{b}", "utf-8")
    (tiles := tmp_path / "tiles.txt").write_text(f"{a} 1 20\n{b} 2 20\n", "utf-8")
    sitting = played(store, 2, lexicon=lexicons.load_lexicon(str(words)), tiles=str(tiles))
    words.unlink()
    again = resumed(store, sitting)
    assert again.game.position == sitting.game.position
    assert instead in again.notice
    again.give_up()
    reopened = dealer.reopen(store, saves.finished(store, "scrabble")[0])
    assert Critic.of(reopened, Settings(store)).steps[-1].board == sitting.game.board


@pytest.mark.parametrize(("board", "size"), [("standard", 15), ("small", 7), ("super", 21)])
def test_an_import_finds_its_board(store, tmp_path, board, size):
    save_record(tmp_path / "game.gcg", played(store, 4, board=board).record())
    assert import_review(tmp_path / "game.gcg").steps[0].board.layout.size == size
