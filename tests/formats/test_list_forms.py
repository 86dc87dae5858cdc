"""One list of four words, in the many forms in which people and programs save it."""

import pytest

from boggle_tui.formats.boggle.boards import parse_board
from boggle_tui.formats.errors import FormatError
from boggle_tui.formats.scrabble.tilesets import parse_tiles
from boggle_tui.formats.wordlist import parse_list

WORDS = ["CAT", "DOG", "EMU", "HEN"]
MEANINGS = ["a small pet", "a loyal pet", "a big bird", "a farm bird"]
COUNTS = [1200, 90, 40, 10]


def lines(form):
    rows = enumerate(zip(WORDS, MEANINGS, COUNTS, strict=True), 1)
    return "".join(
        form.format(n=n, W=w, w=w.lower(), m=m, c=c, sorted="".join(sorted(w))) + "\n"
        for n, (w, m, c) in rows
    )


@pytest.mark.parametrize(
    "text",
    [
        lines("{w}") + "Total: 4 words",
        lines("{w}") + "\n4 words\n",
        "Animals\n\n" + lines("{w}"),
        "Animals\n=======\n" + lines("{w}"),
        lines("{w}") + "Printed from example.com",
        lines("{W}") + "-- End of list --",
        lines("{w}") + "Total: 4\n\nThese are all for this week.\n© 2024 Ann Lee\n",
        lines("{W}").title() + "\nChosen by our class",
        "cat dog\nemu hen\n\nGood luck!",
        "(c) 2024 Ann Lee\n" + lines("{w}"),
        '"","x"\n' + lines('"{n}","{w}"'),
        '"x"\n' + lines('"{n}" "{w}"'),
        '"x"\n' + lines('"{w}"'),
        "x\n" + lines("{w}"),
        ",animal\n" + lines("{n},{w}"),
        'Our animals,\n,\n"","x",\n' + lines('"{n}","{w}",'),
        "cat K AE1 T\ndog D AO1 G\ndog(2) D AA1 G\nemu IY1 M Y UW2 # a bird\nhen HH EH1 N",
        ";;; CMUdict\n;;;\n;;; Its licence\nCAT  K AE T\nDOG  D AO G\nEMU  IY M Y UW\nHEN  HH EH N",
        "s\tCAT\tes\n\tDOG\tesy\n\tEMU\ts\ntw\tHEN\tst",
        "S,CAT,ES\n,DOG,ESY\n,EMU,S\nTW,HEN,ST",
        "ACT\ts#\t·CAT #\tes\t90\nDGO\t\t DOG·\tesy\t7\nEMU\t\t EMU·\ts\t9\nEHN\ttw\t·HEN·\tst\t12",
        "Front hooks,Word,Back hooks\ns,CAT,es\n,DOG,esy\n,EMU,s\ntw,HEN,st",
        "s CAT es\nDOG esy\nEMU s\ntw HEN st",
        "Q: ACT\nA: s CAT es\n\nQ: DGO\nA:  DOG esy\n\nQ: EHN\nA: tw HEN st\n\nQ: EMU\nA:  EMU s\n",
        "ACT   s  CAT es\nDGO      DOG esy\nEHN   tw HEN st\nEMU      EMU s",
        lines("{n}.{w}"),
        lines("•{w}"),
        lines("{W}+"),
        "id,word\n" + lines("{n},{w}"),
        "Category,Word\n" + lines("pets,{w}"),
        "word,length\n" + lines("{w},3"),
        "// my own words\n" + lines("{w}"),
        "personal_ws-1.1 en 4\n" + lines("{w}"),
        "OOoUserDict1\nlang: <none>\ntype: positive\n---\n" + lines("{w}"),
        "A custom list\n\nCopyright 2019 by its maker\n\nYou may use it.\n\n---\n" + lines("{w}"),
        '{"words": ["cat", "dog", "emu", "hen"]}',
        '{"cat": 1, "dog": 1, "emu": 1, "hen": 1}',
    ],
)
def test_nothing_around_the_words_is_a_word(text):
    listed = parse_list(text)
    assert sorted(listed.trie()) == WORDS
    assert not (listed.entries.definitions or listed.entries.counts)


