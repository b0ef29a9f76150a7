"""Readings that find several dice tables written as one."""

from dataclasses import replace
from itertools import pairwise

from rulepress.book.names import slug
from rulepress.book.tables import Row, Table
from rulepress.readings import vocabulary
from rulepress.readings.cells import (
    emphasised,
    filled_rows,
    first_number,
    key_of,
    label_of,
    only_columns,
    text_of,
)
from rulepress.readings.layouts import with_secret_keys
from rulepress.readings.mentions import die_label


def stacked(table: Table) -> list[Table] | None:
    """A row such as `d6 | Fear` starts a new table, unless it merely repeats the header."""
    if len(table.columns) < 2 or not die_label(label_of(table)):
        return None
    parts: list[tuple[Table, list[Row]]] = [(table, [])]
    for row, below in pairwise((*table.rows, None)):
        assert row is not None
        head, rows = parts[-1]
        if not (rows and below and _starts_a_table(row, below)):
            rows.append(row)
        elif not _repeats_header(row, head, rows[0], below):
            labels = zip(table.columns, row.cells, strict=True)
            columns = tuple(replace(c, label=emphasised(cell) or cell) for c, cell in labels)
            place = table.place._replace(line=row.line)
            parts.append((replace(table, columns=columns, place=place), []))
    if len(parts[0][1]) == len(table.rows):
        return None
    return _named([replace(head, rows=tuple(rows)) for head, rows in parts])


def _starts_a_table(row: Row, below: Row) -> bool:
    if row.secret or key_of(row.cells[0]):
        return False
    return bool(die_label(text_of(row.cells[0])) and key_of(below.cells[0]))


def _repeats_header(row: Row, head: Table, first: Row, below: Row) -> bool:
    same = [text_of(cell) for cell in row.cells] == [text_of(c.label) for c in head.columns]
    start, next_key = key_of(first.cells[0]), key_of(below.cells[0])
    return bool(same and start and next_key and first_number(next_key) > first_number(start))


def side_by_side(table: Table) -> list[Table] | None:
    """`d4 | Bird | d6 | Fish`, where the keys start again under each die."""
    width = len(table.columns)
    if width < 4 or not table.rows or _lowest_roll(label_of(table)) is None:
        return None
    starts = [0]
    for index in range(2, width - 1):
        lowest, key = _lowest_roll(label_of(table, index)), key_of(table.rows[0].cells[index])
        if lowest is not None and key and index > starts[-1] + 1 and first_number(key) <= lowest:
            starts.append(index)
    if len(starts) == 1:
        return None
    parts = [only_columns(table, range(*ends)) for ends in pairwise((*starts, width))]
    return _named([replace(p, rows=with_secret_keys(filled_rows(p.rows))) for p in parts])


def _lowest_roll(label: str) -> int | None:
    """None unless the label heads a column of keys."""
    die = die_label(label)
    return die.faces.low if die else 1 if vocabulary.ROLL.fullmatch(label) else None


def _named(parts: list[Table]) -> list[Table]:
    """The first keeps the caption and the id. Each is named after its results."""
    if len(parts) == 1:
        return parts
    first = parts[0] if parts[0].title else replace(parts[0], name=label_of(parts[0], 1))
    named = [first]
    for number, part in enumerate(parts[1:], 2):
        name = label_of(part, 1)
        own_id = f"{part.id}-{slug(name) or number}" if part.id else ""
        named.append(replace(part, id=own_id, title=(), name=name, marker=""))
    return named
