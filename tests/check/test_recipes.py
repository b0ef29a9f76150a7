import pytest

from rulepress.binding import bind
from rulepress.check.recipes import check_recipes
from rulepress.read.folder import read_book
from support.recipes import GUARDS, recipe_book


def findings_of(folder, recipe=GUARDS, files=None):
    book, findings = read_book(recipe_book(folder, recipe, files))
    return [*findings, *check_recipes(bind(book, "gm"))]


def test_a_sound_recipe_has_no_findings(tmp_path):
    assert findings_of(tmp_path) == []


@pytest.mark.parametrize(
    ("line", "code", "words"),
    [
        ("b: = moral + 1", "unknown-field", "morale"),
        ("b: [[geer]]", "unknown-table", "gear"),
        ('b: "[[{morale} omens]]"', "unknown-table", "omens"),
        ("b: {table: gear, column: Armor}", "unknown-column", "Armour"),
        ("b: {table: gear, row: Sowrd}", "unknown-row", "Sword"),
        ('b: = IF(c = "Sowrd", 1, 0)\n  c: [[gear]]', "unknown-row", "Sword"),
        ("b: {table: gear, as_written: [damge]}", "unknown-column", "damage"),
        ("b: {table: gear, die: six}", "bad-dice", "six"),
        ("b: = c\n  c: = b", "recipe-loop", "b → c → b"),
        ("b: 3d6+", "bad-dice", "3d6+"),
        ("b: {roll: d6, hiden: yes}", "bad-recipe", "hidden"),
        ("b: {roll: d6, hidden: maybe}", "bad-recipe", "true or false"),
        ("b: {roll: d6, row: 2}", "bad-recipe", "table"),
        ("Morale: d6", "bad-recipe", "name of its own"),
        ('b: = "many" + 1', "bad-formula", "not a number"),
    ],
)
def test_a_mistake_has_its_line_and_a_suggestion(tmp_path, line, code, words):
    [finding] = findings_of(tmp_path, f"fields:\n  morale: 3d6\n  {line}\n")
    assert (finding.code, finding.file, finding.line) == (code, "recipes/r.yaml", 3)
    assert words in finding.message + finding.hint


@pytest.mark.parametrize(
    ("effect", "code", "words"),
    [
        ("moral: 2d6", "unknown-field", "morale"),
        ("morale + luck", "unknown-field", "luck"),
        ("morale = morale + 1", "recipe-loop", "morale + 1"),
        ("morale + 1; is brave", "bad-effect", "is brave"),
        ("new pet: [[pest]]", "unknown-table", "pest"),
    ],
)
def test_a_mistake_in_an_effect_points_at_its_row(tmp_path, effect, code, words):
    files = {"tables/moods.csv": f"d2,Mood,effects\n1,Calm,morale - 1\n2,Odd,{effect}\n"}
    [finding] = findings_of(tmp_path, "morale: 3d6\nmood: [[moods]]", files)
    assert (finding.code, finding.file, finding.line) == (code, "tables/moods.csv", 3)
    assert words in finding.message + finding.hint


@pytest.mark.parametrize(
    ("recipe", "code"),
    [
        ("", "bad-recipe"),
        ("- d6", "bad-recipe"),
        ("count: lots\nfields: {a: d6}", "bad-recipe"),
        ("titel: A\nfields: {a: d6}", "bad-recipe"),
        ("".join(f"f{n}: d6\n" for n in range(501)), "limit"),
    ],
    ids=["empty", "list", "count", "key", "fields"],
)
def test_a_bad_file(tmp_path, recipe, code):
    assert [finding.code for finding in findings_of(tmp_path, recipe)] == [code]


def test_an_embed_of_a_misspelt_field(tmp_path):
    [finding] = findings_of(tmp_path, files={"rules.md": "# Rules\n\n![[r#cots|example 1]]\n"})
    assert (finding.code, finding.line, "cost" in finding.hint) == ("unknown-field", 3, True)


def test_only_rolls_that_tend_not_to_end_are_a_loop(tmp_path):
    files = {
        "tables/fine.csv": "d20,A\n1-19,Gold\n20,[[fine]] and [[fine]]\n",
        "tables/entry.csv": "d2,A\n1-2,[[ping]]\n",
        "tables/ping.csv": "d2,A\n1-2,[[pong]]\n",
        "tables/pong.csv": "d2,A\n1,Out\n2,[[ping]] [[ping]] [[ping]]\n",
    }
    [finding] = findings_of(tmp_path, files=files)
    assert (finding.code, finding.file, finding.line) == ("table-loop", "tables/ping.csv", 2)
    assert "Ping → Pong → Ping" in finding.message


def test_one_broken_field_does_not_hide_another(tmp_path):
    recipe = "fields:\n  a: = (1\n  b: [[nowhere]]\n  number: d6\n  c: = numbr * b.size\n"
    found = [(finding.code, finding.line) for finding in findings_of(tmp_path, recipe)]
    assert found == [("bad-formula", 2), ("unknown-table", 3), ("unknown-field", 5)]


@pytest.mark.parametrize(
    ("field", "words"),
    [
        ("gear", "[[gear]]"),
        ("[gear]", "[[gear]]"),
        ("{roll: = MAX(1, 2), label: A}", "a comma inside"),
    ],
)
def test_a_slip_in_the_yaml_is_named(tmp_path, field, words):
    [finding] = findings_of(tmp_path, f"fields:\n  a: {field}\n")
    assert (finding.line, words in finding.message + finding.hint) == (2, True)
