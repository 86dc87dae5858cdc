"""The trie's hot loops. Words arrive as letter codes, each word followed by `GAP`."""

from __future__ import annotations

from array import array

from boggle_tui.engine import bits, gil
from boggle_tui.engine.errors import LimitError

GAP = 63
WORD = 0x8000_0000_0000_0000
MAX_WORD_LENGTH = 255
UNSORTED = -1
TOO_LONG = -2

COMPILED = not __file__.endswith(".py")


class UnsortedError(Exception):
    pass


def plant(
    codes: bytes, next_node: array[int], letters: array[int], first: array[int], fill: bool
) -> int:
    """Lay sorted words out breadth first, and return how many differ.

    Sorted words reach the nodes of each depth in order, so one counter a depth numbers them.
    A first pass, without `fill`, only runs the counters, which tells where each depth begins.
    """
    state = gil.release()
    words = _plant(codes, next_node, letters, first, fill)
    gil.acquire(state)
    if words == UNSORTED:
        raise UnsortedError
    if words == TOO_LONG:
        raise LimitError(f"a word has more than {MAX_WORD_LENGTH} letters")
    return words


def _plant(
    codes: bytes, next_node: array[int], letters: array[int], first: array[int], fill: bool
) -> int:
    words = start = previous = 0
    while start < len(codes):
        if codes[start] == GAP:
            start += 1
            continue
        depth = 0
        if words:
            while codes[start + depth] == codes[previous + depth] and codes[start + depth] != GAP:
                depth += 1
            new, old = codes[start + depth], codes[previous + depth]
            if old != GAP and (new == GAP or new < old):
                return UNSORTED
        words += codes[start + depth] != GAP
        node = next_node[depth] - 1
        while codes[start + depth] != GAP:
            if depth == MAX_WORD_LENGTH:
                return TOO_LONG
            child = next_node[depth + 1]
            next_node[depth + 1] = child + 1
            if fill:
                bit = 1
                letters[node] |= bit << codes[start + depth]
                first[child] = next_node[depth + 2]
            node = child
            depth += 1
        if fill:
            letters[node] |= WORD
        previous = start
        start += depth + 1
    return words


def descend(letters: array[int], first: array[int], codes: bytes) -> int:
    """The node that `codes` leads to from the root, or -1."""
    node = 0
    for code in codes:
        bit = 1
        bit <<= code
        if code == GAP or not letters[node] & bit:
            return -1
        node = first[node] + bits.count(letters[node] & (bit - 1))
    return node


def climb(letters: array[int], first: array[int], starts: array[int], nodes: array[int]) -> bytes:
    """The codes that lead to each of `nodes`, each word followed by `GAP`."""
    codes = bytearray()
    word = bytearray(MAX_WORD_LENGTH + 1)
    for index in range(len(nodes)):
        node = nodes[index]
        length = 0
        while starts[length + 1] <= node:
            length += 1
        word[length] = GAP
        for depth in range(length - 1, -1, -1):
            # The parent is the last node, one level up, whose children begin at or before this.
            parent, width = starts[depth], starts[depth + 1] - starts[depth]
            while width > 1:
                half = width >> 1
                parent += half * (first[parent + half] <= node)
                width -= half
            children = letters[parent]
            for _ in range(node - first[parent]):
                children &= children - 1
            word[depth] = bits.lowest(children)
            node = parent
        codes += word[: length + 1]
    return bytes(codes)


def word_nodes(letters: array[int], nodes: array[int]) -> None:
    """Fill `nodes` with every node that ends a word."""
    count = 0
    for node in range(len(letters)):
        if letters[node] & WORD:
            nodes[count] = node
            count += 1
