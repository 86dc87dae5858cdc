import gzip

import pytest

from boggle_tui.engine.errors import GameError
from boggle_tui.engine.lexicon import Tier
from boggle_tui.engine.trie import Trie
from boggle_tui.storage import files, lexicons, list_changes, named_lists


def test_the_bundled_list(english):
    assert len(english.trie) == 254_720
    assert [english.tier(word) for word in ("PROVE", "HOVEL", "EVOHE")] == [
        Tier.EVERYDAY,
        Tier.COMMON,
        Tier.OBSCURE,
    ]


def test_a_users_list_borrows_tiers_only_if_it_is_english():
    assert lexicons.lexicon_of(Trie("prove evohe"), "").tier("EVOHE") == Tier.OBSCURE
    spanish = lexicons.lexicon_of(Trie("año niño pan cielo perro queso ventana"), "")
    assert not spanish.language.boxed_dice
    assert spanish.familiarity("NIÑO") is None and not spanish.is_common("NIÑO")


def test_install_change_and_remove():
    named_lists.install("pets", Trie("dog cat eel"))
    for word, allow in [
        ("emu", True),
        ("cat", False),
        ("ant", True),
        ("ant", False),
        ("dog", True),
    ]:
        list_changes.change("pets", word, allow=allow)
    assert list(lexicons.current_lexicon("pets").trie) == ["DOG", "EEL", "EMU"]
    with pytest.raises(GameError, match="already"):
        named_lists.install("Pets", Trie("yak"))
    with pytest.raises(GameError, match="cannot name"):
        named_lists.install("../pets", Trie("yak"))
    named_lists.remove("pets")
    assert list(named_lists.installed()) == ["english"]


def test_a_name_is_not_mistaken_for_another_list_of_that_name():
    for word in ("CAT", "DOG"):
        named_lists.install("pets", Trie([word]))
        assert list(lexicons.current_lexicon("pets").trie) == [word]
        named_lists.remove("pets")


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ("cat\ncafé".encode("latin-1"), "line 2: not UTF-8"),
        ("cat".encode("utf-16-le"), "line 1: not UTF-8"),
        (gzip.compress(b"cat")[:-6], "damaged"),
        (gzip.compress(b"a" * 2_000_000), "limit of 1 MB"),
    ],
    ids=["latin-1", "utf-16", "cut short", "too large"],
)
def test_unreadable_files_say_why(tmp_path, data, message):
    (tmp_path / "list").write_bytes(data)
    with pytest.raises(GameError, match=message):
        files.read_text(tmp_path / "list", 1)


def test_gzip_files_joined_end_to_end(tmp_path):
    (tmp_path / "list").write_bytes(gzip.compress(b"cat ") + gzip.compress(b"dog") + bytes(9))
    assert files.read_text(tmp_path / "list", 1) == "cat dog"
