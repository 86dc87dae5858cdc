"""What a file says that its game is played with: GCG's pragmas and CGP's operations."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from boggle_tui.engine.scrabble.position import SCORELESS_LIMIT
from boggle_tui.engine.scrabble.tiles import BINGO_BONUS, RACK_SIZE
from boggle_tui.formats.errors import FormatError
from boggle_tui.formats.scrabble.description import description_of, with_sentence
from boggle_tui.formats.scrabble.lines import number
from boggle_tui.formats.text import quoted

if TYPE_CHECKING:
    from boggle_tui.engine.scrabble.events import Record

MAX_BINGO_BONUS = 999
_PRAGMAS = ("board-layout", "tile-distribution", "lexicon")
_OPCODES = ("bdn", "ld", "lex")
_FIXED_RULES = {"etl": RACK_SIZE, "mcnz": SCORELESS_LIMIT}
_CLASSIC = ("", "classic", "classic_super")
_OWN_LIST = re.compile(r"Played with the word list (\S+)\.")
# The lists that other programs know, without their editions, and the tiles that go with each.
_TOURNAMENT_LISTS = {
    **dict.fromkeys(["CSW", "NWL", "TWL", "OWL", "OSPD", "OSW", "ECWL", "SOWPODS"], "english"),
    **dict.fromkeys(["FRA", "ODS"], "french"),
    "RD": "german",
    "DSW": "dutch",
    "ZINGA": "italian",
    "OSPS": "polish",
    "DISC": "catalan",
    "NSF": "norwegian",
    "FILE": "spanish",
}


class Setup(NamedTuple):
    """The names are as the file has them, and empty where it gives none."""

    board: str = ""
    tiles: str = ""
    lexicon: str = ""
    bingo_bonus: int = BINGO_BONUS
    other_rule: str = ""
    """An operation for a rule that differs from ours, although it changes no play's score."""


def tournament_tiles(lexicon: str) -> str:
    """The tile set of a tournament list such as `CSW21`. Empty for any other list."""
    return _TOURNAMENT_LISTS.get(lexicon.upper().rstrip("0123456789"), "")


@lru_cache(maxsize=64)
def parse_operations(text: str) -> Setup:
    """The operations that end a CGP line, such as `bb 35; ld french;`."""
    operands = {}
    # MAGPIE writes them as options: `-bb 35 -ld french`.
    for operation in re.split(r";|(?:^|\s)-(?=[a-z])", text):
        opcode, *rest = operation.split() or [""]
        opcode, operand = opcode.lower(), " ".join(rest)
        if opcode in (*_OPCODES, "bb", "var") and len(rest) != 1:
            raise FormatError(f"{quoted(operation.strip())} must have one value, and then a ;")
        operands[opcode] = operand
    _check_variant(operands.get("var", ""))
    board, tiles, lexicon = (operands.get(opcode, "") for opcode in _OPCODES)
    bonus = number(operands.get("bb", str(BINGO_BONUS)), "the bingo bonus", 0, MAX_BINGO_BONUS)
    others = (
        f"{opcode} {operands[opcode]}"
        for opcode, ours in _FIXED_RULES.items()
        if operands.get(opcode, str(ours)) != str(ours)
    )
    return Setup(board, tiles, lexicon, bonus, next(others, ""))


def format_operations(setup: Setup) -> str:
    bonus = "" if setup.bingo_bonus == BINGO_BONUS else str(setup.bingo_bonus)
    operations = zip((*_OPCODES, "bb"), (*setup[:3], bonus), strict=True)
    return " ".join(f"{opcode} {operand};" for opcode, operand in operations if operand)


def setup_of(record: Record) -> Setup:
    """A record's pragmas. If it began at a position, that position's operations count too."""
    _check_variant(record.pragma("game-type"))
    start = parse_operations("".join(record.pragma("cgp").split(None, 4)[4:]))
    board, tiles, lexicon = map(record.pragma, _PRAGMAS)
    if not lexicon and (own := _OWN_LIST.search(description_of(record))):
        lexicon = own[1]
    return start._replace(
        board=board or start.board, tiles=tiles or start.tiles, lexicon=lexicon or start.lexicon
    )


def with_setup(record: Record, setup: Setup) -> Record:
    """`record`, naming its board, tiles and word list.

    MAGPIE refuses a record whose `#lexicon` it does not have, so only a tournament list goes there.
    """
    lexicon = setup.lexicon.upper() if tournament_tiles(setup.lexicon) else ""
    own = f"Played with the word list {setup.lexicon}." if setup.lexicon and not lexicon else ""
    record = with_sentence(record, _OWN_LIST, own)
    values = setup.board, setup.tiles, lexicon
    named = [(name, value) for name, value in zip(_PRAGMAS, values, strict=True) if value]
    others = [pragma for pragma in record.pragmas if pragma[0] not in _PRAGMAS]
    return record._replace(pragmas=(*named, *others))


def _check_variant(name: str) -> None:
    if name.lower() not in _CLASSIC:
        raise FormatError(f"the variant {quoted(name)} is not supported; only classic is")
