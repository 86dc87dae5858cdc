import pytest

from boggle_tui.engine.scrabble import errors
from boggle_tui.engine.scrabble.board import Square
from boggle_tui.engine.scrabble.scorer import score_placement
from tests.engine.scrabble.kit import ENGLISH, board_with, placed


def scored(move, *before):
    board = board_with(*before)
    return score_placement(board, ENGLISH, placed(board, move))


def words(move, *before):
    return [(word.text, word.score) for word in scored(move, *before).words]


def test_premiums_count_only_under_new_tiles():
    assert words("8D WINDY") == [("WINDY", 32)]
    assert words("8I S", "8D WINDY") == [("WINDYS", 13)]


def test_word_premiums_multiply_and_seven_tiles_earn_fifty():
    result = scored("1A ABCD.FGH", "E1 EAT")
    assert (result.bonus, result.play.score) == (50, (1 + 3 + 3 + 4 + 1 + 4 + 2 + 4) * 9 + 50)


def test_tiles_touching_either_end_join_a_typed_word():
    play = scored("8H A", "8G C", "8I TS").play
    assert (str(play), play.laid, play.score) == ("8G CATS", ".A..", 12)


def test_one_tile_that_makes_two_words_scores_each_once():
    assert words("9I T", "8H AA", "9H A") == [("AT", 3), ("AT", 3)]


def test_a_lone_tile_runs_the_way_of_its_word():
    assert str(scored("9H T", "8H AA").play) == "H8 AT"


def test_a_cross_word_may_be_worth_nothing():
    assert words("9H tO", "8G Ta") == [("TO", 2), ("AT", 0)]


def test_a_blank_on_the_board_scores_nothing_even_when_typed_as_a_letter():
    play = scored("H8 ZA", "8H zA").play
    assert (play.word, play.score) == ("zA", 1)


@pytest.mark.parametrize(
    ("before", "tiles", "error", "message"),
    [
        ([], {}, errors.NoTiles, "at least one"),
        ([], {(0, 0): "A", (0, 1): "T"}, errors.MissesCentre, "H8"),
        ([], {(7, 7): "A"}, errors.TooShort, "two letters"),
        ([], {(7, 7): "A", (8, 8): "T"}, errors.NotInLine, "one row"),
        ([], {(7, 7): "A", (7, 9): "T"}, errors.GapInWord, "I8"),
        ([], {(7, 7): "A", (9, 7): "T"}, errors.GapInWord, "H9"),
        ([], {(7, 7): "A", (7, 8): "?"}, errors.BlankWithoutLetter, "blank"),
        ([], {(7, 7): "A", (7, 8): "ñ"}, errors.NoSuchTile, "ñ"),
        ([], {(7, -1): "A"}, errors.OffBoard, "off the board"),
        ([], {(7, c): "A" for c in range(8)}, errors.TooManyTiles, "7"),
        (["8H AT"], {(7, 7): "I"}, errors.SquareTaken, "H8 already holds A"),
        (["8H AT"], {(0, 0): "A", (0, 1): "T"}, errors.NotConnected, "touch"),
        (["8H AT"], {(6, 6): "A"}, errors.NotConnected, "touch"),
    ],
)
def test_each_refusal_names_its_rule(before, tiles, error, message):
    placement = {Square(*square): tile for square, tile in tiles.items()}
    with pytest.raises(error, match=message):
        score_placement(board_with(*before), ENGLISH, placement)


@pytest.mark.parametrize(
    ("move", "error"),
    [("8G CUT", errors.SquareTaken), ("8N CAT", errors.OffBoard), ("9G C.T", errors.GapInWord)],
)
def test_a_typed_word_must_agree_with_the_board(move, error):
    with pytest.raises(error):
        scored(move, "8H AT")
