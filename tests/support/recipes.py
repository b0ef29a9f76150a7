"""Small books with a recipe called `r`, and a check of rolled frequencies."""

from collections import Counter
from textwrap import dedent

import pytest

from rulepress.diagnostics import Refusal
from rulepress.roll.generating import generate
from support.books import edition_of, write_book

TABLES = {
    "rules.md": "# Rules\n",
    "tables/quirks.csv": """\
        d4,Quirk,Rule,effects
        1,Golem,Never flees.,cost + 20
        2,Cursed One,Cannot die.,"morale, strength: 2d6"
        3,Veteran,Better gear.,carried + 1; damage + 2
        4,Royal,Has Status.,new status: 4d6
        """,
    "tables/gear.csv": """\
        d4,Gear,Damage,Armour
        1,Rags,d2,+0
        2,Club,d4,+1
        3,Spear,d6,+3
        4,Sword,d8,+5
        """,
    "tables/names.csv": "d12,Name\n"
    + "".join(
        f"{n},{name}\n"
        for n, name in enumerate(
            ["Ash", "Box", "Cob", "Elm", "Fir", "Gum", "Haw", "Ivy", "Oak", "Rue", "Tod", "Yew"], 1
        )
    ),
}
GUARDS = """\
fields:
  name: {table: names, deal: true}
  quirk: [[quirks]]
  equipment: d4
  hit_dice: {roll: d6, label: HD}
  hit_points: "{hit_dice}d8"
  morale: 3d6
  strength: 3d6
  carried: {roll: = equipment, hidden: true}
  gear: {table: gear, row: "= MIN(carried, 4)"}
  defence: {roll: = gear.armour + 0, signed: true}
  damage: = gear.damage
  cost: {roll: = equipment * hit_dice + morale, unit: gp}
"""


def recipe_book(folder, recipe=GUARDS, files=None):
    return write_book(folder, {**TABLES, "recipes/r.yaml": dedent(recipe), **(files or {})})


def rolled(folder, recipe=GUARDS, files=None, **asked):
    """The plain values of each item."""
    batch = generate(edition_of(recipe_book(folder, recipe, files)), "r", **asked)
    return [item.values for item in batch.items]


def refusal_of(action):
    with pytest.raises(Refusal) as refused:
        action()
    return refused.value.findings[0]


def assert_frequencies(results, odds):
    """Each outcome comes up within five standard deviations of its exact odds."""
    counts, rolls = Counter(results), len(results)
    assert set(counts) <= set(odds)
    for outcome, chance in odds.items():
        spread = (rolls * chance * (1 - chance)) ** 0.5
        assert abs(counts[outcome] - rolls * chance) <= 5 * spread + 1, outcome
