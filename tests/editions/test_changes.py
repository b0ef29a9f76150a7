import json
import tempfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support.books import run, write_book

LIGHT = "| Type | Cost | Time |\n|-|-|-|\n| Rushlight | 1 | 2 turns |\n| Lantern | 50 | 4 hours |\n"
RULES = f"""\
# Gear

## Light

A torch lights ten metres. Rangers may wear heavy armour on the road.

{LIGHT}
## Weight

You can carry one heavy item for each point of Strength. More than that slows you down.
"""
ROWS = "| d2 | Find | Worth |\n|-|-|-|\n| 1 | Dust | 0 |\n"
# Each is a piece of a book, and the same piece with its § made secret.
SHAPES = [
    ("The § walks at night.", "||The § walks at night.||"),
    ("The guard obeys § at night.", "The guard obeys ||§|| at night."),
    ("Guards ask for a toll. The § pays none.", "Guards ask for a toll. ||The § pays none.||"),
    (
        "## The §\n\nIt walks at night.\n\n## End",
        "::: gm\n## The §\n\nIt walks at night.\n:::\n\n## End",
    ),
    (ROWS + "| 2 | § | 5 |", ROWS + "| 2 | (GM) § | 5 |"),
    (ROWS + "| 2 | Ring | § |", ROWS + "| 2 | Ring | {{gm §}} |"),
    ("- Salt\n- The §", "- Salt\n- ||The §||"),
]


def changes(tmp_path, before, after, *options):
    write_book(tmp_path, before if isinstance(before, dict) else {"gear.md": before})
    assert run("release", "1.0", "--book", tmp_path).exit_code == 0
    write_book(tmp_path, after if isinstance(after, dict) else {"gear.md": after})
    return json.loads(run("changes", "--book", tmp_path, "--json", *options).stdout)


def lines(*arguments):
    return [(change["group"], change["text"]) for change in changes(*arguments)]


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("| 1 |", "| 2 |", ("numbers", "Light — Rushlight: cost 1 → 2")),
        (
            "heavy armour",
            "medium armour",
            ("changed", "Gear › Light — Rangers may wear heavy → medium armour on the road."),
        ),
        (
            "ten metres",
            "six metres",
            ("numbers", "Gear › Light — A torch lights ten → six metres."),
        ),
        (
            "may wear",
            "may not wear",
            ("changed", "Gear › Light — Rangers may not wear heavy armour on the road."),
        ),
        (
            "than that slows",
            "than this slows",
            ("reworded", "Gear › Weight — More than that → this slows you down."),
        ),
        ("## Weight", "## Encumbrance", ("moved", "Gear › Encumbrance — was called “Weight”")),
        (
            "hours |\n",
            "hours |\n| Flare | 5 | 1 turn |\n",
            ("added", "Light — Flare (Cost 5; Time 1 turn)"),
        ),
        (
            "| Lantern | 50 | 4 hours |\n",
            "",
            ("removed", "Light — Lantern (Cost 50; Time 4 hours)"),
        ),
        ("you down.", "you down.\n\n## Hats\n\nAll may wear them.", ("added", "Gear › Hats")),
    ],
)
def test_one_edit_is_one_change(tmp_path, old, new, expected):
    assert lines(tmp_path, RULES, RULES.replace(old, new)) == [expected]


def test_rewrapping_reformatting_and_moving_a_table_to_csv_are_no_change(tmp_path):
    text = RULES.replace(LIGHT, "![[lamps]]\n").replace("A torch", "- A **torch**\n ")
    text = text.replace("metres. ", "metres\n- ").replace("Strength. ", "_Strength_.\n\n")
    csv = "Type;Cost;Time\r\nRushlight;1;2 turns\r\nLantern;50;4 hours\r\n"
    assert changes(tmp_path, RULES, {"gear.md": text, "tables/lamps.csv": csv}) == []


def test_a_section_moved_to_another_chapter_is_only_moved(tmp_path):
    gear, weight = RULES.split("## Weight")
    before = {"gear.md": RULES, "travel.md": "# Travel\n\nWalk."}
    after = {"gear.md": gear, "travel.md": f"# Travel\n\nWalk.\n\n## Weight{weight}"}
    assert lines(tmp_path, before, after) == [("moved", "Travel › Weight — moved from Gear")]


