"""A game as one line of JSON: its board, its tiles, its first bag and its moves."""

import json
import re
from collections.abc import Iterator

from boggle_tui.engine.lexicon import Lexicon
from boggle_tui.engine.scrabble.club import Ruling
from boggle_tui.engine.scrabble.game import Game
from boggle_tui.engine.scrabble.moves import Accept, Challenge, Choice, Play
from boggle_tui.engine.scrabble.position import Position
from boggle_tui.engine.scrabble.tiles import TileSet
from boggle_tui.engine.scrabble.turn import Turn
from boggle_tui.formats.errors import FormatError, located
from boggle_tui.formats.scrabble.boards import format_layout, parse_layout
from boggle_tui.formats.scrabble.cgp import Cgp, format_cgp, parse_cgp
from boggle_tui.formats.scrabble.club import Club, format_club, parse_club
from boggle_tui.formats.scrabble.gcg import format_gcg, parse_gcg
from boggle_tui.formats.scrabble.notation import format_move, parse_move
from boggle_tui.formats.scrabble.tilesets import format_tiles, parse_tiles

_ACCEPTED, _VALID, _INVALID = "accepted", "challenged valid", "challenged invalid"


def format_save(game: Game) -> str:
    save: dict[str, object] = {
        "board": format_layout(game.layout),
        "tiles": format_tiles(game.tiles),
        "bag": game.first_bag,
        "moves": ",".join(_choices(game)),
    }
    if game.club:
        save["club"] = format_club(Club(game.club, game.seconds))
    if game.earlier:
        start = game.start
        save["start"] = {
            "position": format_cgp(Cgp(start.board, start.racks, start.scores, start.scoreless)),
            "bag": start.bag,
            "player": start.player,
            "bingo": game.tiles.bingo_bonus,
            "earlier": format_gcg(game.earlier),
        }
    return json.dumps(save, ensure_ascii=False)


def _choices(game: Game) -> Iterator[str]:
    for turn in game.turns:
        yield format_move(turn.move)
        if turn.ruling:
            yield format_choice(Challenge(), turn)
    last = game.turns[-1] if game.club and game.turns else None
    if last and last.standing_play and not (last.ruling or game.open_to_challenge):
        yield _ACCEPTED


def format_choice(choice: Choice, turn: Turn) -> str:
    """What `replay` needs to repeat `choice`, which gave `turn`."""
    if isinstance(choice, Challenge):
        return _INVALID if turn.ruling is Ruling.WITHDRAWN else _VALID
    return _ACCEPTED if isinstance(choice, Accept) else format_move(turn.move)


def format_timed(entry: str, elapsed: float) -> str:
    """An entry of a save, with the seconds that both clocks had run by then, if any."""
    return f"{entry} @{elapsed!r}" if elapsed else entry


def parse_timed(line: str) -> tuple[str, float]:
    if timed := re.fullmatch(r"(.*) @([0-9]{1,9}(?:\.[0-9]+)?(?:e-[0-9]+)?)", line):
        return timed[1], float(timed[2])
    return line, 0


def parse_save(text: str, lexicon: Lexicon) -> Game:
    """The game where it was left. Words already played stand, even if `lexicon` lacks them."""
    board, tiles, bag, moves = _fields(text)
    save = json.loads(text)
    with located():
        game = Game(lexicon, parse_layout(board), parse_tiles(tiles), bag)
        if start := save.get("start"):
            game = _started_at(start, game)
        if club := parse_club(str(save.get("club"))):
            game.club, game.seconds = club.rules, list(club.seconds)
        for written in filter(None, moves.split(",")):
            replay(game, written)
    return game


def _started_at(start: object, game: Game) -> Game:
    """A game like `game` that began at a position. Its CGP has player 0 first, whoever moves."""
    match start:
        case {
            "position": str(line),
            "bag": str(bag),
            "player": 0 | 1 as player,
            "bingo": int(bingo),
            "earlier": str(earlier),
        }:
            cgp = parse_cgp(line, {game.layout.size: game.layout})
            position = Position(cgp.board, cgp.racks, bag, cgp.scores, player, cgp.scoreless)
            tiles = game.tiles.with_bingo_bonus(bingo)
            return Game.from_position(game.lexicon, tiles, position, parse_gcg(earlier))
    raise FormatError("not a saved Scrabble game")


def saved_tiles(text: str) -> TileSet:
    return parse_tiles(_fields(text)[1])


def _fields(text: str) -> tuple[str, str, str, str]:
    try:
        save = json.loads(text)
    except (ValueError, TypeError, RecursionError):
        save = None
    match save:
        case {"board": str(board), "tiles": str(tiles), "bag": str(bag), "moves": str(moves)}:
            return board, tiles, bag, moves
    raise FormatError("not a saved Scrabble game")


def replay(game: Game, written: str) -> None:
    """Make a saved move, whether or not the list still has its words."""
    if written in (_VALID, _INVALID):
        game.challenge(valid=written == _VALID)
    elif written == _ACCEPTED:
        game.accept()
    elif isinstance(move := parse_move(written, game.board, game.tiles), Play):
        game.play(move.placement, any_word=True)
    else:
        game.make(move)
