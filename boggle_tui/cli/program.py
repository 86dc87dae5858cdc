"""What every program shares: subcommands, help, completion, and how it ends."""

import argparse
import errno
import gc
import io
import os
import sys
from collections.abc import Callable, Mapping
from contextlib import suppress
from importlib import import_module
from typing import Any, NoReturn

from boggle_tui import __version__
from boggle_tui.engine.errors import GameError
from boggle_tui.engine.trie_loops import COMPILED
from boggle_tui.formats.text import printable

INTERRUPTED = 130

# All of the help is in English, so argparse need not spend 2 ms on looking for translations.
vars(argparse)["_"] = str


class _Formatter(argparse.RawDescriptionHelpFormatter):
    """argparse makes one to check each argument, so it must be quick to make."""

    def __init__(self, prog: str) -> None:
        # Left to measure the terminal, argparse would import shutil.
        super().__init__(prog, width=80)

    if sys.version_info[:2] == (3, 14):
        # This version takes 13 ms to import its colours. Later ones wait until they are needed.
        def _set_color(self, color: bool) -> None:
            self._color = color

        def __getattr__(self, name: str) -> object:
            super()._set_color(self._color)
            return super().__getattribute__(name)


class Parser(argparse.ArgumentParser):
    """Help that ends with an example, and usage errors on one line."""

    def __init__(self, prog: str, description: str = "", example: str = "", **options: Any) -> None:
        super().__init__(
            prog,
            description=description,
            epilog=f"example:\n  {example}",
            formatter_class=_Formatter,
            # From Python 3.14, a subcommand's parser is passed options such as `color`.
            **options,
        )

    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {printable(message)} (see {self.prog} --help)\n")


def run_commands(
    name: str, description: str, commands: Mapping[str, str], default: str, package: str
) -> NoReturn:
    """Run a program whose commands are the modules of `package`; `commands` sums each one up.

    A module has `EXAMPLE`, `add_arguments(parser)` and `run(args)`, which may return an exit
    status; its docstring is its help. Only the chosen module is imported, for a quick start.
    """
    argv = _command_first(sys.argv[1:], default)
    parser = Parser(name, description, f"{name} {next(iter(commands))} --help")
    subparsers = parser.add_subparsers(
        prog=name, metavar="COMMAND", required=True, parser_class=Parser
    )
    for command in [argv[0]] if argv[0] in {*commands, default} else commands:
        module = import_module(f"{package}.{command}")
        subparser = subparsers.add_parser(
            command, help=commands.get(command), description=module.__doc__, example=module.EXAMPLE
        )
        module.add_arguments(subparser)
        subparser.set_defaults(run=module.run, parser=subparser)
    run_program(parser, lambda args: args.run(args), argv)


def _command_first(argv: list[str], default: str) -> list[str]:
    """`--player NAME` belongs to a command, but reads as well before it, or with none."""
    taken = 0
    if argv and argv[0].partition("=")[0] == "--player":
        taken = 1 if "=" in argv[0] else 2
    return [*(argv[taken:] or [default]), *argv[:taken]]


def run_program(
    parser: Parser, run: Callable[[argparse.Namespace], int | None], argv: list[str] | None = None
) -> NoReturn:
    """Parse the command line, call `run`, and exit without a traceback."""
    engine = "compiled" if COMPILED else "interpreted"
    parser.add_argument(
        "--version", action="version", version=f"boggle-tui {__version__} ({engine})"
    )
    parser.add_argument(
        "--completion",
        action=_Completion,
        choices=["bash", "zsh", "tcsh"],
        help="print a shell's completion script",
    )
    if sys.stdout is None:
        parser.error("standard output is closed")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(
            encoding="utf-8", errors="replace", newline="\n", write_through=False
        )
    try:
        status = run(parser.parse_args(argv))
        sys.stdout.flush()
    except KeyboardInterrupt:
        status = INTERRUPTED
    except GameError as error:
        status = _fail(parser.prog, str(error))
    except MemoryError:
        status = _fail(parser.prog, "not enough memory for this input")
    except OSError as error:
        _drop_output()
        closed_pipe = errno.EINVAL if sys.platform == "win32" else errno.EPIPE
        cause = ": ".join(map(str, filter(None, [error.filename, error.strerror])))
        status = 0 if error.errno in (errno.EPIPE, closed_pipe) else _fail(parser.prog, cause)
    # Spares the interpreter a last collection of everything, which is a tenth of a short run.
    gc.freeze()
    sys.exit(status)


def note(message: str) -> None:
    """Tell the user something that is not a result."""
    print(printable(message), file=sys.stderr)


def _fail(prog: str, message: str) -> int:
    with suppress(OSError):
        sys.stdout.flush()
    note(f"{prog}: {message}")
    return 1


def _drop_output() -> None:
    """Python flushes at exit, and would complain of the same failure again."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


class _Completion(argparse.Action):
    def __call__(
        self, parser: argparse.ArgumentParser, _: object, shell: object, __: object = None
    ) -> None:
        import shtab

        print(shtab.complete(parser, str(shell)))
        parser.exit()
