"""A batch in the terminal: a table of what fits, with the rest under each row."""

import textwrap

from rich.cells import cell_len

from rulepress.cli.rolling import one_line
from rulepress.roll.batch import Batch

_GAP = "  "
_LONGEST_FIGURE = 8
_LONGEST_NAME = 32


def listing(batch: Batch, width: int) -> str:
    names = _columns_that_fit(batch, width)
    numbers = [str(number) for number in range(1, len(batch.items) + 1)]
    columns = [_Column("#", numbers), *(_column(batch, name) for name in names)]
    depth = max(len(column.heading) for column in columns)
    headings = [[""] * (depth - len(column.heading)) + column.heading for column in columns]
    lines = [one_line(batch.title), ""]
    lines += [_row(columns, texts) for texts in zip(*headings, strict=True)]
    lines.append(_row(columns, tuple("-" * column.width for column in columns)))
    indent = " " * (columns[0].width + len(_GAP))
    for index, item in enumerate(batch.items):
        lines.append(_row(columns, tuple(column.cells[index] for column in columns)))
        in_table = {(r.label, r.text) for name, r in item.fields.items() if name in names}
        rest = [f"{label}: {text}" for label, text in item.lines() if (label, text) not in in_table]
        for text in rest:
            text = one_line(text).removeprefix(": ")
            lines += textwrap.wrap(text, width, initial_indent=indent, subsequent_indent=indent * 2)
        lines += [""] * bool(rest)
    return "\n".join(lines).rstrip()


class _Column:
    def __init__(self, label: str, cells: list[str]) -> None:
        self.cells = [one_line(cell) for cell in cells]
        self.widest = max(map(cell_len, self.cells))
        self.heading = textwrap.wrap(one_line(label), max(self.widest, 1), break_long_words=False)
        self.width = max([self.widest, *map(cell_len, self.heading)])
        self.is_figures = all(cell.lstrip("+-").isdigit() for cell in cells if cell)

    def padded(self, text: str) -> str:
        padding = " " * (self.width - cell_len(text))
        return padding + text if self.is_figures else text + padding


def _column(batch: Batch, name: str) -> _Column:
    results = [item.fields.get(name) for item in batch.items]
    label = next(result.label for result in results if result)
    return _Column(label, [result.text if result else "" for result in results])


def _columns_that_fit(batch: Batch, width: int) -> list[str]:
    columns = {name: _column(batch, name) for name in batch.labels}
    columns = {name: column for name, column in columns.items() if column.widest}
    room = width - len(str(len(batch.items)))
    if sum(column.width + len(_GAP) for column in columns.values()) <= room:
        return list(columns)
    fitting: list[str] = []
    for name, column in columns.items():
        is_short = column.widest <= (_LONGEST_FIGURE if fitting else _LONGEST_NAME)
        if is_short and all(column.cells) and column.width + len(_GAP) <= room:
            fitting.append(name)
            room -= column.width + len(_GAP)
    return fitting


def _row(columns: list[_Column], texts: tuple[str, ...]) -> str:
    return _GAP.join(c.padded(text) for c, text in zip(columns, texts, strict=True)).rstrip()
