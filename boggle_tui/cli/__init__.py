"""The commands. They import the Textual app only to play."""
