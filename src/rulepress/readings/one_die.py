"""The reading of a table whose first column holds the keys of one die."""

from collections.abc import Sequence
from dataclasses import replace

from rulepress.book.keys import is_date
from rulepress.book.tables import Entry, Rolling, Shape, Table
from rulepress.diagnostics import Finding
from rulepress.readings import vocabulary
from rulepress.readings.cells import holds_amounts, label_of, text_of
from rulepress.readings.choice import Choice, Clues, choose_die
from rulepress.readings.context import Context
from rulepress.readings.coverage import Coverage
from rulepress.readings.faces import Faces
from rulepress.readings.keyed import Band, KeyCell, bands, fits, key_cells, with_open_ends
from rulepress.readings.layouts import continued
from rulepress.readings.mentions import die_label
from rulepress.readings.usage import as_used

Read = tuple[Table, list[Finding]]  # with its rolling, and the mistakes in it


def one_die(table: Table, context: Context, marked: Choice | None = None) -> Read | None:
    if len(table.columns) < 2:
        return None
    table = continued(table)
    cells = with_open_ends(key_cells(table.rows))
    if not cells:
        return None
    choice = marked or _unmarked(Clues(table, cells, context))
    if choice is None:
        return None
    faces = choice.faces
    modifier = "" if choice.modifier is None and _expects_more(cells, faces) else choice.modifier
    faults = Coverage(cells, faces, table.place.file, modifier is not None).faults()
    rolling = Rolling(
        dice=(faces.name,),
        entries=_entries(bands(cells, faces), faces, modifier is not None),
        reason=choice.reason,
        shape=choice.shape or _shape(table, context),
        modifier=modifier,
        fault=faults[0].message if faults else "",
    )
    return replace(table, name=choice.name or table.name, rolling=rolling), faults


def _unmarked(clues: Clues) -> Choice | None:
    if not _are_keys(clues.cells) or _compares_dice(clues.table):
        return None
    choice = choose_die(clues)
    if choice is None or _are_landmarks(clues.cells, choice.faces):
        return None
    return as_used(choice, clues)


def _compares_dice(table: Table) -> bool:
    """`d4 | d6 | d8` has a column for each die."""
    labels = (die_label(label_of(table, index)) for index in range(len(table.columns)))
    return all(label and label.is_alone for label in labels) and holds_amounts(table)


def _are_landmarks(cells: list[KeyCell], faces: Faces) -> bool:
    """Rows for just a 1 and a 20 say what those rolls mean, and lack nothing."""
    is_sparse = len(cells) <= 3 and len(cells) * 3 < len(faces.outcomes)
    return is_sparse and fits(cells, faces) and all(b.low == b.high for b in bands(cells, faces))


def _are_keys(cells: list[KeyCell]) -> bool:
    """A row for "> Score" or "Doubles" needs more than a die, so the table is left as it is."""
    has_numbers = any(cell.key or is_date(cell.text) for cell in cells)
    return has_numbers and not any(cell.is_worded for cell in cells)


def _expects_more(cells: Sequence[KeyCell], faces: Faces) -> bool:
    """`13+` on 2d6, or `0 or less`, is there for a modifier."""
    spans = [span for cell in cells for span in cell.key or ()]
    return any(
        (low is None and high is not None and high < faces.low)
        or (high is None and low is not None and low > faces.high)
        for low, high in spans
    )


def _entries(found: list[Band], faces: Faces, modified: bool) -> tuple[Entry, ...]:
    # With a modifier, a roll past either end takes the nearest row.
    lowest = min((band.low for band in found), default=0)
    highest = max((band.high for band in found), default=0)
    entries = []
    for band in found:
        low = faces.low if modified and band.low == lowest else band.low
        high = faces.high if modified and band.high == highest else band.high
        chance = faces.chance(min(low, band.low), max(high, band.high))
        entries.append(Entry(band.low, band.high, shown(band), band.cell.index, chance))
    return tuple(entries)


def shown(band: Band) -> str:
    if any(None in span for span in band.cell.key or ()):
        return band.cell.text
    dash = "–" if band.low >= 0 else " … "
    return str(band.low) if band.low == band.high else f"{band.low}{dash}{band.high}"


def _shape(table: Table, context: Context) -> Shape:
    if "each-column" in table.hints:
        return "each-column"
    if "pick-column" in table.hints:
        return "pick-column"
    results = [i for i, c in enumerate(table.columns) if i and c.printed and not c.secret]
    if len(results) < 2:
        return "row"
    text = f"{context.heading}. {context.prose} {text_of(table.title)}"
    if each := vocabulary.EACH_COLUMN.search(text):
        is_optional = vocabulary.OR.search(text[max(each.start() - 30, 0) : each.start()])
        return "row" if is_optional else "each-column"
    # A column for each season or land, or for each result of a table above, is one to choose.
    labels = {label_of(table, index).casefold() for index in results}
    follows_a_roll = any(labels <= kinds - {""} for kinds in context.results)
    is_chosen = follows_a_roll or all(map(vocabulary.SETTING.fullmatch, labels))
    return "pick-column" if is_chosen or vocabulary.PICK_COLUMN.search(text) else "row"
