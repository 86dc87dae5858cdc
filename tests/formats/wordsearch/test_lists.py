import pytest

from boggle_tui.formats.errors import FormatError
from boggle_tui.formats.wordsearch.lists import parse_list, read_entries

TYPED = ["don’t", "ice cream", "was", "Café"]


def texts(text):
    return [entry.text for entry in parse_list(text).entries]


@pytest.mark.parametrize(
    "line",
    [
        "{w}",
        "\uf0b7\t{w}",
        "• {w}",
        "- {w}",
        "o\t{w}",
        "{n}. {w}",
        "{n})\t{w}",
        "{n} {w}",
        "a) {w}",
        '"{w}",',
        "{n},{w}",
        ",{w},,",
        "  {w}\xa0",
        "[ ] {w}",
        "{w} # hard",
    ],
)
@pytest.mark.parametrize("heading", ["", "Year 3 spellings\n\n", "Year 3 spellings\n"])
def test_a_line_is_an_entry_without_its_bullet_or_number(heading, line):
    text = heading + "\n".join(line.format(w=word, n=n) for n, word in enumerate(TYPED, 1))
    word_list = parse_list(text)
    assert texts(text) == TYPED and word_list.title == heading.strip()
    assert word_list.words == ["DONT", "ICECREAM", "WAS", "CAFÉ"]


@pytest.mark.parametrize(
    "text",
    [
        "cat dog hen cow pig owl ant bee",
        "cat dog hen cow\npig owl ant bee",
        "cat, dog, hen\ncow, pig, owl\nant, bee",
        "cat;dog;hen;cow;pig;owl;ant;bee",
        "1. cat\t2. dog\n3. hen\t4. cow\n5. pig\t6. owl\n7. ant\t8. bee",
        "1. cat 2. dog 3. hen 4. cow 5. pig 6. owl 7. ant 8. bee",
        "cat\n\ndog\nhen\ncow\npig\nowl\nant\nbee",
        "Word\ncat\ndog\nhen\ncow\npig\nowl\nant\nbee",
        "Pets:\ncat\ndog\nOthers:\nhen\ncow\npig\nowl\nant\nbee",
        "Pets: cat, dog, hen, cow, pig, owl, ant, bee",
    ],
)
def test_several_words_may_share_a_line(text):
    assert " ".join(texts(text)) == "cat dog hen cow pig owl ant bee"


@pytest.mark.parametrize(
    "heading",
    ["Animals\n\n", "Animals:\n", "# Animals\n", "Animals\n=======\n", "Animals\nName: ___\n"],
)
def test_a_heading_is_the_title(heading):
    word_list = parse_list(heading + "- otter\n- heron")
    assert (word_list.title, word_list.words) == ("Animals", ["OTTER", "HERON"])


@pytest.mark.parametrize("first", ["Monday", "word", "New York", "polar bear"])
def test_a_first_entry_is_not_taken_for_a_heading(first):
    assert texts(f"{first}\nwork\nworld") == [first, "work", "world"]


@pytest.mark.parametrize(
    "text",
    [
        'Word,Clue\npolar bear,It hunts on the ice\nheron,"A tall, grey bird"',
        'polar bear,It hunts on the ice\nheron,"A tall,\ngrey bird"',
        "polar bear, It hunts on the ice\nheron, A tall, grey bird",
        "Word,Clue\npolar bear,It hunts on the ice\nheron,A tall, grey bird",
        "No;Clue;Answer\n1;It hunts on the ice;polar bear\n2;A tall, grey bird;heron",
        'No,Word,Clue\n1,polar bear,It hunts on the ice\n2,heron,"A tall, grey bird"',
        "polar bear\tIt hunts on the ice\nheron\tA tall, grey bird",
        "1. polar bear – It hunts on the ice\n2. heron – A tall, grey bird",
        "polar bear: It hunts on the ice\nheron: A tall, grey bird",
        "|Word|Clue|\n|-|-|\n| polar bear | It hunts on the ice |\n| heron | A tall, grey bird |",
    ],
)
def test_a_second_column_is_clues(text):
    prompts = {entry.text: entry.prompt for entry in parse_list(text).entries}
    assert prompts == {"polar bear": "It hunts on the ice (5, 4)", "heron": "A tall, grey bird (5)"}


@pytest.mark.parametrize("gap", ["\t", ",", "; ", "    "])
def test_two_columns_of_words_are_all_words(gap):
    listed = parse_list(f"cat{gap}dog\nhen{gap}sea lion\nemu{gap}yak\nowl")
    assert listed.words == ["CAT", "DOG", "HEN", "SEALION", "EMU", "YAK", "OWL"]
    assert not any(entry.clue for entry in listed.entries)


