"""Runs a program in a real pseudo-terminal, and reads its screen."""

import os
import time
from collections.abc import Sequence
from string import ascii_lowercase
from typing import Self

import pexpect
import pyte

ENTER, ERASE, ESCAPE, TAB = "\r", "\x7f", "\x1b", "\t"
PAGE_DOWN = "\x1b[6~"
UP, DOWN, RIGHT, LEFT = (f"\x1b[{letter}" for letter in "ABCD")
CTRL = {letter: chr(ord(letter) % 32) for letter in ascii_lowercase}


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

    def press(self, key: str, until: str) -> float:
        """As `type`, after a moment's rest, and `until` must not be showing yet."""
        self.pause(0.3)
        assert until not in self.text, f"{until!r} is there already:\n{self.text}"
        return self.type(key, until)

    def choose(self, line: str, until: str) -> float:
        """Go down a menu to `line`, and return how long Enter took to show `until`."""
        self.wait_for(line)
        while f"▸{line}" not in self.text.replace("▸ ", "▸"):
            self.type(DOWN)
            self.pause(0.05)
        return self.press(ENTER, until)

    def answer(self, key: str) -> float:
        """The time from sending `key` to the end of the output that follows."""
        start = time.perf_counter()
        self.process.send(key)
        if not self.read(2):
            raise TimeoutError(f"{key!r} changed nothing:\n{self.text}")
        return self.arrived - start

    def pause(self, seconds: float) -> None:
        """Let some time pass, even if output keeps coming."""
        deadline = time.perf_counter() + seconds
        while self.read(max(deadline - time.perf_counter(), 0)):
            pass

    def settle(self, quiet: float = 0.1) -> None:
        while self.read(quiet):
            pass

    def finish(self) -> int:
        """Wait for the program to end, and return its exit status."""
        self.settle(30)
        return self.process.wait()


def time_to_show(command: Sequence[object], text: str) -> float:
    """From launching `command` until `text` is on its screen."""
    with Terminal(command) as program:
        return program.wait_for(text) - program.started
