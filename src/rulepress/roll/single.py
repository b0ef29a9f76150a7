"""Rolls on one table, and the odds of its rows: what `roll` and `odds` print."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from rulepress.binding import Edition
from rulepress.diagnostics import NOWHERE
from rulepress.dice import Dice, Stream
from rulepress.roll.budget import BatchBudget, Budget
from rulepress.roll.decks import Bag, Hat
from rulepress.roll.mistakes import Mistake, written_at
from rulepress.roll.rows import RowRoller
from rulepress.roll.shelf import Shelf
from rulepress.roll.tables import Throw, lead_ins, result_columns


class Rolled(NamedTuple):
    roll: int
    label: str  # the roll as shown, which for a grid is two numbers
    text: str


class RowOdds(NamedTuple):
    label: str
    text: str
    chance: Fraction


class TableAsked:
    def __init__(self, edition: Edition, name: str, column: str | None, throw: Throw) -> None:
        with written_at(NOWHERE):
            self.table = Shelf(edition).named(name)
            self.column = self.table.column(column) if column else None
        self.throw = throw

    def rolls(self, count: int, seed: str, unique: bool) -> Iterator[Rolled]:
        roller = RowRoller(self.table.shelf, Budget(), hats={} if unique else None)
        with written_at(self.table.table.place):
            whole = BatchBudget(count)
            for number in range(1, count + 1):
                roller.budget = Budget()
                stream = Stream(seed, number)
                (total, entry), text = roller.line(self.table, stream, self.throw, self.column)
                whole.keep(roller.budget.rolls, len(text))
                yield Rolled(total, entry.label if entry.faces else str(total), text)

    def odds(self) -> list[RowOdds]:
        table = self.table
        with written_at(table.table.place):
            bag = table.bag(self.throw)
        ways: Counter[tuple[int, int | None]] = Counter()
        for (_, entry), weight in bag.weighted:
            ways[entry.row, entry.column] += weight
        rows: dict[tuple[int, int | None], RowOdds] = {}
        for entry in table.entries.rolling.entries:
            columns = result_columns(table.table, entry, self.column)
            cells = zip(lead_ins(table.table, columns, table.each_column), columns, strict=True)
            texts = ((lead_in, table.written(entry.row, index)) for lead_in, index in cells)
            text = "".join(lead_in + cell for lead_in, cell in texts if cell).lstrip("; ")
            key = entry.row, entry.column
            earlier = rows[key].label if key in rows else entry.label
            label = entry.label if earlier == entry.label else f"{earlier}, {entry.label}"
            rows[key] = RowOdds(label, text, Fraction(ways[key], bag.weight))
        return list(rows.values())


def afford(dice: Dice, count: int) -> None:
    """Refuses more rolls of these dice than one command may make."""
    with written_at(NOWHERE):
        whole = BatchBudget(count)
        for _ in range(count):
            whole.keep(dice.thrown)


def unique_totals(dice: Dice, count: int, seed: str) -> list[int]:
    with written_at(NOWHERE):
        weights = dice.weights()
        if count > len(weights):
            message = f"{dice} has only {len(weights)} different results, so more would repeat."
            raise Mistake("too-few-rows", message, f"Ask for {len(weights)} at the most.")
    hat = Hat(Bag((Bag([pair]), pair[1]) for pair in weights.items()))
    return [hat.draw(Stream(seed, number)) or 0 for number in range(1, count + 1)]
