"""Finding out which tables are rolled, and how."""

from dataclasses import replace
from fractions import Fraction

from rulepress.book.blocks import Blocks
from rulepress.book.inlines import plain_text
from rulepress.book.keys import parse_key
from rulepress.book.tables import Entry, Rolling, Table
from rulepress.book.walk import rewrite
from rulepress.diagnostics import Finding
from rulepress.dice import find_dice


def read_blocks(blocks: Blocks, title: str, findings: list[Finding]) -> Blocks:
    return rewrite(blocks, lambda b: [_keyed(b, title) if isinstance(b, Table) else b])


def read_table(table: Table, findings: list[Finding]) -> tuple[Table, ...]:
    table = _keyed(table, table.name)
    if table.rolling or not table.rows:
        return (table,)
    count = len(table.rows)
    entries = tuple(Entry(i + 1, i + 1, str(i + 1), i, Fraction(1, count)) for i in range(count))
    return (replace(table, rolling=Rolling((f"d{count}",), entries, "a list", key_columns=0)),)


def _keyed(table: Table, title: str) -> Table:
    table = replace(table, name=plain_text(table.title) or title)
    for _, _, die in find_dice(table.marker or plain_text(table.columns[0].label)):
        odds, entries = die.odds(), []
        for index, row in enumerate(table.rows):
            label = plain_text(row.cells[0])
            for start, end in parse_key(label) or ():
                low, high = start or die.low, end or die.high
                chance = sum((p for face, p in odds.items() if low <= face <= high), Fraction())
                entries.append(Entry(low, high, label, index, chance))
        return replace(table, rolling=Rolling((str(die),), tuple(entries), "named in the header"))
    return table
