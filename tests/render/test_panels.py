from rulepress.render.panels import Fact, Price, panels
from rulepress.roll.batch import Batch, Cell, Item, Result


def panel(fields, handout="roster", **options):
    results = {
        name: value if isinstance(value, Result) else Result(value, name.title())
        for name, value in fields.items()
    }
    return panels(Batch("r", "R", "1", (Item(results),), handout, options))[0]


def row(value, label, **columns):
    cells = {key: Cell(key.title(), text, key != "icon") for key, text in columns.items()}
    return Result(value, label, columns=cells)


def test_fields_find_their_places_by_name_and_shape():
    found = panel(
        {
            "luck": 0,
            "Name": "Ash",
            "type": "Guard",
            "look": "It's tall",
            "HP": [3, 4],
            "story": "Left the sea in a hurry",
            "cost": Result(12, "Cost", "gp", working="3 × 4 = 12"),
            "empty": None,
            "scratch": Result(1, "Scratch", hidden=True),
        }
    )
    assert (found.title, found.subtitle, found.flavour) == ("Ash", "Guard", ("It’s tall",))
    assert found.stats == (Fact("Luck", "0"),)
    assert found.text == (Fact("Story", "Left the sea in a hurry"),)
    assert (found.tracks, found.price) == ((3, 4), Price("Cost", "12 gp", "3 × 4"))


def test_print_keys_override_names_and_lose_no_other_field():
    fields = {"name": "Ash", "alias": "Red", "look": "Tall", "luck": 3, "wits": 4, "age": 5}
    found = panel(fields, title="alias", text="look", stats="Wits", hide="age")
    assert (found.title, found.flavour, found.text) == ("Red", (), (Fact("Look", "Tall"),))
    assert [fact.label for fact in found.stats] == ["Wits", "Name", "Luck"]


def test_a_rolled_row_prints_its_other_columns_once():
    wolf = row("Wolf", "Foe", hd="2", bite="Drags its prey to the ground", icon="hound", pack="d6")
    quirk = row("Lame", "Quirk", rule="Moves at half its speed")
    found = panel({"foe": wolf, "pack": 4, "quirk": quirk})
    assert (found.title, found.icon) == ("Wolf", "hound")
    assert found.stats == (Fact("Hd", "2"), Fact("Pack", "4"))
    assert found.text == (
        Fact("Bite", "Drags its prey to the ground"),
        Fact("Quirk", "Lame – Moves at half its speed"),
    )


def test_a_long_first_field_is_not_a_title():
    found = panel({"rumour": "The miller has been seen " * 4})
    assert not found.title and found.flavour[0].startswith("The miller")


def test_an_edited_price_loses_its_stale_working():
    assert not panel({"cost": Result(9, "Cost", working="3 × 4 = 12")}).price.working


def test_hit_points_that_are_not_numbers_stay_as_a_figure():
    found = panel({"name": "Ash", "hp": "2d8"})
    assert (found.tracks, found.stats) == ((), (Fact("Hp", "2d8"),))


def test_a_clue_is_ordinary_text_where_there_is_no_clue_face():
    fields = {"foe": "Wolf", "emanation": "Howling, very far away"}
    assert panel(fields, "encounters").clue == ("Howling, very far away",)
    assert panel(fields, "encounters", layout="roster").text[0].value == "Howling, very far away"


def test_players_see_only_what_is_public():
    fields = {"name": "Ash", "gear": "Axe", "morale": 9, "hp": 4, "secret": "A spy for the Duke"}
    found = panel(fields, "hirelings", audience="players")
    assert (found.stats, found.tracks, found.text) == ((), (), (Fact("Gear", "Axe"),))
    assert panel(fields, audience="players", public="secret").text[0].label == "Secret"
