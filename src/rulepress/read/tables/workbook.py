"""Excel and OpenDocument workbooks."""

import io
from datetime import datetime, time

from rulepress.diagnostics import Finding, Place, Refusal, error
from rulepress.read.tables.sheet import Sheet


def read_workbook(data: bytes, file: str, findings: list[Finding]) -> list[Sheet]:
    from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    sheets = []
    try:
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
        for about in workbook.sheets_metadata:
            if about.typ != SheetTypeEnum.WorkSheet:
                continue
            rows = workbook.get_sheet_by_name(about.name).to_python(skip_empty_area=False)
            lines = [(line, [_text(value) for value in row]) for line, row in enumerate(rows, 1)]
            sheets.append(Sheet(file, lines, about.name, about.visible != SheetVisibleEnum.Visible))
    except CalamineError:
        message = "This workbook cannot be opened: it is damaged or has a password."
        raise Refusal(error("bad-workbook", Place(file), message, "Save it again.")) from None
    return sheets


def _text(value: object) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float):
        return f"{value:.15g}"  # the digits that a spreadsheet shows
    if isinstance(value, datetime) and value.time() == time():
        return str(value.date())
    return str(value)
