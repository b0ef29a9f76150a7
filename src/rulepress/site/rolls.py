"""Dice and tables, compiled to weights for the script to draw from.

Only what a page placed, or what its printed cells reach, is compiled.
"""

import json
from collections.abc import Mapping
from math import gcd

from rulepress import limits
from rulepress.binding import Edition
from rulepress.book.inlines import Inlines, plain_text
from rulepress.book.model import Chapter
from rulepress.book.tables import Entry, Table
from rulepress.cache import digest
from rulepress.dice import Dice, DiceError, parse
from rulepress.read.words import translator
from rulepress.roll.cells import Reference, cell_parts
from rulepress.roll.tables import ASK_THE_GM, Entries, Throw, lead_ins, result_columns

_MOST_WEIGHTS = 100_000  # outcomes times dice, which is about the size of their weights in bytes

Json = dict[str, object]


def can_roll(dice: Dice) -> bool:
    """Whether the weights are small enough to send to a phone."""
    if (dice.high - dice.low) * dice.thrown <= _MOST_WEIGHTS:
        return True
    try:  # 3d6 × 10,000 has a wide range and few outcomes
        return dice.thrown <= 20 and len(dice.weights()) * dice.thrown <= _MOST_WEIGHTS
    except DiceError:
        return False


class Rolls:
    """Pages say what they can roll and get a name for it. No name depends on their order."""

    def __init__(self, edition: Edition) -> None:
        self._edition = edition
        self._dice: dict[str, Dice] = {}
        self._tables: dict[str, Table] = {}
        self._phrases: dict[str, list[object]] = {}

    def add_dice(self, dice: Dice) -> str:
        self._dice[name := str(dice)] = dice
        return name

    def add_table(self, table: Table, chapter: Chapter | None) -> str:
        self._tables.setdefault(name := f"{chapter.slug if chapter else ''}#{table.id}", table)
        return name

    def add_phrase(self, content: Inlines) -> str:
        parts = self._parts(content)
        self._phrases[name := digest(json.dumps(parts))[:12]] = parts
        return name

    def compiled(self) -> Json:
        weights: dict[int | str, int] = {}  # 8d6 and 8d6+16 share theirs
        tables: dict[str, Json] = {}
        while waiting := sorted(self._tables.keys() - tables.keys()):  # a table may add others
            tables |= {name: self._table(self._tables[name], weights) for name in waiting}
        dice = {name: _dice_chance(self._dice[name], weights) for name in sorted(self._dice)}
        return {
            "dice": dice,
            "tables": tables,
            "phrases": dict(sorted(self._phrases.items())),
            "weights": list(weights),
            "limits": {"depth": limits.ROLL_DEPTH, "rolls": limits.ROLLS_IN_A_RESULT},
        }

    def _table(self, table: Table, weights: dict[int | str, int]) -> Json:
        rolling = table.rolling
        assert rolling is not None
        if rolling.fault:
            return {"name": table.name, "fault": rolling.fault}
        shown = _shown_columns(table)
        columns = tuple(column for column in shown if column >= rolling.key_columns)
        results = [shown[column] for column in columns]
        several = len(rolling.dice) > 1
        chance: Json | None
        if several:
            ways = Entries(rolling).ways(Throw())
            chance = _chance({outcome.total: count for outcome, count in ways}, weights)
        else:
            chance = _dice_chance(parse(rolling.dice[0]), weights, any_size=True)
        return {
            "name": table.name,
            "chance": chance,
            "labels": [plain_text(table.columns[column].label) for column in shown],
            "leads": dict(zip(results, lead_ins(table, columns), strict=True)),
            "groups": [[c] for c in results] if rolling.shape == "each-column" else [results],
            "entries": [
                self._entry(table, entry, shown) | ({"label": entry.label} if several else {})
                for entry in sorted(rolling.entries, key=lambda entry: entry.low)
            ],
        }

    def _entry(self, table: Table, entry: Entry, shown: Mapping[int, int]) -> Json:
        row = table.rows[entry.row]
        place: Json = {"low": entry.low, "high": entry.high, "row": entry.row, "cells": {}}
        if row.secret and self._edition.audience == "players":
            say = translator("blocks", self._edition.settings.language)
            return place | {"withheld": say(ASK_THE_GM)}
        cells = {
            shown[column]: self._parts(row.cells[column], plain_text(table.columns[column].label))
            for column in result_columns(table, entry)
            if column in shown and row.cells[column]
        }
        return place | {"cells": cells}

    def _parts(self, content: Inlines, header: str = "") -> list[object]:
        return [self._part(part) for part in cell_parts(content, self._edition, header)]

    def _part(self, part: str | Dice | Reference) -> object:
        if isinstance(part, str):
            return part
        if isinstance(part, Dice):
            return {"dice": self.add_dice(part)}
        placed = self._edition.placement(part.table)
        table = placed.node if isinstance(placed.node, Table) else part.table
        if table.rolling is None:
            return table.name
        column = _shown_columns(table).get(part.column) if part.column is not None else None
        times = self.add_dice(part.draws) if isinstance(part.draws, Dice) else part.draws
        reference: Json = {"table": self.add_table(table, placed.chapter), "times": times}
        return reference if column is None else reference | {"groups": [[column]]}


def _shown_columns(table: Table) -> dict[int, int]:
    """The place on the page of each printed column, by its index in the table."""
    printed = (index for index, column in enumerate(table.columns) if column.printed)
    return {index: place for place, index in enumerate(printed)}


def _dice_chance(dice: Dice, weights: dict[int | str, int], any_size: bool = False) -> Json | None:
    try:
        return _chance(dice.weights(), weights) if any_size or can_roll(dice) else None
    except DiceError:
        return None


def _chance(ways: dict[int, int], weights: dict[int | str, int]) -> Json:
    """Weights go as hexadecimal text, because a JSON number is exact only up to 2**53."""
    common = gcd(*ways.values())
    even = len(set(ways.values())) == 1
    written = len(ways) if even else " ".join(f"{count // common:x}" for count in ways.values())
    chance: Json = {"weights": weights.setdefault(written, len(weights))}
    values = list(ways)
    unbroken = values == list(range(values[0], values[0] + len(values)))
    return chance | ({"first": values[0]} if unbroken else {"values": values})
