"""Excel and OpenDocument workbooks. Slow to import."""

import io
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from datetime import datetime, time
from itertools import product

from python_calamine import (
    CalamineError,
    CalamineWorkbook,
    CellError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from rulepress.diagnostics import Finding, Place, Refusal, error
from rulepress.read.tables.cells import Line
from rulepress.read.tables.number_formats import plain_number
from rulepress.read.tables.sheet import Sheet
from rulepress.read.tables.workbook_looks import Looks, looks_of
from rulepress.read.tables.workbook_size import measure_workbook

_TALLEST_MERGE = 100


def read_workbook(data: bytes, file: str, findings: list[Finding]) -> list[Sheet]:
    # zipfile raises RuntimeError for a password, and the XML parser raises SyntaxError.
    damage = zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, SyntaxError
    try:
        measure_workbook(data, Place(file), findings)
        return list(_sheets(data, file))
    except (CalamineError, ValueError, LookupError, *damage):
        message = "This workbook cannot be opened: it is damaged, or has a password."
        hint = "Save it again as .xlsx, .ods or .csv, with no password."
        raise Refusal(error("bad-workbook", Place(file), message, hint)) from None


def _sheets(data: bytes, file: str) -> Iterator[Sheet]:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        looks = looks_of(archive)
    workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
    for about in workbook.sheets_metadata:
        if about.typ == SheetTypeEnum.WorkSheet:
            sheet = workbook.get_sheet_by_name(about.name, load_merged_cells=False)
            rows = sheet.to_python(skip_empty_area=False, preserve_errors=True)
            own = looks[about.name]
            yield Sheet(
                file,
                _lines(rows, own),
                about.name,
                hidden=about.visible != SheetVisibleEnum.Visible,
                hidden_lines=_within(own.hidden_rows, len(rows)),
                hidden_columns=_within(own.hidden_columns, max(map(len, rows), default=0)),
            )


def _lines(rows: Sequence[Sequence[object]], looks: Looks) -> list[Line]:
    lines = [(line, [_text(cell) for cell in row]) for line, row in enumerate(rows, 1)]
    for down, across, text in looks.shown:
        for row, column in product(down, across):
            # Only calamine knows a date, which has to be seen for one whatever its format.
            if type(rows[row - 1][column - 1]) in (int, float):
                lines[row - 1][1][column - 1] = text
    for down, column in looks.merged:
        _fill_down(
            lines[down.start - 1 : min(down.stop - 1, down.start + _TALLEST_MERGE)], column - 1
        )
    return lines


def _within(spans: list[range], last: int) -> frozenset[int]:
    """Each number once, however the spans overlap."""
    numbers: list[int] = []
    for span in sorted(spans, key=lambda span: span.start):
        numbers += range(
            max(span.start, numbers[-1] + 1 if numbers else 1), min(span.stop, last + 1)
        )
    return frozenset(numbers)


def _fill_down(lines: list[Line], column: int) -> None:
    """A result merged over several rows is that of each. A merged key leaves its rows to run on."""
    if lines and column < len(lines[0][1]) and any(lines[0][1][:column]):
        for _, cells in lines[1:]:
            cells[column] = cells[column] or lines[0][1][column]


def _text(value: object) -> str:
    if isinstance(value, CellError):
        return value.value
    if isinstance(value, time) and not value.second:
        return f"{value.hour}:{value.minute:02}"
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float):
        return plain_number(value)
    if isinstance(value, datetime) and value.time() == time():
        return str(value.date())
    return str(value)
