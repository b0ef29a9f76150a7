"""Excel and OpenDocument workbooks."""

import io
from collections.abc import Sequence
from datetime import datetime, time

from rulepress.diagnostics import Finding, Place, Refusal, error
from rulepress.read.tables.cells import Line
from rulepress.read.tables.sheet import Sheet

_TALLEST_MERGE = 100


def read_workbook(data: bytes, file: str, findings: list[Finding]) -> list[Sheet]:
    import zipfile
    import zlib

    from python_calamine import CalamineError

    from rulepress.read.tables.workbook_size import measure_workbook

    # zipfile raises RuntimeError for a password, and the XML parser raises SyntaxError.
    damage = zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, SyntaxError
    try:
        measure_workbook(data, Place(file), findings)
        return _sheets(data, file)
    except (CalamineError, ValueError, LookupError, *damage):
        message = "This workbook cannot be opened: it is damaged, or has a password."
        hint = "Save it again as .xlsx, .ods or .csv, with no password."
        raise Refusal(error("bad-workbook", Place(file), message, hint)) from None


def _sheets(data: bytes, file: str) -> list[Sheet]:
    from python_calamine import CalamineWorkbook, CellError, SheetTypeEnum, SheetVisibleEnum

    workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
    is_open_document = file.lower().endswith(".ods")  # calamine cannot give their merged cells
    sheets = []
    for about in workbook.sheets_metadata:
        if about.typ != SheetTypeEnum.WorkSheet:
            continue
        sheet = workbook.get_sheet_by_name(about.name, load_merged_cells=not is_open_document)
        rows: Sequence[Sequence[object]] = sheet.to_python(
            skip_empty_area=False, preserve_errors=True
        )
        lines = [
            (line, [_text(cell.value if isinstance(cell, CellError) else cell) for cell in row])
            for line, row in enumerate(rows, 1)
        ]
        merged = None if is_open_document else sheet.merged_cell_ranges
        for (top, column), (bottom, _) in merged or []:
            _fill_down(lines[top : min(bottom + 1, top + _TALLEST_MERGE)], column)
        sheets.append(Sheet(file, lines, about.name, about.visible != SheetVisibleEnum.Visible))
    return sheets


def _fill_down(lines: list[Line], column: int) -> None:
    """A result merged over several rows is that of each. A merged key leaves its rows to run on."""
    if lines and column < len(lines[0][1]) and any(lines[0][1][:column]):
        for _, cells in lines[1:]:
            cells[column] = cells[column] or lines[0][1][column]


def _text(value: object) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float):
        return f"{value:.15g}"  # the digits that a spreadsheet shows
    if isinstance(value, datetime) and value.time() == time():
        return str(value.date())
    return str(value)
