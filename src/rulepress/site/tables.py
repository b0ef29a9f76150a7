"""What a table needs on a screen: how it fits a phone, and whether it sorts and filters."""

from dataclasses import dataclass

from rulepress.book.inlines import plain_text
from rulepress.render.tables import ShownTable
from rulepress.site.sorting import ranks

_PHONE_LETTERS = 48  # about what fits across 360 pixels
_LONG_CELL = 30  # a column of such cells holds sentences
_FEWEST_TO_SORT = 4
_FEWEST_TO_FILTER = 10


@dataclass(frozen=True, slots=True)
class TableLayout:
    style: str  # on a phone, "stacked" makes each row a paragraph and "broad" scrolls sideways
    sizes: list[str]  # for each column that must make room: "short", "phrase", "long" or ""
    labels: list[str]  # for each column, what its cells say they are once stacked
    dividers: list[bool]  # for each row, whether it only heads the rows below
    choices: list[tuple[int, str]]  # the columns to pick from before rolling
    ranks: list[list[int]]  # for each column, the order of its cells; empty if it does not sort
    filtered: bool


def table_layout(shown: ShownTable) -> TableLayout:
    rolling = shown.table.own_rolling
    shape, keys = (rolling.shape, rolling.key_columns) if rolling else ("", 0)
    rows = [[plain_text(cell).strip() for cell in row.cells] for row in shown.rows]
    columns = [[row[index] for row in rows] for index in range(len(shown.columns))]
    labels = [plain_text(column.label).strip() for column in shown.columns]
    long = [sum(map(len, cells)) > _LONG_CELL * sum(map(bool, cells)) for cells in columns]
    fits = sum(map(_least_width, labels, columns, long)) <= _PHONE_LETTERS or len(columns) < 3
    stacks = not fits and shown.has_header and shape != "grid" and _is_wordy(long)
    sorts = not rolling and shown.has_header and len(rows) >= _FEWEST_TO_SORT
    # A rolled row's first result names it, as the first cell of any other row does.
    is_named = shape == "row" and any(long[keys + 1 :]) and not long[keys]
    picks = [i for i, column in enumerate(shown.columns) if i >= keys and column.source is not None]
    return TableLayout(
        style="stacked" if stacks else "" if fits else "broad",
        sizes=["" if fits else _size(*column) for column in zip(columns, long, strict=True)],
        labels=[
            label if stacks and index >= max(keys + is_named, 1) else ""
            for index, label in enumerate(labels)
        ],
        dividers=[not rolling and len(row) > 2 and bool(row[0]) > any(row[1:]) for row in rows],
        choices=[(i, labels[i] or str(i)) for i in picks] if shape == "pick-column" else [],
        ranks=[ranks(cells) for cells in columns] if sorts else [],
        filtered=sorts and len(rows) >= _FEWEST_TO_FILTER,
    )


def _size(cells: list[str], is_long: bool) -> str:
    longest = max(map(len, cells), default=0)
    return "long" if is_long else "phrase" if longest > 24 else "short" if longest < 9 else ""


def _least_width(label: str, cells: list[str], is_long: bool) -> int:
    """In letters: its longest word, or enough for sentences not to run a word to a line."""
    longest = max((len(word) for text in (label, *cells) for word in text.split()), default=0)
    return 2 + (20 if is_long else longest)


def _is_wordy(long: list[bool]) -> bool:
    """Figures are compared down a column, so a table made mostly of them keeps its columns."""
    return len(long) <= (8 if any(long) else 6)
