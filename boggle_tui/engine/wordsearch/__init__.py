"""Word search: words that run straight through a grid, in eight directions."""
