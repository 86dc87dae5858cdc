"""The refusals that every game shares."""


class GameError(Exception):
    """Something the user can put right. Its text is one line, fit to show as it is."""


class LimitError(GameError):
    """The input is past one of the limits in docs/limits.md."""
