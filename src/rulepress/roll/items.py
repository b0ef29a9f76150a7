"""Rolls one item: each field when it is first wanted, under the effects of the rows so far."""

import re
from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from rulepress.book.recipes import field_key
from rulepress.diagnostics import NOWHERE, Place, Refusal
from rulepress.dice import Stream, find_dice
from rulepress.roll.batch import Item, Result
from rulepress.roll.budget import Budget
from rulepress.roll.decks import Dealer
from rulepress.roll.evaluate import ADDING, TIGHTEST, Evaluation, bracketed, followed_by
from rulepress.roll.faults import check_name, loop
from rulepress.roll.fields import FieldRoller
from rulepress.roll.formula import Call, Chain, Name, Node
from rulepress.roll.functions import OPERATORS
from rulepress.roll.guarded import Guarded, guarding, public_part
from rulepress.roll.mistakes import MISTAKES, Mistake, refusal, written_at
from rulepress.roll.plan import Plan, Step, added_step
from rulepress.roll.rows import Dealing, RolledRow, RowRoller
from rulepress.roll.rules import Effect, Rule, tables_in
from rulepress.roll.values import Number, Value, is_true, number_of, plain, text_of


class Pin(NamedTuple):
    text: str
    is_used: bool  # by other fields


class _Sum(NamedTuple):
    """What a field's working is written from."""

    roller: FieldRoller
    rule: Rule | None
    start: Value
    amounts: list[Number]


class ItemRoller:
    def __init__(self, plan: Plan, pins: Mapping[str, Pin], seed: Stream, dealer: Dealer) -> None:
        self.plan, self.pins, self.seed = plan, pins, seed
        self.dealer: Dealer | None = dealer  # None rolls freely what would be dealt
        self.hand: list[tuple[str, str]] = []
        self._steps = plan.steps | {key: plan.added[key] for key in pins if key in plan.added}
        self._values: dict[str, Value] = {}
        self._sums: dict[str, _Sum] = {}
        self._wanted: list[str] = []
        self._changed: dict[str, tuple[Rule, Place]] = {}
        self._additions: dict[str, list[tuple[Rule, Place]]] = {}
        self._first = list(plan.first)
        self._secret: set[str] = set()  # fields that a GM-only row has changed
        self.budget = Budget()

    def passes(self, tests: list[Node]) -> bool:
        self._roll_first()
        rows = RowRoller(self.plan.shelf, self.budget)
        step = next(iter(self._steps.values()))
        roller = FieldRoller(self.plan, step, self.value, self.seed.branch("?"), rows)
        with written_at(NOWHERE):
            return all(is_true(roller.value(test)) for test in tests)

    def item(self, rerolls: int) -> Item:
        self._roll_first()
        for key in list(self._steps):
            self.value(key)
        fields = {
            step.field.name: self._result(key, step)
            for key, step in self._steps.items()
            if step.rule is not None or self._values.get(key) is not None
        }
        self._sums.clear()  # they refer back to this roller, which would keep it in memory
        return Item(fields, rerolls, tuple(self.hand))

    def _roll_first(self) -> None:
        for key in self._first:  # which grows when an effect brings in another table
            self.value(key)

    def value(self, key: str) -> Value:
        if key in self._values:
            return self._values[key]
        if key not in self._steps:
            check_name(self.plan, Name(key))
            return None  # an effect adds it to other items
        if key in self._wanted:
            raise loop([*self._wanted[self._wanted.index(key) :], key])
        self._wanted.append(key)
        step = self._steps[key]
        rule, place = self._changed.get(key) or (step.rule, step.field.place)
        if rule is None and key not in self.pins and key not in self._additions:
            return self._values.setdefault(self._wanted.pop(), None)
        field = step.field
        dealing = Dealing(self.dealer, key, self.hand) if field.deal and self.dealer else None
        rows = RowRoller(self.plan.shelf, self.budget, dealing, field.as_written)
        roller = FieldRoller(self.plan, step, self.value, self.seed.branch(key), rows)
        try:
            value = self._rolled(key, roller, rule)
        except MISTAKES as problem:
            raise refusal(problem, NOWHERE if key in self.pins else place) from None
        self._values[self._wanted.pop()] = value = (
            _withheld(value) if key in self._secret else value
        )
        for table, row in rows.with_effects if field.effects else ():
            for effect in self.plan.effects(table, row):
                self._apply(effect, table.place(row), key)
                if table.table.rows[row].secret:
                    self._secret.add(field_key(effect.field))
        return value

    def _rolled(self, key: str, roller: FieldRoller, rule: Rule | None) -> Value:
        if key in self.pins:
            return roller.pinned(rule, *self.pins[key])
        if roller.step.when and not is_true(roller.value(roller.step.when)):
            return None
        value = start = None if rule is None else roller.rolled(rule)
        amounts = []
        for addition, place in self._additions.get(key, ()):
            with written_at(place):
                amounts.append(number_of(roller.value(addition)))
                value = _plus(value, amounts[-1])
        if amounts or isinstance(rule, Chain | Call):
            self._sums[key] = _Sum(roller, rule, start, amounts)
        return value

    def _apply(self, effect: Effect, place: Place, source: str) -> None:
        key = field_key(effect.field)
        if key in self.pins:
            return
        if key in self._values or key in self._wanted:
            message = f"This effect of “{source}” is on “{key}”, which is rolled before it."
            hint = f"Put {source} above {key} in the recipe, and do not let it depend on {key}."
            raise Refusal(Mistake("recipe-loop", message, hint).at(place))
        if key not in self._steps:
            self._steps[key] = Step(added_step(effect).field)
        if effect.kind == "add":
            self._additions.setdefault(key, []).append((effect.rule, place))
            return
        self._changed[key] = effect.rule, place
        if any(tables_in(effect.rule)):
            self._first.append(key)

    def _result(self, key: str, step: Step) -> Result:
        field, value = step.field, self._values[key]
        columns = value.columns if isinstance(value, RolledRow) else {}
        working, inputs = "", tuple[str, ...]()
        if key in self._sums and type(value) in (int, Fraction):
            working, inputs = _working(self._sums[key], value)
        return Result(
            plain(value),
            field.label,
            field.unit,
            field.hidden,
            working,
            columns,
            inputs,
            field.signed,
            None if isinstance(value, int) else public_part(text_of(value)),
        )


