from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulepress.book.recipes import Field, Recipe
from rulepress.diagnostics import Place, Refusal
from rulepress.roll.functions import FUNCTIONS
from rulepress.roll.generating import generate
from support.books import edition_of
from support.recipes import assert_frequencies, recipe_book, refusal_of, rolled

GIVEN = (
    Field("a", roll="3"),
    Field("Hit Dice", roll="4"),
    Field("beast", roll="Owl bear"),
    Field("blank"),
    Field("hits", roll="2", count="3"),
    Field("gear", roll="[[gear]]", row="3"),
)


@pytest.fixture(scope="module")
def result_of(tmp_path_factory):
    edition = edition_of(recipe_book(tmp_path_factory.mktemp("book")))

    def result(roll):
        edition.recipes["r"] = Recipe("r", "R", Place(), fields=(*GIVEN, Field("x", roll=roll)))
        return generate(edition, "r", 1).items[0].fields["x"]

    return result


@pytest.mark.parametrize(
    ("roll", "value"),
    [
        ("= 1 + a * HIT_DICE", 13),
        ("a × hit_dice + 1", 13),
        ("= a x 2 ÷ 4", 1.5),
        ("= 2 ^ a ^ 2", 64),
        ("= -2 ^ 2", 4),
        ("= 9 ^ 0.5", 3),
        ("= 0.1 + 0.2 = 0.3", True),
        ("= 1 / a", 0.3333),
        ("= 50% * hit_dice", 2),
        ("= round(2.5) & Round(-2.5) & ROUND(1.005; 2)", "3-31.01"),
        ("= ROUNDUP(1.01) + ROUNDDOWN(-1.9) + INT(-0.5) + CEILING(11, 5) + FLOOR(7.9)", 22),
        ("= MOD(-1, a) + ABS(-1) + AVERAGE(hits, 6)", 6),
        ('= IF(a <> 3, 1 / 0, "safe")', "safe"),
        ("= IF(a > 3, 1)", None),
        ("= 1 < a < 3 or not a == 3", False),
        ('= beast = "OWL BEAR" and HAS(beast, "bear") and not HAS(beast, "ear")', True),
        ("= SUM(hits, a) + COUNT(hits, blank) + PRODUCT(blank) + blank", 13),
        ('= CHOOSE(a, "x", "y", "z")', "z"),
        ("= gear.armour + gear.roll", 6),
        ("= gear.armour", "+3"),
        ("= gear.damage", "d6"),
        ('= VALUE("about 10,000 gp") + "5 gp" + ROLL(2)', 10007),
        ("= 2d1x10", 20),
        ("{A(LOWER(beast))}, {PLURAL(beast)}, {PROPER(beast)}", "an owl bear, Owl bears, Owl Bear"),
        ("A/an {beast} and a/an {gear}", "An Owl bear and a Spear"),
        ("{JOIN(hits)} at {SIGNED(a)} {{`d6`}}", "2, 2 and 2 at +3 {d6}"),
        ("{a}d1+{-a}", 0),
        ("{blank + 0}d8", 0),
        ("advantage", "advantage"),
        ("a well-made hat (mostly)", "a well-made hat (mostly)"),
        ("007", "007"),
        ("= hit dice * a + gear.armour", 15),
        ("hit_dice", 4),
        ('= IFS(a > 3, "x", a => 3 && TRUE(), "y")', "y"),
        ("= CONCATENATE(LEFT(beast, 3), LEN(beast), POWER(2, a), SQRT(hit_dice))", "Owl882"),
        ("= MEDIAN(1, a, hit_dice, 9) + TRUNC(-1.9) + RANDBETWEEN(a, 3)", 5.5),
        ('= 200 * "25%"', 50),
        ('= IF(a = 3, HAS([[gear]], "damage") and not HAS("[[gear]]", "gear"))', True),
        ("3d1 drop lowest", 2),
        ("2d1 + luck", "2d1 + luck"),
    ],
)
def test_values(result_of, roll, value):
    assert result_of(roll).value == value


