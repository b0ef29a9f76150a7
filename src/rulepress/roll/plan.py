"""A recipe, read and checked against its book, ready to roll."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, cached_property

from rulepress.book.inlines import Inlines, Link, Styled, plain_text
from rulepress.book.names import slug
from rulepress.book.recipes import Field, Recipe, field_key, label_for
from rulepress.diagnostics import Finding, Refusal
from rulepress.roll.formula import Name, Node, parse_formula
from rulepress.roll.mistakes import Mistake, written_at
from rulepress.roll.rules import (
    ChoiceRule,
    Effect,
    Rule,
    TableRule,
    TextRule,
    parse_effects,
    parse_rule,
    parse_text,
    tables_in,
)
from rulepress.roll.shelf import Ready, Shelf
from rulepress.roll.tables import result_columns


@dataclass(frozen=True, slots=True)
class Step:
    """A field, with each of its settings read."""

    field: Field
    rule: Rule | None = None
    when: Node | None = None
    count: Rule | None = None
    row: Rule | None = None
    die: TextRule | None = None
    modifier: Rule | None = None

    @property
    def rules(self) -> tuple[Rule | None, ...]:
        return self.rule, self.when, self.count, self.row, self.die, self.modifier


class Plan:
    def __init__(self, recipe: Recipe, shelf: Shelf) -> None:
        self.recipe, self.shelf = recipe, shelf
        self.findings: list[Finding] = []
        self.steps = {field_key(field.name): Step(field) for field in recipe.fields}
        for key, step in self.steps.items():
            try:
                with written_at(step.field.place):
                    self.steps[key] = self._read(step.field)
            except Refusal as refused:
                self.findings += refused.findings
        self.effects = cache(self._effects)

    def _read(self, field: Field) -> Step:
        rule: Rule | None = ChoiceRule(field.choices) if field.choices else None
        if field.roll:
            rule = parse_rule(field.roll, self.steps)
            if "*" in field.as_written and not isinstance(rule, TableRule | Node):
                rule = parse_text(field.roll, False)
        if field.column and isinstance(rule, TableRule):
            rule = replace(rule, column=self._words(field.column))
        return Step(
            field,
            rule,
            when=parse_formula(field.when) if field.when else None,
            count=_amount(field.count),
            row=self._row(field.row),
            die=self._words(field.die) if field.die else None,
            modifier=_amount(field.modifier),
        )

    def _words(self, text: str) -> TextRule:
        return TextRule((parse_formula(text),)) if text[0] == "=" else parse_text(text, False)

    def _row(self, text: str) -> Rule | None:
        if field_key(text) in self.steps:
            return Name(field_key(text))
        return parse_rule(text, self.steps) if text else None

    def _effects(self, table: Ready, row: int) -> tuple[Effect, ...]:
        if table.effects_column is None:
            return ()
        cell = table.table.rows[row].cells[table.effects_column]
        with written_at(table.place(row)):
            return tuple(parse_effects(_as_typed(cell), self.steps))

    def tables_for(self, rule: TableRule) -> list[Ready]:
        """Every table that the rule may name."""
        if (name := rule.name.fixed) is not None:
            with suppress(Mistake):  # `faults` reports it
                return [self.shelf.named(name, self.recipe.place.file)]
            return []
        if linked := self._linked_from(rule):
            return linked
        words = (re.escape(slug(p)) if isinstance(p, str) else ".*" for p in rule.name.parts)
        pattern = re.compile(re.sub(r"(?:\.\*)+", ".*", "".join(words)))
        return [
            t for t in self.shelf.tables if any(map(pattern.fullmatch, (t.name, slug(t.title))))
        ]

    def _linked_from(self, rule: TableRule) -> list[Ready]:
        name = rule.name.parts[0]
        if not isinstance(name, Name) or name.field not in self.steps:
            return []
        owner = self.steps[name.field].rule
        if not isinstance(owner, TableRule) or not owner.name.fixed:
            return []
        owners = self.tables_for(owner)
        links = (link for t in owners for _, i, link in t.references if t.keys[i] == name.column)
        return list(dict.fromkeys(self.shelf.ready(link.table) for link in links))

    def tables_with_effects(self, step: Step) -> list[Ready]:
        named = (table for rule in tables_in(step.rule) for table in self.tables_for(rule))
        reached = dict.fromkeys(other for table in named for other in table.reach())
        return [t for t in reached if t.effects_column is not None] if step.field.effects else []

    def rows_with_effects(self) -> Iterator[tuple[Ready, int]]:
        """Every row whose effects may apply, even through a table that an effect rolls."""
        tables = [t for step in self.steps.values() for t in self.tables_with_effects(step)]
        seen = set()
        for table in tables:
            if table in seen:
                continue
            seen.add(table)
            for row in range(len(table.table.rows)):
                yield table, row
                with suppress(Refusal):  # `faults` reports these
                    for effect in self.effects(table, row):
                        tables += self.tables_with_effects(added_step(effect))

    @cached_property
    def added(self) -> dict[str, Step]:
        """The fields that only effects give."""
        added: dict[str, Step] = {}
        for table, row in self.rows_with_effects():
            with suppress(Refusal):
                new = (effect for effect in self.effects(table, row) if effect.kind == "new")
                added = {field_key(effect.field): added_step(effect) for effect in new} | added
        return {key: step for key, step in added.items() if key not in self.steps}

    @cached_property
    def first(self) -> list[str]:
        """The fields whose rows may have effects, which are rolled before the others."""
        return [key for key, step in self.steps.items() if self.tables_with_effects(step)]


def added_step(effect: Effect) -> Step:
    return Step(Field(effect.field, label=label_for(effect.field)), effect.rule)


def table_plan(table: Ready, name: str) -> Plan:
    """A table as a recipe, with a field for each column."""
    entry = table.entries.rolling.entries[0]
    plan = Plan(Recipe(name, table.title, table.table.place), table.shelf)
    rule = TableRule(TextRule((name,)))
    for index in result_columns(table.table, entry) or (table.value_column(entry, None),):
        is_named = table.labels[index] and entry.column is None
        key = table.keys[index] if is_named or plan.steps else "result"
        label = label_for(table.labels[index] if is_named else "")
        field = Field(key, table.table.place, label=label, deal=True, effects=False)
        if table.each_column:
            plan.steps[key] = Step(field, replace(rule, column=TextRule((table.keys[index],))))
        else:
            plan.steps[key] = Step(field, Name(next(iter(plan.steps)), key) if plan.steps else rule)
    return plan


def _amount(text: str) -> Rule | None:
    if not text:
        return None
    return parse_text(text) if "{" in text else parse_formula(text)


def _as_typed(content: Inlines) -> str:
    """Undoes what Markdown made of `[[table]]` and of the stars in `a*b*c`."""
    typed = ""
    for node in content:
        if isinstance(node, Link):
            typed += f"[[{node.target}{f'|{plain_text(node.content)}' * node.labelled}]]"
        elif isinstance(node, Styled) and node.style == "em":
            typed += f"*{_as_typed(node.content)}*"
        else:
            typed += plain_text((node,))
    return typed
