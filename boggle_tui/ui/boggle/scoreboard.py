"""Beside the board: the scores as they climb, and whatever goal the round has."""

from textual.content import Content
from textual.geometry import Size

from boggle_tui.engine.boggle.hunt import Hunt
from boggle_tui.engine.boggle.opponent import FRIEND, NOBODY
from boggle_tui.engine.boggle.ranks import RANKS, Rank
from boggle_tui.engine.boggle.scoresheet import Score
from boggle_tui.formats.text import plural, score_pair
from boggle_tui.play.boggle.active import ActiveRound
from boggle_tui.ui.widgets.meter import meter
from boggle_tui.ui.widgets.rows import spread
from boggle_tui.ui.widgets.text_lines import TextLines


class Scoreboard(TextLines):
    DEFAULT_CSS = "Scoreboard { height: auto; padding: 0 1; text-wrap: nowrap; }"

    def __init__(self, game: ActiveRound) -> None:
        super().__init__(classes="panel")
        self._game, opponent = game, game.round.opponent
        against = opponent.name if opponent.level == FRIEND else opponent.level
        self._alone = opponent.level == NOBODY
        self.border_title = Content("On your own" if self._alone else f"Against {against}")
        self._scores = self._read_scores()

    def update_scores(self) -> None:
        if (scores := self._read_scores()) != self._scores:
            self._scores = scores
            self.refresh()

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self._lines(width))

    def render(self) -> Content:
        return Content("\n").join(self._lines(self.size.width))

    def _read_scores(self) -> tuple[Score, Score]:
        round = self._game.round
        return round.player_score(), round.computer_score(self._game.elapsed)

    def _lines(self, width: int) -> list[Content]:
        game, (mine, theirs) = self._game, self._scores
        most = max(20, mine.points, theirs.points)
        lines = _score_lines("You", "$primary", mine, most, width)
        if not self._alone:
            lines += _score_lines(game.round.opponent.name, "$secondary", theirs, most, width)
        if game.hunt:
            lines = [*lines[: 1 if self._alone else None], *_hunt_lines(game.hunt, width)]
        if game.occasion.daily:
            lines.append(_rank_line(game.rank, width))
        if game.occasion.match:
            my_total, their_total = game.totals()
            total = f"{my_total:,}" if self._alone else score_pair(my_total, their_total)
            lines.append(spread(Content.styled("Match total", "$muted"), _bold(total), width))
        return lines


def _bold(text: str) -> Content:
    return Content.styled(text, "bold")


def _score_lines(name: str, style: str, score: Score, most: int, width: int) -> list[Content]:
    tally = Content.assemble(
        (plural(score.words, "word"), "$muted"), (f"{plural(score.points, 'point'):>11}", "bold")
    )
    label = Content.styled(name, f"bold {style}")
    label = label.truncate(max(width - tally.cell_length - 1, 3), ellipsis=True)
    return [spread(label, tally, width), meter(score.points / most, width, style)]


def _hunt_lines(hunt: Hunt, width: int) -> list[Content]:
    found = f"{hunt.found:,} of {hunt.total:,}" + f" + {hunt.bonus:,} bonus" * bool(hunt.bonus)
    column = max(len(str(hunt.total)), 3) + 1
    left = hunt.left_by_length(max((width - 8) // column, 1))
    lengths = "".join(f"{length:>{column}}" for length in left)
    counts = ((f"{n or '✓':>{column}}", "bold" if n else "$success") for n in left.values())
    return [
        spread(Content("Common words"), _bold(found), width),
        meter(hunt.found / max(hunt.total, 1), width, "$success"),
        spread(Content.styled("Letters", "$muted"), Content.styled(lengths, "$muted"), width),
        spread(Content("To find"), Content.assemble(*counts), width),
    ]


def _rank_line(rank: Rank, width: int) -> Content:
    steps = Content.assemble(
        ("●" * rank.level, "$success"), ("·" * (len(RANKS) - 1 - rank.level), "$muted")
    )
    following = f"{rank.points_to_next} more for {rank.next_name}" if rank.next_name else ""
    name = Content.assemble(steps, " ", (rank.name if rank.level else "", "bold $success"))
    return spread(name, Content.styled(following, "$muted"), width)
