"""Which row a total picks, which of its cells are the result, and how likely each row is."""

from bisect import bisect_right
from math import lcm
from typing import NamedTuple

from rulepress.book.inlines import plain_text
from rulepress.book.tables import Entry, Rolling, Table
from rulepress.dice import DIGIT_DICE, Dice, parse
from rulepress.roll.mistakes import Mistake

ASK_THE_GM = "Ask the GM"


class Throw(NamedTuple):
    """How a table is rolled this time."""

    dice: Dice | None = None  # in place of its own
    modifier: int = 0


class Outcome(NamedTuple):
    total: int  # with several dice, the entry's place in the table
    entry: Entry


def result_columns(table: Table, entry: Entry, column: int | None = None) -> tuple[int, ...]:
    """The cells that a roll gives. In an each-column table, each takes a roll of its own."""
    if entry.column is not None:
        return (entry.column,)
    if column is not None:
        return (column,)
    first = table.rolling.key_columns if table.rolling else 0
    return tuple(i for i in range(first, len(table.columns)) if table.columns[i].printed)


def lead_ins(table: Table, columns: tuple[int, ...], apart: bool = False) -> tuple[str, ...]:
    """What goes before each cell when a result is one line: "Punt; Speed: Slow".

    `apart` labels even two halves of a name, which are otherwise run together.
    """
    if len(columns) < 2:
        return ("",) * len(columns)
    shape = table.rolling.shape if table.rolling else "row"
    labels = [plain_text(table.columns[index].label).strip().rstrip(":") for index in columns]
    named = [f"{label}: " if label else "" for label in labels]
    if shape == "each-column" and len(columns) == 2 and not apart:
        return "", " "
    return "" if shape == "row" else named[0], *(f"; {label}" for label in named[1:])


class Entries:
    def __init__(self, rolling: Rolling) -> None:
        self.rolling = rolling
        self._ordered = sorted(rolling.entries, key=lambda entry: entry.low)
        self._lows = [entry.low for entry in self._ordered]

    def at(self, total: int) -> Outcome:
        """A total past either end takes the end row."""
        index = max(bisect_right(self._lows, total) - 1, 0)
        entry = self._ordered[index]
        if total > entry.high and index < len(self._lows) - 1:
            hint = f"The table is written for {self.rolling.die}."
            raise Mistake("table-gap", f"No row is for a roll of {total}.", hint)
        return Outcome(total, entry)

    def dice(self, throw: Throw) -> Dice | None:
        """None when the entries are picked by their chances, as in a grid."""
        if len(self.rolling.dice) == 1:
            # A list of 66 rows is numbered 1 to 66, which a d66 is not.
            is_list = self._lows[0] == 1 and self.rolling.die == f"d{len(self._lows)}"
            is_even = is_list and self.rolling.die[1:] in DIGIT_DICE
            return throw.dice or (None if is_even else parse(self.rolling.dice[0]))
        if throw != Throw():
            message = f"A {self.rolling.die} table cannot take another die or a modifier."
            raise Mistake("bad-roll", message, "Leave it out, or number the rows for one die.")
        return None

    def ways(self, throw: Throw) -> list[tuple[Outcome, int]]:
        """Every outcome that can come up, with its weight."""
        if dice := self.dice(throw):
            return [(self.at(n + throw.modifier), ways) for n, ways in dice.weights().items()]
        entries = [entry for entry in self.rolling.entries if entry.chance]
        whole = lcm(*(entry.chance.denominator for entry in entries))
        return [(self.at(e.low + throw.modifier), int(e.chance * whole)) for e in entries]
