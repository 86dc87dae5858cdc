from contextlib import suppress
from itertools import product
from random import Random

import pytest

from boggle_tui.engine.scrabble.board import Board, Layout, Premium, Square
from boggle_tui.engine.scrabble.checker import lay_out
from boggle_tui.engine.scrabble.errors import IllegalMove, NoSuchTile, TooManyTiles
from boggle_tui.engine.scrabble.leaves import Leaves, features
from boggle_tui.engine.scrabble.playout import Playout
from boggle_tui.engine.scrabble.scorer import score_placement
from boggle_tui.engine.scrabble.solver import Solver
from boggle_tui.engine.scrabble.tiles import TileSet, without
from boggle_tui.engine.trie import Trie
from tests.engine.scrabble.kit import ENGLISH, SMALL, STANDARD, WORDS, board_with


def naive_plays(words, tiles, board, rack):
    """Type every word at every square, with every choice of blanks, and see what the rules say."""
    plays = set()
    for word, start, down in product(words, board.layout.squares(), (False, True)):
        try:
            needed = lay_out(board, start, down, word)
        except IllegalMove:
            continue
        for letters in spellings("".join(needed.values()), rack):
            with suppress(IllegalMove):
                scored = score_placement(board, tiles, dict(zip(needed, letters, strict=True)))
                if all(made.text in words for made in scored.words):
                    plays.add(scored.play)
    layout = board.layout
    mirrored = all(layout.premium(s) == layout.premium(Square(*s[::-1])) for s in layout.squares())
    return {play for play in plays if not (play.down and mirrored and not board.tiles)}


def spellings(letters, rack):
    if not letters:
        yield ""
        return
    for tile, held in [(letters[0], letters[0]), (letters[0].lower(), "?")]:
        if held in rack:
            yield from (tile + rest for rest in spellings(letters[1:], without(rack, tile)))


def random_case(seed):
    """Few letters, so that words abound; odd premiums; and a board that no game could reach."""
    rng = Random(seed)
    size, letters = rng.randint(2, 9), rng.choice(["ABC", "ABCD", "ЯÑB"])
    words = {"".join(rng.choices(letters + "X", k=rng.randint(1, 3))) for _ in range(25)}
    words |= {"".join(rng.choices(letters, k=rng.randint(4, 9))) for _ in range(15)}
    values = {tile: rng.randint(0, 9) for tile in letters + "Z"} | {"?": rng.choice([0, 0, 2])}
    premiums = (Premium(*rng.choices([1, 1, 1, 2, 3], k=2)) for _ in range(size * size))
    crowd = rng.choice([0, 0.1, 0.2, 0.4])
    pool = letters * 4 + letters.lower() + "Z"
    cells = "".join(rng.choice(pool) if rng.random() < crowd else "." for _ in range(size * size))
    rack = "".join(rng.choices(letters * 3 + "??Z", k=rng.choice([1, 3, 5, 7, 7, 7])))
    tiles = TileSet(values, dict.fromkeys(values, 9))
    return words, tiles, Board(Layout(size, tuple(premiums)), cells), rack


def solver_for(board, trie=WORDS.trie, tiles=ENGLISH, banned=frozenset()):
    solver = Solver(trie, tiles, banned)
    solver.load(board)
    return solver


@pytest.mark.parametrize("seed", range(40))
def test_plays_and_best_plays_match_the_naive_generator(seed):
    words, tiles, board, rack = random_case(seed)
    solver = solver_for(board, Trie(words), tiles)
    expected = naive_plays(words, tiles, board, rack)
    assert sorted(solver.plays(rack)) == sorted(expected)
    ranking = sorted(expected, key=lambda play: (-play.score, play.word.upper(), play))
    for count in (1, 5):
        assert solver.best(rack, count) == ranking[:count]


