"""Everything that touches the user's disk."""
