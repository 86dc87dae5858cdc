"""Usage: make bench ARGS='[SUITE ...] [--dictionary LIST] [--seed N] [--quick] [peer options]'"""

import argparse
import os
import random
import tempfile
from importlib import import_module
from pathlib import Path

from benchmarks.timing import Bench
from boggle_tui.storage.named_lists import BUNDLED
from boggle_tui.storage.wordlists import load_trie

# A suite is a module here with `add_arguments(parser)` and `run(bench, args)`.
SUITES = sorted(path.stem.removeprefix("time_") for path in Path(__file__).parent.glob("time_*.py"))


def main() -> None:
    suites = {name: import_module(f"benchmarks.time_{name}") for name in SUITES}
    parser = argparse.ArgumentParser("make bench", description=__doc__)
    parser.add_argument("suites", nargs="*", metavar="SUITE", help=", ".join(SUITES))
    parser.add_argument("--dictionary", default=BUNDLED, metavar="LIST")
    parser.add_argument("--seed", type=int, default=random.randrange(10**6))
    parser.add_argument("--quick", action="store_true", help="smaller inputs, fewer repeats")
    for suite in suites.values():
        suite.add_arguments(parser)
    args = parser.parse_args()

    with tempfile.TemporaryDirectory() as scratch:
        os.environ["BOGGLE_HOME"] = scratch
        trie = load_trie(args.dictionary)
        words = Path(scratch, "words.txt")
        words.write_text("".join(f"{word}\n" for word in sorted(trie)), "utf-8")
        bench = Bench(trie, words, Path(scratch), random.Random(args.seed), args.quick)
        print(f"{len(trie):,} words, seed {args.seed}")
        for name in args.suites or SUITES:
            print(f"\n## {name}")
            suites[name].run(bench, args)


main()
