from string import ascii_lowercase

import pytest

from boggle_tui.engine.lexicon import Tier
from boggle_tui.storage import glossary
from boggle_tui.storage.meanings import meanings
from boggle_tui.storage.wordsearch.puzzles import theme_list, themes


@pytest.mark.parametrize("letter", ascii_lowercase)
def test_a_letters_file_is_sorted_and_holds_words_of_the_list(english, letter):
    rows = glossary.rows(letter)
    headwords = [headword for headword, _, _ in rows]
    assert headwords == sorted(set(headwords))
    for headword, inflections, meaning in rows:
        assert headword.startswith(letter)
        assert meaning == meaning.strip() and meaning.isprintable() and 0 < len(meaning) <= 80
        for word in inflections.split() or [headword]:
            # Only one letter's file is read, so ATE needs a line of its own as well as EAT's.
            assert word in english and glossary.define(word.upper())


def test_every_word_of_two_or_three_letters_has_a_meaning(english):
    short = [word for word in english.trie if len(word) <= 3]
    assert len(short) > 1000
    assert [word for word in short if not glossary.define(word)] == []


def test_every_word_of_a_theme_has_a_meaning_and_every_themed_sense_a_word(english):
    words = {(name, english.spell(word)) for name in themes() for word in theme_list(name).words}
    assert {(theme, word.upper()) for theme, word, _ in glossary.rows("themes")} <= words
    for theme, word in words:
        assert glossary.define_in_theme(word, theme) or glossary.define(word), (theme, word)


@pytest.mark.parametrize(
    ("theme", "word", "sense"),
    [("Computing", "MOUSE", "screen"), ("Countries", "CHINA", "Asia"), ("Space", "MARS", "planet")],
)
def test_a_theme_has_its_own_sense(english, theme, word, sense):
    assert sense in meanings(word, english, theme)[0].text
    assert sense not in meanings(word, english)[0].text


def test_every_everyday_word_of_up_to_six_letters_has_a_meaning(english):
    short = (word for word in english.trie if len(word) <= 6 and word not in english.offensive)
    everyday = [word for word in short if english.familiarity(word) == Tier.EVERYDAY]
    assert "PROOF" in everyday
    assert [word for word in everyday if not glossary.define(word)] == []
