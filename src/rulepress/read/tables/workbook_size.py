"""Measuring a workbook before it is opened.

calamine fills in the whole rectangle that a sheet spans and copies each shared or repeated
text, so a file of a few kilobytes could take all the memory there is.
"""

import io
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element, iterparse

from rulepress import limits
from rulepress.diagnostics import Finding, Place, Refusal, error, warning
from rulepress.read.tables.cells import refuse_past_limit
from rulepress.read.tables.workbook_xml import count, name_of, position


@dataclass
class _Measure:
    place: Place
    shared: list[int] = field(default_factory=list)  # the length of each shared text
    characters: int = 0
    earlier_cells: int = 0  # in the sheets before this one
    height: int = 0
    width: int = 0

    def add(self, row: int, column: int, characters: int) -> None:
        self.height, self.width = max(self.height, row), max(self.width, column)
        self.characters += characters
        refuse_past_limit(self.earlier_cells + self.height * self.width, self.place)
        _refuse_past_size(self.characters, self.place)

    def next_sheet(self) -> None:
        self.earlier_cells += self.height * self.width
        self.height = self.width = 0


def measure_workbook(data: bytes, place: Place, findings: list[Finding]) -> None:
    """Refuses one that inflates, and reports formulas that were saved without their results."""
    measure = _Measure(place)
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        members = archive.infolist()
        _refuse_past_size(sum(member.file_size for member in members), place)
        if archive.testzip() or "xl/workbook.bin" in archive.namelist():
            raise zipfile.BadZipFile
        for member in sorted(members, key=lambda m: "sharedstrings" not in m.filename.lower()):
            if member.filename.lower().endswith(".xml") and member.file_size:
                with archive.open(member) as source:
                    _measure_part((e for _, e in iterparse(source)), measure, findings)


def _refuse_past_size(size: int, place: Place) -> None:
    if size > limits.UNPACKED_BYTES:
        message = f"This workbook unpacks to more than {limits.UNPACKED_BYTES // limits.MB} MB."
        raise Refusal(error("limit", place, message, "Save the sheets that you need as CSV."))


def _measure_part(elements: Iterator[Element], measure: _Measure, findings: list[Finding]) -> None:
    row = 0
    for element in elements:
        match name_of(element.tag):
            case "si":
                measure.shared.append(_length(element))
            case "row":
                row = int(element.get("r", row + 1))
                _measure_excel_row(element, row, measure, findings)
            case "table-row":
                repeats = count(element, "number-rows-repeated")
                row += repeats
                _measure_open_document_row(element, row, repeats, measure)
            case "table" | "sheetData":
                row = 0
                measure.next_sheet()
            case _:
                continue
        element.clear()


def _measure_excel_row(
    cells: Element, row: int, measure: _Measure, findings: list[Finding]
) -> None:
    column = 0
    for cell in cells:
        row, column = position(cell.get("r", "")) or (row, column + 1)
        parts = {name_of(part.tag): part.text for part in cell}
        if parts:
            is_shared = cell.get("t") == "s" and parts.get("v")
            measure.add(row, column, measure.shared[int(parts["v"] or 0)] if is_shared else 0)
        if "f" in parts and not parts.get("v") and cell.get("t") != "str":
            message = f"The formula in cell {cell.get('r', '')} was saved without its result."
            hint = "Open the workbook in a spreadsheet program, and save it again."
            findings.append(warning("table-formula", measure.place, message, hint))


def _measure_open_document_row(cells: Element, row: int, repeats: int, measure: _Measure) -> None:
    column = 0
    for cell in cells:
        across = count(cell, "number-columns-repeated")
        column += across
        if len(cell) or any(name_of(name).endswith(("value", "formula")) for name in cell.attrib):
            spaces = sum(count(part, "c") for part in cell.iter() if name_of(part.tag) == "s")
            measure.add(row, column, (_length(cell) + spaces) * across * repeats)


def _length(element: Element) -> int:
    return sum(map(len, element.itertext()))
