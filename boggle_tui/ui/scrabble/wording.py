"""The lines of text beside the board."""

from collections.abc import Sequence

from textual.content import Content
from textual.style import Style

from boggle_tui.engine.scrabble.events import Kind
from boggle_tui.engine.scrabble.moves import Move, Play
from boggle_tui.engine.scrabble.review import Step
from boggle_tui.engine.scrabble.scorer import Scored
from boggle_tui.formats.scrabble.names import short_names
from boggle_tui.formats.text import capitalised, plural, printable
from boggle_tui.ui.widgets.rows import spread

HELP = (
    "Type a word at the cursor, or click a square and then your tiles. A blank stands in for a "
    "letter that you lack, and ? lays one on purpose. Seven tiles earn 50. The squares 2L and 3L "
    "multiply a letter, and 2W and 3W a word. [A] is not played yet, a◇ is a blank, and the last "
    "play is underlined."
)
HOW_TO_TYPE = "Type a word · arrows move · Tab turns"


def lines(*parts: Content | str) -> Content:
    """One under another. Plain strings are asides."""
    return Content("\n").join(
        Content.styled(part, "$muted") if isinstance(part, str) else part for part in parts if part
    )


def refusal(error: Exception) -> Content:
    return Content.styled(f"✗ {capitalised(printable(str(error)))}", "bold $error")


def sum_of(scored: Scored, style: str = "$success") -> Content:
    """`CATS 6 + SO 2 = 8 points`."""
    parts = [f"{word.text} {word.score}" for word in scored.words]
    parts += [f"bonus {scored.bonus}"] * bool(scored.bonus)
    working = f"{' + '.join(parts)} = " if parts[1:] else f"{scored.words[0].text} "
    return Content.assemble(working, (plural(scored.play.score, "point"), f"bold {style}"))


def alphabet(letters: str) -> Content:
    """The letters that a blank may be, each of which can be clicked."""
    links = (
        Content(letter).stylize(Style.from_meta({"@click": f"screen.type({letter!r})"}))
        for letter in letters
    )
    choices = Content(" ").join(links).stylize_before("bold $primary")
    return lines(Content("Type or click the blank's letter:"), choices)


def exchange(tiles: str) -> Content:
    heading = f"Exchange {' '.join(tiles)}" if tiles else "Exchange which tiles?"
    return lines(Content.styled(heading, "bold"), "Type or click them, then Enter.")


def score_row(
    names: Sequence[str], player: int, action: str, score: str, width: int, mine: bool
) -> Content:
    """A line of a score sheet. The name gives way to the move, and the move to the score."""
    name_width = 8 if width >= 26 else 4
    name = printable(short_names(names, name_width)[player])
    left = Content.assemble(
        Content.styled(name, "$primary" if mine else "$secondary").truncate(name_width, pad=True),
        f" {action}",
    )
    left = left.truncate(max(width - len(score) - 1, 1), ellipsis=True)
    return spread(left, Content.styled(score, "bold"), width)


def step_name(step: Step) -> str:
    if step.scored:
        return move_name(step.scored.play)
    if step.event.lost_challenge:
        return "lost a turn"
    if step.event.kind is Kind.RACK:
        return f"gains {step.event.tiles}" if step.event.score > 0 else f"{step.event.tiles} left"
    return f"{step.event.kind.value} {step.event.tiles}".strip()


def move_name(move: Move) -> str:
    return f"{move.start.name(move.down):3} {move.word}" if isinstance(move, Play) else str(move)
