"""What the line above a recovered table says of it."""

from dataclasses import replace
from itertools import pairwise

from rulepress.book.inlines import words
from rulepress.book.keys import Key
from rulepress.book.tables import Table
from rulepress.importing.lines import Line, field_in, follows
from rulepress.readings import vocabulary
from rulepress.readings.cells import holds_amounts, key_of
from rulepress.readings.faces import die_spanning


def introduced(table: Table, above: Line) -> Table:
    """ "Omens: roll on the table below:" gives it a title and, if it is a grid, its dice."""
    field = field_in(above) if above.leads_in and not table.title else None
    if field and len(field[1].split()) <= 3:
        table = replace(table, title=words(field[1].strip()))
    corner, *columns = table.columns
    if corner.label or not vocabulary.ROLL.search(above.text[-150:]) or holds_amounts(table):
        return table
    across = _die([key_of(column.label) for column in columns])
    down = _die([key_of(row.cells[0]) for row in table.rows])
    if not (across and down):
        return table
    return replace(table, columns=(replace(corner, label=words(f"{across} × {down}")), *columns))


def _die(keys: list[Key | None]) -> str:
    first, last = keys[0], keys[-1]
    if not first or not last or not all(follows(b, a) for a, b in pairwise(keys)):
        return ""
    faces = die_spanning(first[0][0] or 0, last[-1][1] or 0)
    return faces.name if faces else ""
