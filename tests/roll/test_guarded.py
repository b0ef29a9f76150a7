"""A batch knows which of its words are only for the GM."""

import pytest

from rulepress.roll.generating import generate
from rulepress.roll.saved import as_yaml, read_saved
from support.books import edition_of
from support.recipes import recipe_book

FILES = {
    "tables/looks.csv": (
        "d2,Look,Pace,Truth (GM),Bribe (GM)\n"
        '1-2,"**Tall ||spy||**, with d1 hats ||from [[names]]||",Slow,A spy,77\n'
    ),
    "tables/plots.csv": "d2,Plot,effects\n1-2,A spy (GM),mood: spying on [[names]]\n",
    "tables/foes.csv": "d2,Foe,Master (GM)\n1-2,[[wolf]],[[lich]]\n",
    "creatures/wolf.yaml": "description: Grey ||spy||\n",
    "creatures/lich.yaml": "stats: {Lair: Spy tower}\n",
}


def batch_of(folder, fields):
    recipe = f"fields:\n  look: [[looks]]\n  {fields}\n"
    return generate(edition_of(recipe_book(folder, recipe, FILES)), "r", 2)


@pytest.mark.parametrize(
    ("fields", "public"),
    [
        ("x: = look", "Tall, with d1 hats"),
        ("x: = UPPER(look) & look.truth", "TALL, WITH D1 HATS"),
        ('x: "{look.pace} {A(look.truth)}."', "Slow."),
        ('x: "Met: [[looks]]"', "Met: Tall, with d1 hats; Pace: Slow"),
        ("x: {table: looks, as_written: true}", "Tall, with d1 hats"),
        ("x: {table: looks, column: truth, count: 2}", None),
        ("x: = look.bribe", None),
        ("x: = FILL(look)", None),
        ("x: = look.bribe + 3", 80),
        ("x: [[plots]]\n  mood: calm", None),
        ("plot: [[plots]]\n  mood: calm\n  x: = mood", None),
        ("foe: [[foes]]\n  x: = foe.description & foe.lair", "Grey"),
    ],
)
def test_players_get_only_what_is_public(tmp_path, fields, public):
    batch = batch_of(tmp_path, fields)
    for kept in (batch, read_saved(as_yaml(batch), "saved.yaml")):
        items = kept.for_players().items
        assert items[0].values["x"] == public
        assert not any(word in repr(items).lower() for word in ("spy", "77", "truth"))


def test_the_gm_gets_it_all(tmp_path):
    values = batch_of(tmp_path, "x: = look.bribe").items[0].values
    assert values["look"].startswith("Tall spy, with d1 hats from ")
    assert values["x"] == 77


def test_a_title_or_a_header_tells_no_secret(tmp_path):
    files = {"tables/t.csv": "Guests ||spy||\nd2,Guest,Job ||spy||\n1-2,Ash,Cook\n"}
    batch = generate(edition_of(recipe_book(tmp_path, files=files)), "t", 1).for_players()
    assert (batch.title, batch.labels) == ("Guests", {"guest": "Guest", "job": "Job"})
