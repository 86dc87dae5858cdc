"""Sets up a game: a new one from the settings, or a saved one where it was left."""

import json
import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from random import getrandbits
from typing import NamedTuple

from boggle_tui.engine.errors import GameError
from boggle_tui.engine.lexicon import Lexicon
from boggle_tui.engine.scrabble.club import USUAL_MINUTES, ChallengeRule, ClubRules
from boggle_tui.engine.scrabble.game import Game
from boggle_tui.engine.scrabble.levels import Level
from boggle_tui.engine.trie import Trie
from boggle_tui.formats.damage import refusing_damage, well_typed
from boggle_tui.formats.scrabble.saves import parse_save, saved_tiles
from boggle_tui.formats.text import quoted
from boggle_tui.play.active import claimed
from boggle_tui.play.scrabble.active import ActiveScrabble
from boggle_tui.play.scrabble.terms import Terms, checked_people
from boggle_tui.play.session import Session
from boggle_tui.storage import lexicons, named_lists
from boggle_tui.storage.saves import Save
from boggle_tui.storage.scrabble.equipment import (
    BOARDS,
    TILE_SETS,
    load_layout,
    load_tiles,
    tiles_for,
)
from boggle_tui.storage.settings import Settings

DEFAULT_LEVEL = Level.CASUAL.value
LEVEL, BOARD, TILES, FIRST = (f"scrabble.{name}" for name in ("level", "board", "tiles", "first"))
CLUB, MINUTES, PEOPLE = (f"scrabble.{name}" for name in ("club", "minutes", "people"))
NO_CLUB = "off"
CLUB_CHOICES = (NO_CLUB, *(rule.value for rule in ChallengeRule))
MINUTE_CHOICES = (str(USUAL_MINUTES), "30", "3", "5", "10", "15", "20")


class Options(NamedTuple):
    """What a command line asks for, in place of the settings."""

    level: str | None = None
    board: str | None = None
    tiles: str | None = None
    lexicon: Lexicon | None = None
    fold: bool = False
    seed: int | None = None
    people: Sequence[str] | None = None
    """For a game between two people, their names. Left empty, they are the last two to play."""
    club: str | None = None
    """One of `CLUB_CHOICES`."""
    minutes: int | None = None


def start(session: Session, options: Options | None = None) -> ActiveScrabble:
    settings, options = session.settings, options or Options()
    layout = load_layout(options.board or usual_board(settings))
    lexicon = options.lexicon or lexicons.current_lexicon(settings.dictionary)
    tiles = load_tiles(options.tiles or usual_tiles(settings, lexicon))
    seed = getrandbits(63) if options.seed is None else options.seed
    game = Game.new(lexicon, layout, tiles, seed)
    game.club = _club_rules(settings, options)
    active = seated(session, game, _seat(settings, seed), options._replace(seed=seed))
    if options.people:
        settings.set(PEOPLE, ",".join(active.names))
    return active


def usual_board(settings: Settings) -> str:
    return settings.get(BOARD, BOARDS[0], BOARDS)


def usual_tiles(settings: Settings, lexicon: Lexicon) -> str:
    return tiles_for(lexicon.language, english=settings.get(TILES, TILE_SETS[0], TILE_SETS))


def last_people(settings: Settings) -> list[str]:
    """The names from the last game between two people, if there was one."""
    return [name for name in settings.get(PEOPLE, "").split(",") if name]


def _club_rules(settings: Settings, options: Options) -> ClubRules | None:
    choice = options.club or settings.get(CLUB, NO_CLUB, CLUB_CHOICES)
    if choice == NO_CLUB:
        if options.minutes:
            raise GameError("only club rules have a clock; add --club-rules")
        return None
    minutes = options.minutes or int(settings.get(MINUTES, MINUTE_CHOICES[0], MINUTE_CHOICES))
    return ClubRules(ChallengeRule(choice), minutes)


def seated(session: Session, game: Game, seat: int, options: Options) -> ActiveScrabble:
    """Sit down to a game that is already dealt, such as one that goes on from a review."""
    name, levels = game.lexicon.name, [level.value for level in Level]
    terms = Terms(
        options.level or session.settings.get(LEVEL, DEFAULT_LEVEL, levels),
        seat,
        options.seed or 0,
        name if name in named_lists.installed() else os.path.realpath(name),
        options.fold,
    )
    if options.people is not None:
        people = checked_people(options.people or last_people(session.settings))
        terms = terms._replace(level="", seat=0, people=people)
    return ActiveScrabble(session, game, terms)


def next_game(last: ActiveScrabble) -> ActiveScrabble:
    """Another game on the same terms. Two people take turns to go first."""
    seed = getrandbits(63)
    game = Game.new(last.game.lexicon, last.game.layout, last.game.tiles, seed)
    game.club = last.game.club
    seat = _seat(last.session.settings, seed) if last.level else 0
    terms = last.terms._replace(seed=seed, seat=seat, people=last.terms.people[::-1])
    return ActiveScrabble(last.session, game, terms)


def _seat(settings: Settings, seed: int) -> int:
    return {"computer": 1, "either": seed % 2}.get(settings.get(FIRST, "you"), 0)


def resume(session: Session, id: int) -> ActiveScrabble:
    with claimed(session, id) as save:
        active = _load(session, save)
    # The program may have been killed between the last move and the result.
    if active.game.ending:
        active.finish()
    return active


def reopen(session: Session, id: int) -> ActiveScrabble:
    """A finished game, to review."""
    return _load(session, Save.load(session.store, id))


def _load(session: Session, save: Save) -> ActiveScrabble:
    with refusing_damage("game"):
        opening, fields = json.loads(save.deal)
        terms = well_typed(Terms(**fields))
        terms = terms._replace(people=tuple(terms.people))
        levels = [""] if terms.people else [level.value for level in Level]
        if terms.seat not in (0, 1) or terms.level not in levels:
            raise ValueError
    lexicon = _nearest_lexicon(session.settings, terms, saved_tiles(opening).letters)
    active = ActiveScrabble(session, parse_save(opening, lexicon), terms, save)
    if lexicon.name != terms.dictionary:
        instead = f"Using {lexicon.name}." if lexicon.name else "Put it back to play more words."
        active.notice = f"Cannot use the word list {quoted(terms.dictionary, 200)}. {instead}"
    return active


def _nearest_lexicon(settings: Settings, terms: Terms, letters: str) -> Lexicon:
    """The game's own list, or else one that its tiles can spell, or else one without words."""
    for source in (terms.dictionary, settings.dictionary, named_lists.BUNDLED):
        named = source in named_lists.installed()
        with suppress(GameError, OSError):
            if named and not terms.fold:
                lexicon = lexicons.current_lexicon(source)
            elif named or (Path(source).is_absolute() and Path(source).is_file()):
                lexicon = lexicons.load_lexicon(source, fold=terms.fold)
            else:
                continue
            if set(letters) & set(lexicon.trie.alphabet):
                return lexicon
    return Lexicon(Trie(" ".join(letters)))
