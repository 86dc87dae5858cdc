"""The settings screen."""

from boggle_tui.engine.boggle.opponent import DEFAULT_LEVEL, OPPONENTS
from boggle_tui.formats.text import minutes, printable
from boggle_tui.storage import wordlists
from boggle_tui.storage.boggle.dealer import MATCH_LENGTHS, SIZES, TIMES
from boggle_tui.ui.choices import Choice, ChoicesPage
from boggle_tui.ui.theme import THEMES


class SettingsScreen(ChoicesPage):
    TITLE = "Settings"

    def __init__(self) -> None:
        times = {t: minutes(int(t)) for t in TIMES[1:]} | {TIMES[0]: "Standard", "0": "No clock"}
        super().__init__(
            [
                Choice(
                    "size",
                    "Boggle board",
                    {size: size.replace("x", "×") for size in SIZES},
                    "4×4, 5×5 and 6×6 have the dice and rules of the boxed games. "
                    "From 5×5 up, a word needs four letters.",
                ),
                Choice(
                    "time",
                    "Time",
                    {time: times[time] for time in TIMES},
                    "Standard is three minutes, or four from 6×6 up.",
                ),
                Choice(
                    "opponent",
                    "Opponent",
                    {level: level.title() for level in OPPONENTS},
                    "Perfect finds every word. "
                    "Rival follows your results, so that you win about half the time.",
                    DEFAULT_LEVEL,
                ),
                Choice(
                    "match",
                    "Match",
                    {length: f"{length} rounds" for length in MATCH_LENGTHS},
                    "The higher total over all the rounds wins.",
                ),
                None,
                Choice(
                    "dictionary",
                    "Word list",
                    {name: printable(name) for name in wordlists.installed()},
                    "For every game. Install another with: boggle words add FILE",
                ),
                Choice(
                    "offensive",
                    "Offensive words",
                    {"hide": "Hide", "show": "Show"},
                    "Whether a review lists them. "
                    "You may always play them; the computer never does.",
                ),
                Choice(
                    "theme",
                    "Theme",
                    {name: name.title() for name in THEMES},
                    "Terminal uses your terminal's own colours. "
                    "With 16 colours or NO_COLOR it is always used.",
                ),
            ]
        )

    def changed(self) -> None:
        self.app.apply_theme()
