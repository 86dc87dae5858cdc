"""Leave values: lines of `feature points`."""

import re

from boggle_tui.engine.scrabble.leaves import Leaves
from boggle_tui.formats.errors import FormatError
from boggle_tui.formats.scrabble.lines import split_lines


def parse_leaves(text: str) -> Leaves:
    points = {}
    for line, fields in split_lines(text):
        if len(fields) != 2 or not re.fullmatch(r"-?[0-9]{1,3}(\.[0-9]+)?", fields[1]):
            raise FormatError("expected a feature and its points, such as: QU 8.5", line)
        points[fields[0]] = float(fields[1])
    return Leaves(points)


def format_leaves(leaves: Leaves) -> str:
    features = sorted(leaves.points, key=lambda feature: (len(feature), feature))
    return "".join(f"{feature} {leaves.points[feature]:.2f}\n" for feature in features)
