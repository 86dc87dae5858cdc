"""The oracle: every path of every word, found the obvious way."""


def all_paths(board, words, min_length):
    words = {word.upper() for word in words}
    prefixes = {word[:end] for word in words for end in range(len(word) + 1)}
    cells = range(len(board.tiles))

    def touching(a, b):
        (ra, ca), (rb, cb) = divmod(a, board.columns), divmod(b, board.columns)
        return abs(ra - rb) <= 1 and abs(ca - cb) <= 1

    def extend(path, text):
        if text in words and len(text) >= min_length:
            yield path
        for cell in cells:
            longer = text + board.tiles[cell]
            if longer in prefixes and cell not in path and (not path or touching(path[-1], cell)):
                yield from extend((*path, cell), longer)

    return sorted(extend((), ""))
