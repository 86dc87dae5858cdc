"""Share codes, which hold a board and its rules. docs/formats.md describes the packing."""

import re
from binascii import crc_hqx
from string import ascii_uppercase

from boggle_tui.engine.boggle.board import BLOCK, Board, BoardError
from boggle_tui.engine.boggle.rules import Rules
from boggle_tui.engine.boggle.scorer import SCORINGS
from boggle_tui.engine.errors import LimitError
from boggle_tui.formats.errors import FormatError

PREFIX = "b1"
MAX_SIDE = 32
MAX_SECONDS = 7200
MAX_MIN_LENGTH = 31

_DIGITS = "0123456789abcdefghjkmnpqrstvwxyz"
_LOOK_ALIKES = str.maketrans("ilo", "110", "- \t\r\n")
_USUAL_TILES = [BLOCK, *("QU" if letter == "Q" else letter for letter in ascii_uppercase)]
_CHECK = 1 << 16
_MAX_LENGTH = 40_000
_DAMAGED = "the share code is mistyped or cut short"


def is_share_code(text: str) -> bool:
    return re.fullmatch(r"\s*b[0-9]-[-0-9a-z\s]*", text, re.IGNORECASE) is not None


def share_code(board: Board, rules: Rules) -> str:
    if max(board.rows, board.columns) > MAX_SIDE:
        raise LimitError(f"a share code holds a board of up to {MAX_SIDE} by {MAX_SIDE}")
    unusual = sorted(set(board.tiles).difference(_USUAL_TILES))
    tiles = _USUAL_TILES + unusual
    # Each field is a value and how many values it could have had.
    fields = [(board.rows - 1, MAX_SIDE), (board.columns - 1, MAX_SIDE)]
    fields.append((rules != Rules.for_size(board.rows, board.columns), 2))
    if fields[-1][0]:
        fields += [(rules.min_length, MAX_MIN_LENGTH + 1), (rules.seconds, MAX_SECONDS + 1)]
        fields.append((list(SCORINGS).index(rules.scoring.name), 4))
    for byte in " ".join(unusual).encode():
        fields += [(1, 2), (byte, 256)]
    fields += [(0, 2), *((tiles.index(tile), len(tiles)) for tile in board.tiles)]

    number = 1
    for value, choices in reversed(fields):
        number = number * choices + value
    number = number * _CHECK + _checksum(number)
    digits = "".join(_DIGITS[number >> shift & 31] for shift in range(0, number.bit_length(), 5))
    return "-".join([PREFIX, *re.findall(".{1,6}", digits)])


def parse_share_code(text: str) -> tuple[Board, Rules]:
    prefix, _, digits = text.strip().lower().partition("-")
    if prefix != PREFIX:
        raise FormatError("the share code is from a newer version of the game")
    digits = digits.translate(_LOOK_ALIKES)
    if digits.strip(_DIGITS) or len(digits) > _MAX_LENGTH:
        raise FormatError(_DAMAGED)
    number, check = divmod(sum(_DIGITS.index(d) << 5 * n for n, d in enumerate(digits)), _CHECK)
    if check != _checksum(number):
        raise FormatError(_DAMAGED)

    def take(choices: int) -> int:
        nonlocal number
        number, value = divmod(number, choices)
        return value

    try:
        rows, columns = take(MAX_SIDE) + 1, take(MAX_SIDE) + 1
        rules = Rules.for_size(rows, columns)
        if take(2):
            length, seconds = take(MAX_MIN_LENGTH + 1), take(MAX_SECONDS + 1)
            rules = Rules(length, seconds, list(SCORINGS.values())[take(4)])
        unusual = bytearray()
        while take(2):
            unusual.append(take(256))
        tiles = _USUAL_TILES + unusual.decode().split()
        board = Board.of([tiles[take(len(tiles))] for _ in range(rows * columns)], columns)
    except (IndexError, UnicodeDecodeError, BoardError):
        raise FormatError(_DAMAGED) from None
    if number != 1:
        raise FormatError(_DAMAGED)
    return board, rules


def _checksum(number: int) -> int:
    return crc_hqx(number.to_bytes(number.bit_length() // 8 + 1, "little"), 0xFFFF)
