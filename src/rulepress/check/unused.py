"""Table and creature files that nothing prints or rolls on."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import chain

from rulepress.binding import Edition
from rulepress.book.blocks import Creature
from rulepress.book.inlines import Link
from rulepress.book.tables import Table
from rulepress.book.walk import all_inlines
from rulepress.diagnostics import Finding, Refusal, note

Data = Table | Creature


def unused_data(edition: Edition) -> list[Data]:
    """What no chapter places, and no recipe, handout order or table in use leads to."""
    data: list[Data] = [*edition.data_tables.values(), *edition.creatures.values()]
    unplaced = [item for item in data if not edition.placement(item).chapter]
    if not unplaced:
        return []
    used: list[Data] = [t for t in edition.tables.values() if edition.placement(t).chapter]
    used += [*_ordered(edition), *_in_recipes(edition)]
    seen = set(map(_key, used))
    for item in used:
        fresh = {_key(other): other for other in _linked(edition, item) if _key(other) not in seen}
        seen.update(fresh)
        used += fresh.values()
    return [item for item in unplaced if _key(item) not in seen]


def unused_note(item: Data) -> Finding:
    message = f"Nothing uses “{item.id}”, so only the GM's edition prints it, in an appendix."
    return note("unused-file", item.place, message, f"Write ![[{item.id}]] where it belongs.")


def _key(item: Data) -> object:
    return item.place, item.name


def _linked(edition: Edition, item: Data) -> Iterator[Data]:
    for link in all_inlines([item]):
        if isinstance(link, Link):
            target = edition.resolve(link)
            if target and isinstance(target.node, Creature):
                yield target.node
            elif table := edition.table_for(link):
                yield table


def _ordered(edition: Edition) -> Iterator[Data]:
    for order in edition.settings.handouts or ():
        if table := edition.find_table(order.recipe):
            yield table
        elif order.recipe.lower() == "creatures":
            yield from edition.creatures.values()


def _in_recipes(edition: Edition) -> Iterator[Table]:
    if not edition.recipes:
        return
    from rulepress.roll.mistakes import Mistake
    from rulepress.roll.plan import Plan, added_step
    from rulepress.roll.rules import tables_in
    from rulepress.roll.shelf import Shelf

    shelf = Shelf(edition)
    for recipe in edition.recipes.values():
        with suppress(Refusal, Mistake):  # check_recipes reports these
            plan = Plan(recipe, shelf)
            effects = (e for row in plan.rows_with_effects() for e in plan.effects(*row))
            for step in chain(plan.steps.values(), map(added_step, effects)):
                named = (name for rule in step.rules for name in tables_in(rule))
                yield from (ready.table for name in named for ready in plan.tables_for(name))
