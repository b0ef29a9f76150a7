"""Readings of tables that take two dice: in two columns of keys, or across and down."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product

from rulepress.book.keys import Key
from rulepress.book.tables import Entry, Rolling, Table
from rulepress.readings import vocabulary
from rulepress.readings.cells import holds_amounts, key_of, label_of, text_of
from rulepress.readings.choice import texts_nearby
from rulepress.readings.context import Context
from rulepress.readings.coverage import Coverage
from rulepress.readings.faces import Faces, die_spanning, faces_of
from rulepress.readings.keyed import Band, KeyCell, bands, extent, fits, key_cells
from rulepress.readings.mentions import die_label, mentions, names_a_roll, says_nothing
from rulepress.readings.one_die import Read, shown

MARKED = "set by the author"
_ANY_FACE = ("", "-", "–", "—", "*")
_Group = tuple[KeyCell, list[KeyCell]]  # a key of the first die, and the second die's keys under it


def dice_named(text: str) -> list[Faces]:
    """As two dice, a d66 is a pair of d6."""
    found = [mention.faces for mention in mentions(text)]
    return [faces_of("d6")] * 2 if [faces.name for faces in found] == ["d66"] else found


def two_key_columns(table: Table, context: Context, marked: Sequence[Faces] = ()) -> Read | None:
    """`d4 | d10 | Result`. A blank first key is the one above; a dash needs no second roll."""
    groups = _groups(table) if len(table.columns) > 2 else None
    if not groups or (not marked and len(groups) == len(table.rows)):
        return None
    dice, reason = (marked, MARKED) if marked else _dice_for_groups(table, groups)
    if len(dice) != 2:
        return None
    first, second = dice
    file = table.place.file
    faults = Coverage([head for head, _ in groups], first, file).faults()
    entries: list[Entry] = []
    for head, cells in groups:
        if not marked and reason.startswith("inferred") and not fits(cells, second):
            return None
        where = f" after {head.text} on the {first.name}"
        faults += Coverage(cells, second, file, where=where).faults()
        for a, b in product(bands([head], first), bands(cells, second)):
            label = shown(a) if b.cell.text in _ANY_FACE else f"{shown(a)}, {shown(b)}"
            entries.append(_entry(len(entries) + 1, label, b.cell.index, dice, (a, b)))
    fault = faults[0].message if faults else ""
    rolling = Rolling((first.name, second.name), tuple(entries), reason, "row", 2, None, fault)
    return replace(table, rolling=rolling), faults


def _groups(table: Table) -> list[_Group] | None:
    groups: dict[Key, _Group] = {}
    above: _Group | None = None
    for index, row in enumerate(table.rows):
        first, second = key_of(row.cells[0]), key_of(row.cells[1])
        if second is None and text_of(row.cells[1]) in _ANY_FACE and first:
            second = ((None, None),)
        if first:
            head = KeyCell(text_of(row.cells[0]), first, index, row.line)
            above = groups.setdefault(first, (head, []))
        if second is None or above is None or (first is None and text_of(row.cells[0])):
            return None
        above[1].append(KeyCell(text_of(row.cells[1]), second, index, row.line))
    return list(groups.values())


def _dice_for_groups(table: Table, groups: list[_Group]) -> tuple[Sequence[Faces], str]:
    labels = label_of(table), label_of(table, 1)
    named = [found[0].faces for label in labels if len(found := mentions(label)) == 1]
    if len(named) == 2:
        return named, "named in the header"
    if die_label(labels[0]) and len(pair := dice_named(labels[0])) == 2:
        return pair, "named in the header"
    # Under other headers, only every pair of two dice's faces will do.
    first = die_spanning(*extent([head for head, _ in groups]))
    second = die_spanning(*extent(groups[0][1]))
    if not first or not second or holds_amounts(table, 2):
        return (), ""
    is_whole = len(table.rows) == len(first.outcomes) * len(second.outcomes)
    return ((first, second) if is_whole else ()), "inferred from the two columns of keys"


def grid(table: Table, context: Context, marked: Sequence[Faces] = ()) -> Read | None:
    """One die picks the column and the other the row."""
    if len(table.columns) < 3 or not key_of(table.columns[1].label):
        return None
    across = [
        KeyCell(text_of(column.label), key_of(column.label), index, table.place.line)
        for index, column in enumerate(table.columns)
        if index
    ]
    down = key_cells(table.rows)
    if not down or not all(cell.key for cell in across + down):
        return None
    dice, reason = _dice_for_grid(table, context, across, down, marked)
    if not dice:
        return None
    file = table.place.file
    faults = Coverage(across, dice[0], file).faults() + Coverage(down, dice[1], file).faults()
    pairs = enumerate(product(bands(across, dice[0]), bands(down, dice[1])), 1)
    entries = tuple(
        _entry(number, f"{shown(a)}, {shown(b)}", b.cell.index, dice, (a, b), a.cell.index)
        for number, (a, b) in pairs
    )
    fault = faults[0].message if faults else ""
    rolling = Rolling((dice[0].name, dice[1].name), entries, reason, "grid", fault=fault)
    return replace(table, rolling=rolling), faults


def _dice_for_grid(
    table: Table,
    context: Context,
    across: list[KeyCell],
    down: list[KeyCell],
    marked: Sequence[Faces],
) -> tuple[Sequence[Faces], str]:
    if marked:
        is_turned = fits(across, marked[1]) and not fits(across, marked[0])
        return (marked[::-1] if is_turned else marked), MARKED
    corner = label_of(table)
    in_corner = dice_named(corner)
    if not (in_corner or says_nothing(corner) or names_a_roll(corner)):
        return (), ""
    texts = [("the header", ""), *texts_nearby(table, context)]
    for where, text in texts:
        named = in_corner + dice_named(text)
        # `d12 | 1 | 2 | 3` has a column for each dungeon level, unless a second die is named.
        for a, b in product(range(len(named)), repeat=2):
            if a != b and fits(across, named[a]) and fits(down, named[b]):
                return (named[a], named[b]), f"named in {where}"
    first, second = die_spanning(*extent(across)), die_spanning(*extent(down))
    is_scale = any(vocabulary.SCALE.search(text) for _, text in texts)
    if in_corner or is_scale or not first or not second or holds_amounts(table):
        return (), ""
    return (first, second), "inferred from the keys across and down"


def _entry(
    number: int,
    label: str,
    row: int,
    dice: Sequence[Faces],
    pair: tuple[Band, Band],
    column: int | None = None,
) -> Entry:
    a, b = pair
    chance = dice[0].chance(a.low, a.high) * dice[1].chance(b.low, b.high)
    return Entry(number, number, label, row, chance, column, ((a.low, a.high), (b.low, b.high)))
