"""A column of keys, read as numbers."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from rulepress.book.keys import Key, is_date, parse_key, tidy_key
from rulepress.book.tables import Row
from rulepress.readings import vocabulary
from rulepress.readings.cells import first_number, is_blank, key_of, last_number, text_of
from rulepress.readings.faces import Faces

_TWO_LETTERS = re.compile(r"[^\W\d]{2}|^[^\d]*$")
_AND_LESS = re.compile(r"(\d{1,7}) ?-")
_NUMBER_AND_WORDS = re.compile(r"(\d{1,7})(?: |(?=[^\x00-\x7f]))[^\d]{2,20}")
_TOPS = (10, 100, 1000)


@dataclass(frozen=True, slots=True)
class KeyCell:
    text: str
    key: Key | None  # None when it cannot be read
    index: int  # of its row; in a grid's header, of its column
    line: int

    @property
    def is_worded(self) -> bool:
        """Words such as "> Score" are meant, unlike a slip such as `1=4`."""
        is_unread = self.key is None and bool(self.text) and not is_date(self.text)
        return is_unread and _TWO_LETTERS.search(self.text) is not None


@dataclass(frozen=True, slots=True)
class Band:
    """Some faces that lead to one row."""

    low: int
    high: int
    cell: KeyCell


def key_cells(rows: Sequence[Row]) -> list[KeyCell]:
    """Less the rows that are no results: subheadings, a row of units on top, a total below."""
    cells = []
    for index, row in enumerate(rows):
        cell = KeyCell(text_of(row.cells[0]), key_of(row.cells[0]), index, row.line)
        if not (cell.is_worded and is_blank(row.cells[1:])) and (cell.text or index):
            cells.append(cell)
    return cells[:-1] if cells and vocabulary.TOTAL.match(cells[-1].text) else cells


def with_open_ends(cells: list[KeyCell]) -> list[KeyCell]:
    """At the ends of a table, `6-` and `3 eller mindre` can only mean "or less" and "or more"."""
    numbers = [first_number(cell.key) for cell in cells if cell.key]
    if not numbers or len(numbers) == len(cells):
        return cells
    opened = list(cells)
    for position in (0, -1):
        cell = cells[position]
        text = tidy_key(cell.text)
        found = _AND_LESS.fullmatch(text) or _NUMBER_AND_WORDS.fullmatch(text)
        if cell.key is None and found and not is_date(cell.text):
            sign = "<=" if int(found[1]) < min(numbers) else ">="
            if sign == "<=" or int(found[1]) > max(numbers):
                key = parse_key(sign + found[1])
                opened[position] = KeyCell(cell.text, key, cell.index, cell.line)
    return opened


def extent(cells: Sequence[KeyCell]) -> tuple[int, int]:
    """The lowest and highest numbers typed, where a last `0` is 10 and a last `00` is 100."""
    keys = [cell.key for cell in cells if cell.key]
    numbers = [n for key in keys for n in (first_number(key), last_number(key))] or [0]
    if keys and last_number(keys[-1]) == 0 and 0 not in numbers[:-2] and 0 < max(numbers) < 1000:
        return min(n for n in numbers if n), next(top for top in _TOPS if top > max(numbers))
    return min(numbers), max(numbers)


def is_open(cells: Sequence[KeyCell]) -> bool:
    return any(None in span for cell in cells for span in cell.key or ())


def bands(cells: Sequence[KeyCell], faces: Faces) -> list[Band]:
    """Open ends stop at the die's own, and a zero is the top face of a d10 or d100."""
    typed = {n for cell in cells for span in cell.key or () for n in span}
    zero_is_top = faces.low == 1 and faces.high in _TOPS and faces.high not in typed
    found: list[Band] = []
    for cell in cells:
        for start, end in cell.key or ():
            low = start if start is not None else faces.low if end is None else min(faces.low, end)
            high = max(faces.high, low) if end is None else end
            spans = [(low, high)]
            if zero_is_top and start is not None and 0 in (low, high):
                top = faces.high
                spans = [(low or top, top)] if high == 0 else [(1, high), (top, top)]
            for low, high in spans:
                if found and found[-1].cell is cell and found[-1].high + 1 == low <= high:
                    low = found.pop().low
                found.append(Band(low, high, cell))
    return found


def fits(cells: Sequence[KeyCell], faces: Faces) -> bool:
    """True when the keys run from the die's lowest face to its highest, whatever lies between."""
    found = bands(cells, faces)
    if not found or any(cell.key is None for cell in cells):
        return False
    return (min(b.low for b in found), max(b.high for b in found)) == (faces.low, faces.high)
