"""The pairings' costs as a table with bars."""

from collections.abc import Callable, Mapping
from operator import attrgetter

from rich import box
from rich.bar import Bar
from rich.console import Console
from rich.table import Column, Table

from boggle_tui.engine.wordsearch.solver import PAIRINGS, Costs, Pairing

_COLOURS = dict(zip(PAIRINGS, ["yellow", "cyan", "magenta", "blue"], strict=True))
_BAR_WIDTH = 26


def _duration(seconds: float) -> str:
    for unit, size in ("s", 1.0), ("ms", 1e-3):
        if seconds >= size:
            return f"{seconds / size:,.2f} {unit}"
    return f"{seconds * 1e6:.1f} µs"


_MEASURES: dict[str, tuple[Callable[[Costs], float], Callable[[float], str]]] = {
    "Cells visited": (attrgetter("cells_visited"), "{:,}".format),
    "Entries visited": (attrgetter("entries_visited"), "{:,}".format),
    "Populate grid": (attrgetter("grid_seconds"), _duration),
    "Populate words": (attrgetter("dictionary_seconds"), _duration),
    "Solve": (attrgetter("solve_seconds"), _duration),
    "Total time": (attrgetter("seconds"), _duration),
}


def show_costs(title: str, costs: Mapping[Pairing, Costs]) -> None:
    table = Table(
        Column("", style="bold", no_wrap=True),
        Column("Grid", no_wrap=True),
        Column("Dictionary", no_wrap=True),
        Column("", justify="right", no_wrap=True),
        Column("Less is better", max_width=_BAR_WIDTH),
        title=title,
        title_style="bold",
        box=box.HORIZONTALS,
        border_style="dim",
    )
    pairings = [pairing for pairing in PAIRINGS if pairing in costs]
    for name, (measure, wording) in _MEASURES.items():
        most = max(map(measure, costs.values()))
        for pairing in pairings:
            value = measure(costs[pairing])
            # The least still shows as a sliver, however far behind the most is.
            bar = Bar(most, 0, max(value, most / _BAR_WIDTH / 4), color=_COLOURS[pairing])
            table.add_row(name if pairing == pairings[0] else "", *pairing, wording(value), bar)
        table.add_section()
    console = Console(highlight=False)
    console.print(table)
    console.print(_verdict(costs))


def _verdict(costs: Mapping[Pairing, Costs]) -> str:
    best = min(costs, key=lambda pairing: costs[pairing].seconds)
    ratio = max(cost.seconds for cost in costs.values()) / max(costs[best].seconds, 1e-9)
    return (
        f" Fastest: [bold]{best.grid} grid, {best.dictionary} dictionary[/]."
        f" The slowest took {ratio:,.1f} times as long."
    )
