"""Runs a program in a real pseudo-terminal, and reads its screen."""

import os
import time
from collections.abc import Sequence
from typing import Self

import pexpect
import pyte


class Terminal:
    def __init__(self, command: Sequence[object], size: tuple[int, int] = (80, 24)) -> None:
        env = os.environ | {"TERM": "xterm-256color", "COLORTERM": "truecolor"}
        env.pop("NO_COLOR", None)
        self._screen = pyte.Screen(*size)
        self._stream = pyte.ByteStream(self._screen)
        self.output = b""
        self.arrived = self.started = time.perf_counter()
        """When the latest output came."""
        program, *args = map(str, command)
        self.process = pexpect.spawn(program, args, env=env, dimensions=size[::-1])
        self.process.delaybeforesend = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.process.close(force=True)

    @property
    def text(self) -> str:
        return "\n".join(self._screen.display)

    def read(self, seconds: float) -> bool:
        """Take in one burst of output. False if none came in time, or the program has ended."""
        burst = b""
        try:
            while True:
                burst += self.process.read_nonblocking(1 << 16, 0.002 if burst else seconds)
                self.arrived = time.perf_counter()
        except (pexpect.TIMEOUT, pexpect.EOF):
            self.output += burst
            self._stream.feed(burst)
        return bool(burst)

    def wait_for(self, text: str, seconds: float = 60) -> float:
        """The time at which `text` reached the screen."""
        deadline = time.perf_counter() + seconds
        while text not in self.text:
            if not self.read(0.1) and (time.perf_counter() > deadline or self.process.eof()):
                raise TimeoutError(f"{text!r} never came:\n{self.text}")
        return self.arrived

    def type(self, keys: str, until: str = "") -> float:
        """Send `keys` in one burst, and return how long `until` took to show."""
        start = time.perf_counter()
        self.process.send(keys)
        return self.wait_for(until) - start

    def settle(self, quiet: float = 0.1) -> None:
        while self.read(quiet):
            pass

    def finish(self) -> int:
        """Wait for the program to end, and return its exit status."""
        self.settle(30)
        return self.process.wait()
