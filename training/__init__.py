"""Scripts that teach the computer Scrabble, and measure how well it plays."""
