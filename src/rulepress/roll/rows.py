"""Rolls a row of a table, and the dice and tables in its cells."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple, NoReturn

from rulepress import limits
from rulepress.diagnostics import Refusal, error
from rulepress.dice import Dice, Stream
from rulepress.roll import english
from rulepress.roll.batch import Cell
from rulepress.roll.budget import Budget
from rulepress.roll.cells import Part, Reference, SecretParts
from rulepress.roll.decks import Bag, Dealer, Hat
from rulepress.roll.guarded import Guarded, guarding, joined
from rulepress.roll.mistakes import MISTAKES, Mistake, refusal
from rulepress.roll.shelf import Ready, Shelf, cell_of
from rulepress.roll.tables import ASK_THE_GM, Outcome, Throw, lead_ins, result_columns


@dataclass(slots=True)
class RolledRow:
    table: Ready
    outcome: Outcome
    text: str  # its value in a recipe
    columns: dict[str, Cell] = field(default_factory=dict)


def text_in(cell: Cell) -> str:
    return cell.text if cell.public is None else Guarded(cell.text, cell.public)


class Dealing(NamedTuple):
    dealer: Dealer
    field: str
    hand: list[tuple[str, str]]  # takes each card dealt


@dataclass(slots=True)
class RowRoller:
    shelf: Shelf
    budget: Budget
    dealing: Dealing | None = None
    as_written: frozenset[str] = frozenset()
    hats: dict[tuple[Ready, Throw, int | None], Hat[Outcome]] | None = None  # to draw uniquely
    with_effects: list[tuple[Ready, int]] = field(default_factory=list)  # rows, as they come up

    def row(
        self, table: Ready, stream: Stream, throw: Throw, column: int | None = None
    ) -> RolledRow:
        """A roll, with all its columns, for a recipe."""
        if not table.each_column or column is not None:
            return self.row_at(table, self._pick(table, stream, throw, column), stream, column)
        picks = {i: self._pick(table, stream, throw, i) for i in table.data_columns}
        rolled = RolledRow(table, next(iter(picks.values())), "")
        for index, outcome in picks.items():
            self._add_column(rolled, outcome.entry.row, index, stream)
        rolled.text = joined(
            [text_in(c) for c in rolled.columns.values() if c.printed and c.text], " "
        )
        rolled.columns = {k: replace(c, printed=False) for k, c in rolled.columns.items()}
        return rolled

    def row_at(
        self, table: Ready, outcome: Outcome, stream: Stream, column: int | None = None
    ) -> RolledRow:
        entry, rolled = outcome.entry, RolledRow(table, outcome, "")
        value = table.value_column(entry, column)
        self._note_effects(table, entry.row)
        is_alone = entry.column is not None or table.each_column or value not in table.data_columns
        key, rolls = (entry.row, value, self.as_written), self.budget.rolls
        if key in table.unchanging:
            rolled.columns = table.unchanging[key]
        else:
            for index in [value] if is_alone else table.data_columns:
                self._add_column(rolled, entry.row, index, stream)
            if self.budget.rolls == rolls:
                table.unchanging[key] = rolled.columns
        rolled.text = text_in(rolled.columns[table.keys[value]])
        return rolled

    def line(
        self, table: Ready, stream: Stream, throw: Throw, column: int | None, depth: int = 0
    ) -> tuple[Outcome, str]:
        """A roll as one line of text."""
        first = outcome = self._pick(table, stream, throw, column, depth)
        columns = result_columns(table.table, outcome.entry, column)
        cells: list[str] = []
        for index, lead_in in zip(columns, lead_ins(table.table, columns), strict=True):
            if table.each_column and index != columns[0]:
                outcome = self._pick(table, stream, throw, index, depth)
            cell = self._cell(table, outcome.entry.row, index, stream, depth)
            if cell == ASK_THE_GM and not table.each_column:
                return first, cell
            if cell:
                cells.append(_led_in(lead_in if cells else lead_in.lstrip("; "), cell))
        self._note_effects(table, first.entry.row)
        return first, joined(cells)

    def text(self, parts: Iterable[Part | SecretParts], stream: Stream, depth: int = 0) -> str:
        return guarding(_finished, *self._pieces(parts, stream, depth))

    def _pieces(self, parts: Iterable[Part | SecretParts], stream: Stream, depth: int) -> list[str]:
        pieces: list[str] = []
        number = None
        for part in parts:
            if isinstance(part, SecretParts):
                pieces.append(Guarded("".join(self._pieces(part.parts, stream, depth))))
                continue
            if isinstance(part, str):
                follows = number is not None and self.shelf.in_english
                pieces.append(guarding(english.after_number, number, part) if follows else part)
                number = None
            elif isinstance(part, Dice):
                number = part.roll(stream)
                pieces.append(str(number))
            else:
                pieces.append(self._referred(part, stream, depth + 1))
                number = None
            self.budget.spend(part.thrown if isinstance(part, Dice) else 0, len(pieces[-1]))
        return pieces

    def _referred(self, reference: Reference, stream: Stream, depth: int) -> str:
        table, draws = self.shelf.ready(reference.table), reference.draws
        if depth > limits.ROLL_DEPTH:
            message = f"Rolls on “{table.title}” lead to others more than {limits.ROLL_DEPTH} deep."
            hint = "Make it less likely that the table rolls itself again."
            raise Refusal(error("limit", table.table.place, message, hint))
        times = range(draws if isinstance(draws, int) else draws.roll(stream))
        lines = [self.line(table, stream, Throw(), reference.column, depth)[1] for _ in times]
        return joined(lines, ", ")

    def _pick(
        self, table: Ready, stream: Stream, throw: Throw, column: int | None, depth: int = 0
    ) -> Outcome:
        self.budget.spend(1)
        if self.hats is not None and not depth:
            key = table, throw, column if table.each_column else None
            if key not in self.hats:
                self.hats[key] = Hat(table.rows(throw))
            return self.hats[key].draw(stream) or _too_few(table, throw)
        if self.dealing is None:
            return table.throw(throw, stream)
        cards = table.cards(throw, column)
        how = [table.name, column and table.keys[column], throw.dice, throw.modifier]
        deck = " ".join(str(word) for word in (self.dealing.field, *how) if word)
        card = self.dealing.dealer.deal(deck, lambda: _weights(cards), stream)
        self.dealing.hand.append((deck, card))
        return cards[card].draw(stream)

    def _note_effects(self, table: Ready, row: int) -> None:
        if table.effects_column is not None:
            self.with_effects.append((table, row))

    def _add_column(self, rolled: RolledRow, row: int, index: int, stream: Stream) -> None:
        table = rolled.table
        key = table.keys[index]
        # A stream for each column, so that a new column leaves the others alone.
        text = self._cell(table, row, index, stream.branch(key), 1)
        printed = table.table.columns[index].printed
        if text or key not in rolled.columns:
            rolled.columns[key] = cell_of(table.labels[index], text, printed)
        for name, cell in table.creature_columns(row, index).items():
            rolled.columns.setdefault(name, cell)

    def _cell(self, table: Ready, row: int, index: int, stream: Stream, depth: int) -> str:
        if table.table.rows[row].secret and self.shelf.edition.audience == "players":
            return ASK_THE_GM
        is_kept = "*" in self.as_written or table.keys[index] in self.as_written
        try:
            parts = [table.written(row, index)] if is_kept else table.parts(row, index)
            text = self.text(parts, stream, depth)
        except MISTAKES as problem:
            raise refusal(problem, table.place(row)) from None
        return Guarded(text) if table.is_secret(row, index) else text


def _finished(*pieces: str) -> str:
    return english.with_articles("".join(pieces).strip())


def _led_in(lead_in: str, cell: str) -> str:
    """A secret column's header goes with its cell."""
    return guarding(lambda text: text and lead_in + text, cell)


def _weights(cards: Mapping[str, Bag[Outcome]]) -> dict[str, int]:
    return {card: bag.weight for card, bag in cards.items()}


def _too_few(table: Ready, throw: Throw) -> NoReturn:
    rows = len(table.rows(throw).weighted)
    message = f"“{table.title}” has only {rows} different results, so more would repeat."
    raise Mistake("too-few-rows", message, f"Ask for {rows} at the most, or allow repeats.")
