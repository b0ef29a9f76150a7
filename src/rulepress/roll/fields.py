"""Rolls one field of one item."""

import re
from collections.abc import Callable

from rulepress import limits
from rulepress.diagnostics import did_you_mean
from rulepress.dice import Dice, Stream, parse
from rulepress.roll.cells import Reference, cell_parts
from rulepress.roll.evaluate import Evaluation
from rulepress.roll.formula import Name, Node
from rulepress.roll.guarded import Guarded
from rulepress.roll.mistakes import Mistake, unknown
from rulepress.roll.plan import Plan, Step
from rulepress.roll.rows import RolledRow, RowRoller
from rulepress.roll.rules import (
    ChoiceRule,
    Rule,
    TableRule,
    TextRule,
    as_dice,
    parse_rule,
    parse_text,
)
from rulepress.roll.shelf import Ready
from rulepress.roll.tables import Outcome, Throw
from rulepress.roll.values import Value, from_text, is_number, number_of, text_of, whole_number


class FieldRoller:
    def __init__(
        self, plan: Plan, step: Step, field: Callable[[str], Value], stream: Stream, rows: RowRoller
    ) -> None:
        self.plan, self.step, self.stream, self.rows = plan, step, stream, rows
        self.field = field  # gives the value of another field
        self.worked_out: dict[Node, Value] = {}
        self._seen: set[str] = set()
        self._filling = 0

    def rolled(self, rule: Rule) -> Value:
        if self.step.count is None:
            return self._one(rule)
        count = max(whole_number(self.value(self.step.count)), 0)
        self.rows.budget.spend(count)
        self.rows.hats = {} if self.step.field.unique else None
        stream, values = self.stream, list[Value]()
        for number in range(count):
            self.stream = stream.branch(number)
            values.append(self._one(rule))
            self.rows.budget.spend(0, len(text_of(values[-1])))
        return values

    def _one(self, rule: Rule) -> Value:
        if not isinstance(rule, TableRule | ChoiceRule):
            return self._distinct(rule) if self.rows.hats is not None else self.value(rule)
        table, column = self._table(rule)
        if self.step.row is not None:
            outcome = self._looked_up(table, column, self.value(self.step.row))
            return self._chosen(rule, self.rows.row_at(table, outcome, self.stream, column))
        dice = parse(self._text(self.step.die)) if self.step.die else None
        modifier = whole_number(self.value(self.step.modifier)) if self.step.modifier else 0
        return self._chosen(rule, self.rows.row(table, self.stream, Throw(dice, modifier), column))

    def _distinct(self, rule: Rule) -> Value:
        """`unique` for dice and text, which have no rows to cross off."""
        while (text := text_of(value := self.value(rule))) in self._seen:
            self.rows.budget.spend(1)
        self._seen.add(text)
        return value

    def _chosen(self, rule: Rule, row: RolledRow) -> Value:
        if isinstance(rule, ChoiceRule):
            return self.value(parse_rule(rule.choices[row.outcome.entry.row]))
        return row

    def value(self, rule: Rule) -> Value:
        if isinstance(rule, Dice):
            return self.roll(rule)
        if isinstance(rule, TextRule):
            text = self._text(rule)
            return self.roll(_filled_dice(text)) if rule.is_dice else text
        if isinstance(rule, TableRule | ChoiceRule):
            table, column = self._table(rule)
            return self._chosen(rule, self.rows.row(table, self.stream, Throw(), column))
        value = Evaluation(self, self.worked_out).value(rule)
        if isinstance(value, str | list):
            self.rows.budget.spend(0, len(text_of(value)))
        return value

    def roll(self, dice: Dice) -> int:
        self.rows.budget.spend(dice.thrown)
        return dice.roll(self.stream)

    def fill(self, text: str) -> Value:
        self._filling += 1
        if self._filling > limits.ROLL_DEPTH:
            message = f"FILL leads to more of FILL, over {limits.ROLL_DEPTH} deep."
            raise Mistake("limit", message, "See if a cell fills itself in.")
        self.rows.budget.spend(1)
        filled = self._text(parse_text(str(text), False))
        self._filling -= 1
        return Guarded(filled) if isinstance(text, Guarded) else filled

    def _text(self, rule: TextRule) -> str:
        parts: list[str | Dice | Reference] = []
        for part in rule.parts:
            if isinstance(part, TableRule):
                table, column = self._table(part)
                parts.append(Reference(table.table, 1, column))
            else:
                parts.append(text_of(self.value(part)) if isinstance(part, Node) else part)
        return self.rows.text(parts, self.stream)

    def _table(self, rule: TableRule | ChoiceRule) -> tuple[Ready, int | None]:
        shelf = self.plan.shelf
        if isinstance(rule, ChoiceRule):
            return shelf.of_choices(self.step.field.name, rule.choices), None
        table = self._linked(rule) or shelf.named(
            self._text(rule.name), self.plan.recipe.place.file
        )
        return table, table.column(self._text(rule.column)) if rule.column else None

    def _linked(self, rule: TableRule) -> Ready | None:
        """For `[[{foe.signs}]]`, the table that the cell links to."""
        name = rule.name.parts[0] if len(rule.name.parts) == 1 else None
        if not isinstance(name, Name) or not isinstance(row := self.field(name.field), RolledRow):
            return None
        if name.column not in row.table.keys:
            return None
        cell = row.table.table.rows[row.outcome.entry.row].cells[row.table.column(name.column)]
        parts = cell_parts(cell, self.plan.shelf.edition)
        links = (part.table for part in parts if isinstance(part, Reference))
        return next(map(self.plan.shelf.ready, links), None)

    def _looked_up(self, table: Ready, column: int | None, wanted: Value) -> Outcome:
        if is_number(wanted):
            return table.numbered(whole_number(wanted))
        if outcome := table.lookup.named(text_of(wanted), column):
            return outcome
        raise unknown("row", text_of(wanted), table.lookup.names(column), table.title)

    def pinned(self, rule: Rule | None, text: str, is_used: bool) -> Value:
        """What `--set` gives. `is_used` says whether other fields depend on this one."""
        if self.step.count is None:
            return self._pinned_one(rule, text, is_used)
        pieces = filter(None, (piece.strip() for piece in text.split(",")))
        return [self._pinned_one(rule, piece, is_used) for piece in pieces]

    def _pinned_one(self, rule: Rule | None, text: str, is_used: bool) -> Value:
        if not text:
            return None
        if len(text) > 1 and text[0] == text[-1] == '"':
            return text[1:-1]
        if isinstance(rule, TableRule | ChoiceRule):
            return self._pinned_row(rule, text, is_used)
        if not (isinstance(rule, Dice) or (isinstance(rule, TextRule) and rule.is_dice)):
            return from_text(text)
        if dice := as_dice(text):
            return self.roll(dice)
        if not is_number(text):
            message = f"“{self.step.field.name}” is a number, so it cannot be “{text}”."
            raise Mistake("bad-value", message, "Give a number or dice.")
        return number_of(text)

    def _pinned_row(self, rule: TableRule | ChoiceRule, text: str, is_used: bool) -> Value:
        table, column = self._table(rule)
        if outcome := table.lookup.named(text, column) or table.lookup.labelled(text):
            return self._chosen(rule, self.rows.row_at(table, outcome, self.stream, column))
        names = table.lookup.names(column)
        # A name of the GM's own will do where the table is a mere list of names to deal.
        is_list = table.each_column or len(table.data_columns) == 1
        is_free = is_list and not is_used and table.effects_column is None and self.step.field.deal
        if is_free and not is_number(text) and not did_you_mean(text, names):
            return text
        raise unknown("row", text, names, table.title)


def _filled_dice(text: str) -> Dice:
    """No hit dice give no hit points, and a negative bonus may follow a plus."""
    tidy = re.sub(r"\+ *(?=[-+−])", "", re.sub(r"(?i)(?<![\d.])0(d\d+)", r"0×\1", text))
    return parse(tidy)
