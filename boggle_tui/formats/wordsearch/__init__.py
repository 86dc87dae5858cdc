"""Word search as text: its inputs, its report, and puzzles to print or to save."""
