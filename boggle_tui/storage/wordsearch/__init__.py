"""Word search on the user's disk."""
