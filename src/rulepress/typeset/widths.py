"""How a table's width is shared among its columns."""

from dataclasses import dataclass
from functools import cache
from itertools import permutations

from rulepress.typeset.text import Run

SPARE = 0.6  # points in each column, against rounding
_ROWS_SAMPLED = 60
_MOST_COLUMNS_TRADED = 6


@dataclass(frozen=True, slots=True)
class Cells:
    """A table's text, measured. Widths are in points at full size, less the padding."""

    head: list[Run]
    rows: list[list[Run]]
    least: list[float]
    most: list[float]  # of the body alone: a header may wrap
    usual: list[float]
    is_text: list[bool]
    extra_padding: list[float]


def column_widths(cells: Cells, room: float) -> list[float]:
    whole = [max(m, h.natural_width() + SPARE) for m, h in zip(cells.most, cells.head, strict=True)]
    if sum(whole) <= room:
        return _with_slack(cells, whole, room)
    if sum(cells.most) <= room:
        return _shared(cells.most, whole, whole, room)
    if sum(cells.least) >= room:
        return [max(room, 1) * least / sum(cells.least) for least in cells.least]
    return _shortest(cells, _shared(cells.least, cells.most, [u**0.7 for u in cells.usual], room))


def _shortest(cells: Cells, widths: list[float]) -> list[float]:
    """Trades width between columns for as long as that saves lines."""
    sample = [cells.head, *cells.rows[:: len(cells.rows) // _ROWS_SAMPLED + 1]]

    @cache
    def lines(column: int, width: float) -> list[int]:
        return [row[column].lines(width) for row in sample]

    def cost(trial: list[float]) -> float:
        columns = [lines(index, width) for index, width in enumerate(trial)]
        return sum(map(max, zip(*columns, strict=True))) + 0.2 * sum(map(sum, columns))

    supple = [i for i, least in enumerate(cells.least) if cells.most[i] > least]
    best, em = cost(widths), cells.head[0].size
    for step in (3 * em, 3 * em, 1.5 * em, 0.75 * em):
        for gains, loses in permutations(supple[:_MOST_COLUMNS_TRADED], 2):
            moved = min(step, cells.most[gains] - widths[gains], widths[loses] - cells.least[loses])
            trial = list(widths)
            trial[gains] += moved
            trial[loses] -= moved
            if moved > 0 and (trial_cost := cost(trial)) < best:
                widths, best = trial, trial_cost
    return widths


def _with_slack(cells: Cells, widths: list[float], room: float) -> list[float]:
    """Text takes most of the spare room, so that a column of dice stays narrow."""
    shares = [1.0 if is_text else 0.3 for is_text in cells.is_text]
    if not cells.is_text[0] and any(cells.is_text):
        shares[0] = 0.04
    slack = (room - sum(widths)) / sum(shares)
    return [width + slack * share for width, share in zip(widths, shares, strict=True)]


def _shared(
    least: list[float], most: list[float], weights: list[float], room: float
) -> list[float]:
    """Widths in proportion to the weights, each kept between its bounds, that fill the room."""
    bounds = list(zip(least, most, weights, strict=True))
    low, high = 0.0, max(top / weight for _, top, weight in bounds)
    for _ in range(24):
        middle = (low + high) / 2
        total = sum(min(max(middle * weight, bottom), top) for bottom, top, weight in bounds)
        low, high = (middle, high) if total <= room else (low, middle)
    return [min(max(low * weight, bottom), top) for bottom, top, weight in bounds]
