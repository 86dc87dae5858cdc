import contextlib
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from boggle_tui.engine.errors import GameError
from boggle_tui.formats.wordlist import Kind, parse_list

MANY = ["".join(letters) for letters in product("bcdfg", "aeiou", "lmnpr", "aeiou", "st")]


def words(text):
    return sorted(parse_list(text).trie())


@pytest.mark.parametrize(
    "text",
    [
        "CAT a small {feline=n} pet, common in Peru [n -S]\nTEA a drink, as on TV [n -S]",
        "Collins Words (2019), with definitions.\n\nCAT\ta small pet [n -S]\nTEA\ta drink [n -S]",
        "NWL2020 word list\nCAT a small pet\nTEA a drink",
        "CAT# a small pet\nTEA+ a drink",
        "cat\ta small pet\ntea\ta drink",
        "cat - a small pet\ntea - a drink",
        "Cat: a small pet\nTea: a drink",
        "1. cat (n) a small pet\n2. tea (n) a drink",
        'Word,Meaning\ncat,"a small pet, or a lion"\ntea,drink',
        "sep=;\nMy words;\n;\nWord;Definition\ncat;a small pet\ntea;a drink",
        "Meaning,Word\na small pet,cat\na drink,tea",
        "a small pet\tcat\na hot drink\ttea",
        'Animals and drinks\nword,clue\ncat,"a small\npet"\ntea,"a drink,\nhot"',
        "# to learn\nCAT a small pet\nTEA",
    ],
)
def test_only_the_headwords_of_a_study_list_are_words(text):
    assert words(text) == ["CAT", "TEA"]
    word, definition = parse_list(text).entries.definitions[0]
    assert word.upper() == "CAT" and "a small" in definition


@pytest.mark.parametrize(
    "text",
    [
        "cat dog\nemu yak",
        "CAT DOG EMU\nYAK",
        "Cat dog\nemu\nyak",
        "cat\tdog\nemu\tyak",
        "cat, dog\nemu, yak",
        "Cat Dog\nEmu Yak",
        "cat dog # pets [mine]\nemu yak # not pets [yet]",
        "cat dog cat emu\nyak dog",
        "My word list (2024)\n\ncat\ndog\nemu\nyak",
        "Word\ncat\ndog\nemu\nyak",
        "06\n24/7\nand/or\n" + "cat\ndog\nemu\nyak\n" * 3,
        "1. cat\n2. dog\n3. emu\n4. yak",
        "1. cat  3. emu\n2. dog  4. yak",
        "CAT dog Emu yak",
        "cat 5\ndog 5\nemu 5\nyak 10",
    ],
)
def test_plain_words_stay_plain(text):
    assert words(text) == ["CAT", "DOG", "EMU", "YAK"]
    assert parse_list(text).entries.kind is Kind.PLAIN


def test_sentences_in_small_letters_are_definitions_only_in_a_sorted_list():
    assert words("".join(f"{word} a kind of thing\n" for word in MANY)) == sorted(
        map(str.upper, MANY)
    )
    with pytest.raises(GameError, match="cannot tell whether 'a small pet' defines 'cat'"):
        parse_list("cat a small pet\ntea a drink")


@pytest.mark.parametrize(
    "text",
    [
        "the 12000\ncat 300\nemu 2",
        "  12000 the\n    300 cat\n      2 emu",
        "1\tthe\t12000\n2\tcat\t300\n3\temu\t2",
        'word,count\nthe,"12,000"\ncat,300\nemu,2',
        "Wort;Anzahl\nthe;12.000\ncat;300\nemu;2",
        "Rank Word Frequency\n1. the 1.2e4\n2. cat 300,0\n3. emu 2",
        "cat\t300\tnoun\nemu\t2\tnoun\nthe\t12000\tarticle",
    ],
)
def test_frequency_lists(text):
    assert words(text) == ["CAT", "EMU", "THE"]
    assert dict(parse_list(text).entries.counts) == {"the": 12000, "cat": 300, "emu": 2}


def test_a_system_list_loses_its_names_and_abbreviations():
    capitals = ["Oprah", "Provo", "Earle", "McCoy", "İzmir", "Lima", "Oslo", "DNA", "PhD", "kHz"]
    read = parse_list("\n".join([*capitals, "xiv", "Oprah's", *MANY]))
    assert sorted(read.trie()) == sorted(map(str.upper, MANY))
    assert read.left_out == {"name": 7, "abbreviation": 4, "unspellable": 1}
    assert words("Oprah\nOprah's\ncat") == ["CAT"]


def test_german_keeps_its_nouns():
    typical = ["nicht", "zwischen", "schon", "werden"]
    nouns = ["Haus", "Straße", "Bär", "Tür", "Baum", "Hund"]
    read = parse_list("\n".join([*nouns, "ADAC", "GmbH", "bzw", *typical, *MANY]))
    assert {"HAUS", "STRASSE", "BÄR"} < set(read.trie())
    assert read.left_out == {"abbreviation": 3}


def test_letters_that_other_languages_spell_differently():
    assert words("kır\nkir\nkitap") == words("KIR\nKİR\nKİTAP") == ["KIR", "KİR", "KİTAP"]
    assert list(parse_list("şişe\nkır").trie(fold=True)) == ["KIR", "SİSE"]
    assert words("STRAẞE straße") == ["STRASSE"]
    assert words("کتاب\nکتاب\u200cها") == ["کتاب", "کتابها"]


PIECES = ["cat", "Word", "DOG", "the ", "count", "1", "2.5", "0", "1e999", *' \t\n\n,;"#[:|/']


@settings(max_examples=300)
@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_any_text_is_a_list_or_a_clear_refusal(text):
    with contextlib.suppress(GameError):
        assert all(word.isalpha() for word in parse_list(text).trie())


@given(st.lists(st.sampled_from(["word", "count", "total", "list", "a", "ñu", "kır", ""])))
def test_a_bare_list_reads_as_it_does_below_a_comment(lines):
    for text in ("\n".join(["cat", *lines]), "\n".join(["cat", *lines]).upper()):
        bare, commented = parse_list(text), parse_list(f"# mine\n{text}")
        assert (list(bare.trie()), bare.language) == (list(commented.trie()), commented.language)
