"""The slow, plain way, to check the others against."""

from itertools import product

WAYS = [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)]


def occurrences(rows, words):
    """Every (row, column, word, direction), in reading order."""
    letters = {(r, c): letter for r, row in enumerate(rows) for c, letter in enumerate(row)}
    return sorted(
        (r, c, word, way)
        for ((r, c), initial), word in product(letters.items(), words)
        if initial == word[0]
        for way, (down, right) in enumerate(WAYS if len(word) > 1 else WAYS[:1])
        if all(letters.get((r + down * n, c + right * n)) == x for n, x in enumerate(word))
    )


def places(rows, word):
    """The different sets of cells that spell `word`."""
    return {
        frozenset((r + WAYS[way][0] * n, c + WAYS[way][1] * n) for n in range(len(word)))
        for r, c, _, way in occurrences(rows, [word])
    }
