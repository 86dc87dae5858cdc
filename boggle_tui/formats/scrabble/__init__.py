"""Scrabble's text formats."""
