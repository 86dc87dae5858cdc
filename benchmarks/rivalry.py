"""Simulates Boggle rounds, to show that the levels are in order and that the rival keeps pace.

Usage: python -m benchmarks.rivalry [ROUNDS]
"""

import sys
from itertools import pairwise
from random import Random
from statistics import fmean

from benchmarks.timing import heading, row
from boggle_tui.engine.boggle.generator import Generator
from boggle_tui.engine.boggle.opponent import LEVELS, RIVAL, Outcome, opponent, plan
from boggle_tui.engine.boggle.rules import Rules
from boggle_tui.engine.boggle.solver import Solver
from boggle_tui.engine.lexicon import Lexicon
from boggle_tui.storage.lexicons import load_lexicon

SIZES = [(3, 3), (4, 4), (3, 7), (5, 5), (6, 6), (10, 10)]
SETTLING_ROUNDS = 10


class Table:
    """Boards of one size, and players to sit at them."""

    def __init__(self, lexicon: Lexicon, size: tuple[int, int], boards: int, rng: Random) -> None:
        self.lexicon, self.rules, self.rng = lexicon, Rules.for_size(*size), rng
        generator, solver = Generator(lexicon, *size, rng), Solver(lexicon.trie)
        shortest = self.rules.min_length
        self.boards = [
            list(solver.solve(generator.roll_playable(shortest), shortest)) for _ in range(boards)
        ]

    def computer(self, words: list[str], strength: float) -> int:
        plays = plan(words, self.lexicon, strength, self.rules.seconds, self.rng)
        return self.rules.scoring.total(play.word for play in plays)

    def person(self, words: list[str], skill: float) -> int:
        """Unlike the computer on purpose: spots each word by chance, and has good and bad days."""
        form = skill * self.rng.lognormvariate(0, 0.25) * (130 / len(words)) ** 0.5
        chances = (
            (word, form * 0.6 ** (len(word) + self.lexicon.tier(word) - 4)) for word in words
        )
        return self.rules.scoring.total(
            word for word, chance in chances if self.rng.random() < chance
        )

    def against_rival(self, skill: float) -> tuple[float, float]:
        """A person's mean points, and share of wins once the rival has settled; a draw is half."""
        history: list[Outcome] = []
        for words in self.boards:
            strength = opponent(RIVAL, history[-SETTLING_ROUNDS:]).strength
            history.append(
                Outcome(strength, self.person(words, skill), self.computer(words, strength))
            )
        settled = [(mine, its) for _, mine, its in history[SETTLING_ROUNDS:]]
        return fmean(mine for mine, _ in settled), fmean(
            (mine > its) + (mine == its) / 2 for mine, its in settled
        )


def main(rounds: int = 500) -> None:
    lexicon, rng = load_lexicon(), Random(1)
    tables = {f"{r}×{c}": Table(lexicon, (r, c), rounds, rng) for r, c in SIZES}

    heading("Mean points", *LEVELS, "Least share of wins over the level below")
    for size, table in tables.items():
        points = [
            [table.computer(words, strength) for words in table.boards]
            for strength in LEVELS.values()
        ]
        wins = [
            fmean(a < b for a, b in zip(lower, upper, strict=True))
            for lower, upper in pairwise(points)
        ]
        row(size, *(f"{fmean(level):.0f}" for level in points), f"{min(wins):.0%}")

    skills = {"weak": 0.1, "casual": 0.3, "good": 0.8, "very good": 2.0, "superb": 5.0}
    heading("Wins against the rival (mean points)", *skills)
    for size, table in tables.items():
        results = map(table.against_rival, skills.values())
        row(size, *(f"{wins:.0%} ({points:.0f})" for points, wins in results))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
