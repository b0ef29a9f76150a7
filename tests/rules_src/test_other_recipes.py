"""Specialists, research, jungle encounters and Necrocarcerus's two recipes."""

import re
from collections import Counter
from fractions import Fraction
from itertools import combinations
from math import prod

import pytest

from support.rolled import assert_follows, odds_of, rolled

STATISTICS = ("status", "clout", "skill")

# The die and unit of time, the penalty, the die and unit of samples, and the equipment.
RESEARCH = {
    "Banal": (6, "day", 0, 10, "handful", 1000),
    "Interesting": (20, "day", 4, 6, "sackful", 5000),
    "Innovative": (6, "week", 6, 10, "sackful", 10_000),
    "Evolutionary": (10, "week", 8, 20, "sackful", 10_000),
    "Revolutionary": (6, "month", 10, 4, "roomful", 15_000),
    "Paradigm Creating": (10, "month", 12, 8, "roomful", 20_000),
}

# The die for the number appearing, the hit dice, and words that would give the foe away.
FOES = {
    "Jungle Dwarf": (6, 2, "dwar|beardless|pygm"),
    "Barracudamen": (6, 2, "barracuda|fish|sharpt|shedder"),
    "Shrub Horror": (6, 1, "shrub|horror|bush|devil|bug|rustler"),
    "Giant Lizardman": (4, 4, "giant|lizard|modo|jaws|whimper"),
}


@pytest.mark.parametrize("needs", [n for size in range(4) for n in combinations(STATISTICS, size)])
def test_a_specialist_has_and_charges_for_what_was_asked(needs):
    options = ("--set", f"needs={','.join(needs)}") if needs else ()
    specialists = rolled("specialists", 300, *options)
    for s in specialists:
        assert tuple(name for name in STATISTICS if s[name] is not None) == needs
        assert s["agent_fee"] == 250 * len(needs)
        wage = 4 * s["hit_dice"] + s["morale"]
        assert s["total_cost"] == s["agent_fee"] + wage * prod(s[name] for name in needs)
    for field, dice in {"hit_dice": 1, "morale": 3, **dict.fromkeys(needs, 4)}.items():
        assert_follows((s[field] for s in specialists), odds_of(dice, 6))


def amounts(die, unit):
    return {f"{n} {unit}{'s' * (n > 1)}": Fraction(1, die) for n in range(1, die + 1)}


@pytest.mark.parametrize("difficulty", RESEARCH)
def test_research_takes_what_its_difficulty_demands(difficulty):
    time_die, period, penalty, sample_die, measure, equipment = RESEARCH[difficulty]
    projects = [p for p in rolled("research", 1200) if p["difficulty"] == difficulty]
    assert {(p["penalty"], p["equipment"]) for p in projects} == {(penalty, equipment)}
    assert_follows((p["time"] for p in projects), amounts(time_die, period))
    assert_follows((p["samples"] for p in projects), amounts(sample_die, measure))


def encounters_with(foe):
    return [e for e in rolled("jungle-encounters", 1200) if e["foe"] == foe]


@pytest.mark.parametrize("foe", FOES)
def test_each_creature_met_has_its_own_hit_points(foe):
    die, hit_dice, _ = FOES[foe]
    encounters = encounters_with(foe)
    assert_follows((e["number_appearing"] for e in encounters), odds_of(1, die))
    assert all(len(e["hit_points"]) == e["number_appearing"] for e in encounters)
    assert_follows((hp for e in encounters for hp in e["hit_points"]), odds_of(hit_dice, 8))


@pytest.mark.parametrize("foe", FOES)
def test_a_clue_never_names_its_own_foe_or_leaves_a_die_to_roll(foe):
    clues = {e["emanation"] for e in encounters_with(foe)}
    assert len(clues) >= 4
    assert not [clue for clue in clues if re.search(rf"{FOES[foe][2]}|\bd\d", clue, re.I)]


def test_each_foe_has_six_reactions_of_its_own():
    reactions = [{e["reaction"] for e in encounters_with(foe)} for foe in FOES]
    assert [len(own) for own in reactions] == [6] * 4
    assert len(set().union(*reactions)) == 24


def test_a_deck_of_sixteen_shows_every_clue_once():
    deck = rolled("jungle-encounters", 16)
    assert Counter(e["foe"] for e in deck) == dict.fromkeys(FOES, 4)
    assert len({re.sub(r"\d+", "", e["emanation"]) for e in deck}) == 16


def test_necrocarcerus_hirelings_come_in_twelve_types_with_no_statistics():
    hirelings = rolled("hirelings", 600, book="necrocarcerus")
    assert {tuple(h) for h in hirelings} == {("name", "type", "look", "demand")}
    types = {h["type"] for h in hirelings}
    assert len(types) == 12 and {"Murderous Cretin", "Unwholesome Mystic"} <= types
    assert_follows((h["type"] for h in hirelings), dict.fromkeys(types, Fraction(1, 12)))


@pytest.mark.parametrize(
    ("motivation", "one_of_its_hooks"),
    [
        ("Confabulations of Lunatics", "Platform Nought"),
        ("On the Lam", "roaming charges"),
        ("Whims of Maniacs", "wants a pony"),
        ("Poor Life Decisions", "lighthouse"),
    ],
)
def test_each_motivation_has_six_hooks(motivation, one_of_its_hooks):
    chosen = rolled("adventures", 6, "--set", f"motivation={motivation}", book="necrocarcerus")
    hooks = {adventure["hook"] for adventure in chosen}
    assert len(hooks) == 6
    assert any(one_of_its_hooks in hook for hook in hooks)
