"""A table as it is shown: which columns, how each aligns, and what each row says."""

import re
from dataclasses import dataclass
from fractions import Fraction

from rulepress.book.inlines import Inlines, Text, plain_text, words
from rulepress.book.tables import Table

_AMOUNT = re.compile(r"[-+−–$£€]?\s?\d[\d.,'’\s]*[½¼¾⅓⅔]?\s?(?:%|[^\W\d]{1,5}\.?)?|[½¼¾]\s?\w*")
_RANGE_HYPHEN = re.compile(r"(?<=\d)-(?=\d)")
_BLANK = frozenset({"", "-", "–", "—"})


@dataclass(frozen=True, slots=True)
class ShownColumn:
    label: Inlines
    style: str  # a class: "key", "number", "center", "right", or "" for text
    secret: bool
    source: int | None  # its index in Table.columns


@dataclass(frozen=True, slots=True)
class ShownRow:
    cells: tuple[Inlines, ...]
    secret: bool
    source: int | None  # its index in Table.rows


@dataclass(frozen=True, slots=True)
class ShownTable:
    table: Table
    columns: tuple[ShownColumn, ...]
    rows: tuple[ShownRow, ...]

    @property
    def has_header(self) -> bool:
        return any(column.label for column in self.columns)


def shown_table(table: Table, withheld: str | None, odds_label: str | None) -> ShownTable:
    """`withheld` stands in a secret row; `odds_label` heads a column of odds, if they differ."""
    keys = table.rolling.key_columns if table.rolling else 0
    kept = [index for index, column in enumerate(table.columns) if column.printed]
    columns = [
        ShownColumn(table.columns[i].label, _style(table, i, keys), table.columns[i].secret, i)
        for i in kept
    ]
    odds = _row_odds(table) if odds_label else []
    if odds and odds_label:
        columns.append(ShownColumn(words(odds_label), "number", False, None))
    rows = []
    for index, row in enumerate(table.rows):
        cells = [_with_range_dash(row.cells[i]) if i < keys else row.cells[i] for i in kept]
        if row.secret and withheld is not None:
            if not keys or keys >= len(cells):
                continue
            cells[keys] = words(withheld)
        if odds:
            cells.append(words(percent(odds[index])))
        rows.append(ShownRow(tuple(cells), row.secret, index))
    return ShownTable(table, tuple(columns), tuple(rows))


def _with_range_dash(key: Inlines) -> Inlines:
    match key:
        case (Text(text),) if "-" in text:
            return words(_RANGE_HYPHEN.sub("–", text))
    return key


def percent(chance: Fraction) -> str:
    if not chance:
        return "–"
    return f"{float(chance):.0%}" if chance >= Fraction(1, 100) else "<1%"


def _row_odds(table: Table) -> list[Fraction]:
    rolling = table.rolling
    if rolling is None or rolling.fault or rolling.shape == "grid":
        return []
    odds = [Fraction(0)] * len(table.rows)
    for entry in rolling.entries:
        odds[entry.row] += entry.chance
    return odds if len(set(odds)) > 1 else []


def _style(table: Table, index: int, keys: int) -> str:
    if index < keys:
        return "key"
    align = table.columns[index].align
    if align in ("center", "right"):
        return align
    texts = {plain_text(row.cells[index]).strip() for row in table.rows} - _BLANK
    if texts and all(_AMOUNT.fullmatch(text) for text in texts):
        return "number" if index else "key"
    return ""
