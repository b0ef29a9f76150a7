"""An edition's tables, each made ready to roll the first time that it is wanted."""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from dataclasses import replace
from functools import cache, cached_property

from rulepress.binding import Edition
from rulepress.book.blocks import Creature
from rulepress.book.inlines import Link, Text, plain_text
from rulepress.book.names import unique
from rulepress.book.recipes import field_key, label_for
from rulepress.book.secrets import public_text
from rulepress.book.tables import Column, Entry, Row, Table
from rulepress.book.walk import nested_inlines
from rulepress.diagnostics import Place, Refusal, error
from rulepress.dice import Stream
from rulepress.readings.tables import as_plain_list
from rulepress.roll.batch import Cell
from rulepress.roll.cells import (
    Part,
    Reference,
    SecretParts,
    cell_parts,
    guarded_parts,
    linked_creature,
    written_text,
)
from rulepress.roll.decks import Bag
from rulepress.roll.guarded import public_part
from rulepress.roll.lookup import Lookup
from rulepress.roll.mistakes import Mistake, unknown
from rulepress.roll.tables import Entries, Outcome, Throw, result_columns


class Shelf:
    def __init__(self, edition: Edition) -> None:
        self.edition = edition
        self.in_english = edition.settings.language.lower().startswith("en")
        self._ready = {
            id(table): Ready(table, name, self) for name, table in edition.tables.items()
        }
        self.tables = list(self._ready.values())
        self.named = cache(self._named)
        self.of_choices = cache(self._of_choices)

    def ready(self, table: Table) -> "Ready":
        if id(table) not in self._ready:
            self._ready[id(table)] = Ready(table, f"{table.place.file}#{table.id}", self)
        return self._ready[id(table)]

    def _named(self, name: str, near: str = "") -> "Ready":
        table = self.edition.find_table(name, near)
        if table:
            return self.ready(table)
        headed = [t for t in self.tables if t.keys[1:] == [field_key(name)]]
        if len(headed) == 1:
            return headed[0]
        first, column = [*re.split(r"[.#!:]", name, maxsplit=1), ""][:2]
        if column and (owner := self.edition.find_table(first, near)):
            hint = f"For a column of {owner.name}, write [[{first}|{column}]]."
            raise Mistake("unknown-table", f"There is no table “{name}”.", hint)
        raise unknown("table", name, self.edition.tables)

    def _of_choices(self, name: str, choices: tuple[str, ...]) -> "Ready":
        rows = tuple(Row(((Text(choice),),)) for choice in choices)
        return Ready(as_plain_list(Table((Column(),), rows, name=name)), name, self)


