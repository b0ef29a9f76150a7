"""How each sheet looks on screen, which calamine does not tell."""

import posixpath
from collections.abc import Iterator
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element, iterparse, parse
from zipfile import ZipFile

from rulepress.read.tables.number_formats import BUILT_IN, formatted
from rulepress.read.tables.workbook_xml import attribute, count, name_of, position

_SHOWN_TYPES = ("float", "percentage", "currency")


@dataclass
class Looks:
    """Rows and columns count from 1."""

    hidden_rows: list[range] = field(default_factory=list)
    hidden_columns: list[range] = field(default_factory=list)
    merged: list[tuple[range, int]] = field(default_factory=list)  # its rows, and its column
    shown: list[tuple[range, range, str]] = field(default_factory=list)  # formatted numbers


def looks_of(archive: ZipFile) -> dict[str, Looks]:
    """By the name of the sheet."""
    if "content.xml" in archive.namelist():
        return dict(_open_document(archive))
    formats = _number_formats(archive)
    links = _elements(archive, "xl/_rels/workbook.xml.rels", "Relationship")
    parts = {link.get("Id"): posixpath.join("/xl", link.get("Target", "")) for link in links}
    sheets = _elements(archive, "xl/workbook.xml", "sheet")
    named = {sheet.get("name", ""): parts[attribute(sheet, "id")] for sheet in sheets}
    return {name: _excel_sheet(archive, part[1:], formats) for name, part in named.items()}


def _elements(archive: ZipFile, part: str, name: str) -> list[Element]:
    if part not in archive.namelist():
        return []
    with archive.open(part) as source:
        return parse(source).findall(f".//{{*}}{name}")


def _stream(archive: ZipFile, part: str, names: tuple[str, ...]) -> Iterator[tuple[str, Element]]:
    with archive.open(part) as source:
        for _, element in iterparse(source):
            if (name := name_of(element.tag)) in names:
                yield name, element
                element.clear()


def _number_formats(archive: ZipFile) -> dict[str, str]:
    """By the number of the style."""
    own = _elements(archive, "xl/styles.xml", "numFmts/{*}numFmt")
    codes = BUILT_IN | {each.get("numFmtId", ""): each.get("formatCode", "") for each in own}
    styles = enumerate(_elements(archive, "xl/styles.xml", "cellXfs/{*}xf"))
    return {str(number): codes.get(style.get("numFmtId", ""), "") for number, style in styles}


def _excel_sheet(archive: ZipFile, part: str, formats: dict[str, str]) -> Looks:
    looks, row = Looks(), 0
    for name, element in _stream(archive, part, ("col", "row", "mergeCell")):
        is_hidden = element.get("hidden") in ("1", "true")
        if name == "row":
            row = int(element.get("r", row + 1))
            looks.hidden_rows += [range(row, row + 1)] * is_hidden
            looks.shown += _excel_numbers(element, row, formats)
        elif name == "col" and is_hidden:
            looks.hidden_columns.append(range(count(element, "min"), count(element, "max") + 1))
        elif name == "mergeCell":
            first, last = map(position, element.get("ref", "").partition(":")[::2])
            looks.merged += [(range(first[0], last[0] + 1), first[1])] if first and last else []
    return looks


def _excel_numbers(
    cells: Element, row: int, formats: dict[str, str]
) -> Iterator[tuple[range, range, str]]:
    column = 0
    for cell in cells:
        _, column = position(cell.get("r", "")) or (row, column + 1)
        code, value = formats.get(cell.get("s", "0")), cell.findtext("{*}v")
        if code and value and cell.get("t", "n") == "n":
            yield range(row, row + 1), range(column, column + 1), formatted(float(value), code)


def _open_document(archive: ZipFile) -> Iterator[tuple[str, Looks]]:
    looks, rows, columns = Looks(), range(1), range(1)
    for name, element in _stream(archive, "content.xml", ("table", "table-column", "table-row")):
        is_hidden = attribute(element, "visibility", "visible") != "visible"
        if name == "table":
            yield attribute(element, "name"), looks
            looks, rows, columns = Looks(), range(1), range(1)
        elif name == "table-column":
            columns = _after(columns, count(element, "number-columns-repeated"))
            looks.hidden_columns += [columns] * is_hidden
        else:
            rows = _after(rows, count(element, "number-rows-repeated"))
            looks.hidden_rows += [rows] * is_hidden
            _open_document_row(element, rows, looks)


def _open_document_row(cells: Element, rows: range, looks: Looks) -> None:
    columns = range(1)
    for cell in cells:
        columns = _after(columns, count(cell, "number-columns-repeated"))
        if (height := count(cell, "number-rows-spanned")) > 1:
            looks.merged.append((range(rows.start, rows.start + height), columns.start))
        text = "".join(piece for line in cell.findall("{*}p") for piece in line.itertext())
        if attribute(cell, "value-type") in _SHOWN_TYPES and any(map(str.isdigit, text)):
            looks.shown.append((rows, columns, text))


def _after(earlier: range, length: int) -> range:
    return range(earlier.stop, earlier.stop + length)
