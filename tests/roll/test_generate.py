import re
from collections import Counter
from fractions import Fraction

import pytest

from rulepress.dice import parse
from rulepress.roll.generating import generate
from support.books import edition_of
from support.recipes import GUARDS, assert_frequencies, recipe_book, refusal_of, rolled

FOES = {
    "creatures/wolf.yaml": "name: Wolf\nicon: wolf-head\nstats: {Appearing: d6, HD: 2}\n",
    "creatures/ogre.yaml": "name: Ogre\nstats: {Appearing: 1, HD: 4, Club: d10}\n",
    "tables/foes.csv": "d4,Foe,_signs\n1-3,[[wolf]],[[wolf-signs]]\n4,[[ogre]],[[ogre-signs]]\n",
    "tables/wolf-signs.csv": "d6,Sign\n1-3,Howls\n4-5,Fur\n6,Bones\n",
    "tables/ogre-signs.csv": "d2,Sign\n1,Stench\n2,Snores\n",
}
ENCOUNTERS = """\
    fields:
      foe: {table: foes, deal: true}
      number: = ROLL(foe.appearing)
      hit_points: {roll: "{foe.hd}d8", count: number}
      sign: {roll: "[[{foe.signs}]]", deal: true}
      other: "[[{foe} signs]]"
      club: = foe.club
    """


def test_effects_against_independent_arithmetic(tmp_path):
    guards = rolled(tmp_path, count=2000)
    for guard in guards:
        quirk, paid_for = guard["quirk"], guard["equipment"]
        carried = min(paid_for + (quirk == "Veteran"), 4)
        wage = paid_for * guard["hit_dice"] + guard["morale"]
        assert guard["cost"] == wage + 20 * (quirk == "Golem")
        assert guard["defence"] == [0, 1, 3, 5][carried - 1]
        assert guard["damage"] == f"d{2 * carried}" + "+2" * (quirk == "Veteran")
        assert guard["hit_dice"] <= guard["hit_points"] <= 8 * guard["hit_dice"]
        assert ("status" in guard, "carried" in guard) == (quirk == "Royal", False)
    for dice, is_cursed in (("2d6", True), ("3d6", False)):
        morales = [g["morale"] for g in guards if (g["quirk"] == "Cursed One") == is_cursed]
        assert_frequencies(morales, parse(dice).odds())


def test_a_seed_gives_the_same_item_everywhere(tmp_path):
    assert rolled(tmp_path, count=1, seed=7) == [
        {
            "name": "Yew",
            "quirk": "Veteran",
            "equipment": 1,
            "hit_dice": 4,
            "hit_points": 17,
            "morale": 17,
            "strength": 6,
            "gear": "Club",
            "defence": 1,
            "damage": "d4+2",
            "cost": 21,
        }
    ]


def test_working_includes_effects(tmp_path):
    pins = {"Quirk": "golem", "equipment": "3", "hit dice": "4", "morale": "11"}
    item = generate(edition_of(recipe_book(tmp_path)), "r", 1, pins=pins).items[0]
    assert item.fields["cost"].worked == "3 × 4 + 11 + 20 = 43 gp"
    assert (item.find("quirk.rule").text, item.fields["defence"].text) == ("Never flees.", "+3")


def test_more_items_or_more_fields_keep_the_earlier_rolls(tmp_path):
    six = rolled(tmp_path, count=6)
    assert rolled(tmp_path, count=30)[:6] == six
    longer = rolled(tmp_path, GUARDS.replace("fields:", "fields:\n  luck: d20"), count=6)
    assert [{k: v for k, v in guard.items() if k != "luck"} for guard in longer] == six


@pytest.mark.parametrize("seed", range(8))
def test_a_reroll_keeps_the_rest_and_repeats_no_name(tmp_path, seed):
    before = rolled(tmp_path, count=11, seed=seed)
    once = rolled(tmp_path, count=11, seed=seed, rerolls=[3])
    twice = rolled(tmp_path, count=11, seed=seed, rerolls=[3, 3])
    assert once[:2] + once[3:] == before[:2] + before[3:] == twice[:2] + twice[3:]
    assert before[2]["name"] != once[2]["name"] != twice[2]["name"]
    assert len({guard["name"] for guard in once}) == 11


