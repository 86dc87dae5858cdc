"""The commands follow the board, tiles and rules that a file names."""

import pytest

from boggle_tui.engine.errors import GameError
from boggle_tui.engine.lexicon import Lexicon
from boggle_tui.engine.scrabble.game import Game
from boggle_tui.engine.scrabble.record import record_of
from boggle_tui.engine.scrabble.tiles import TileSet
from boggle_tui.formats.errors import FormatError
from boggle_tui.formats.scrabble.gcg import format_gcg
from boggle_tui.formats.scrabble.setup import setup_of
from boggle_tui.storage.scrabble.equipment import load_layout, load_tiles
from boggle_tui.storage.scrabble.positions import Overrides, PositionReader
from boggle_tui.storage.scrabble.records import labelled, parse_review
from tests.engine.scrabble.kit import ENGLISH, SMALL, WORDS

WALKERS = "/".join(["15"] * 15) + " WALKERS/ 0/0 0"


def test_best_follows_each_lines_operations(run, tmp_path):
    (tmp_path / "words.txt").write_text("walkers")
    endings = ["", "bb 35;", "ld french;", "lex FRA20;", "lex FRA20; gid 2;", "var wordsmog;"]
    lines = "".join(f"{WALKERS} {ending}\n" for ending in endings)
    done = run("scrabble", "best", "--dictionary", "words.txt", stdin=lines)
    assert [line.split()[0] for line in done.stdout.splitlines()] == ["86", "71", *["120"] * 3]
    notice, refusal = done.stderr.splitlines()
    assert notice == "The file's word list is 'FRA20', but the one in use is 'words'."
    assert "line 6: the variant 'wordsmog' is not supported" in refusal


@pytest.mark.parametrize(
    ("operation", "message"),
    [
        ("bdn SuperCrosswordGame;", "does not have 15 rows"),
        ("bdn WordsWithFriends;", "give its file with --board"),
        ("ld catalan;", "give its file with --tiles"),
    ],
)
def test_a_name_that_cannot_be_followed_is_refused(operation, message):
    with pytest.raises(GameError, match=message):
        PositionReader(Overrides()).read(f"{WALKERS} {operation}")


def test_the_users_own_files_stand_in_for_unknown_names():
    reader = PositionReader(Overrides(load_layout(), ENGLISH))
    assert reader.read(f"{WALKERS} bdn Mine; ld mine;")[1] == ENGLISH


@pytest.mark.parametrize(
    "record",
    [
        "#tile-distribution french\n>a: AEIKNWS 8H KIWI +44 44",
        "#board-layout SuperCrosswordGame\n>a: DINNVWY 11G WINDY +32 32",
    ],
)
def test_a_record_is_scored_on_its_own_board_and_tiles(record):
    assert not parse_review(record.encode(), Overrides()).steps[0].misscored


def test_a_variant_is_not_reviewed_as_scrabble():
    with pytest.raises(FormatError, match="the variant 'wordsmog'"):
        parse_review(b"#game-type wordsmog\n>a: CTA 8H CTA +10 10", Overrides())


def exported(layout, tiles, words="/lists/my words.txt"):
    game = Game.new(Lexicon(WORDS.trie, name=words), layout, tiles, 0)
    game.pass_turn()
    return format_gcg(labelled(record_of(game, "AB"), game))


@pytest.mark.parametrize(
    ("board", "tiles"), [("standard", "polish"), ("small", "no-blanks"), ("super", "english")]
)
def test_an_exported_game_names_its_board_tiles_and_list(board, tiles):
    layout, tiles = load_layout(board), load_tiles(tiles)
    review = parse_review(exported(layout, tiles).encode(), Overrides())
    assert (review.start.board.layout, review.tiles) == (layout, tiles)
    assert setup_of(review.record).lexicon == "my_words"


@pytest.mark.parametrize(("words", "pragma"), [("english", ""), ("csw21", "CSW21")])
def test_only_a_list_that_other_programs_know_is_exported_as_the_lexicon(words, pragma):
    record = parse_review(
        exported(SMALL, load_tiles("english"), words).encode(), Overrides()
    ).record
    assert (record.pragma("lexicon"), setup_of(record).lexicon) == (pragma, pragma or words)


def test_a_game_with_the_users_own_tiles_is_not_taken_for_english():
    record = exported(SMALL, TileSet({"A": 5}, {"A": 20}))
    with pytest.raises(GameError, match="give its file with --tiles"):
        parse_review(record.encode(), Overrides())


def test_turkish_blanks_keep_their_dots(run, tmp_path):
    (tmp_path / "tr.txt").write_text("KİR\nKIZ\n", "utf-8")
    case = "3\n.. .. ..\n k .. ..\n.. .. ..\n{}\n".format
    options = ["--tiles", "turkish", "--dictionary", "tr.txt"]
    done = run("scrabble", "solve", *options, stdin=case("ir") + case("*r") + case("*z"))
    words = [line.split()[1] for line in done.stdout.splitlines() if line.endswith("points")]
    assert words == ["kir", "kİr", "kIz"]
