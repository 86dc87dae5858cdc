import pytest

from boggle_tui.engine.errors import GameError
from boggle_tui.engine.wordsearch.game import Action, Game, Mode, Move, Verdict
from boggle_tui.engine.wordsearch.lines import Direction, Match, line
from boggle_tui.engine.wordsearch.puzzle import puzzle_from

ROWS = ["STOPX", "CAFÉX", "XXXXX", "TACXX"]
PUZZLE = puzzle_from(ROWS, ["STOP", "POTS", "CAFÉ", "CAT", "ZEBRA"])


def test_a_puzzle_from_any_grid_has_the_words_that_occur():
    assert PUZZLE.words == ["CAFÉ", "CAT", "POTS", "STOP"]
    choosy = puzzle_from(ROWS, PUZZLE.words, offensive={"STOP"}, min_length=4)
    assert choosy.words == ["CAFÉ", "POTS"]
    with pytest.raises(GameError, match="none of the list's words"):
        puzzle_from(ROWS, ["ZEBRA"])


def test_a_line_is_straight_or_empty():
    assert line((2, 0), (0, 2)) == [(2, 0), (1, 1), (0, 2)]
    assert line((1, 1), (1, 1)) == [(1, 1)]
    assert line((0, 0), (1, 2)) == []


@pytest.mark.parametrize("ends", [((3, 0), (3, 2)), ((3, 2), (3, 0))])
def test_a_word_is_marked_from_either_end(ends):
    game = Game(PUZZLE)
    assert game.mark(*ends, 4) == (Verdict.FOUND, "CAT")
    assert game.found["CAT"].cells == [(3, 2), (3, 1), (3, 0)]
    assert game.mark(*ends, 5) == (Verdict.ALREADY_FOUND, "CAT")
    assert game.seconds == 4


def test_a_word_and_its_reverse_are_marked_in_turn():
    game = Game(PUZZLE)
    assert [game.mark((0, 3), (0, 0), 1).word for _ in range(2)] == ["POTS", "STOP"]


def test_any_occurrence_counts():
    game = Game(puzzle_from(["CAT", "XXX", "CAT"], ["CAT"]))
    game.mark((2, 0), (2, 2), 9)
    assert game.found["CAT"].row == 2 and game.finished and not game.revealed


def test_misses_change_nothing():
    game = Game(PUZZLE)
    assert game.mark((0, 0), (0, 2), 1) == (Verdict.NOT_A_WORD, "STO")
    assert game.mark((0, 0), (1, 2), 1).verdict is Verdict.NOT_STRAIGHT
    assert game.mark((-1, 0), (-1, 2), 1).verdict is Verdict.NOT_A_WORD
    assert game.enter("cat", 1).verdict is Verdict.LIST_SHOWN
    assert not game.moves


def test_typing_finds_a_word_while_the_list_is_hidden():
    game = Game(PUZZLE, Mode.NUMBER)
    assert game.enter(" cafe ", 1) == (Verdict.FOUND, "CAFÉ")
    assert game.enter("Café", 2) == (Verdict.ALREADY_FOUND, "CAFÉ")
    assert game.enter("zebra", 3) == (Verdict.NOT_A_WORD, "ZEBRA")


@pytest.mark.parametrize(
    ("mode", "listed", "total"),
    [(Mode.WORDS, PUZZLE.words, 4), (Mode.NUMBER, ["CAT"], 4), (Mode.THEME, ["CAT"], None)],
)
def test_the_mode_says_what_shows_until_the_end(mode, listed, total):
    game = Game(PUZZLE, mode)
    game.mark((3, 2), (3, 0), 1)
    assert (game.listed, game.total) == (listed, total)
    game.reveal(2)
    assert (game.listed, game.total) == (PUZZLE.words, 4)
    assert game.finished and list(game.hidden) == ["CAFÉ", "POTS", "STOP"]
    assert game.mark((0, 0), (0, 3), 3).verdict is Verdict.FINISHED
    assert game.hint(3) is None


def test_hints_give_away_one_word_step_by_step():
    game = Game(PUZZLE, Mode.THEME)
    hints = [game.hint(second) for second in range(4)]
    assert [hint.clue for hint in hints] == ["C···", "CA··", "CAFÉ", "CAFÉ"]
    assert [len(hint.cells) for hint in hints] == [1, 2, 4, 4]
    assert game.hints_used == 3
    game.enter("café", 5)
    assert game.open_hint is None
    assert game.hint(6, "CAT") == (1, [(3, 2)], "C··")


def test_the_moves_replay_to_the_same_game():
    game = Game(PUZZLE, Mode.NUMBER)
    game.enter("stop", 1)
    game.hint(2)
    game.mark((3, 0), (3, 2), 3)
    assert vars(Game(PUZZLE, Mode.NUMBER, game.moves)) == vars(game)


@pytest.mark.parametrize("match", [None, Match(0, 0, "CAT", Direction.RIGHT)])
def test_moves_from_another_puzzle_are_refused(match):
    with pytest.raises(GameError, match="move 1"):
        Game(PUZZLE, moves=[Move(1, Action.FIND, match)])
