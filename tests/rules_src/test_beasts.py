"""Every pairing of a form with an aspect makes one whole creature."""

import re
from itertools import product

import pytest

from rulepress.book.inlines import plain_text
from rulepress.render.icons import icon
from support.books import EXAMPLES, edition_of
from support.rolled import rolled

SENTENCES = ("description", "attacks", "power", "weakness", "emanation", "reaction")
SLIPS = re.compile(
    r"[{}\[\]]|  | [.,;]|[.,;]{2}|\. [a-z]|\b(\w+) \1\b|\b[Aa] [aeiou]|\b[Aa]n [^aeiou]"
)


def column(table_name, label):
    table = edition_of(EXAMPLES / "guild-dogs").tables[table_name]
    assert table.rolling.dice == ("d4", "d10")
    index = [plain_text(c.label).lower() for c in table.columns].index(label.lower())
    return [plain_text(row.cells[index]) for row in table.rows]


@pytest.fixture(scope="module")
def beasts():
    # Aspects are dealt, so forty beasts of one form meet all forty.
    forms = column("beast-forms", "Form")
    return [beast for form in forms for beast in rolled("beasts", 40, "--set", f"form={form}")]


def test_all_1600_differ_in_name_description_and_emanation(beasts):
    pairs = product(column("beast-forms", "Form"), column("beast-aspects", "Aspect"))
    assert {(b["form"], b["aspect"]) for b in beasts} == set(pairs)
    for field in ("name", "description", "emanation"):
        assert len({b[field] for b in beasts}) == 1600


def test_their_text_is_whole_sentences(beasts):
    for beast, field in product(beasts, SENTENCES):
        text = beast[field]
        assert re.fullmatch(r"[A-Z0-9].+\.", text), text
        assert not SLIPS.search(text), text


def test_the_form_gives_statistics_and_the_aspect_gives_powers(beasts):
    assert len({(b["form"], b["hit_dice"], b["armour"], b["attacks"]) for b in beasts}) == 40
    assert len({(b["aspect"], b["power"], b["weakness"]) for b in beasts}) == 40
    for beast in beasts:
        assert beast["hit_dice"] <= beast["hit_points"] <= 8 * beast["hit_dice"]
        assert beast["armour"] in (0, 1, 3, 5)
        assert re.search(r"d\d", beast["attacks"])


@pytest.mark.parametrize("table", ["beast-forms", "beast-aspects", "hireling-aspects"])
def test_each_row_has_an_icon_of_its_own_with_an_author(table):
    names = column(table, "icon")
    assert len(set(names)) == 40
    assert all(icon(name).path_data and icon(name).author for name in names)
