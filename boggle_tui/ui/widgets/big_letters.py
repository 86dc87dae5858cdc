"""Letters drawn in half blocks, for tiles with room for more than one character."""

from functools import cache

GLYPH_HEIGHT = 6

_SHEETS = {
    "ABCDEFGHIJKLM": """
        .###. ####. .#### ####. ##### ##### .#### #...# ### ....# #...# #.... #...#
        #...# #...# #.... #...# #.... #.... #.... #...# .#. ....# #..#. #.... ##.##
        #...# ####. #.... #...# ####. #.... #.... ##### .#. ....# ###.. #.... #.#.#
        ##### #...# #.... #...# #.... ####. #..## #...# .#. ....# #..#. #.... #...#
        #...# #...# #.... #...# #.... #.... #...# #...# .#. #...# #...# #.... #...#
        #...# ####. .#### ####. ##### #.... .###. #...# ### .###. #...# ##### #...#
    """,
    "NOPQRSTUVWXYZ": """
        #...# .###. ####. .###. ####. .#### ##### #...# #...# #...# #...# #...# #####
        ##..# #...# #...# #...# #...# #.... ..#.. #...# #...# #...# .#.#. #...# ....#
        #.#.# #...# #...# #...# #...# .###. ..#.. #...# #...# #...# ..#.. .#.#. ...#.
        #..## #...# ####. #.#.# ####. ....# ..#.. #...# .#.#. #.#.# ..#.. ..#.. ..#..
        #...# #...# #.... #..#. #..#. ....# ..#.. #...# .#.#. ##.## .#.#. ..#.. .#...
        #...# .###. #.... .##.# #...# ####. ..#.. .###. ..#.. #...# #...# ..#.. #####
    """,
    "Ñ": """
        #####
        .....
        ##..#
        #.#.#
        #..##
        #...#
    """,
    # The second letters of the dice that have two.
    "ehnru": """
        ... #.. ... ... ...
        ... #.. ... ... ...
        .#. ##. ##. #.# #.#
        ### #.# #.# ##. #.#
        #.. #.# #.# #.. #.#
        .## #.# #.# #.. ###
    """,
}
_GLYPHS = {
    letter: sheet.split()[index :: len(letters)]
    for letters, sheet in _SHEETS.items()
    for index, letter in enumerate(letters)
}
_HALVES = {"..": " ", "#.": "▀", ".#": "▄", "##": "█"}


def can_draw(text: str) -> bool:
    return len(text) <= 2 and all(letter in _GLYPHS for letter in text)


@cache
def big_letters(text: str, width: int, height: int) -> list[str]:
    """`text` centred in a box of characters, as large as leaves it a margin."""
    rows = [".".join(_GLYPHS[letter][y] for letter in text) for y in range(GLYPH_HEIGHT)]
    zoom = max(1, min((width - 4) // (4 * len(text) + 1), (2 * height - 4) // GLYPH_HEIGHT))
    rows = [
        "".join(dot * zoom for dot in row).center(width, ".") for row in rows for _ in range(zoom)
    ]
    margin = ["." * width] * (height - len(rows) // 2)
    rows = margin + rows + margin
    return [
        "".join(_HALVES[top + bottom] for top, bottom in zip(rows[y], rows[y + 1], strict=True))
        for y in range(0, 2 * height, 2)
    ]
