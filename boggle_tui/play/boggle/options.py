"""What kind of round to deal: what is asked for now, and otherwise what the settings say."""

from datetime import date
from typing import TYPE_CHECKING, NamedTuple

from boggle_tui.engine.boggle.opponent import DEFAULT_LEVEL, NOBODY, OPPONENTS
from boggle_tui.engine.boggle.rules import DEFAULT_MODE, MODES, Mode, Rules
from boggle_tui.engine.lexicon import Lexicon
from boggle_tui.formats.size import parse_size
from boggle_tui.storage import lexicons
from boggle_tui.storage.settings import Settings

if TYPE_CHECKING:
    from boggle_tui.storage.boggle.boards import Given

MAX_SIDE = 1000

# The values that each setting may have. The first is the default.
STANDARD = "standard"
SIZES = ["4x4", "5x5", "6x6", "3x3", "3x5", "4x6", "7x7", "8x8", "10x10"]
TIMES = [STANDARD, "30", "60", "90", "120", "180", "240", "300", "600", "0"]
SHORTEST_WORDS = [STANDARD, "2", "3", "4", "5", "6"]
MATCH_LENGTHS = ["3", "5", "7"]
AT_THE_BELL = ["answers", "hunt"]

BOXED_RULES = {f"{side}x{side}": Rules.for_size(side, side) for side in (4, 5, 6)}


class Options(NamedTuple):
    size: tuple[int, int] | None = None
    seconds: int | None = None
    level: str | None = None
    min_length: int | None = None
    mode: str | None = None
    rules: Rules | None = None
    """In place of the rules that go with the board."""
    words: Lexicon | str | None = None
    """A list, or an installed list's name."""
    seed: int | None = None

    board: "Given | None" = None
    daily: date | None = None
    match: bool = False
    practice: bool = False

    def for_a_fresh_board(self) -> "Options":
        return self._replace(board=None, daily=None, match=False, practice=False)


class Setup:
    """`options`, with the settings filling in the rest."""

    def __init__(self, settings: Settings, options: Options) -> None:
        self._settings, self._options = settings, options

    @property
    def size(self) -> tuple[int, int]:
        return self._options.size or parse_size(self._setting("size", SIZES), MAX_SIDE)

    @property
    def mode(self) -> Mode:
        return MODES[self._options.mode or self._settings.get("mode", DEFAULT_MODE.name, MODES)]

    @property
    def match_length(self) -> int:
        return int(self._setting("match", MATCH_LENGTHS))

    @property
    def hunts_after_the_bell(self) -> bool:
        return self._setting("bell", AT_THE_BELL) == "hunt"

    @property
    def lexicon(self) -> Lexicon:
        words = self._options.words or self._settings.dictionary
        return lexicons.current_lexicon(words) if isinstance(words, str) else words

    def level(self, mode: Mode) -> str:
        """A hunt has no clock to race, so it has an opponent only on request."""
        usual = self._settings.get("opponent", DEFAULT_LEVEL, OPPONENTS)
        return self._options.level or (NOBODY if mode.hunt else usual)

    def rules(self, usual: Rules | None = None) -> Rules:
        """The usual rules for the board, as the player has changed them."""
        rules = self._options.rules or usual or Rules.for_size(*self.size)
        if (seconds := self._setting("time", TIMES)) != STANDARD:
            rules = rules._replace(seconds=int(seconds))
        shortest = self._setting("shortest", SHORTEST_WORDS)
        if shortest != STANDARD and not self._options.rules:
            rules = rules._replace(min_length=int(shortest))
        return self.as_asked(rules.in_mode(self.mode))

    def rules_for(self, given: "Given") -> Rules:
        """A share code's rules are part of what was shared, so the settings leave them alone."""
        return self.as_asked(given.rules) if given.challenge else self.rules(given.rules)

    def as_asked(self, rules: Rules) -> Rules:
        """`rules`, changed by the options but not by the settings."""
        options = self._options
        if options.rules:
            rules = rules._replace(scoring=options.rules.scoring)
        if options.mode:
            rules = rules.in_mode(self.mode)
        if options.seconds is not None:
            rules = rules._replace(seconds=options.seconds)
        shortest = options.min_length or (options.rules or rules).min_length
        return rules._replace(min_length=shortest)

    def _setting(self, name: str, values: list[str]) -> str:
        return self._settings.get(name, values[0], values)