@pytest.mark.parametrize(
    ("roll", "working"),
    [
        ("= a * hit_dice + 11", "3 × 4 + 11 = 23"),
        ("= 5 + (a + 1) * PRODUCT(a, blank, hit_dice)", "5 + (3 + 1) × 3 × 4 = 53"),
        ("= 10 - (a - 1) + -a", "10 − (3 − 1) − 3 = 5"),
        ("= IF(a = 3, gear.armour * 2, 0)", "3 × 2 = 6"),
        ("= MAX(a - 5, 1)", "max(3 − 5, 1) = 1"),
        ("= a", ""),
        ("= a > 1", ""),
    ],
)
def test_working(result_of, roll, working):
    assert result_of(roll).working == working


@pytest.mark.parametrize(
    ("roll", "code", "words"),
    [
        ("= hit_dise", "unknown-field", "hit_dice"),
        ("a * hit_dise", "unknown-field", "hit_dice"),
        ("= gear.armor", "unknown-column", "armour"),
        ("= RUOND(a)", "unknown-function", "ROUND"),
        ("hit_dise * 2", "unknown-field", "hit_dice"),
        ("= VLOOKUP(a, gear, 2)", "unknown-function", "row:"),
        ("= MAX(a * 1,000, 5)", "bad-formula", "no comma"),
        ("= (a)d6", "bad-formula", "ROLL"),
        ("= 2(a + 1)", "bad-formula", "multiply"),
        ("= IFS(a)", "bad-formula", "followed by its value"),
        ("[[gear.armour]]", "unknown-table", "[[gear|armour]]"),
        ("= IF(a)", "bad-formula", "at least 2"),
        ("= (a + 1", "bad-formula", "stops short"),
        ("= a % 2", "bad-formula", "MOD"),
        ("= a / 0", "bad-formula", "zero"),
        ("= gear.damage + 1", "bad-formula", "ROLL"),
        ("{a", "bad-formula", "not closed"),
        ('= __import__("os")', "unknown-function", ""),
        ("= a.__class__", "unknown-column", ""),
        ("= x + 1", "recipe-loop", "x → x"),
        ("= 9 ^ 9 ^ 9 ^ 9", "limit", "at the most"),
        ("= " + "(" * 60 + "1" + ")" * 60, "limit", "nest"),
        ("= 1" + "+1" * 600, "limit", "characters"),
        ("999999d999999", "limit", "1,000 dice"),
    ],
)
def test_mistakes(result_of, roll, code, words):
    finding = refusal_of(lambda: result_of(roll))
    assert finding.code == code
    assert words in finding.message + finding.hint


OPERANDS = st.sampled_from(
    ["a", "beast", "blank", "hits", "gear", "gear.damage", "0", "-1.5", "999999999", "d6", '""']
)
FORMULAS = st.recursive(
    OPERANDS,
    lambda inner: (
        st.builds("({}{}{})".format, inner, st.sampled_from("+-*/^&=<"), inner)
        | st.builds(
            "{}({})".format,
            st.sampled_from(sorted(FUNCTIONS)),
            st.lists(inner, min_size=1, max_size=3).map(",".join),
        )
    ),
    max_leaves=6,
)


@settings(max_examples=500)
@given(
    st.text(min_size=1) | st.text('=a1d6{}[]()`"., +|', min_size=1) | FORMULAS.map("= {}".format)
)
def test_any_text_gives_a_value_or_a_finding(result_of, roll):
    with suppress(Refusal):
        assert isinstance(result_of(roll).text, str)


def test_randbetween_takes_in_both_ends(tmp_path):
    items = rolled(tmp_path, "x: = RANDBETWEEN(-1, 64)", count=2000)
    assert_frequencies([item["x"] for item in items], dict.fromkeys(range(-1, 65), 1 / 66))
