"""Text to engine values and back."""
