"""A game as one line of JSON: its board, its tiles, its first bag and its moves."""

import json

from boggle_tui.engine.lexicon import Lexicon
from boggle_tui.engine.scrabble.game import Game
from boggle_tui.engine.scrabble.moves import Play
from boggle_tui.engine.scrabble.tiles import TileSet
from boggle_tui.formats.errors import FormatError, located
from boggle_tui.formats.scrabble.boards import format_layout, parse_layout
from boggle_tui.formats.scrabble.notation import format_move, parse_move
from boggle_tui.formats.scrabble.tilesets import format_tiles, parse_tiles


def format_save(game: Game) -> str:
    save = {
        "board": format_layout(game.layout),
        "tiles": format_tiles(game.tiles),
        "bag": game.first_bag,
        "moves": ",".join(format_move(turn.move) for turn in game.turns),
    }
    return json.dumps(save, ensure_ascii=False)


def parse_save(text: str, lexicon: Lexicon) -> Game:
    """The game where it was left. Words already played stand, even if `lexicon` lacks them."""
    board, tiles, bag, moves = _fields(text)
    with located():
        game = Game(lexicon, parse_layout(board), parse_tiles(tiles), bag)
        for written in filter(None, moves.split(",")):
            replay(game, written)
    return game


def saved_tiles(text: str) -> TileSet:
    return parse_tiles(_fields(text)[1])


def _fields(text: str) -> tuple[str, str, str, str]:
    try:
        save = json.loads(text)
    except (ValueError, RecursionError):
        save = None
    match save:
        case {"board": str(board), "tiles": str(tiles), "bag": str(bag), "moves": str(moves)}:
            return board, tiles, bag, moves
    raise FormatError("not a saved Scrabble game")


def replay(game: Game, written: str) -> None:
    """Make a saved move, whether or not the list still has its words."""
    move = parse_move(written, game.board, game.tiles)
    if isinstance(move, Play):
        game.play(move.placement, any_word=True)
    else:
        game.make(move)
