"""The two scores as they climb, and how a played word is shown."""

from textual.content import Content
from textual.widget import Widget

from boggle_tui.engine.boggle.checker import Verdict
from boggle_tui.engine.boggle.round import Entry, Hint, Score
from boggle_tui.formats.text import plural
from boggle_tui.ui.widgets.meter import meter
from boggle_tui.ui.widgets.rows import spread


class Scoreboard(Widget):
    DEFAULT_CSS = "Scoreboard { height: 6; padding: 0 1; text-wrap: nowrap; }"

    def __init__(self, level: str) -> None:
        super().__init__(classes="panel")
        self.border_title = Content(f"Against {level}")
        self._scores = (Score(0, 0), Score(0, 0))

    def set_scores(self, player: Score, computer: Score) -> None:
        if (player, computer) != self._scores:
            self._scores = (player, computer)
            self.refresh()

    def render(self) -> Content:
        width = self.size.width
        most = max(20, *(score.points for score in self._scores))
        lines = []
        for name, style, score in zip(
            ("You", "Computer"), ("$primary", "$secondary"), self._scores, strict=True
        ):
            tally = Content.assemble(
                (plural(score.words, "word"), "$muted"),
                (f"{plural(score.points, 'point'):>11}", "bold"),
            )
            lines += [
                spread(Content.styled(name, f"bold {style}"), tally, width),
                meter(score.points / most, width, style),
            ]
        return Content("\n").join(lines)


def verdict(entry: Entry) -> Content:
    """`OK HAZY` or `NO LAZY`."""
    if entry.verdict is Verdict.OK:
        return Content.assemble(("OK ", "bold $success"), entry.word)
    return Content.assemble(("NO ", "bold $error"), (entry.word, "$muted"))


def outcome(entry: Entry) -> Content:
    """The points, or the reason that there are none."""
    if entry.verdict is Verdict.OK:
        return Content.styled(f"+{entry.points}", "bold $success")
    return Content.styled(entry.verdict.value, "$error")


def hint_text(hint: Hint) -> Content:
    if not hint.shows_tile:
        text = f"{plural(hint.words_left, 'word')} to find; one has {len(hint.word)} letters"
    elif not hint.letters[1:]:
        text = f"{len(hint.word)} letters, starting at ●"
    else:
        text = " ".join(hint.letters.ljust(len(hint.word), "_"))
    return Content.assemble(("Hint ", "bold $primary"), text)