class Ready:
    """A table, with what has been worked out about it."""

    def __init__(self, table: Table, name: str, shelf: Shelf) -> None:
        self.table, self.name, self.shelf = table, name, shelf
        self.title = table.name or name
        self.each_column = bool(table.rolling and table.rolling.shape == "each-column")
        self.unchanging: dict[Hashable, dict[str, Cell]] = {}  # rows with nothing to roll
        self.parts = cache(self._parts)
        self.written = cache(self._written)
        self.creature_columns = cache(self._creature_columns)
        self.lookup = Lookup(table, self._name_of)
        self.bag = cache(self._bag)
        self.rows = cache(self._rows)
        self.cards = cache(self._cards)

    @cached_property
    def entries(self) -> Entries:
        rolling = self.table.rolling
        if rolling is None or not rolling.entries:
            message = f"“{self.title}” is not a dice table, so it cannot be rolled."
            hint = "Head its first column with a die, such as d6."
            raise Refusal(error("not-rollable", self.table.place, message, hint))
        if rolling.fault:
            message = f"“{self.title}” cannot be rolled: {rolling.fault.rstrip('.')}."
            hint = "Give each roll exactly one row."
            raise Refusal(error("not-rollable", self.table.place, message, hint))
        return Entries(rolling)

    @cached_property
    def labels(self) -> list[str]:
        labels = (c.label if c.secret else public_text(c.label) for c in self.table.columns)
        return [plain_text(label).strip() for label in labels]

    @cached_property
    def keys(self) -> list[str]:
        taken: dict[str, int] = {}
        keys = (field_key(label) or f"column_{n}" for n, label in enumerate(self.labels, 1))
        return [unique(key, taken).replace("-", "_") for key in keys]

    @cached_property
    def effects_column(self) -> int | None:
        columns = zip(self.keys, self.table.columns, strict=True)
        found = (i for i, (key, c) in enumerate(columns) if key == "effects" and not c.printed)
        return next(found, None)

    @cached_property
    def data_columns(self) -> list[int]:
        """All but the dice and the effects."""
        first = (
            self.table.rolling.key_columns if self.table.rolling else int(bool(self.lookup.bands))
        )
        return [i for i in range(first, len(self.keys)) if i != self.effects_column]

    @cached_property
    def known_columns(self) -> dict[str, None]:
        """What may follow the dot in `foe.hd`."""
        cells = ((row, i) for row in range(len(self.table.rows)) for i in self.data_columns)
        linked = (key for cell in cells for key in self.creature_columns(*cell))
        return dict.fromkeys([*(self.keys[i] for i in self.data_columns), *linked, "roll"])

    @cached_property
    def references(self) -> list[tuple[int, int, Reference]]:
        """The row and column of each reference to a table."""
        return [
            (row, index, part)
            for row, cells in enumerate(r.cells for r in self.table.rows)
            for index in self.data_columns
            if any(isinstance(node, Link) for node in nested_inlines(cells[index]))
            for part in cell_parts(cells[index], self.shelf.edition)
            if isinstance(part, Reference)
        ]

    def reach(self) -> Iterator["Ready"]:
        """This table and every one that a roll on it may lead to."""
        found, seen = [self], {self}
        for table in found:
            yield table
            fresh = [self.shelf.ready(reference.table) for *_, reference in table.references]
            found += [other for other in dict.fromkeys(fresh) if other not in seen]
            seen.update(fresh)

    def is_secret(self, row: int, column: int) -> bool:
        return self.table.rows[row].secret or self.table.columns[column].secret

    def place(self, row: int) -> Place:
        return Place(self.table.place.file, self.table.rows[row].line or self.table.place.line)

    def column(self, name: str) -> int:
        if field_key(name) not in self.keys:
            raise unknown("column", name, [self.labels[i] for i in self.data_columns], self.title)
        return self.keys.index(field_key(name))

    def value_column(self, entry: Entry, column: int | None) -> int:
        if self.table.rolling is None and column is None and self.data_columns:
            return self.data_columns[0]
        return (*result_columns(self.table, entry, column), len(self.keys) - 1)[0]

    def throw(self, throw: Throw, stream: Stream) -> Outcome:
        dice = self.entries.dice(throw)
        if dice is None:
            return self.bag(throw).draw(stream)
        return self.entries.at(dice.roll(stream) + throw.modifier)

    def numbered(self, number: int) -> Outcome:
        """A table with no die is looked up by the numbers that start its rows."""
        return self.entries.at(number) if self.table.rolling else self.lookup.in_band(number)

    def _name_of(self, entry: Entry, column: int | None) -> str:
        return self.written(entry.row, self.value_column(entry, column))

    def _parts(self, row: int, column: int) -> tuple[Part | SecretParts, ...]:
        cell = self.table.rows[row].cells[column]
        return tuple(guarded_parts(cell, self.shelf.edition, self.labels[column]))

    def _written(self, row: int, column: int) -> str:
        return written_text(self.table.rows[row].cells[column], self.shelf.edition)

    def _creature_columns(self, row: int, column: int) -> dict[str, Cell]:
        cell = self.table.rows[row].cells[column]
        for node in nested_inlines(cell):
            if isinstance(node, Link) and (creature := linked_creature(node, self.shelf.edition)):
                columns = _as_columns(creature, self.shelf.edition)
                if self.is_secret(row, column) or node not in nested_inlines(public_text(cell)):
                    return {key: replace(each, public="") for key, each in columns.items()}
                return columns
        return {}

    def _bag(self, throw: Throw) -> Bag[Outcome]:
        return Bag(self.entries.ways(throw))

    def _rows(self, throw: Throw) -> Bag[Bag[Outcome]]:
        rows = self._grouped(throw, lambda entry: (entry.row, entry.column))
        return Bag((bag, bag.weight) for bag in rows.values())

    def _cards(self, throw: Throw, column: int | None) -> dict[str, Bag[Outcome]]:
        """Cards go by their words, which outlast changes to the order of the rows."""
        cards = self._grouped(throw, lambda entry: self._name_of(entry, column))
        return {str(card): bag for card, bag in cards.items()}

    def _grouped(
        self, throw: Throw, key: Callable[[Entry], Hashable]
    ) -> dict[Hashable, Bag[Outcome]]:
        groups = defaultdict(list)
        for outcome, weight in self.bag(throw).weighted:
            groups[key(outcome.entry)].append((outcome, weight))
        return {name: Bag(group) for name, group in groups.items()}


def cell_of(label: str, text: str, printed: bool = True) -> Cell:
    return Cell(label_for(label), str(text), printed, public_part(text))


def _as_columns(creature: Creature, edition: Edition) -> dict[str, Cell]:
    texts = {
        "aliases": creature.subtitle,
        **{trait.label: trait.content for trait in creature.stats + creature.traits},
        "description": creature.description,
    }
    columns = {
        field_key(label): cell_of(label, written_text(content, edition))
        for label, content in texts.items()
    }
    picture = edition.picture(creature.picture) if creature.picture else None
    return columns | {
        "icon": Cell("Icon", creature.icon, printed=False),
        "picture": Cell("Picture", picture or "", printed=False),
    }
