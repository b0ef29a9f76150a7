"""Readings that rearrange a table so that each result has a row, with its key first.

Each gives None for a table of another kind. The new layout is kept only if a die is then found.
"""

import math
import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise, product

from rulepress.book.inlines import Inlines, SecretText, words
from rulepress.book.keys import Key, parse_key
from rulepress.book.tables import Column, Row, Table
from rulepress.readings.cells import (
    filled_rows,
    first_number,
    has_header,
    is_blank,
    joined,
    key_of,
    label_of,
    last_number,
    leading_key,
    only_columns,
    text_of,
)
from rulepress.readings.faces import Faces
from rulepress.readings.keyed import KeyCell, fits, key_cells
from rulepress.readings.mentions import die_label, has_letters, mentions, names_a_roll

_PAIR = re.compile(r"([^.,/:×x]+)[.,/:×x]([^.,/:×x]+)")
_WIDEST_SEAM = 5  # from 36 to 41 on a d66
_MOST_COLUMNS_FOLDED = 8


def folded(table: Table) -> Table | None:
    """`1 | Ash | 4 | Elm`: one long table, set in several runs of columns."""
    if len(table.columns) < 4 or not table.rows or not key_of(table.rows[0].cells[0]):
        return None
    used = [
        index
        for index, column in enumerate(table.columns)
        if column.label or not is_blank(row.cells[index] for row in table.rows)
    ]
    for size in range(2, min(len(used) // 2, _MOST_COLUMNS_FOLDED) + 1):
        if len(used) % size == 0:
            runs = [only_columns(table, used[i : i + size]) for i in range(0, len(used), size)]
            if rows := _unfolded_rows(runs):
                return replace(table, columns=_shared_columns(runs), rows=rows)
    return None


def _unfolded_rows(runs: list[Table]) -> tuple[Row, ...] | None:
    if any(label_of(run) not in ("", label_of(runs[0])) for run in runs):
        return None
    if len({tuple((c.secret, c.printed) for c in run.columns) for run in runs}) > 1:
        return None
    down = filled_rows(row for run in runs for row in run.rows)
    across = filled_rows(r for rows in zip(*(run.rows for run in runs), strict=True) for r in rows)
    is_plain = bool(label_of(runs[1]))  # the repeated header says so, even if some keys are wrong
    for rows in map(with_secret_keys, (down, across)):
        keys = [key_of(row.cells[0]) for row in rows if row.cells[0]]
        slips = sum(not follows(*pair) for pair in pairwise(keys))
        allowed = max(len(keys) // 10, 2 * is_plain) if len(keys) > 2 * len(runs) else 0
        if slips <= allowed and _each_run_goes_on(runs):
            return rows
    return None


def follows(before: Key | None, key: Key | None) -> bool:
    if before is None or key is None:
        return False
    step = first_number(key) - last_number(before)
    return step == 1 or first_number(key) == 0 or (step >= _WIDEST_SEAM and _is_seam(before, key))


def _is_seam(before: Key, key: Key) -> bool:
    return last_number(before) % 10 == 6 and first_number(key) % 10 == 1


def _each_run_goes_on(runs: list[Table]) -> bool:
    public = next((i for i, row in enumerate(runs[0].rows) if not row.secret), 0)
    starts = [key_of(run.rows[public].cells[0]) for run in runs]
    numbers = [first_number(key) for key in starts if key]
    return len(numbers) > 1 and all(a < b for a, b in pairwise(numbers))


def _shared_columns(runs: list[Table]) -> tuple[Column, ...]:
    columns = []
    for alike in zip(*(run.columns for run in runs), strict=True):
        labels = list({text_of(c.label): c.label for c in alike if c.label}.values())
        columns.append(replace(alike[0], label=joined(labels, " / ")))
    return tuple(columns)


def with_secret_keys(rows: Sequence[Row]) -> tuple[Row, ...]:
    """The players' edition keeps only a secret row's first key. Its neighbours tell the others."""
    keyed = list(rows)
    for index, row in enumerate(keyed):
        if not row.secret or not is_blank(row.cells):
            continue
        before = key_of(keyed[index - 1].cells[0]) if index else ((0, 0),)
        after = key_of(keyed[index + 1].cells[0]) if index + 1 < len(keyed) else None
        low = last_number(before) + 1 if before else 0
        high = first_number(after) - 1 if after else low
        if 0 < low <= high:
            key = words(str(low) if low == high else f"{low}–{high}")
            keyed[index] = replace(row, cells=(key, *row.cells[1:]))
    return tuple(row for row in keyed if not is_blank(row.cells))


def keys_in_cells(table: Table) -> Table | None:
    """`1. Ash | 4. Elm`: a numbered list, set in columns."""
    has_labels = not is_blank(column.label for column in table.columns[1:])
    if has_labels or any(c.secret for c in table.columns) or any(r.secret for r in table.rows):
        return None
    rows = []
    for row in table.rows:
        for cell in filter(None, row.cells):
            if not (found := leading_key(cell)) or not (key := parse_key(found[0])):
                return None
            rows.append((first_number(key) or math.inf, Row((words(found[0]), found[1]), row.line)))
    label = table.columns[0].label
    labels = (label, ()) if mentions(text_of(label)) else ((), label)
    ordered = tuple(row for _, row in sorted(rows, key=lambda pair: pair[0]))
    return replace(table, columns=tuple(map(Column, labels)), rows=ordered)


def horizontal(table: Table) -> Table | None:
    """The keys run along the top, with the results below them."""
    if len(table.columns) < 2 or any(c.secret or not c.printed for c in table.columns):
        return None
    lines = list(table.rows)
    if has_header(table):
        lines.insert(0, Row(tuple(c.label for c in table.columns), table.place.line))
    if len(lines) < 2 or lines[0].secret:
        return None
    labelled = key_of(lines[0].cells[0]) is None
    keys = lines[0].cells[labelled:]
    if len(keys) < 2 or not all(map(key_of, keys)):
        return None
    if any(key_of(line.cells[0]) for line in lines[1:]) and (labelled or len(lines) > 2):
        return None
    if labelled and not lines[0].cells[0] and len(lines) > 2:
        return None  # rows by name and columns by number make a matrix
    columns = (Column(line.cells[0] if labelled else (), secret=line.secret) for line in lines)
    cells = list(zip(*(line.cells for line in lines), strict=True))[labelled:]
    return replace(table, columns=tuple(columns), rows=tuple(Row(c, lines[0].line) for c in cells))


def keys_in_later_column(table: Table) -> Table | None:
    """`Name | d6`: the keys are moved to the front."""
    if die_label(label_of(table)) or names_a_roll(label_of(table)):
        return None
    for index in range(1, len(table.columns)):
        named = None if table.columns[index].secret else die_label(label_of(table, index))
        if named and named.is_alone:
            others = (i for i in range(len(table.columns)) if i != index)
            moved = only_columns(table, [index, *others])
            cells = key_cells(moved.rows)
            return moved if fits(cells, named.faces) and _ascend(cells) else None
    return None


def _ascend(cells: list[KeyCell]) -> bool:
    numbers = [first_number(cell.key) for cell in cells if cell.key and first_number(cell.key)]
    return all(a < b for a, b in pairwise(numbers))


def continued(table: Table) -> Table:
    """A row with no key carries on the row above."""
    groups: list[list[Row]] = []
    for row, below in pairwise((*table.rows, None)):
        assert row is not None
        if groups and is_blank(row.cells[:1]) and not _lost_its_key(groups[-1][0], below):
            groups[-1].append(row)
        else:
            groups.append([row])
    if len(groups) == len(table.rows):
        return table
    return replace(table, rows=tuple(map(_as_one_row, groups)))


def _lost_its_key(above: Row, below: Row | None) -> bool:
    before, after = key_of(above.cells[0]), key_of(below.cells[0]) if below else None
    return bool(before and after and first_number(after) - last_number(before) == 2)


def _as_one_row(rows: list[Row]) -> Row:
    def kept_secret(row: Row, cell: Inlines) -> Inlines:
        return (SecretText(cell),) if cell and row.secret and not rows[0].secret else cell

    parts = ([kept_secret(row, cell) for cell in row.cells] for row in rows)
    cells = tuple(joined(column, " ") for column in zip(*parts, strict=True))
    return replace(rows[0], cells=cells)


def paired(table: Table, dice: Sequence[Faces]) -> Table | None:
    """Keys such as `2, 7` or `1-3.4` hold a face of each of two dice."""
    rows = []
    for row in table.rows:
        pair = _PAIR.fullmatch(text_of(row.cells[0]))
        if not pair or not all(map(_is_face, pair.groups(), dice)):
            return None
        keys = (words(part.strip()) for part in pair.groups())
        rows.append(replace(row, cells=(*keys, *row.cells[1:])))
    columns = (*_key_columns(dice, table.columns[0].label), *table.columns[1:])
    return replace(table, columns=columns, rows=tuple(rows))


def _is_face(text: str, faces: Faces) -> bool:
    key = parse_key(text)
    return key is not None and first_number(key) <= faces.high


def _key_columns(dice: Sequence[Faces], label: Inlines = ()) -> list[Column]:
    """Each is headed by its die, unless the author's own header says more than that."""
    text, columns = text_of(label), [Column(words(faces.name)) for faces in dice]
    found = mentions(text)
    only_dice = found[0].leads and not has_letters(found[-1].after) if found else names_a_roll(text)
    return columns if only_dice or not label else [Column(label), *columns[1:]]


def numbered(table: Table, dice: Sequence[Faces]) -> Table | None:
    """A table with a die and no keys gets them, if its rows share the faces out evenly."""
    count = len(table.rows)
    if len(dice) == 2:
        if count != len(dice[0].outcomes) * len(dice[1].outcomes):
            return None
        keys = [tuple(map(str, pair)) for pair in product(*(d.outcomes for d in dice))]
    else:
        outcomes = dice[0].outcomes
        if len(outcomes) % count:
            return None
        step = len(outcomes) // count
        ends = ((outcomes[i], outcomes[i + step - 1]) for i in range(0, len(outcomes), step))
        keys = [(str(low) if low == high else f"{low}–{high}",) for low, high in ends]
    # An empty first column was left for the keys.
    has_room = len(table.columns) > 1 and is_blank(row.cells[0] for row in table.rows)
    skipped = int(has_room and bool(not label_of(table) or die_label(label_of(table))))
    rows = (
        replace(row, cells=(*map(words, key), *row.cells[skipped:]))
        for row, key in zip(table.rows, keys, strict=True)
    )
    named = _key_columns(dice, table.columns[0].label if skipped else ())
    return replace(table, columns=(*named, *table.columns[skipped:]), rows=tuple(rows))
