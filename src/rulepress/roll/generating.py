"""Rolls a batch of items from a recipe, and rerolls some of them."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from rulepress import limits
from rulepress.binding import Edition
from rulepress.binding.index import data_name
from rulepress.book.recipes import field_key
from rulepress.diagnostics import NOWHERE, Refusal, error, stop_on_errors
from rulepress.dice import Stream
from rulepress.roll.batch import Batch, Item, Result, shown
from rulepress.roll.budget import BatchBudget
from rulepress.roll.decks import Dealer
from rulepress.roll.faults import check_name, faults, names_used
from rulepress.roll.formula import Name, parse_formula
from rulepress.roll.items import ItemRoller, Pin
from rulepress.roll.mistakes import Mistake, unknown, written_at
from rulepress.roll.plan import Plan, table_plan
from rulepress.roll.shelf import Shelf

_TRIES_WHILE_DEALING = 30  # then the cards that fit `--where` may all have been dealt
_TRIES_EARNED = 200  # by each item that fits, so that a long batch is bounded too
_FIELD_LENGTH = 16  # characters that a field counts for, besides its text


def generate(
    edition: Edition,
    name: str,
    count: int | None = None,
    seed: str | int = "1",
    pins: Mapping[str, str] | None = None,
    where: Iterable[str] = (),
    rerolls: Iterable[int] = (),
) -> Batch:
    """`name` is a recipe or any table. Items are numbered from 1. Raises Refusal."""
    plan = plan_for(edition, name)
    recipe = plan.recipe
    empty = Batch(recipe.id, recipe.title, str(seed), (), recipe.handout, recipe.options)
    asked = replace(empty, pins=dict(pins or {}), where=tuple(where))
    with written_at(NOWHERE):
        return _BatchRoller(plan, asked, recipe.count if count is None else count).finish(rerolls)


def carry_on(edition: Edition, batch: Batch, count: int | None, rerolls: Iterable[int]) -> Batch:
    """Adds to a saved batch or rerolls part of it, by the recipe as it is now."""
    plan = plan_for(edition, batch.recipe)
    with written_at(NOWHERE):
        return _BatchRoller(plan, batch, count or len(batch.items)).finish(rerolls)


def plan_for(edition: Edition, name: str) -> Plan:
    shelf = Shelf(edition)
    with written_at(NOWHERE):
        if recipe := edition.recipes.get(data_name(name)):
            plan = Plan(recipe, shelf)
            stop_on_errors(faults(plan))
            return plan
        if edition.find_table(name):
            return table_plan(shelf.named(name), name)
        raise unknown("recipe or table", name, [*edition.recipes, *edition.tables])


def _hand(item: Item) -> list[tuple[str, str]]:
    """The cards it was dealt, and any that the GM has since typed in their place."""
    results = ((deck, item.find(deck.partition(" ")[0])) for deck, _ in item.dealt)
    typed = dict.fromkeys((deck, shown(result.value)) for deck, result in results if result)
    return [*item.dealt, *(card for card in typed if card not in item.dealt)]


def _length(result: Result) -> int:
    columns = sum(len(cell.text) for cell in result.columns.values())
    return _FIELD_LENGTH + max(len(str(result.value)), columns)


class _BatchRoller:
    def __init__(self, plan: Plan, batch: Batch, count: int) -> None:
        self.plan, self.batch, self.count = plan, batch, count
        self.budget = BatchBudget(count)
        self.dealer = Dealer()
        self.tries_left = limits.WHERE_TRIES * 4
        self.tests = [parse_formula(test) for test in batch.where]
        for name in [*names_used(self.tests), *(Name(field_key(pin)) for pin in batch.pins)]:
            check_name(plan, name)
        used = {name.field for step in plan.steps.values() for name in names_used(step.rules)}
        texts = {field_key(name): text.strip() for name, text in batch.pins.items()}
        self.pins = {key: Pin(text, key in used) for key, text in texts.items()}

    def finish(self, rerolls: Iterable[int]) -> Batch:
        count = self.count
        items, numbers = list(self.batch.items[:count]), tuple(rerolls)
        for item in items:
            self.dealer.count(_hand(item), 1)
        items += [self._item(number, 0) for number in range(len(items) + 1, count + 1)]
        for number in numbers:
            if not 1 <= number <= count:
                message = f"There is no item {number} to reroll."
                raise Mistake("no-such-item", message, f"Give 1 to {count}.")
            old = items[number - 1]
            self.dealer.count(_hand(old), -1)
            self.dealer.discarded = dict(_hand(old))
            items[number - 1] = self._item(number, old.rerolls + 1)
        return replace(self.batch, items=tuple(items), rerolls=numbers)

    def _item(self, number: int, rerolls: int) -> Item:
        try:
            roller = self._fitting(number, rerolls)
            item = roller.item(rerolls)
        except RecursionError:
            message = "Too many of this recipe's fields wait on one another."
            hint = "Put each field below those that it uses."
            raise Refusal(error("limit", self.plan.recipe.place, message, hint)) from None
        self.budget.keep(roller.budget.rolls, sum(map(_length, item.fields.values())))
        return item

    def _fitting(self, number: int, rerolls: int) -> ItemRoller:
        for tries in range(min(limits.WHERE_TRIES, self.tries_left)):
            seed = Stream(self.batch.seed, self.plan.recipe.id, number, rerolls, tries)
            roller = ItemRoller(self.plan, self.pins, seed, self.dealer)
            if tries >= _TRIES_WHILE_DEALING:
                roller.dealer = None
            if not self.tests or roller.passes(self.tests):
                roller.dealer = self.dealer
                self.tries_left += _TRIES_EARNED - tries
                return roller
            self.dealer.count(roller.hand, -1)
            if not self.budget.discard(roller.budget.rolls):
                break
        tests = " and ".join(self.batch.where)
        message = f"Nothing fits “{tests}”, or too little: item {number} was not found."
        hint = "Loosen the test, or pin a value with --set."
        raise Mistake("nothing-fits", message, hint)
