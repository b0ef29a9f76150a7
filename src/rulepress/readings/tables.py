"""The readings of a table, in the order in which they are tried."""

from collections.abc import Sequence
from dataclasses import replace

from rulepress.book.tables import Entry, Rolling, Table
from rulepress.diagnostics import Finding, Place, warning
from rulepress.readings import layouts, splits, tidy
from rulepress.readings.cells import filled_rows, is_blank, key_of, label_of
from rulepress.readings.choice import Choice
from rulepress.readings.context import Context
from rulepress.readings.faces import Faces, die_spanning, even_faces
from rulepress.readings.keyed import extent, key_cells
from rulepress.readings.mentions import Mention, die_label, mentions
from rulepress.readings.one_die import Read, one_die
from rulepress.readings.two_dice import MARKED, dice_named, grid, two_key_columns

_ROLLED = frozenset({"yes", "true", "auto", "on"})
_NEVER_ROLLED = frozenset({"none", "no", "false", "off", "plain"})


def read_tables(table: Table, context: Context, findings: list[Finding]) -> list[Table]:
    """The table as it is meant: one or several, each with its `rolling` if it has a die."""
    if not table.columns:
        return [table]
    table = tidy.header_in_first_row(tidy.title_in_header(tidy.without_blank_last_row(table)))
    table = tidy.without_dice_prefix(table)
    if is_never_rolled(table.marker):
        # A row that was cut for players keeps its place only where that decides a roll.
        kept = (row for row in table.rows if not (row.secret and is_blank(row.cells)))
        return [replace(table, rows=tuple(kept))]
    tables = []
    for part in splits.stacked(table) or splits.side_by_side(table) or [table]:
        read, faults = _read(part, context, findings) or (part, [])
        # The reader of a data file has already named the cells that are dates.
        findings += [f for f in faults if not (context.in_file and f.code == "table-date")]
        tables.append(read if read.name else replace(read, name=table.name))
    return tables


def is_never_rolled(marker: str) -> bool:
    return marker.strip().lower() in _NEVER_ROLLED


def _marked_dice(marker: str, place: Place, findings: list[Finding]) -> Sequence[Mention]:
    found = mentions(marker) if marker else ()
    if marker and not 0 < len(found) <= 2:
        hint = "Write a die such as d6, 2d6 or d4 × d10, or “none”."
        message = f"“{marker[:40]}” is not a die that a table can be rolled with."
        findings.append(warning("table-die", place, message, hint))
        return ()
    return found


def _read(table: Table, context: Context, findings: list[Finding]) -> Read | None:
    table = replace(table, rows=filled_rows(table.rows))
    if not table.rows:
        return None
    if table.marker.strip().lower() in _ROLLED:
        unmarked = _read(replace(table, marker=""), context, findings)
        return unmarked or _read(replace(table, marker=_die_for(table)), context, findings)
    if marked := _marked_dice(table.marker, table.place, findings):
        return _as_marked(table, context, marked) or _misfit(table, marked)
    if turned := layouts.folded(table) or layouts.keys_in_later_column(table):
        return one_die(turned, context)
    return (
        grid(table, context)
        or two_key_columns(table, context)
        or _keys_in_pairs(table, context, dice_named(label_of(table)), "named in the header")
        or _laid_out(layouts.horizontal(table), context)
        or one_die(table, context)
        or _laid_out(layouts.keys_in_cells(table), context)
        or _die_without_keys(table, context)
    )


def _die_for(table: Table) -> str:
    """For an author who says that the table is rolled, but not with what."""
    table = layouts.folded(table) or layouts.horizontal(table) or table
    low, high = extent(key_cells(table.rows)) if _starts_with_keys(table) else (1, len(table.rows))
    return (die_spanning(low, high, rare=True) or even_faces(high)).name


def _keys_in_pairs(table: Table, context: Context, pair: list[Faces], reason: str) -> Read | None:
    split = layouts.paired(table, pair) if len(pair) == 2 else None
    return _because(two_key_columns(split, context, pair), reason) if split else None


def _laid_out(table: Table | None, context: Context) -> Read | None:
    return one_die(table, context) if table else None


def _die_without_keys(table: Table, context: Context) -> Read | None:
    """`d6 rumours` over six rows, or `d6` over an empty column."""
    named = die_label(label_of(table))
    if named is None or len(table.rows) != len(named.faces.outcomes):
        return None
    is_list = len(table.columns) == 1 and not named.is_alone
    if not is_list and not is_blank(row.cells[0] for row in table.rows):
        return None
    return _laid_out(layouts.numbered(table, [named.faces]), context)


def _because(read: Read | None, reason: str) -> Read | None:
    if read is None or read[0].rolling is None:
        return None
    return replace(read[0], rolling=replace(read[0].rolling, reason=reason)), read[1]


def _as_marked(table: Table, context: Context, marked: Sequence[Mention]) -> Read | None:
    faces = [mention.faces for mention in marked]
    has_keys = _starts_with_keys(table)
    if read := _keys_in_pairs(table, context, dice_named(table.marker), MARKED):
        return read
    if len(faces) == 2:
        keyed = table if has_keys else layouts.numbered(table, faces)
        if keyed is None:
            return None
        return grid(keyed, context, faces) or two_key_columns(keyed, context, faces)
    if faces[0].name == "d66" and (read := grid(table, context, dice_named("d66"))):
        return read
    turned = layouts.folded(table) or layouts.horizontal(table)
    keyed = turned or (table if has_keys else layouts.numbered(table, faces))
    return one_die(keyed, context, Choice(faces[0], MARKED, marked[0].modifier)) if keyed else None


def _starts_with_keys(table: Table) -> bool:
    typed = [row.cells[0] for row in table.rows if row.cells[0] and len(row.cells) > 1]
    return sum(key_of(cell) is not None for cell in typed) * 2 >= max(len(typed), 1)


def _misfit(table: Table, marked: Sequence[Mention]) -> Read:
    names = tuple(mention.faces.name for mention in marked)
    message = f"{' × '.join(names)} does not fit these {len(table.rows)} rows."
    hint = "Give each row a key, such as 1-3, or change the die."
    rolling = Rolling(names, (), MARKED, key_columns=0, fault=message)
    return replace(table, rolling=rolling), [warning("table-die", table.place, message, hint)]


def as_plain_list(table: Table) -> Table:
    """A table with no die can still be asked for a row, each as likely as the next."""
    rows = [index for index, row in enumerate(table.rows) if row.secret or any(row.cells)]
    if table.rolling or not rows or is_never_rolled(table.marker):
        return table
    if len(table.columns) > 1 and die_label(label_of(table)):
        return table  # it has a die, and rows that the die alone cannot settle
    faces = even_faces(len(rows))
    entries = (Entry(n, n, str(n), row, faces.chance(n, n)) for n, row in enumerate(rows, 1))
    reason = "it has no die, so any row is as likely as the next"
    return replace(table, rolling=Rolling((faces.name,), tuple(entries), reason, key_columns=0))
