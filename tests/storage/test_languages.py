import shutil
import sys
from pathlib import Path

import pytest

from boggle_tui.engine.errors import GameError
from boggle_tui.engine.language import LANGUAGES, UNKNOWN
from boggle_tui.engine.trie import MAX_LETTERS, Trie
from boggle_tui.formats.wordlist import Accents
from boggle_tui.storage import (
    familiarity,
    found_lists,
    lexicons,
    list_changes,
    named_lists,
    wordlists,
)
from boggle_tui.storage.installer import install_list
from boggle_tui.storage.meanings import meanings
from tests.dictionaries import put_spanish


@pytest.fixture(autouse=True)
def no_wordfreq(monkeypatch):
    monkeypatch.setattr(familiarity, "has_wordfreq", lambda: False)


@pytest.fixture
def file(tmp_path):
    def write(text, name="list.txt"):
        (tmp_path / name).write_text(text, "utf-8")
        return str(tmp_path / name)

    return write


def words(name):
    return sorted(lexicons.current_lexicon(name).trie)


def test_the_lists_that_the_first_release_wrote_open_whole(home):
    shutil.copytree(Path(__file__).parent / "lists_0_1_0", home / "lists")
    assert words("pets") == ["CAFÉ", "DOG", "EMU", "OPRAH", "PROVE"]
    assert words("spanish") == ["AÑO", "CANCION", "CINE", "MUJER", "NIÑO"]
    assert words("tr") == ["KIR", "KİR", "KİTAP"]
    assert words("fa") == ["کتاب"]
    codes = [lexicons.language_of(name).code for name in ("pets", "spanish", "tr", "fa")]
    assert codes == ["en", "es", "tr", ""]
    assert list_changes.read_changes("english") == {"MOVE": False, "EMOJIFY": True}


def test_definitions_are_kept_and_go_with_their_list(file):
    source = file("ÁRBOL una planta [n]\nPAN un alimento [n]\nPAN oro fino [n]\nSOL")
    assert install_list(source, "es", LANGUAGES["es"]).definitions == 3
    for lexicon in (lexicons.current_lexicon("es"), lexicons.load_lexicon(source, fold=True)):
        assert [sense.text for sense in meanings("árbol", lexicon)] == ["una planta [n]"]
    # English has a PAN and a SOL too.
    spanish = lexicons.current_lexicon("es")
    assert [sense.text for sense in meanings("pan", spanish)] == ["un alimento [n]", "oro fino [n]"]
    assert meanings("sol", spanish) == []
    named_lists.remove("es")
    install_list(file("pan"), "es", LANGUAGES["es"])
    assert meanings("pan", lexicons.current_lexicon("es")) == []


def test_a_lists_counts_say_which_words_are_common(file):
    source = file("de 9000000\nárbol 2000\nperro 5000\nácana 3\nzurrón 40")
    install_list(source, "counted", accents=Accents.FOLD)
    for lexicon in (
        lexicons.current_lexicon("counted"),
        lexicons.load_lexicon(source, fold=True),
        lexicons.lexicon_of(Trie("de arbol perro acana"), source, UNKNOWN),
    ):
        assert sorted(filter(lexicon.is_common, lexicon.trie)) == ["ARBOL", "DE", "PERRO"]


def test_wordfreq_says_which_words_are_common(home, monkeypatch):
    pytest.importorskip("wordfreq")
    monkeypatch.setattr(familiarity, "has_wordfreq", lambda: True)
    put_spanish(home)
    found_lists.find_dictionary("es").install()
    lexicon = lexicons.current_lexicon("spanish")
    assert [lexicon.is_common(word) for word in ("ARBOL", "AÑOS", "ACANA")] == [True, True, False]


def test_without_evidence_no_word_is_common(home):
    put_spanish(home)
    summary = found_lists.find_dictionary("Spanish").install()
    advice = summary.sentences()[-1]
    assert sys.executable in advice and advice.endswith("-m pip install wordfreq")
    lexicon = lexicons.current_lexicon("spanish")
    assert words("spanish") == ["ACANA", "ARBOL", "AÑO", "AÑOS", "CINE", "CINES"]
    assert not any(map(lexicon.is_common, lexicon.trie))
    assert found_lists.find_dictionary("es_ES").installed_as == "spanish"


def test_a_missing_language_says_how_to_get_it():
    with pytest.raises(GameError, match=r"no dictionary for German.*LibreOffice"):
        found_lists.find_dictionary("de")


def test_a_cancelled_install_leaves_nothing(home):
    def cancel(done):
        if done > 0.5:
            raise KeyboardInterrupt

    put_spanish(home)
    with pytest.raises(KeyboardInterrupt):
        found_lists.find_dictionary("es").install(cancel)
    assert not (home / "lists").exists()


def test_a_dic_file_needs_its_aff_unless_it_is_plain(file):
    with pytest.raises(GameError, match=r"needs spell\.aff beside it"):
        wordlists.load_trie(file("2\ncat/S\nact/SD", "spell.dic"))
    file("", "spell.aff")
    with pytest.raises(GameError, match=r"spell\.aff: the file is empty"):
        wordlists.load_trie(file("2\ncat/S\nact/SD", "spell.dic"))
    assert list(wordlists.load_trie(Path(file("cat\nact", "custom.dic")))) == ["ACT", "CAT"]


def test_changes_follow_the_lists_spelling(file):
    install_list(file("árbol año"), "es", accents=Accents.FOLD)
    install_list(file("kır kitap"), "tr")
    assert list_changes.change("es", "árbol", allow=False) == "ARBOL"
    assert list_changes.change("es", "canción", allow=True) == "CANCION"
    assert list_changes.change("tr", "kir", allow=True) == "KİR"
    assert (words("es"), words("tr")) == (["AÑO", "CANCION"], ["KIR", "KİR", "KİTAP"])


def test_no_change_makes_a_list_unloadable(home):
    full = "".join(map(chr, range(0x4E00, 0x4E00 + MAX_LETTERS)))
    named_lists.install("full", [full])
    with pytest.raises(GameError, match="more than 63 letters"):
        list_changes.change("full", "cat", allow=True)
    with pytest.raises(GameError, match="last word"):
        list_changes.change("full", full, allow=False)
    (home / "lists" / "full.changes.txt").write_text(f"+CAT\n-{full}\n+{'一' * 300}", "utf-8")
    assert words("full") == [full]


def test_a_changes_file_edited_by_hand(home):
    named_lists.install("pets", ["CAT", "KNOWN"])
    (home / "lists" / "pets.changes.txt").write_text("# my well-known additions\n+ emu # a bird")
    list_changes.change("pets", "yak", allow=True)
    assert words("pets") == ["CAT", "EMU", "KNOWN", "YAK"]


@pytest.mark.parametrize(("extra", "kept"), [([], True), (["etc"], False)])
def test_only_a_list_with_abbreviations_loses_its_unknown_short_words(tmp_path, extra, kept):
    words = [word.lower() for word in wordlists.read_list("english").split()[::200]]
    words += ["because", "through", "which", "would", "always", "abkar", "vicuña", *extra]
    words += ["Aaron", "Abel", "Ada", "Adam", "Agnes", "Alan", "Alice"]
    (path := tmp_path / "words").write_text("\n".join(sorted(words)), "utf-8")
    trie = wordlists.load_trie(path)
    assert ("ABKAR" in trie) == kept
    assert "VICUÑA" in trie and "ETC" not in trie and "AARON" not in trie
