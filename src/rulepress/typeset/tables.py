"""Where a table goes and how wide its columns are, decided from its text."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from rulepress.book.tables import Table
from rulepress.render.tables import ShownTable
from rulepress.typeset.design import Design
from rulepress.typeset.nodes import Grid, SetTable
from rulepress.typeset.text import Gauge, Run
from rulepress.typeset.widths import SPARE, Cells, column_widths

_HEAD_RULE = 1.0
_LONGEST_WHOLE_WORD = 9  # in ems; a longer word, such as a URL, may be broken
_NARROW_MEASURE = 10.5  # in ems; prose reads badly in less
_SMALLER_TYPE = (1.0, 0.9, 0.8)
_FEWEST_ROWS_TO_FOLD = 8
_FEWEST_ROWS_IN_A_FOLD = 4
_NARROWEST_FOLD = 7  # in ems


class TableSetter:
    def __init__(self, design: Design, gauge: Gauge) -> None:
        self._design = design
        self._gauge = gauge
        self._type = design.theme.table

    def set(self, shown: ShownTable, width: float, full_width: float) -> list[SetTable]:
        """`width` is its column's; it may take `full_width` across the page."""
        cells = self._measure(shown)
        hints = shown.table.hints
        grid = self._grid(cells, width)
        wants_more = "wide" in hints or not grid.fits or (grid.cramped and "narrow" not in hints)
        wide = wants_more and full_width > width
        if wide:
            width = full_width
            grid = self._grid(cells, width)
        for scale in _SMALLER_TYPE[1:]:
            if not grid.fits:
                grid = self._grid(cells, width, scale)
        if grid.cramped and grid.scale == 1 and width == full_width:
            smaller = self._grid(cells, width, _SMALLER_TYPE[1])
            grid = smaller if sum(smaller.row_heights) < 0.72 * sum(grid.row_heights) else grid
        if not grid.fits and len(shown.columns) > 2:
            pieces = self._by_columns(shown, cells, width)
            return [replace(t, wide=wide) for p in pieces for t in self.set(p, width, width)]
        folds, grid = (1, grid) if "grid" in hints else self._folded(cells, width, grid)
        table = shown.table
        return [
            SetTable(
                (), (), table.place, table.id, table.title, table.name, secret=table.secret,
                shown=shown, grid=grid, span=range(len(shown.rows)), folds=folds, wide=wide,
            )
        ]  # fmt: skip

    def _measure(self, shown: ShownTable) -> Cells:
        bold = replace(self._type, bold=True)
        types = [bold if column.style == "key" else self._type for column in shown.columns]
        measure = self._gauge.measure
        head = [measure(column.label, bold) for column in shown.columns]
        rows = [list(map(measure, row.cells, types)) for row in shown.rows]
        styles = [column.style for column in shown.columns]
        extra = [
            self._design.after_numbers * (a in ("number", "right") and not b)
            for a, b in pairwise(styles)
        ]
        cells = Cells(
            head, rows, [], [], [], [s not in ("key", "number") for s in styles], [0, *extra]
        )
        longest = _LONGEST_WHOLE_WORD * self._type.size
        for index, label in enumerate(head):
            runs = [row[index] for row in rows] or [label]
            widths = [run.natural_width() for run in runs]
            word = max(run.longest_word() for run in runs) if cells.is_text[index] else max(widths)
            # Where any letter may end a line, a few still stay together.
            few = min(max(label.natural_width(), *widths), 3.1 * self._type.size)
            least = min(max(word, label.longest_word(), few, self._type.size), longest) + SPARE
            cells.least.append(least)
            cells.most.append(max(least, max(widths) + SPARE))
            cells.usual.append(sum(widths) / len(widths) + 1)
        return cells

    def _grid(self, cells: Cells, width: float, scale: float = 1) -> Grid:
        above, beside = self._design.cell_padding
        room = width / scale - 2 * beside * len(cells.head) - sum(cells.extra_padding)
        widths = column_widths(cells, room)

        def height(runs: Sequence[Run]) -> float:
            tallest = max(run.height(w, leading) for run, w in zip(runs, widths, strict=True))
            return (max(tallest, leading) + 2 * above) * scale

        leading = self._type.leading
        row_heights = tuple(map(height, cells.rows))
        has_head = any(run.words for run in cells.head)
        lines = (sum(row_heights) / max(len(row_heights), 1) - 2 * above) / leading
        narrow = _NARROW_MEASURE * self._type.size
        squeezed = any(w < min(u, narrow) for w, u in zip(widths, cells.usual, strict=True))
        all_narrow = max(widths) < 1.4 * narrow
        return Grid(
            tuple(
                (w + 2 * beside + more) * scale
                for w, more in zip(widths, cells.extra_padding, strict=True)
            ),
            scale,
            height(cells.head) + _HEAD_RULE if has_head else 0,
            row_heights,
            fits=sum(cells.least) <= room,
            cramped=len(widths) > 2 and lines > (1.6 if squeezed else 2 if all_narrow else 2.8),
        )

    def _folded(self, cells: Cells, width: float, flat: Grid) -> tuple[int, Grid]:
        """The most lengths that stand side by side with hardly a row made taller."""
        count = len(cells.rows)
        if count < _FEWEST_ROWS_TO_FOLD or flat.scale < 1:
            return 1, flat
        most = min(count // _FEWEST_ROWS_IN_A_FOLD, int(width / self._type.size / _NARROWEST_FOLD))
        for folds in range(most, 1, -1):
            each = (width - self._design.wide_gap * (folds - 1)) / folds
            ends_evenly = count % folds == 0 or folds == 2 or count > 40
            if ends_evenly and sum(cells.usual) < each:
                grid = self._grid(cells, each)
                if grid.fits and sum(grid.row_heights) <= 1.04 * sum(flat.row_heights):
                    return folds, grid
        return 1, flat

    def _by_columns(self, shown: ShownTable, cells: Cells, width: float) -> list[ShownTable]:
        """A table too wide for any page, as several that each repeat its first column."""
        needs = [least + 2 * self._design.cell_padding[1] for least in cells.least]
        room = max(width - needs[0], 1)
        count = max(2, -int(-sum(needs[1:]) // room))
        step = -(-(len(needs) - 1) // count)
        pieces = []
        for start in range(1, len(needs), step):
            end = start + step
            table = shown.table if start == 1 else Table((), (), secret=shown.table.secret)
            rows = (replace(r, cells=r.cells[:1] + r.cells[start:end]) for r in shown.rows)
            pieces.append(
                ShownTable(table, shown.columns[:1] + shown.columns[start:end], tuple(rows))
            )
        return pieces
