"""Leave values: lines of `feature points`."""

from boggle_tui.engine.scrabble.leaves import Leaves
from boggle_tui.formats.scrabble.lines import split_lines


def parse_leaves(text: str) -> Leaves:
    return Leaves({feature: float(points) for _, (feature, points) in split_lines(text)})


def format_leaves(leaves: Leaves) -> str:
    features = sorted(leaves.points, key=lambda feature: (len(feature), feature))
    return "".join(f"{feature} {leaves.points[feature]:.2f}\n" for feature in features)