@pytest.mark.parametrize(
    "text",
    [
        "Animals,\n" + lines("{w},{m}"),
        "Pets,Notes\n" + lines("{w},{m}"),
        "Wort;Bedeutung\n" + lines("{w};{m}"),
        "| Word | Meaning |\n|---|---|\n" + lines("| {w} | {m} |"),
        "Level,Word,Definition\n" + lines(",{w},{m}").replace(",", "easy,", 1),
        "Word,Meaning\n" + lines("{w},{m}").replace("emu", "Word,Meaning\nemu"),
        "Word,Meaning\n" + lines("{w},{m}") + "Total,\n",
        lines("- {w}: {m}"),
        lines("* **{w}** - {m}"),
        lines("{w}—{m}"),
        lines("{m},{w}"),
        lines("{W} {m} of the kind that\n    lives in Peru"),
        lines("{sorted}\t{W}\t{m}"),
        lines("bcf\t{W}\tes\t{m}\t{c}"),
        lines("{W} {m}") + "Compiled by the club",
        lines('"{W} {m}"\t" as in Peru"'),
        lines("{w},{m}") + "Our list for May",
        "{" + lines('"{w}": "{m}",')[:-2] + "}",
        "[" + lines('{{"definition": "{m}", "word": "{w}"}},')[:-2] + "]",
    ],
)
def test_each_word_keeps_its_definition(text):
    listed = parse_list(text)
    assert sorted(listed.trie()) == WORDS
    for (_, definition), meaning in zip(listed.entries.definitions, MEANINGS, strict=True):
        assert meaning in definition


@pytest.mark.parametrize(
    "text",
    [
        lines("{w},{c}") + "Total,1340",
        "Word,Count\n" + lines("{w},{c}") + "TOTAL,1340\n",
        lines("  {c} {w}") + "  1340 total\n",
        "Animals\n" + lines("{w}\t{c}"),
        "palabra;frecuencia\n" + lines("{w};{c}"),
        "word,length,count\n" + lines("{w},3,{c}"),
        lines("{w}: {c}"),
        '"","animal","n"\n' + lines('"{n}","{w}",{c}'),
        lines("{n}\t{w}\tn\t{c}"),
    ],
)
def test_each_word_keeps_its_count(text):
    counts = parse_list(text).entries.counts
    assert [(word.upper(), count) for word, count in counts] == [*zip(WORDS, COUNTS, strict=True)]


@pytest.mark.parametrize(
    "text",
    [
        lines("{w}\tpet") * 2,
        lines("{w},noun"),
        "word,pos\n" + lines("{w},noun"),
        lines("{w}\tˈ{w}"),
    ],
)
def test_labels_beside_the_words_are_not_words(text):
    assert sorted(parse_list(text).trie()) == WORDS


@pytest.mark.parametrize(
    "text",
    [
        "Cat\nDog\nEmu\nHen (a bird)",
        "CAT\nDOG\nEMU\nHEN a farm bird",
        "cat\ta small pet\ndog\ta loyal pet\nHen\ta farm bird",
        "cat\ndog\n\nemu hen",
    ],
)
def test_a_last_entry_is_no_footer(text):
    assert "HEN" in parse_list(text).trie()


def test_anagrams_share_an_alphagram():
    text = "ACT   f ACT as\n      s CAT es\nDGO     DOG esy\n        GOD s"
    assert sorted(parse_list(text).trie()) == ["ACT", "CAT", "DOG", "GOD"]


@pytest.mark.parametrize("text", ["cat 120\ndog 90\ntotal 40", "Cat,12\nTotal,4", "cat\ntotal"])
def test_total_is_also_a_word(text):
    assert "TOTAL" in parse_list(text).trie()


def test_json_with_several_lists_is_refused():
    with pytest.raises(FormatError, match="several lists"):
        parse_list('{"pets": ["cat"], "birds": ["emu"]}')


def test_boards_and_tile_sets_may_be_wrapped_too():
    assert parse_board("```\nCA\nTS\n```\n") == parse_board("CA/TS")
    assert (
        parse_tiles("sep=;\nA;1;9\nB;3;2\nTotal;4;11\n").counts
        == parse_tiles("A 1 9\nB 3 2").counts
    )


def test_a_list_with_no_words_says_what_it_has_instead():
    with pytest.raises(FormatError, match=r"'cat\|dog' is not all letters"):
        parse_list("cat|dog").trie()


def test_headings_alone_are_no_words():
    with pytest.raises(FormatError, match="has no words"):
        parse_list("Word,Definition\n").trie()


def test_a_line_of_odd_spaces_is_empty():
    assert sorted(parse_list("CAT;50\nHEN;60\n\x0b").trie()) == ["CAT", "HEN"]


@pytest.mark.parametrize(
    "text",
    [
        "the, word, no, part, of\ncat, dog, emu, hen, owl",
        "cat,dog,emu\nanswer,banana,count\nhen,owl,pig",
        "SENTENCE, STUDENT\nDEFINITION, WORD\nFALLEN, BILLION",
        "A ABSENCE\nANNOY BANNER\nCOUNT COVER",
        "cat,dog\nhen,pig,tv",
        "LIST, MOSTLY, SURE\nDELICATE, PRACTICE, PUT",
    ],
)
def test_a_plain_list_may_hold_the_words_that_headings_use(text):
    assert set(parse_list(text).trie()) == set(text.upper().replace(",", " ").split())
