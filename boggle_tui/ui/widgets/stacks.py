"""Containers that only arrange their widgets, and so have no border of their own.

Textual draws a container under its widgets in every frame, which is quick only if it is `BLANK`.
"""

from textual.containers import Horizontal, Vertical


class HStack(Horizontal):
    BLANK = True


class VStack(Vertical):
    BLANK = True
