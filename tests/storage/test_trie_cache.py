import gzip
import os
import pickle

import pytest

from boggle_tui import boggle, scrabble, wordsearch
from boggle_tui.storage import lexicons, list_changes, named_lists, wordlists


@pytest.fixture
def cache(home):
    named_lists.install("pets", ["CAT", "ÑU"], {named_lists.ABOUT: "language: es\n"})
    assert list(wordlists.load_trie("pets")) == ["ÑU", "CAT"]
    return home / "cache" / "pets.trie"


def test_a_second_load_does_not_read_the_words_and_serves_every_game(cache, monkeypatch):
    monkeypatch.delattr(wordlists, "read_words")
    words = lexicons.load_lexicon("pets")
    assert (list(words.trie), words.language.code) == (["ÑU", "CAT"], "es")
    assert list(boggle.solve("ca/tx", words)) == ["CAT"]
    assert boggle.Rater(words, 2).rate(boggle.Board(["ñu"])) == (1, 1)
    assert scrabble.solve("7/7/7/7/7/7/7", "tac", words)[0].word == "CAT"
    assert wordsearch.solve(["uñ"], words).matched == {"ÑU"}
    assert list(pickle.loads(pickle.dumps(words.trie))) == ["ÑU", "CAT"]


def test_a_list_replaced_by_one_of_the_same_size_and_date_is_read_again(cache):
    path = named_lists.file_of("pets")
    before = path.stat()
    path.write_bytes(gzip.compress("COW\nÑU".encode(), 3))
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert path.stat().st_size == before.st_size
    assert list(wordlists.load_trie("pets")) == ["ÑU", "COW"]


def test_changes_to_a_list_and_to_its_language_are_seen(cache):
    for word, words in ("dog", ["ÑU", "CAT", "DOG"]), ("ox", ["OX", "ÑU", "CAT", "DOG"]):
        list_changes.change("pets", word, allow=True)
        assert list(wordlists.load_trie("pets")) == words
    assert list(wordlists.load_trie("pets", changes=False)) == ["ÑU", "CAT"]
    named_lists.own_file("pets", named_lists.ABOUT).write_text("language: fr\n")
    assert wordlists.load_list("pets").language.code == "fr"


def test_a_damaged_cache_is_built_again(cache):
    good = cache.read_bytes()
    flipped = [good[:at] + bytes([good[at] ^ 1]) + good[at + 1 :] for at in (0, 35, 90, -7)]
    for damaged in [b"", b"x", good[:40], good + b"\0", *flipped]:
        cache.write_bytes(damaged)
        assert list(wordlists.load_trie("pets")) == ["ÑU", "CAT"]
        assert cache.read_bytes() == good


def test_a_cache_that_cannot_be_written_is_done_without(cache):
    cache.unlink()
    cache.parent.rmdir()
    cache.parent.write_text("not a folder")
    assert list(wordlists.load_trie("pets")) == ["ÑU", "CAT"]


def test_removing_a_list_removes_its_cache(cache):
    named_lists.remove("pets")
    assert not cache.exists()