@pytest.mark.parametrize("seed", range(40, 60))
def test_the_best_equity_is_the_best_score_plus_leave(seed):
    words, tiles, board, rack = random_case(seed)
    solver, rng = solver_for(board, Trie(words), tiles), Random(seed)
    plays = list(solver.plays(rack))
    kept = [without(rack, play.tiles) for play in plays]
    named = sorted({feature for leave in set(kept) for feature in features(leave)})
    leaves = Leaves({feature: rng.randint(-20, 20) for feature in named})
    equities = [play.score + leaves.value(leave) for play, leave in zip(plays, kept, strict=True)]
    choices = Playout(solver, leaves).choices(solver.book.encode_rack(rack), b"", 1, 3)
    assert [c.equity / 100 for c in choices if c.find] == sorted(equities, reverse=True)[:3]


@pytest.mark.parametrize("seed", range(60, 75))
def test_laying_and_lifting_agree_with_loading_the_board(seed):
    words, tiles, board, rack = random_case(seed)
    trie, rack = Trie(words), rack.replace("?", "Z", rack.count("?") - 1)
    playout = Playout(solver_for(board, trie, tiles), Leaves({}))
    history = []
    for _ in range(3):
        plays = sorted(playout.solver.plays(rack))
        assert plays == sorted(solver_for(board, trie, tiles).plays(rack))
        choice = playout.choices(playout.solver.book.encode_rack(rack), b"", 1, 1)[0]
        if choice.find:
            board = board.place(playout.move(choice).placement)
        history.append((plays, playout.lay(choice)))
    for plays, laid in reversed(history):
        playout.lift(laid)
        assert sorted(playout.solver.plays(rack)) == plays


def test_an_opening_is_listed_only_across_and_covers_the_centre():
    plays = solver_for(STANDARD.empty_board()).plays("AT")
    assert sorted(map(str, plays)) == ["8G AT", "8G TA", "8H AT", "8H TA"]


def test_one_tile_that_makes_two_words_is_listed_once():
    plays = solver_for(board_with("8H AA", "9H A")).plays("T")
    assert [(str(p), p.score) for p in plays if (8, 8) in p.placement] == [("9H AT", 6)]


def test_no_move():
    solver = solver_for(board_with("8H CAT"))
    assert (solver.best("QQ"), solver.best(""), len(solver.plays("V"))) == ([], [], 0)


def test_a_banned_word_is_made_neither_along_nor_across():
    board = board_with("8H CAT")
    plays = solver_for(board, banned=frozenset({"CATS", "SEA"})).plays("SEAT")
    made = {w.text for p in plays for w in score_placement(board, ENGLISH, p.placement).words}
    assert {"SCAT", "SEAT"} <= made
    assert not {"CATS", "SEA"} & made


def test_more_words_and_plays_than_the_first_buffers_hold():
    trie = Trie(map("".join, product("ABCDEFGHIJKLMNOPQ", repeat=3)))
    assert len(solver_for(SMALL.empty_board(), trie).plays("???")) == 3 * 17**3


def test_a_word_as_long_as_the_largest_board():
    layout = Layout(26, (Premium(),) * 26**2)
    board = Board(layout, ("." * 26 * 25) + "A" * 25 + ".")
    best = solver_for(board, Trie(["A" * 25 + "B", "A" * 40])).best("B")
    assert [(play.word, play.score) for play in best] == [("A" * 25 + "B", 28)]


def test_one_solver_serves_boards_of_different_sizes():
    solver = solver_for(board_with("8H CAT"))
    solver.load(SMALL.empty_board())
    assert solver.best("RETAINS") == solver_for(SMALL.empty_board()).best("RETAINS")


@pytest.mark.parametrize(
    ("rack", "error"), [("AAAAAAAA", TooManyTiles), ("É", NoSuchTile), ("a.", NoSuchTile)]
)
def test_a_bad_rack_is_refused(rack, error):
    with pytest.raises(error):
        solver_for(board_with()).best(rack)
