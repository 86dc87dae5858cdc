"""What the review says of the round as a whole."""

from collections.abc import Callable, Iterator, Sequence

from textual.content import Content

from boggle_tui.engine.boggle.advice import Kind, Tip
from boggle_tui.engine.boggle.opponent import FRIEND, NOBODY
from boggle_tui.engine.boggle.review import Review
from boggle_tui.engine.boggle.round import Ending
from boggle_tui.formats.text import minutes, plural, score_pair, verdict_line
from boggle_tui.play.boggle import friends
from boggle_tui.play.boggle.active import ActiveRound
from boggle_tui.play.boggle.practice import Queue
from boggle_tui.ui.widgets.grid_view import Place
from boggle_tui.ui.widgets.meter import meter
from boggle_tui.ui.widgets.rows import spread

MOST_EXAMPLES = 12


def headline(game: ActiveRound) -> tuple[str, str, str]:
    """The title, its quieter detail, and its style."""
    round, occasion = game.round, game.occasion
    mine, theirs = round.player_score().points, round.computer_score().points
    alone = round.opponent.level == NOBODY
    score = plural(mine, "point") if alone else verdict_line(mine, theirs, round.opponent.name)
    parts, details = [score], []
    if occasion.practice:
        found = len(round.found.intersection(occasion.practice))
        parts = [f"Found {found} of {plural(len(occasion.practice), 'practice word')}"]
    elif game.hunt:
        found, total, time = game.hunt.found, game.hunt.total, minutes(game.lasted)
        share = f"all {total:,}" if found == total else f"{found:,} of {total:,}"
        parts = [f"Found {share} in {time}", *([] if alone else parts)]
    elif round.rules.mode.seconds_per_letter:
        parts.append(f"lasted {minutes(game.lasted)}")
    elif game.ending is Ending.STRIKES:
        parts.append(f"struck out at {minutes(game.lasted)}")
    elif round.rules.mode.strikes:
        parts.append(plural(round.mine.strikes, "strike") if round.mine.strikes else "no strikes")
    if occasion.daily:
        parts.append((rank := game.rank).name)
        if rank.next_name:
            details.append(f"{plural(rank.points_to_next, 'point')} to {rank.next_name}")
    if occasion.match:
        my_total, their_total = game.totals()
        so_far = f"{my_total:,}" if alone else score_pair(my_total, their_total)
        parts.append(f"match {so_far} after {occasion.match_round} of {occasion.match_length}")
    if not (game.counts or occasion.practice):
        details.append("off the record")
    style = "$primary" if alone or mine == theirs else "$success" if mine > theirs else "$secondary"
    return " · ".join(parts), " · ".join(details), style


def haul(game: ActiveRound, width: int) -> Content:
    """How much was found, in the fullest wording that fits beside the headline."""
    round = game.round
    if game.hunt or game.occasion.practice:
        points = plural(round.player_score().points, "point")
        bonus = game.hunt.bonus if game.hunt else 0
        words = plural(bonus, "bonus word") if bonus else plural(len(round.found), "word")
        wordings = [f"{words}, {points}" if bonus or not game.hunt else points, points]
    else:
        sought, kind = (round.common, "common ") if round.common else (round.solution, "")
        found = len(round.found.intersection(sought))
        share = f"{found:,} of {plural(len(sought), f'{kind}word')}"
        more = f" and {len(round.found) - found:,} more" * (len(round.found) > found)
        wordings = [f"You found {share}{more}", share + more, share]
        wordings.append(f"{found:,}/{len(sought):,} {kind}".strip())
    return Content(next((text for text in wordings if len(text) <= width), ""))


def news(game: ActiveRound, review: Review) -> Iterator[Content]:
    """What comes before any advice."""
    round = game.round
    if game.personal_best:
        badge = Content.styled(" Personal best! ", "bold reverse $success")
        yield badge + Content.styled(" It beats all your earlier rounds of this kind.", "$success")
    if round.opponent.level == FRIEND:
        mine, theirs = round.found - review.computer_words, review.computer_words - round.found
        yield Content.assemble(
            ("★ ", "bold $primary"),
            f"Only you: {plural(len(mine), 'word')}. Only {round.opponent.name}: {len(theirs):,}. ",
            ("" if friends.is_reply(game) else "Press C to reply.", "bold $primary"),
        )
    if game.occasion.practice:
        if due := len(Queue(game.session, round.lexicon.name).due()):
            text = f"{plural(due, 'word')} still to find today. Enter deals the next board."
        else:
            text = "That is all of your practice for today."
        yield Content.styled(f"{'●' if due else '✓'} {text}", "$primary" if due else "$success")


def advice(review: Review, tip: Tip, place_of: Callable[[int], Place], width: int) -> Content:
    """A sentence, and as many of its words as fit. `place_of` says where a cell is drawn."""
    round = review.round
    points = plural(round.rules.scoring.total(tip.words), "point")
    if tip.kind is Kind.FORMS:
        text = f"You missed {points} in other forms of your words"
    elif tip.kind is Kind.ANAGRAMS:
        text = f"You missed {points} in anagrams of your words"
    elif tip.kind is Kind.LONGER:
        text = f"You had no word of {len(tip.words[-1])} or more letters, and missed {points}"
    elif tip.kind is Kind.CORNER:
        row, column = place_of(tip.cells[0])
        corner = f"{'bottom' if row else 'top'} {'right' if column else 'left'}"
        tiles = ", ".join(round.board.tiles[cell].title() for cell in tip.cells)
        text = f"You never used the {corner} ({tiles}), and missed {points}"
    else:
        start, end = map(minutes, tip.spell)
        text = f"You found nothing from {start} to {end}. Rotating the board (Ctrl-R) can help"
    line = Content.assemble(("→ ", "bold $primary"), text)
    return line + _examples(tip.words, width - line.cell_length)


def by_length(review: Review, width: int) -> Content:
    hidden = f"{review.hidden:,} {'offensive ' * (width >= 120)}hidden · " * bool(review.hidden)
    tail = Content.assemble((f"{hidden}All words score ", "$muted"), f"{review.top_score:,}")
    room = width - len("By length") - tail.cell_length - 2
    # As many groups as fit, down to one.
    for most in range(9, 0, -1):
        counts = review.by_length(most)
        needed = sum(len(f"   {label}: {found}/{total}") for label, found, total in counts)
        if needed <= room:
            break
    bar = min((room - needed) // max(len(counts), 1) - 1, 14)
    parts = [
        Content.assemble(
            (f"{label}: ", "$muted"),
            meter(found / total, bar, "$success") + " " if bar > 3 else "",
            (str(found), "bold $success" if found else ""),
            f"/{total}",
        )
        for label, found, total in counts
    ]
    return spread(Content("   ").join([Content.styled("By length", "$muted"), *parts]), tail, width)


def _examples(words: Sequence[str], room: int) -> Content:
    for count in range(min(len(words), MOST_EXAMPLES), 0, -1):
        listed = ", ".join(words[:count]) + ("…" if count < len(words) else ".")
        if (text := Content.assemble(": ", (listed, "bold"))).cell_length <= room:
            return text
    return Content(".")