def _working(parts: _Sum, total: Value) -> tuple[str, tuple[str, ...]]:
    evaluation = Evaluation(parts.roller, parts.roller.worked_out)
    start = text_of(number_of(parts.start)), TIGHTEST
    if isinstance(parts.rule, Node):
        start = evaluation.working(parts.rule)
    text = bracketed(start, ADDING) if parts.amounts else start[0]
    for amount in parts.amounts:
        text = followed_by(text, "+", (text_of(amount), TIGHTEST), ADDING)
    if text == text_of(total):
        return "", ()
    inputs = (node.field for node in evaluation.values if isinstance(node, Name))
    return f"{text} = {text_of(total)}", tuple(dict.fromkeys(inputs))


def _plus(value: Value, amount: Number) -> Value:
    if isinstance(value, list):
        return [_plus(item, amount) for item in value]
    text = text_of(value)
    if any(find_dice(text)):
        return guarding(_with_bonus, text, amount)
    return OPERATORS["+"](value, amount)


def _with_bonus(text: str, amount: Number) -> str:
    for start, end, _ in find_dice(text):
        bonus = re.search(r"[-+]\d+$", text[start:end])
        total = amount + int(bonus[0]) if bonus else amount
        dice = text[: start + bonus.start() if bonus else end]
        return dice + ("+" * (total > 0) + text_of(total) if total else "") + text[end:]
    return text


def _withheld(value: Value) -> Value:
    """Its words are kept from players. A number is not: a price has to be told."""
    if isinstance(value, list):
        return [_withheld(item) for item in value]
    if isinstance(value, RolledRow):
        columns = {key: replace(cell, public="") for key, cell in value.columns.items()}
        return replace(value, text=Guarded(value.text), columns=columns)
    return Guarded(value) if isinstance(value, str) else value