def test_names_are_reshuffled_when_they_run_out(tmp_path):
    names = [guard["name"] for guard in rolled(tmp_path, count=36, where=["hit_dice <= 2"])]
    assert [len(set(names[start : start + 12])) for start in (0, 12, 24)] == [12, 12, 12]
    assert names[:12] != names[12:24]


@pytest.mark.parametrize("seed", range(5))
def test_every_prefix_of_a_deck_is_in_proportion(tmp_path, seed):
    cards = rolled(tmp_path, ENCOUNTERS, FOES, count=48, seed=seed)
    for size in range(1, 49):
        signs = Counter(card["sign"] for card in cards[:size] if card["foe"] == "Wolf")
        assert abs(signs.total() - size * 3 / 4) < 1
        for sign, sixths in {"Howls": 3, "Fur": 2, "Bones": 1}.items():
            assert abs(signs[sign] - signs.total() * sixths / 6) < 1.2
    assert signs == {"Howls": 18, "Fur": 12, "Bones": 6}


def test_the_first_card_of_a_deck_has_the_true_odds(tmp_path):
    edition = edition_of(recipe_book(tmp_path, files=FOES))
    firsts = [generate(edition, "wolf-signs", 1, n).items[0].values["sign"] for n in range(600)]
    sixth = Fraction(1, 6)
    assert_frequencies(firsts, {"Howls": 3 * sixth, "Fur": 2 * sixth, "Bones": sixth})


def test_a_row_takes_the_stats_of_its_creature(tmp_path):
    for card in rolled(tmp_path, ENCOUNTERS, FOES, count=12):
        is_ogre = card["foe"] == "Ogre"
        assert len(card["hit_points"]) == card["number"] <= (1 if is_ogre else 6)
        assert (card["other"] in ("Stench", "Snores")) == is_ogre
        assert card["club"] == ("d10" if is_ogre else None)


def test_where_can_ask_for_what_is_dealt(tmp_path):
    cards = rolled(tmp_path, ENCOUNTERS, FOES, count=6, where=['foe = "ogre"'])
    assert Counter(card["sign"] for card in cards) == {"Stench": 3, "Snores": 3}


def test_where_with_nothing_that_fits(tmp_path):
    finding = refusal_of(lambda: rolled(tmp_path, "a: d6", where=["a > 6"]))
    assert (finding.code, "a > 6" in finding.message) == ("nothing-fits", True)


@pytest.mark.parametrize(
    ("pins", "expected"),
    [
        ({"quirk": "cursed"}, {"quirk": "Cursed One"}),
        ({"quirk": "3", "equipment": "4"}, {"quirk": "Veteran", "damage": "d8+2"}),
        ({"quirk": "Golem", "cost": "5"}, {"cost": 5}),
        ({"status": "12"}, {"status": 12}),
        ({"hit_dice": "2d1"}, {"hit_dice": 2}),
        ({"name": "Marguerite"}, {"name": "Marguerite"}),
        ({"quirk": '"Odd"'}, {"quirk": "Odd"}),
    ],
)
def test_pins(tmp_path, pins, expected):
    assert all(guard.items() >= expected.items() for guard in rolled(tmp_path, pins=pins))


@pytest.mark.parametrize(
    ("asked", "code", "hint"),
    [
        ({"pins": {"moral": "3"}}, "unknown-field", "morale"),
        ({"pins": {"quirk": "Gollem"}}, "unknown-row", "Golem"),
        ({"pins": {"quirk": "9"}}, "unknown-row", "Royal"),
        ({"pins": {"morale": "high"}}, "bad-value", "number"),
        ({"where": ["quirk = Golem"]}, "unknown-field", "quotes"),
        ({"rerolls": [7]}, "no-such-item", "1 to 6"),
        ({"count": 10**9}, "limit", "fewer"),
    ],
)
def test_bad_requests(tmp_path, asked, code, hint):
    finding = refusal_of(lambda: rolled(tmp_path, **asked))
    assert (finding.code, hint in finding.hint) == (code, True)


def test_a_list_of_66_rows_is_not_a_d66(tmp_path):
    files = {"tables/many.yaml": "".join(f"- name{n}\n" for n in range(66))}
    assert len({item["a"] for item in rolled(tmp_path, "a: [[many]]", files, count=900)}) == 66


