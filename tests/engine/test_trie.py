import pytest
from hypothesis import given
from hypothesis import strategies as st

from boggle_tui.engine import trie_loops
from boggle_tui.engine.errors import LimitError
from boggle_tui.engine.spelling import fold_accents
from boggle_tui.engine.trie import Trie

words = st.text("ABCÑЖ", min_size=1, max_size=5)


def test_the_interpreted_run_is_interpreted(request):
    assert not (request.config.getoption("--interpreted") and trie_loops.COMPILED)


@given(st.lists(words), words)
def test_a_trie_is_the_set_of_its_words(listed, other):
    trie = Trie(listed)
    assert list(trie) == sorted(set(listed), key=lambda word: (len(word), word))
    assert len(trie) == len(set(listed))
    assert all(word.lower() in trie for word in listed)
    assert (other in trie) == (other in listed)
    assert (trie.node(other) is not None) == any(word.startswith(other) for word in listed)


def test_entries_that_tiles_cannot_spell_are_skipped_and_counted():
    trie = Trie("it's  cat\n3d\tété x-ray [é]")
    assert (list(trie), trie.skipped, trie.alphabet) == (["CAT", "ÉTÉ"], 4, "ACTÉ")


def test_an_accent_matches_however_it_was_typed():
    assert "n\u0303u" in Trie(["ñu"])
    assert "cat " not in Trie(["cat"])


def test_folding_keeps_letters_that_have_their_own_tile():
    assert fold_accents("œuvré año Straße ёлка йод") == "OEUVRE AÑO STRASSE ЕЛКА ЙОД"


def test_limits():
    assert "A" * 255 in Trie(["A" * 255])
    with pytest.raises(LimitError, match="255 letters"):
        Trie(["A" * 256])
    with pytest.raises(LimitError, match="64 different letters"):
        Trie(chr(0x4E00 + n) for n in range(64))
