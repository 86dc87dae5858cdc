"""How a reader says what is wrong, and where."""

from collections.abc import Iterator
from contextlib import contextmanager

from boggle_tui.engine.errors import GameError


class FormatError(GameError):
    """Text that cannot be read. Shown as `source, line N: cause`."""

    def __init__(self, cause: str, line: int | None = None, source: str = "") -> None:
        super().__init__(cause, line, source)
        self.cause, self.line, self.source = cause, line, source

    def __str__(self) -> str:
        place = ", ".join(filter(None, [self.source, f"line {self.line}" if self.line else ""]))
        return f"{place}: {self.cause}" if place else self.cause


@contextmanager
def located(source: str = "", line: int | None = None) -> Iterator[None]:
    """Give any refusal from inside the source and line that it does not know itself."""
    try:
        yield
    except FormatError as error:
        raise FormatError(error.cause, error.line or line, error.source or source) from None
    except GameError as error:
        raise FormatError(str(error), line, source) from None
