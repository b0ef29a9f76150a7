"""What is wrong with a recipe, found without rolling it."""

from collections.abc import Callable, Iterable, Iterator
from graphlib import CycleError, TopologicalSorter

from rulepress.book.inlines import plain_text
from rulepress.book.recipes import field_key
from rulepress.diagnostics import Finding, Place, Refusal, did_you_mean
from rulepress.dice import Dice, parse
from rulepress.roll.evaluate import no_columns
from rulepress.roll.formula import Chain, Constant, Name, Node, names_in, nodes_in
from rulepress.roll.mistakes import Mistake, unknown, written_at
from rulepress.roll.plan import Plan, Step, added_step
from rulepress.roll.rules import ChoiceRule, Rule, TableRule, TextRule, formulas_in, tables_in
from rulepress.roll.shelf import Ready
from rulepress.roll.tables import Throw
from rulepress.roll.values import is_number


def faults(plan: Plan) -> list[Finding]:
    found = list(plan.findings)

    def attempt(place: Place, check: Callable[..., object], *arguments: object) -> None:
        try:
            with written_at(place):
                check(plan, *arguments)
        except Refusal as refused:
            found.extend(refused.findings)

    for step in plan.steps.values():
        attempt(step.field.place, _check_tables, step)
        for formula in (formula for rule in step.rules for formula in formulas_in(rule)):
            attempt(step.field.place, _check_compared_words, formula)
    # A broken field may be the one whose table's effects would add a field.
    is_sure = not found or all(table.effects_column is None for table in plan.shelf.tables)
    for step in plan.steps.values():
        for name in names_used(step.rules):
            if is_sure or did_you_mean(name.field, plan.steps):
                attempt(step.field.place, check_name, name)
    for table, row in plan.rows_with_effects() if is_sure else ():
        attempt(table.place(row), _check_effects, table, row)
    return sorted(dict.fromkeys([*found, *_loops(plan)]), key=lambda f: (f.file, f.line))


def names_used(rules: Iterable[Rule | None]) -> Iterator[Name]:
    return (name for rule in rules for node in formulas_in(rule) for name in names_in(node))


def check_name(plan: Plan, name: Name) -> None:
    step = plan.steps.get(name.field) or plan.added.get(name.field)
    if step is None:
        known = [*plan.steps, *plan.added]
        hint = f"The fields are: {', '.join(known)}. Text goes in quotes."
        message = f"There is no field “{name.field}” in “{plan.recipe.id}”."
        raise Mistake("unknown-field", message, did_you_mean(name.field, known, hint))
    if name.column and isinstance(step.rule, TableRule):
        tables = plan.tables_for(step.rule)
        if tables and not any(name.column in table.known_columns for table in tables):
            raise unknown("column", name.column, tables[0].known_columns, tables[0].title)
    elif name.column and isinstance(step.rule, Dice | TextRule):
        raise no_columns(name)


def loop(keys: list[str]) -> Mistake:
    message = f"“{keys[0]}” depends on itself: {' → '.join(keys)}."
    return Mistake("recipe-loop", message, "Roll one of these without the others.")


def _check_tables(plan: Plan, step: Step) -> None:
    field = step.field
    given = {"column": field.column, "row": field.row, "die": field.die, "modifier": field.modifier}
    if step.rule and not isinstance(step.rule, TableRule | ChoiceRule) and any(given.values()):
        key = next(key for key, value in given.items() if value)
        message = f"“{field.name}” has a {key}, but does not roll on a table."
        raise Mistake("bad-recipe", message, "Name one with table:, or remove it.")
    if step.die and step.die.fixed:
        parse(step.die.fixed)
    for rule in (table for part in step.rules for table in tables_in(part)):
        if rule.name.fixed:
            _check_table(plan.shelf.named(rule.name.fixed, plan.recipe.place.file), rule, step)
        elif not plan.tables_for(rule):
            pattern = "".join(part if isinstance(part, str) else "…" for part in rule.name.parts)
            raise unknown("table", pattern, plan.shelf.edition.tables)


def _check_table(table: Ready, rule: TableRule, step: Step) -> None:
    column = table.column(rule.column.fixed) if rule.column and rule.column.fixed else None
    for name in sorted(step.field.as_written - {"*"}) if rule is step.rule else ():
        if name not in table.known_columns:
            raise unknown("column", name, table.known_columns, table.title)
    if step.row is None:
        table.entries.dice(Throw())
    row = step.row.fixed if isinstance(step.row, TextRule) else None
    if row and not is_number(row) and not table.lookup.named(row, column):
        raise unknown("row", row, table.lookup.names(column), table.title)


def _check_compared_words(plan: Plan, formula: Node) -> None:
    """`hull = "Slop"` would never be true, and nothing else would show it."""
    for node in nodes_in(formula):
        match node:
            case Chain(first=Name(field, ""), rest=(("=" | "≠", Constant(str(words))),)):
                rule = plan.steps[field].rule if field in plan.steps else None
                if isinstance(rule, TableRule) and rule.name.fixed and not rule.column:
                    for table in plan.tables_for(rule):
                        _check_row_words(table, words.strip())


def _check_row_words(table: Ready, words: str) -> None:
    if table.references or any(map(str.isdigit, words)):
        return  # the row's text is known only once it is rolled
    cells = (plain_text(cell).casefold() for row in table.table.rows for cell in row.cells)
    names = table.lookup.names()
    if not any(words.casefold() in cell for cell in cells) and did_you_mean(words, names):
        raise unknown("row", words, names, table.title)


def _check_effects(plan: Plan, table: Ready, row: int) -> None:
    for effect in plan.effects(table, row):
        key, known = field_key(effect.field), [*plan.steps, *plan.added]
        if key not in known:
            message = f"This effect is on “{effect.field}”, which “{plan.recipe.id}” does not have."
            hint = f"To add the field, write new {effect.field}: and its roll."
            raise Mistake("unknown-field", message, did_you_mean(key, known, hint))
        _check_tables(plan, added_step(effect))
        for name in names_used([effect.rule]):
            check_name(plan, name)
            if name.field == key:
                message = f"This effect makes “{key}” depend on itself."
                raise Mistake("recipe-loop", message, f"To add to it, write {key} + 1.")


def _loops(plan: Plan) -> Iterator[Finding]:
    uses = {key: [name.field for name in names_used(s.rules)] for key, s in plan.steps.items()}
    try:
        TopologicalSorter(uses).prepare()
    except CycleError as cycle:
        keys = cycle.args[1][::-1]
        yield loop(keys).at(plan.steps[keys[0]].field.place)
