"""Guild Dogs' hirelings, against arithmetic that owes nothing to the recipe."""

from fractions import Fraction
from statistics import mean

import pytest

from rulepress.book.inlines import plain_text
from support.books import EXAMPLES, edition_of
from support.rolled import assert_follows, odds_of, rolled

# d4 across and d10 down.
GRID = [
    ("Good Natured", "Cleric", "Wise", "Calming Bard"),
    ("Golem", "Thief", "Tireless", "Fleet footed"),
    ("Lurker", "Honest", "Ascetic", "Reptilian"),
    ("Rich", "Wizard", "Bloodthirsty", "Twins"),
    ("Vengeful", "Brave", "Acid chemist", "Ex-soldier"),
    ("Vine person", "Beast person", "Moss Druid", "Mutant"),
    ("Anarchist", "Magitecht", "Goro", "Visionary"),
    ("Monster", "Giant", "Voluptuary", "Lock cracker"),
    ("Dark vision", "Skilled", "Ebonstone man", "Royal Blood"),
    ("Cruel", "Cultist", "Haunted", "Cursed One"),
]
ASPECTS = [aspect for row in GRID for aspect in row]
GEAR = {1: ("d2", 0), 2: ("d4", 1), 3: ("d6", 3), 4: ("d8", 5)}
EVERYONE_HAS = {
    *("name", "look", "aspect", "equipment_score", "gear", "hit_dice", "hit_points", "morale"),
    *("str", "dex", "attack", "defence", "damage", "cost_per_day"),
}
EXTRAS = {
    "Good Natured": {"cha"},
    "Wise": {"wis"},
    "Tireless": {"con"},
    "Beast person": {"con"},
    "Skilled": {"skill", "trade"},
    "Royal Blood": {"status"},
    "Mutant": {"mutation"},
    "Twins": {"tracks"},
    "Cursed One": {"con", "int", "wis", "cha"},
}


@pytest.fixture(scope="module")
def hirelings():
    return rolled("hirelings", 6000)


def with_aspect(aspect):
    return rolled("hirelings", 500, "--set", f"aspect={aspect}")


def test_each_aspect_is_where_the_two_dice_put_it():
    table = edition_of(EXAMPLES / "guild-dogs").tables["hireling-aspects"]
    found = {e.faces: plain_text(table.rows[e.row].cells[2]) for e in table.rolling.entries}
    assert table.rolling.dice == ("d4", "d10")
    assert found == {
        ((d4, d4), (d10, d10)): aspect
        for d10, row in enumerate(GRID, 1)
        for d4, aspect in enumerate(row, 1)
    }


def test_all_forty_aspects_are_met_equally_often(hirelings):
    assert_follows((h["aspect"] for h in hirelings), dict.fromkeys(ASPECTS, Fraction(1, 40)))


def test_the_daily_cost(hirelings):
    for h in hirelings:
        surcharge = 20 if h["aspect"] == "Golem" else 0
        assert h["cost_per_day"] == h["equipment_score"] * h["hit_dice"] + h["morale"] + surcharge


def test_the_cost_before_aspects_runs_from_4_to_42_around_19_and_a_quarter(hirelings):
    costs = [h["cost_per_day"] for h in hirelings if h["aspect"] not in ("Golem", "Cursed One")]
    assert min(costs) >= 4 and max(costs) <= 42
    assert mean(costs) == pytest.approx(19.25, abs=0.3)


@pytest.mark.parametrize(
    ("field", "dice", "sides"),
    [("equipment_score", 1, 4), ("hit_dice", 1, 6), ("morale", 3, 6), ("str", 3, 6), ("dex", 3, 6)],
)
def test_ordinary_rolls_follow_their_dice(hirelings, field, dice, sides):
    ordinary = [h for h in hirelings if h["aspect"] not in ("Cursed One", "Beast person")]
    assert_follows((h[field] for h in ordinary), odds_of(dice, sides))


def test_hit_points_are_a_d8_for_each_hit_die_and_ten_more_for_a_giant(hirelings):
    for hit_dice in range(1, 7):
        points = [
            h["hit_points"] - (10 if h["aspect"] == "Giant" else 0)
            for h in hirelings
            if h["hit_dice"] == hit_dice
        ]
        assert_follows(points, odds_of(hit_dice, 8))


def test_gear_and_aspect_give_attack_defence_and_damage(hirelings):
    for h in hirelings:
        aspect = h["aspect"]
        damage, defence = GEAR[min(4, h["equipment_score"] + (aspect == "Ex-soldier"))]
        assert h["attack"] == (2 if aspect == "Bloodthirsty" else 0)
        assert h["defence"] == defence + {"Reptilian": 1, "Ebonstone man": 2}.get(aspect, 0)
        assert h["damage"] == damage + ("+2" if aspect == "Beast person" else "")


def test_only_the_right_aspects_add_fields(hirelings):
    for h in hirelings:
        filled = {field for field, value in h.items() if value is not None}
        assert filled == EVERYONE_HAS | EXTRAS.get(h["aspect"], set())


@pytest.mark.parametrize(
    ("aspect", "fields", "dice"),
    [
        ("Cursed One", "morale str dex con int wis cha", 2),
        ("Beast person", "str con", 4),
        ("Beast person", "dex morale", 3),
        ("Good Natured", "cha", 4),
        ("Wise", "wis", 4),
        ("Tireless", "con", 4),
        ("Skilled", "skill", 4),
        ("Royal Blood", "status", 4),
    ],
)
def test_aspects_change_the_dice(aspect, fields, dice):
    for field in fields.split():
        assert_follows((h[field] for h in with_aspect(aspect)), odds_of(dice, 6))


def test_twins_have_two_tracks(hirelings):
    assert {h["tracks"] for h in hirelings if h["aspect"] == "Twins"} == {2}


def test_mutants_meet_every_mutation():
    assert len({h["mutation"] for h in with_aspect("Mutant")}) == 12


@pytest.mark.parametrize(("field", "deck"), [("name", 60), ("look", 48)])
def test_names_and_looks_repeat_only_after_a_reshuffle(hirelings, field, deck):
    first, second = ([h[field] for h in hirelings[at : at + deck]] for at in (0, deck))
    assert len(set(first)) == deck
    assert sorted(first) == sorted(second) and first != second
