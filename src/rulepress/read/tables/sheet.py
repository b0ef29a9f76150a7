"""Finding the table in a sheet: its title, its header and its rows."""

import re
from dataclasses import dataclass, replace

from rulepress import dice
from rulepress.book.inlines import Inlines, SecretText, Text
from rulepress.book.keys import is_date, parse_key
from rulepress.book.markers import is_secret_marker, resembles_secret_marker
from rulepress.book.tables import Table
from rulepress.diagnostics import Finding, Place, note, warning
from rulepress.read.markdown import parse_inlines
from rulepress.read.secret_cells import mark_secret_cells
from rulepress.read.tables.cells import Line, make_table, refuse_past_limit
from rulepress.read.tables.header import header_index, is_a_row

_WHOLE_NUMBER = re.compile(r"(-?\d+)[.,]00?")
_NOTHING = re.compile(r"[,;]*|```\w*")  # or the fence round text copied from Markdown
_TITLE_PARTS = re.compile(r"[()\[\]]|\s[-–—]\s|:")
_GUARD_AGAINST_FORMULAS = re.compile(r"'(?=[-+=\d][-+\d]*$)|^=\"(.*)\"$")


@dataclass(frozen=True, slots=True)
class Sheet:
    file: str
    lines: list[Line]
    name: str = ""  # of a workbook's sheet
    hidden: bool = False
    hidden_lines: frozenset[int] = frozenset()
    hidden_columns: frozenset[int] = frozenset()  # counted from 1


def table_of(sheet: Sheet, findings: list[Finding]) -> Table | None:
    lines, used = _without_empty_space(sheet)
    if not lines:
        return None
    start = header_index(lines)
    above = [cell for _, cells in lines[:start] for cell in cells if cell]
    header, *body = lines[start:]
    if is_a_row(header, body):
        header, body = (header[0], []), [header, *body]
    body = _join_surplus(header, _without_float_endings(body), sheet, findings)
    _report_dates(header, body, [_column_letters(index) for index in used], sheet, findings)
    place = Place(sheet.file, lines[0][0])
    names = [*above, sheet.name, *(header[1] if len(header[1]) == 1 else ())]
    markers = [text for text in names if _marks_secret(text, place, findings)]
    return replace(
        _with_hidden_parts(make_table(header, body, sheet.file, findings), used, sheet, findings),
        title=_title(lines[:start], sheet, findings),
        name=sheet.name,
        secret=sheet.hidden or bool(markers),
    )


def _title(lines: list[Line], sheet: Sheet, findings: list[Finding]) -> Inlines:
    title: Inlines = ()
    for line, cells in lines:
        for column, text in enumerate(cells, 1):
            if text and not is_secret_marker(text):
                words = parse_inlines(text.removeprefix("# "), Place(sheet.file, line), findings)
                part = (Text(" — "), *words) if title else words
                is_hidden = line in sheet.hidden_lines or column in sheet.hidden_columns
                title += (SecretText(part),) if is_hidden else part
    return title


def _with_hidden_parts(
    table: Table, used: list[int], sheet: Sheet, findings: list[Finding]
) -> Table:
    """What the GM hid in the spreadsheet is not for players."""
    columns = {i for i, index in enumerate(used) if index + 1 in sheet.hidden_columns}
    lines = [row.line for row in table.rows if row.line in sheet.hidden_lines]
    if not columns and not lines:
        return table
    hidden = [f"column {_column_letters(used[i])}" for i in sorted(columns)]
    hidden += [f"row {line}" for line in lines]
    listed = ", ".join(hidden[:5]) + (", …" if hidden[5:] else "")
    message = f"Players do not get what the sheet “{sheet.name}” hides: {listed}."
    hint = "To publish it, unhide it or clear the filter."
    findings.append(note("hidden-cells", table.place, message, hint))
    return replace(
        table,
        columns=tuple(replace(c, secret=i in columns) for i, c in enumerate(table.columns)),
        rows=tuple(replace(row, secret=row.line in sheet.hidden_lines) for row in table.rows),
    )


