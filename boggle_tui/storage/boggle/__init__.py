"""Boggle boards and rounds on disk."""
