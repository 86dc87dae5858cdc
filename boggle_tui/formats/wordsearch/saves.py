"""A puzzle and its moves as JSON. `Game(puzzle, mode, moves)` picks up where they leave off."""

import json
from collections.abc import Iterable
from math import inf
from typing import NamedTuple
from zlib import crc32

from boggle_tui.engine.wordsearch.entries import Entry
from boggle_tui.engine.wordsearch.game import Action, Mode, Move
from boggle_tui.engine.wordsearch.lines import Direction, Match
from boggle_tui.engine.wordsearch.puzzle import Puzzle
from boggle_tui.formats.damage import refusing_damage


class Deal(NamedTuple):
    """A puzzle as it is set for play."""

    puzzle: Puzzle
    mode: Mode
    kind: str
    """Such as `10×10 · hard`. Times compare within a kind and a mode."""


def format_deal(deal: Deal) -> str:
    return f"{json.dumps([deal.mode, deal.kind])}\n{format_puzzle(deal.puzzle)}"


def parse_deal(text: str) -> Deal:
    heading, _, puzzle = text.partition("\n")
    with refusing_damage("puzzle"):
        match json.loads(heading):
            case [str(mode), str(kind)]:
                return Deal(parse_puzzle(puzzle), Mode(mode), kind)
        raise ValueError


def format_puzzle(puzzle: Puzzle) -> str:
    return json.dumps(puzzle._asdict())


def parse_puzzle(text: str) -> Puzzle:
    with refusing_damage("puzzle"):
        match saved := json.loads(text):
            case {"rows": [_, *_] as rows, "key": [_, *_] as key, "title": str(title)}:
                entries = tuple(map(_entry, saved.get("entries", ())))
                puzzle = Puzzle(tuple(rows), tuple(map(_match, key)), title, entries)
                if _is_sound(puzzle):
                    return puzzle
        raise ValueError


def grid_key(puzzle: Puzzle) -> str:
    """What the store knows a grid by, to tell whether the player has seen it."""
    return f"{puzzle.height}x{puzzle.width} {crc32(''.join(puzzle.rows).encode()):08x}"


def format_moves(moves: Iterable[Move]) -> str:
    return json.dumps(list(moves))


def parse_moves(text: str) -> list[Move]:
    with refusing_damage("game"):
        return list(map(_move, json.loads(text)))


def _is_sound(puzzle: Puzzle) -> bool:
    return (
        all(str.isalpha(row) and len(row) == puzzle.width for row in puzzle.rows)
        and all(map(puzzle.spells, puzzle.key))
        and len(set(puzzle.words)) == len(puzzle.key)
        and sorted(puzzle.listing) == sorted(puzzle.words)
    )


def _entry(value: object) -> Entry:
    match value:
        case [str(word), str(text), str(clue)]:
            return Entry(word, text, clue)
    raise ValueError


def _match(value: object) -> Match:
    match value:
        case [int(row), int(column), str(word), int(direction)] if word:
            return Match(row, column, word, Direction(direction))
    raise ValueError


def _move(value: object) -> Move:
    match value:
        case [int(seconds) | float(seconds), str(action), place] if 0 <= seconds < inf:
            return Move(seconds, Action(action), None if place is None else _match(place))
    raise ValueError