@pytest.mark.parametrize(
    "text",
    [
        "Word,Clue\nbig,large\nhot,warm",
        "big - large\nhot - warm",
        "big: large\nhot: warm",
        "BIG\tlarge\nHOT\twarm",
        "big,большой\nhot,горячий",
        "big,adjective\nhot,adjective",
    ],
)
def test_a_clue_of_one_word_is_known_by_how_it_is_written(text):
    assert parse_list(text).words == ["BIG", "HOT"]


@pytest.mark.parametrize(
    "text",
    [
        '"","x"\n"1","cat"\n"2","hen"',
        "cat\nhen\n\nChosen by our class",
        "cat\nhen\n© 2024 Ann Lee",
        "cat K AE1 T\nhen HH EH1 N",
        "s\tCAT\tes\ta small pet\ntw\tHEN\tst\ta farm bird",
        "Q: ACT\nA: s CAT es\n\nQ: EHN\nA: tw HEN st",
    ],
)
def test_what_programs_write_beside_the_words_is_not_hidden(text):
    assert parse_list(text).words == ["CAT", "HEN"]


def test_a_last_letter_may_be_part_of_a_phrase():
    assert parse_list("vitamin B\nvitamin D").words == ["VITAMINB", "VITAMIND"]


def test_a_clue_keeps_its_own_punctuation():
    clues = [entry.clue for entry in parse_list("cat - Pet: small - furry\nsix - 2 + 4").entries]
    assert clues == ["Pet: small - furry", "2 + 4"]


def test_entries_with_the_same_letters_share_a_place():
    assert texts("its\nit's\nIts\ncat") == ["its / it's", "cat"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("luke\nR2D2", "line 2: '2' in 'R2D2' is not a letter"),
        ("wolf\n3 bears\npig", "line 2: '3' in '3 bears'"),
        ("Word,Clue\ncat,A pet\n,A bird", "line 3: the clue 'A bird' has no word"),
        ("```csv\nWord,Clue\n```", "no words"),
        ("cat\n" * 6000, "at most 5,000 lines"),
    ],
    ids=range(5),
)
def test_no_word_to_hide_is_skipped(text, cause):
    with pytest.raises(FormatError, match=cause):
        parse_list(text)


@pytest.mark.parametrize(
    "text",
    [
        "badge\nedge\n\nChallenge Words\nbridge",
        "1. badge\n2. edge\n\nBonus\n3. bridge",
        "badge\nedge\nbridge\n\nPlease practise these at home every night.",
        "badge\nedge\nbridge\nPage 1 of 1",
        "badge\nedge\nbridge\nTotal: 3 words",
        "Name: Mrs Patel\nClass: 3B\nbadge\nedge\nbridge\nScore: ___ / 10",
        "Topic: Soft g\nbadge\nedge\nbridge",
        "1. badge ________\n2. edge ........\n3. **bridge**",
        "a. badge\nb. edge\nc. bridge",
        "🐱 badge\n🐶 edge\n🐶 bridge",
        "badge, edge, and bridge.",
        "badge • edge • bridge",
        "badge/edge\nbridge",
        "Red group: badge, edge\nBlue group: bridge, badge",
    ],
)
def test_what_a_document_has_around_its_words_is_left_out(text):
    assert texts(text) == ["badge", "edge", "bridge"]


def test_an_initial_is_no_bullet():
    assert texts("T. rex\nraptor") == texts("1. T. rex\n2. raptor") == ["T. rex", "raptor"]


def test_the_lines_that_were_left_out_are_known():
    text = "Week 4\n\ncat\ndog\n\nBonus words\nemu\nThe test is on Friday morning."
    assert read_entries(text).left_out == ["Bonus words", "The test is on Friday morning."]


@pytest.mark.parametrize(
    "form",
    ["{w}- {c}", "{w}-{c}", "{w} (n.) {c}", "{w}\n{c}\n", "{c}\t{w}", "1. **{w}** – {c}"],
)
def test_a_clue_may_be_set_off_in_many_ways(form):
    clues = {"otter": "It swims in the river.", "heron": "It wades in the river."}
    entries = parse_list("\n".join(form.format(w=w, c=c) for w, c in clues.items())).entries
    assert {entry.text: entry.clue.removeprefix("(n.) ") for entry in entries} == clues


def test_the_names_of_two_languages_head_their_columns():
    assert texts("English,French\ncat,le chat\ndog,le chien") == ["cat", "dog"]


def test_answer_and_question_may_share_a_line_of_words():
    words = ["answer", "cat", "question", "dog", "emu", "hen"]
    assert texts("answer, cat, question\ndog, emu, hen") == words
