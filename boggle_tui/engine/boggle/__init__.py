"""Boggle. The core is named here; docs/api.md has examples, and lists the other modules."""

from boggle_tui.engine.boggle.board import Board
from boggle_tui.engine.boggle.checker import Checker, Verdict
from boggle_tui.engine.boggle.scorer import CLASSIC, SUPER_BIG
from boggle_tui.engine.boggle.solver import Solver

__all__ = ["CLASSIC", "SUPER_BIG", "Board", "Checker", "Solver", "Verdict"]
