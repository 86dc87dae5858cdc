"""Boggle, Scrabble and word search in the terminal, on one fast engine."""

__version__ = "0.1.0"
