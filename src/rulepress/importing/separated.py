"""Tables with a row to a line, and cells parted by tabs, bars or runs of spaces."""

import re
from collections.abc import Sequence
from itertools import pairwise

from rulepress.book.inlines import Text
from rulepress.book.keys import parse_key
from rulepress.book.tables import Table
from rulepress.importing.lines import Found, Line, follows, table_of
from rulepress.readings.mentions import die_label, mentions

_TAB = re.compile("\t")
_TABS = re.compile(r"\t(?:[ \xa0]*\t)*")  # typed to line the columns up
_BAR = re.compile(r"(?<!\|)\|(?!\|)")
_SPACES = re.compile(r"[ \xa0\u3000]{2,}")
_RULE = re.compile(r"[-=_+|: \t]*+")
_WIDEST = 40


def separated_table(lines: Sequence[Line], start: int) -> Found | None:
    for separator in (_TAB, _BAR, _SPACES):
        if not _is_row(lines[start], separator) or _is_inside_run(lines, start, separator):
            continue
        run = _run(lines, start, separator)
        filled = [line for line in _rejoined(run, separator) if not _RULE.fullmatch(line.text)]
        if len(filled) < 2 + (separator is _SPACES):
            continue
        rows = _rows(filled, separator)
        if separator is _TAB and not _is_even(rows, is_exact=True):
            aligned = _rows(filled, _TABS)
            rows = aligned if _is_even(aligned, is_exact=True) else rows
        if _is_even(rows, is_exact=separator is not _TAB) and _is_tabular(rows, separator):
            return Found([_table(rows)], start + len(run))
        if separator is _TAB and run[1].gap:
            return Found(run, start + len(run))
    return None


def _is_row(line: Line, separator: re.Pattern[str]) -> bool:
    if separator is _SPACES and re.search(r"[.!?:,;][ \xa0]{2}[^ \xa0]", line.text):
        return False  # a typist's two spaces
    return bool(separator.search(line.text))


def _goes_on(line: Line, separator: re.Pattern[str]) -> bool:
    """True for a row, even one whose last cells are empty, and for a rule under the header."""
    has_blank_cell = separator is _TAB and "\t" in line.raw.lstrip()
    return has_blank_cell or _is_row(line, separator) or set(line.text) <= set("-=")


def _is_inside_run(lines: Sequence[Line], at: int, separator: re.Pattern[str]) -> bool:
    """A run is judged once, at its first line."""
    if not at or lines[at].gap or not _goes_on(lines[at - 1], separator):
        return False
    return _is_row(lines[at - 1], separator) or (at > 1 and _goes_on(lines[at - 2], separator))


def _run(lines: Sequence[Line], start: int, separator: re.Pattern[str]) -> Sequence[Line]:
    end = start + 1
    gap = min(lines[end].gap, separator is _TAB) if end < len(lines) else 0
    while end < len(lines) and lines[end].gap == gap:
        if _goes_on(lines[end], separator):
            end += 1
        elif separator is _TAB and (rest := _rest_of_cell(lines, end)):
            end += rest + 1
        else:
            break
    return lines[start:end]


def _rest_of_cell(lines: Sequence[Line], at: int) -> int:
    """How many lines come before the row with the next key, if it is near."""
    above, *keys = (parse_key(line.text.partition("\t")[0]) for line in lines[at - 1 : at + 4])
    rows = (n for n, key in enumerate(keys) if follows(key, above) and "\t" in lines[at + n].text)
    return next(rows, 0)


def _rejoined(run: Sequence[Line], separator: re.Pattern[str]) -> list[Line]:
    joined: list[Line] = []
    for line in run:
        is_row = _goes_on(line, separator)
        joined.append(line if is_row else Line((*joined.pop().content, Text(" "), *line.content)))
    return joined


def _rows(lines: Sequence[Line], separator: re.Pattern[str]) -> list[list[Line]]:
    """Less the columns at either edge that hold nothing."""
    rows = []
    for line in lines:
        edges = [edge for found in separator.finditer(line.raw) for edge in found.span()]
        cells = [Line(cell) for cell in line.cut(edges)[::2]]
        while not cells[-1].text and len(cells) > 1:
            cells.pop()
        indent = separator is _SPACES and not cells[0].text
        rows.append(cells[indent:])
    margin = min(next((i for i, cell in enumerate(row) if cell.text), 0) for row in rows)
    rows = [row[margin:] for row in rows]
    header = rows[0]
    is_counting = len(header) > 1 and all(follows(b.key, a.key) for a, b in pairwise(header))
    lacks_corner = is_counting and len(header) == len(rows[1]) - 1
    return [[Line(()), *header], *rows[1:]] if lacks_corner else rows


def _is_even(rows: list[list[Line]], is_exact: bool) -> bool:
    """With tabs, a row may stop short of its last cells."""
    width = len(rows[0])
    fits = all(len(row) == width if is_exact else len(row) <= width for row in rows)
    return 2 <= width <= _WIDEST and fits


def _is_tabular(rows: list[list[Line]], separator: re.Pattern[str]) -> bool:
    """False for a list that has a tab after each bullet or number."""
    firsts = [row[0].text for row in rows]
    is_list = all(re.fullmatch(r"[^\w\s]|o|\w{1,3}[.)]", text) for text in firsts)
    is_prose = separator is not _TAB and not all(row[0].is_short for row in rows)
    return not is_prose and not (is_list and len(rows[0]) == 2)


def _table(rows: list[list[Line]]) -> Table:
    cells = [[cell.content for cell in row] for row in rows]
    return table_of(cells[0], cells[1:]) if has_labels_first(rows) else table_of([], cells)


def has_labels_first(rows: Sequence[Sequence[Line]]) -> bool:
    """True for labels over amounts or sentences, and for a die or an empty corner over keys."""
    first, *below = rows[:4]
    if not below or not first[0].text:
        return bool(below)
    if first[0].is_short and mentions(first[0].text):
        return bool(below[0][0].key)
    is_worded = all(cell.is_label or not cell.text or die_label(cell.text) for cell in first)
    return is_worded and any(cell.is_amount or not cell.is_short for row in below for cell in row)
