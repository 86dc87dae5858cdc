from itertools import count
from random import Random

import pytest

from boggle_tui.engine.lexicon import Lexicon, Tier
from boggle_tui.engine.scrabble.computer import Budget, Computer
from boggle_tui.engine.scrabble.game import Game
from boggle_tui.engine.scrabble.leaves import rough_leaves
from boggle_tui.engine.scrabble.levels import Level
from boggle_tui.engine.scrabble.moves import Exchange, Pass
from boggle_tui.engine.scrabble.position import Position, View
from boggle_tui.engine.scrabble.scorer import score_placement
from boggle_tui.engine.scrabble.tiles import TileSet, as_held
from boggle_tui.engine.trie import Trie
from boggle_tui.storage.scrabble.equipment import load_leaves
from tests.engine.scrabble.kit import (
    ENGLISH,
    FEW_TILES,
    SMALL,
    WORDS,
    board_with,
    dealt,
    endgame_lead,
)

COMPUTER = Computer(WORDS, load_leaves(ENGLISH))


def ticks(limit):
    """A budget whose clock moves on each time that it is read."""
    return Budget(count().__next__, limit)


def words_made(level, lexicon, seed=0):
    game, rng = Game.new(lexicon, SMALL, FEW_TILES, seed), Random(seed)
    computer, made = Computer(lexicon, rough_leaves(FEW_TILES)), set()
    while not game.ending:
        turn = game.make(computer.move(game.view(game.player), level, rng, ticks(2)))
        if turn.score:
            scored = score_placement(turn.before.board, FEW_TILES, turn.move.placement)
            assert scored.play == turn.move
            made |= {word.text for word in scored.words}
    return made


@pytest.mark.parametrize("level", Level)
def test_each_level_plays_a_legal_game_without_an_offensive_word(level):
    favourites = words_made(level, WORDS)
    polite = words_made(level, Lexicon(WORDS.trie, offensive=favourites))
    assert favourites
    assert polite
    assert not polite & favourites


def test_the_beginner_keeps_to_everyday_words_even_across():
    tiers = {word: Tier.RARE if "E" in word else Tier.EVERYDAY for word in WORDS.trie}
    made = words_made(Level.BEGINNER, Lexicon(WORDS.trie, tiers.get))
    assert {tiers[word] for word in made} == {Tier.EVERYDAY}


def test_another_alphabet():
    tiles = TileSet({"Д": 2, "А": 1, "?": 0}, {"Д": 10, "А": 10, "?": 1})
    game = Game.new(Lexicon(Trie("да ад дада")), SMALL, tiles, 0)
    move = Computer(game.lexicon, rough_leaves(tiles)).move(
        game.view(0), Level.GREEDY, Random(0), ticks(99)
    )
    assert game.make(move).move.word.upper() == "ДАДА"


def test_strong_keeps_a_blank_that_greedy_spends():
    view = dealt("CA?VVWW").view(0)
    assert "?" in as_held(COMPUTER.move(view, Level.GREEDY, Random(0), ticks(99)).tiles)
    assert "?" not in as_held(COMPUTER.move(view, Level.STRONG, Random(0), ticks(99)).tiles)


@pytest.mark.parametrize("level", Level)
def test_with_no_play_it_exchanges_if_it_can_and_otherwise_passes(level):
    assert isinstance(
        COMPUTER.move(dealt("QVVWWUU").view(0), level, Random(0), ticks(99)), Exchange
    )
    last_tiles = TileSet(ENGLISH.values, {"Q": 14})
    assert (
        COMPUTER.move(View(board_with(), last_tiles, "Q" * 7), level, Random(0), ticks(99))
        == Pass()
    )


def test_hints_come_best_first_with_their_leaves():
    hints = COMPUTER.hints(dealt("CATSVVW").view(0), 4)
    assert [hint.equity for hint in hints] == sorted((hint.equity for hint in hints), reverse=True)
    for move, leave, equity, *_ in hints:
        assert sorted(move.tiles + leave) == sorted("CATSVVW")
        assert equity == pytest.approx(move.score + COMPUTER.leaves.value(leave))


def test_missed_plays_beat_the_score_and_repeat_no_word():
    view = dealt("RETAINS").view(0)
    assert [play.word for play in COMPUTER.missed(view, 20)] == ["NASTIER", "RETAINS", "RETINAS"]
    assert COMPUTER.missed(view, 66) == []


def test_a_stopped_expert_answers_at_once_with_the_strong_move():
    view, clock = dealt("CATSEEE").view(0), count()
    move = COMPUTER.move(view, Level.EXPERT, Random(0), Budget(clock.__next__, 99, lambda: True))
    assert (move, next(clock)) == (COMPUTER.move(view, Level.STRONG, Random(0), ticks(99)), 1)


def test_simulation_sees_the_reply_that_the_top_score_allows():
    # ZA scores more than AT, and then the other rack, all Js, triples JZ. The bag is all Js too.
    lexicon = Lexicon(Trie("za at jjjz"))
    tiles = TileSet(ENGLISH.values, {"Z": 1, "A": 1, "T": 1, "J": 9})
    computer, view = Computer(lexicon, COMPUTER.leaves), View(SMALL.empty_board(), tiles, "ZAT")
    assert computer.move(view, Level.STRONG, Random(0), ticks(99)).word == "ZA"
    assert computer.move(view, Level.EXPERT, Random(0), ticks(40)).word == "AT"


@pytest.mark.parametrize("racks", [("TS", "EN"), ("IN", "SR"), ("QS", "AE"), ("EI", "QT")])
def test_the_endgame_matches_a_full_search(racks):
    board = board_with("4C CAT", layout=SMALL)
    held = board.tiles + "".join(racks)
    tiles = TileSet(ENGLISH.values, {tile: held.count(tile) for tile in ENGLISH.values})
    lead = endgame_lead(tiles)
    start = Position(board, racks, "")
    move = COMPUTER.move(View(board, tiles, racks[0]), Level.EXPERT, Random(0), ticks(10**5))
    assert lead(start.after(move)) == lead(start)
