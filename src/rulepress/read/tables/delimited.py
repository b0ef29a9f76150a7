"""CSV and TSV, with whichever separator the spreadsheet chose."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from rulepress import limits
from rulepress.diagnostics import Finding, Place, warning
from rulepress.read.tables.cells import Line, refuse_past_limit
from rulepress.read.tables.sheet import Sheet

_SEPARATORS = "\t;,|"
_NO_SEPARATOR = "\x1f"
_DECLARED = re.compile(r'"?sep=([^"\r\n])"?[,;\t]*(?=[\r\n])', re.IGNORECASE)
_ROWS_SAMPLED = 200


def read_delimited(text: str, file: str, findings: list[Finding]) -> Sheet:
    csv.field_size_limit(limits.TEXT_FILE_BYTES)
    if declared := _DECLARED.match(text):
        text, separator = text[declared.end() :], declared[1]
    else:
        separator = _separator(text)
    text = re.sub(rf'" +(?=[\r\n{re.escape(separator)}])', '"', text)
    try:
        return Sheet(file, _within_limit(_lines(text, separator, strict=True), file))
    except csv.Error:
        # `"Halt!" he cries` is speech, and an unclosed quote would swallow the rows below it.
        return Sheet(file, _within_limit(_lines_alone(text, separator, file, findings), file))


def _lines(text: str, separator: str, strict: bool = False) -> Iterator[Line]:
    source = io.StringIO(text, newline=None)
    reader = csv.reader(source, delimiter=separator, skipinitialspace=True, strict=strict)
    line = 1
    for cells in reader:
        yield line, cells
        line = reader.line_num + 1


def _lines_alone(text: str, separator: str, file: str, findings: list[Finding]) -> Iterator[Line]:
    for number, source in enumerate(io.StringIO(text, newline=None), 1):
        try:
            yield number, next(_lines(source, separator, strict=True))[1]
        except csv.Error:
            yield number, source.split(separator)
            if source.count('"') % 2:
                message = "A quotation mark in this row is not closed."
                hint = 'Close it. Inside a quoted cell, write a quotation mark twice: "".'
                findings.append(warning("bad-csv", Place(file, number), message, hint))


def _within_limit(lines: Iterator[Line], file: str) -> list[Line]:
    kept, count = [], 0
    for line, cells in lines:
        while cells and not cells[-1].strip():
            cells.pop()
        if cells:
            count += len(cells)
            refuse_past_limit(count, Place(file, line))
            kept.append((line, cells))
    return kept


def _separator(text: str) -> str:
    """The one that splits most rows alike. csv.Sniffer is misled by titles and decimal commas."""
    best = max(_SEPARATORS, key=lambda separator: _evenness(text, separator))
    return best if _evenness(text, best) else _NO_SEPARATOR


def _evenness(text: str, separator: str) -> int:
    filled = (cells for _, cells in _lines(text, separator) if "".join(cells).strip())
    rows = list(islice(filled, _ROWS_SAMPLED))
    widths = Counter(len(cells) for cells in rows if len(cells) > 1)
    if not widths or (separator == "|" and "[[" in text):
        return 0
    split, alike = widths.total(), max(widths.values())
    if len(rows[0]) == 1:
        # A title above the header, or else a list whose items hold commas.
        as_in_prose = text.count(separator) == text.count(separator + " ")
        if split * 2 <= len(rows) - 3 or split < 2 or (as_in_prose and "" not in rows[-1]):
            return 0
    return split + alike
