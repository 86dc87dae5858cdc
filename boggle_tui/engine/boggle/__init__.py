"""Boggle: `Board`, `Solver`, `Checker` and `Scoring` are the core; docs/api.md has examples."""
