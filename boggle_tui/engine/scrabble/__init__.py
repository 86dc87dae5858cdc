"""Scrabble: the rules, the move search and the computer's play."""
