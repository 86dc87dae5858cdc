from random import Random
from statistics import fmean

import pytest

from benchmarks.rivalry import Table
from boggle_tui.engine.boggle.opponent import LEVELS, plan
from boggle_tui.engine.lexicon import Tier


@pytest.fixture(scope="module")
def table(english):
    return Table(english, (4, 4), 15, Random(1))


def test_the_levels_are_in_order(table):
    means = [
        fmean(table.computer(words, strength) for words in table.boards)
        for strength in LEVELS.values()
    ]
    assert means == sorted(set(means))


@pytest.mark.parametrize("level", LEVELS)
def test_plays_are_polite_distinct_and_in_time(table, english, level):
    for words in table.boards:
        plays = plan(words, english, LEVELS[level], 60, Random(3))
        played = {play.word for play in plays}
        assert len(played) == len(plays)
        assert [play.at for play in plays] == sorted(play.at for play in plays if 0 < play.at < 60)
        polite = set(words) - english.offensive
        assert played == polite if level == "perfect" else played <= polite


def test_the_casual_level_knows_only_common_words_and_tires(table, english):
    plays = [
        play
        for words in table.boards
        for play in plan(words, english, LEVELS["casual"], 180, Random(4))
    ]
    assert max(english.tier(play.word) for play in plays) == Tier.COMMON
    assert sum(play.at < 90 for play in plays) > len(plays) / 2


@pytest.mark.parametrize("skill", [0.15, 1.5])
def test_the_rival_keeps_pace(table, monkeypatch, skill):
    monkeypatch.setattr(table, "boards", table.boards * 15)
    monkeypatch.setattr(table, "rng", Random(5))
    assert 0.4 < table.against_rival(skill)[1] < 0.6