def _without_empty_space(sheet: Sheet) -> tuple[list[Line], list[int]]:
    """The rows and columns that hold something, and the indexes of those columns."""
    lines = [(line, [_as_meant(cell) for cell in cells]) for line, cells in sheet.lines]
    lines = [(line, cells) for line, cells in lines if not _NOTHING.fullmatch("".join(cells))]
    start = header_index(lines) if lines else 0
    used = sorted({i for _, cells in lines[start:] for i, cell in enumerate(cells) if cell})
    refuse_past_limit(len(used) * len(lines), Place(sheet.file))
    kept = [(line, [cells[i] for i in used if i < len(cells)]) for line, cells in lines[start:]]
    return lines[:start] + kept, used


def _as_meant(cell: str) -> str:
    """`'1-2` and `="1-2"` are how people stop a spreadsheet from making a date."""
    text = cell.strip()
    guard = _GUARD_AGAINST_FORMULAS.match(text)
    return (guard[1] or text[guard.end() :]) if guard else text


def _column_letters(index: int) -> str:
    return (_column_letters(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def _without_float_endings(body: list[Line]) -> list[Line]:
    """`1.0` is 1, but for a column that also holds true decimals such as `1.1`."""
    decimal = re.compile(r"-?\d+[.,]\d+")
    measured = {
        index
        for _, cells in body
        for index, cell in enumerate(cells)
        if decimal.fullmatch(cell) and not _WHOLE_NUMBER.fullmatch(cell)
    }

    def whole(index: int, cell: str) -> str:
        found = _WHOLE_NUMBER.fullmatch(cell)
        return found[1] if found and index not in measured else cell

    return [(line, [whole(*pair) for pair in enumerate(cells)]) for line, cells in body]


def _join_surplus(
    header: Line, body: list[Line], sheet: Sheet, findings: list[Finding]
) -> list[Line]:
    """A few rows longer than the header hold a separator that should have been quoted."""
    width = len(header[1])
    long = [line for line, cells in body if any(cells[width:])]
    if not width or not long or sheet.name:
        return body
    columns = mark_secret_cells(make_table(header, [], sheet.file, []), []).columns
    # Text may have slid out of a GM column into the public ones after it.
    tag = "(GM) " if any(column.secret for column in columns[:-1]) else ""
    if len(long) == len(body) and not any(column.secret for column in columns):
        return body  # a column that lacks only its header
    for line in long:
        message = f"This row has more cells than the header's {width}; the last cell takes them."
        hint = "Put quotation marks round a cell that holds the separator, or name the column."
        findings.append(warning("table-surplus-cells", Place(sheet.file, line), message, hint))

    def joined(cells: list[str]) -> list[str]:
        last = ", ".join(filter(None, cells[width - 1 :]))
        return [*cells[: width - 1], tag + last] if any(cells[width:]) else cells[:width]

    return [(line, joined(cells)) for line, cells in body]


def _report_dates(
    header: Line, body: list[Line], letters: list[str], sheet: Sheet, findings: list[Finding]
) -> None:
    for index, letter in enumerate(letters):
        column = [(line, cells[index]) for line, cells in body if index < len(cells)]
        dates = [(line, cell) for line, cell in column if is_date(cell)]
        label = "".join(header[1][index : index + 1])
        if not dates or not (any(dice.find_dice(label)) or any(parse_key(c) for _, c in column)):
            continue
        for line, cell in dates:
            where = f"{letter}{line}" + (f" of the sheet “{sheet.name}”" if sheet.name else "")
            message = f"Cell {where} holds the date “{cell}”: the spreadsheet made it from a range."
            hint = "Format the column as Text, then type the range again, such as 1-2."
            findings.append(warning("table-date", Place(sheet.file, line), message, hint))


def _marks_secret(title: str, place: Place, findings: list[Finding]) -> bool:
    """True for "GM only", "Traps (GM)" and "GM: traps", and for a misspelling of "GM only"."""
    if any(is_secret_marker(part) for part in _TITLE_PARTS.split(title)):
        return True
    if len(title) < 20 and resembles_secret_marker(title):
        message = f"“{title}” looks like a GM marker, so players do not get this table."
        hint = "Write “GM only” to keep it secret, or reword the title to publish it."
        findings.append(warning("unclear-secret", place, message, hint))
        return True
    return False