def test_numbers_come_first_and_small_rewordings_last(tmp_path):
    after = (
        RULES.replace("A torch", "The torch")
        .replace("heavy armour", "no armour")
        .replace("one heavy", "two heavy")
    )
    assert [group for group, _ in lines(tmp_path, RULES, after)] == [
        "numbers",
        "changed",
        "reworded",
    ]


def test_creature_statistics_and_recipe_formulas(tmp_path):
    def book(hit_dice, factor):
        recipe = f"title: Guards\nfields:\n  level: d4\n  cost: = level * {factor}\n"
        return {
            "a.md": "A",
            "creatures/wolf.yaml": f"stats: {{HD: {hit_dice}}}",
            "recipes/guards.yaml": recipe,
        }

    assert lines(tmp_path, book(2, 5), book(3, 6)) == [
        ("numbers", "Wolf — HD: 2 → 3"),
        ("numbers", "Guards — cost: level * 5 → level * 6"),
    ]


@pytest.mark.parametrize(
    ("old", "new", "hidden"),
    [
        ("## Weight", "::: gm\n## Weight", "Weight|Strength"),
        (
            "Rangers may wear heavy armour on the road.",
            "||Rangers may wear heavy armour on the road.||",
            "Rangers",
        ),
        ("on the road", "||on the road||", "road"),
        ("| Lantern", "| (GM) Lantern", "Lantern|50"),
        ("| Time |", "| Time (GM) |", "Time|hours"),
        ("| 4 hours |", "| {{gm 4 hours}} |", "hours"),
    ],
)
def test_players_notes_never_quote_what_has_become_secret(tmp_path, old, new, hidden):
    found = changes(tmp_path, RULES, RULES.replace(old, new), "--for", "players")
    assert found
    assert not any(word in json.dumps(found) for word in hidden.split("|"))


def test_markdown_for_a_blog_is_the_players_notes(tmp_path):
    changes(tmp_path, RULES, RULES.replace("| 1 |", "| 2 |") + "\n> [!gm]\n> The lich listens.\n")
    markdown = run("changes", "--book", tmp_path, "--markdown").stdout
    assert "Rushlight: cost 1 → **2**" in markdown
    assert "lich" not in markdown
    assert "lich" in run("changes", "--book", tmp_path).stdout


def test_a_stand_in_does_not_give_away_the_row_or_creature_that_it_replaces(tmp_path):
    def book(row, creature, hidden=""):
        table = f"| Foe | Number | Kind | Lair |\n|-|-|-|-|\n| Rat | 9 | Beast | Pit |\n| {row} | 2 | Undead | Crypt |\n"
        stats = "stats: {HD: 3, AC: 2, Move: 9, Morale: 8, Save: 11, Bite: d6, Claw: d4, Size: 2}"
        return {
            "a.md": f"{table}{hidden}\n![[foe]]",
            "creatures/foe.yaml": f"name: {creature}\n{stats}",
        }

    after = book("Zombie", "Wight", "| (GM) Lich | 2 | Undead | Crypt |\n")
    found = json.dumps(changes(tmp_path, book("Lich", "Vampire"), after, "--for", "players"))
    assert [name in found for name in ("Zombie", "Wight", "Lich", "Vampire")] == [
        True,
        True,
        False,
        False,
    ]


@given(st.lists(st.tuples(st.sampled_from(SHAPES), st.booleans()), min_size=1, max_size=8))
@settings(max_examples=25)
def test_whatever_is_made_secret_goes_unnamed(pieces):
    def text(hides):
        shapes = (
            (secret if hides and chosen else public, chosen) for (public, secret), chosen in pieces
        )
        return "# Rules\n\nOpen.\n\n" + "\n\n".join(
            s.replace("§", f"{'hidden' if c else 'open'}{n}") for n, (s, c) in enumerate(shapes)
        )

    with tempfile.TemporaryDirectory() as folder:
        assert "hidden" not in json.dumps(
            changes(Path(folder), text(False), text(True), "--for", "players")
        )
