"""Finds a table's row by its name or its number, without rolling."""

import re
from collections.abc import Callable
from fractions import Fraction
from functools import cache, cached_property

from rulepress.book.inlines import plain_text
from rulepress.book.keys import parse_key
from rulepress.book.names import slug
from rulepress.book.tables import Entry, Table
from rulepress.roll.mistakes import Mistake
from rulepress.roll.tables import Outcome


class Lookup:
    def __init__(self, table: Table, name_of: Callable[[Entry, int | None], str]) -> None:
        """`name_of` gives the words of an entry, in one column or else as its value."""
        self._table, self._name_of = table, name_of
        self.named = cache(self._named)
        self.labelled = cache(self._labelled)

    def names(self, column: int | None = None) -> list[str]:
        return [self._name_of(entry, column) for entry in self._entries]

    @cached_property
    def bands(self) -> list[float]:
        """The lowest number of each row of a table with no die, if every row starts with one."""
        firsts = (plain_text(row.cells[0]).strip() for row in self._table.rows)
        keys = [parse_key(text) or parse_key(text.partition(" ")[0]) for text in firsts]
        if len(self._table.columns) < 2 or not all(keys):
            return []
        return [float("-inf") if key[0][0] is None else key[0][0] for key in keys if key]

    def in_band(self, number: int) -> Outcome:
        rows = [row for row, lowest in enumerate(self.bands) if lowest <= number]
        if not rows:
            raise Mistake("unknown-row", f"There is no row {number} in “{self._table.name}”.")
        return Outcome(number, self._entries[max(rows, key=self.bands.__getitem__)])

    def _named(self, name: str, column: int | None) -> Outcome | None:
        """By the whole of its text, or by the words that it alone starts with."""
        wanted, rows = slug(name), self._by_name
        starting = [entry for text, entry in rows.items() if text.startswith(f"{wanted}-")]
        if column is not None:
            rows = rows | dict(zip(map(slug, self.names(column)), self._entries, strict=True))
        entry = rows.get(wanted) or (starting[0] if len(starting) == 1 else None)
        return Outcome(entry.low, entry) if entry and wanted else None

    def _labelled(self, roll: str) -> Outcome | None:
        """By a number that it is rolled on, or for a grid by two: "2, 7"."""
        numbers = [int(n) for n in re.findall(r"-?\d{1,15}", roll)]
        for entry in self._entries if re.fullmatch(r"[-\d, ]+", roll) else ():
            ranges = entry.faces if len(numbers) > 1 else ((entry.low, entry.high),)
            pairs = zip(numbers, ranges, strict=False)
            if len(ranges) == len(numbers) and all(low <= n <= high for n, (low, high) in pairs):
                return Outcome(numbers[0] if len(numbers) == 1 else entry.low, entry)
        return None

    @cached_property
    def _by_name(self) -> dict[str, Entry]:
        return dict(reversed(list(zip(map(slug, self.names()), self._entries, strict=True))))

    @cached_property
    def _entries(self) -> tuple[Entry, ...]:
        if self._table.rolling:
            return self._table.rolling.entries
        return tuple(Entry(n + 1, n + 1, "", n, Fraction()) for n in range(len(self._table.rows)))
