"""The bag is a string, drawn from the front. Its luck is the same in every version of Python."""

from random import Random


def shuffled(tiles: str, seed: int | str) -> str:
    # Of all Random's methods, only `random` promises the same results in later versions.
    rng = Random(seed)
    return "".join(sorted(tiles, key=lambda _: rng.random()))