def test_a_list_of_needs(tmp_path):
    recipe = """\
        needs: {roll: [status, clout], count: 0, hidden: true}
        status: {roll: 4d1, when: 'HAS(needs, "status")'}
        clout: {roll: 5d1, when: 'HAS(needs, "clout")'}
        cost: = 250 * COUNT(status, clout) + PRODUCT(status, clout)
        """
    assert rolled(tmp_path, recipe)[0] == {"status": None, "clout": None, "cost": 1}
    both = rolled(tmp_path, recipe, pins={"needs": "Status, clout"})
    assert both[0] == {"status": 4, "clout": 5, "cost": 520}


def test_long_forms(tmp_path):
    recipe = """\
        all: {table: gear, count: 4, unique: true}
        faces: {roll: d4, count: 4, unique: true}
        low: {table: gear, die: d1}
        high: {table: gear, modifier: 9}
        armour: {table: gear, row: Spear, column: Armour}
        short: "[[gear|Damage]]"
        kept: {roll: d6 days, as_written: true}
        band: {table: followers, row: 14}
        """
    bands = (
        "# Followers\n\n| Charm | Most |\n|-|-|\n| 9 or less | 0 |\n| 10-12 | 2 |\n| 13-18 | 4 |"
    )
    item = rolled(tmp_path, recipe, {"rules.md": bands.replace("#", "# Rules\n\n##")})[0]
    assert sorted(item.pop("all")) == ["Club", "Rags", "Spear", "Sword"]
    assert sorted(item.pop("faces")) == [1, 2, 3, 4]
    assert re.fullmatch("d[2468]", item.pop("short"))
    assert item == {"low": "Rags", "high": "Sword", "armour": "+3", "kept": "d6 days", "band": 4}


def test_two_rows_are_woven_and_an_added_field_brings_its_effects(tmp_path):
    files = {
        "tables/forms.csv": "d2,Form,_limb\n1-2,Owl,hoof\n",
        "tables/aspects.csv": "d2,Aspect,_look,effects\n"
        "1-2,Ashen,smoke on its {PLURAL(form.limb)},new twist: [[twists]]\n",
        "tables/twists.csv": "d2,Twist,effects\n1-2,Huge,size + 2*size_step*1\n",
    }
    recipe = """\
        size: 1
        size_step: 5
        text: "A/an {LOWER(aspect)} {LOWER(form)}, with {FILL(aspect.look)}."
        form: [[forms]]
        aspect: [[aspects]]
        """
    item = rolled(tmp_path, recipe, files)[0]
    assert item["text"] == "An ashen owl, with smoke on its hooves."
    assert (item["twist"], item["size"]) == ("Huge", 11)


@pytest.mark.parametrize(
    "recipe",
    [
        "a: {roll: d6, count: 99999999}",
        "a: {roll: 1000d6, count: 100}",
        "a: {roll: d6, count: 7, unique: true}",
        "a: {roll: d6, count: 2000}\nb: {roll: = a, count: 2000}",
        "a: '= \"{FILL(a2)}\"'\na2: '= \"{FILL(a2)}\"'\nb: = FILL(a)",
        "f0: word\n" + "".join(f"f{n + 1}: = f{n} & f{n}\n" for n in range(40)),
        "".join(f"f{n}: = f{n + 1} + 1\n" for n in range(450)) + "f450: 1",
    ],
    ids=["count", "dice", "unique", "lists", "fill", "text", "chain"],
)
def test_limits(tmp_path, recipe):
    assert refusal_of(lambda: rolled(tmp_path, recipe)).code == "limit"


@pytest.mark.parametrize(("score", "bonus"), [(1, -1), (9, 0), (12, 0), (20, 1)])
def test_a_row_is_looked_up_by_its_band(tmp_path, score, bonus):
    table = "| Score | Bonus |\n|-|-|\n| 8 or less | -1 |\n| 9–12 | 0 |\n| 13+ | 1 |\n"
    files = {"rules.md": f"# Rules\n\n## Scores\n\n{table}"}
    assert rolled(tmp_path, f"x: {{table: scores, row: {score}}}", files)[0]["x"] == bonus
