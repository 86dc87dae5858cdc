"""Seconds of play. The caller says what time it is."""


class Stopwatch:
    def __init__(self, elapsed: float = 0) -> None:
        self._banked = elapsed
        self._since: float | None = None

    def start(self, now: float) -> None:
        if self._since is None:
            self._since = now

    def stop(self, now: float) -> None:
        self._banked, self._since = self.elapsed(now), None

    def elapsed(self, now: float) -> float:
        return self._banked + (0 if self._since is None else now - self._since)
