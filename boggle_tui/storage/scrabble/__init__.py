"""Scrabble on the user's disk."""
