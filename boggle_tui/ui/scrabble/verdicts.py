"""The review's rows and remarks."""

from textual.content import Content

from boggle_tui.engine.lexicon import Lexicon
from boggle_tui.engine.scrabble.analysis import Analysis, Verdict
from boggle_tui.engine.scrabble.candidates import Candidate
from boggle_tui.engine.scrabble.moves import Play
from boggle_tui.engine.scrabble.scorer import Scored, score_placement
from boggle_tui.formats.scrabble.analysis import format_line, format_loss, percent
from boggle_tui.formats.text import capitalised, plural, printable
from boggle_tui.play.scrabble.analysis import ReviewedGame
from boggle_tui.ui.scrabble import wording
from boggle_tui.ui.widgets.definition import definition

_SCORE, _FIGURE = 4, 7
"""The widths of the columns."""


def cost(verdict: Verdict) -> str:
    """A mistake's cost, in a few characters."""
    chance = round(100 * (verdict.chance or 0))
    return f"−{chance}%" if chance >= 2 else f"−{max(verdict.points, 1):.0f}"


def figures(analysis: Analysis) -> list[str]:
    """The figures that its moves have so far. The last is the one that ranks them."""
    if analysis.moves[0].win is None:
        return ["equity"]
    return ["equity", "gain" if analysis.depth else "win"]


def _figure(candidate: Candidate, name: str) -> str:
    if name == "equity" or candidate.win is None:
        return f"{candidate.equity:.1f}"
    return percent(candidate.win) if name == "win" else f"{candidate.gain:+.0f}"


def move_row(candidate: Candidate, columns: list[str], mark: str, width: int) -> Content:
    """`mark` is a style for a move that was played or tried, which also gets a dot."""
    right = Content.assemble(
        (f"{candidate.score or '':>{_SCORE}}", "bold"),
        *(f"{_figure(candidate, name):>{_FIGURE}}" for name in columns),
    )
    name = Content.styled(wording.move_name(candidate.move) + "•" * bool(mark), mark)
    room = max(width - right.cell_length, 1)
    # A long word keeps few tiles, so the two can share a column.
    leave = candidate.leave if name.cell_length + len(candidate.leave) < room else ""
    name = name.truncate(room - len(leave), ellipsis=True, pad=True)
    return name + Content.styled(leave, "$muted") + right


def moves_heading(columns: list[str], width: int) -> Content:
    right = f"leave{'pts':>{_SCORE}}" + "".join(f"{name:>{_FIGURE}}" for name in columns)
    return Content.styled(f" {right:>{width}}", "$muted")


def effort(analysis: Analysis) -> str:
    """How far the analysis has looked."""
    if analysis.depth:
        return "solved" if analysis.solved else f"{plural(analysis.depth, 'turn')} deep"
    return plural(analysis.games, "simulation") if analysis.games else ""


def _judgement(verdict: Verdict) -> Content:
    if verdict.played.move == verdict.best.move:
        return Content.styled("✓ The best move.", "$success")
    if verdict.mistake:
        return Content.styled(f"✗ Lost {format_loss(verdict)}.", "$error")
    if verdict.excused:
        return Content.styled("✓ As good as the first hint.", "$success")
    return Content.styled("✓ No clear mistake.", "$success")


def _prospects(candidate: Candidate) -> Content:
    """`Keeps NV · equity 26.3 · wins 52.1%`, or how an endgame goes on."""
    if line := format_line(candidate):
        return Content.assemble(("Then ", "$muted"), line)
    parts = [f"Keeps {candidate.leave or 'nothing'}", f"equity {candidate.equity:.1f}"]
    if candidate.win is not None:
        parts.append(f"wins {percent(candidate.win)}")
    return Content(" · ".join(parts))


def _unlisted(scored: Scored, lexicon: Lexicon) -> Content:
    words = ", ".join(scored.unlisted(lexicon))
    return Content.styled(words and f"Not in the word list: {words}", "$error")


def about_move(reviewed: ReviewedGame, number: int, candidate: Candidate) -> Content:
    """One of a turn's best moves."""
    view, move = reviewed.review.step(number).view, candidate.move
    if not isinstance(move, Play):
        return wording.lines(Content(capitalised(str(move))), _prospects(candidate))
    scored = score_placement(view.board, view.tiles, move.placement)
    return wording.lines(
        wording.sum_of(scored),
        _unlisted(scored, reviewed.lexicon),
        _prospects(candidate),
        definition(scored.words[0].text, reviewed.lexicon),
    )


def about_step(reviewed: ReviewedGame, number: int, name: str) -> Content:
    """What happened at a step, and what the analysis makes of it. `name` is its player's."""
    review, analysis = reviewed.review, reviewed.analysis
    step, verdict = review.step(number), analysis.verdict(number)
    if step is review.upcoming:
        return wording.lines(Content(f"To move: {name}"), "P plays on from here.")
    remarks: list[Content | str] = [_judgement(verdict)] if verdict else []
    if reason := analysis.unjudged.get(number):
        remarks.append(f"Not judged: {printable(reason)}.")
    notes = [review.record.note * (number == 0), step.event.note]
    remarks += [Content(printable(line)) for note in notes for line in note.splitlines()]
    if verdict:
        remarks.append(_prospects(verdict.played))
    if not step.scored:
        told = Content(f"{name}: {wording.step_name(step)}, {step.event.score:+}")
        return wording.lines(told, *remarks)
    return wording.lines(
        wording.sum_of(step.scored),
        Content.styled(f"Recorded as {step.event.score}." * step.misscored, "$error"),
        _unlisted(step.scored, reviewed.lexicon),
        *remarks,
        definition(step.scored.words[0].text, reviewed.lexicon),
    )
