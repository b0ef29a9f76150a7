"""GM-only words stay off the faces that players read."""

import pytest

from rulepress.handouts import print_batch
from rulepress.roll.generating import generate
from rulepress.roll.saved import as_yaml, read_saved
from support.books import edition_of, write_book
from support.handouts import sheets_of

CELLS = [
    'Tall <span class="gm">and a spy for d6 dukes</span>',
    'Tall, with d2 scars <span class="gm">from the spy [[masters]]</span>',
    'Tall <span class="gm">spy</span>',
    '<span class="gm">A spy, and</span> a/an **tall** one',
]


def book(folder, cell):
    files = {
        "rules.md": f"# Rules\n\n## Looks\n\n| d2 | Look |\n|-|-|\n| 1-2 | {cell} |\n",
        "tables/masters.csv": "d2,Master\n1-2,King Zog\n",
        "recipes/folk.yaml": "fields:\n  name: Ash\n  look: [[looks]]\n",
    }
    return edition_of(write_book(folder, files))


@pytest.mark.parametrize("cell", CELLS)
def test_a_secret_in_a_cell_is_only_on_the_gms_side(printed, tmp_path, cell):
    edition = book(tmp_path, cell)
    [notice] = printed(edition, "folk", audience="players")
    front, back = printed(edition, "folk", 6, sides="long-edge", clue="look")
    for sheet in (notice, front):
        assert sheet.text.lower().count("tall") == 6
        assert "spy" not in sheet.text and "Zog" not in sheet.text
    assert back.text.count("spy") == 6


def test_a_gm_column_does_not_become_the_title_of_a_notice(printed, tmp_path):
    table = "d2,Truth (GM),Rumour\n1-2,A lie,Gold in the well\n"
    edition = edition_of(write_book(tmp_path, {"a.md": "# A", "tables/talk.csv": table}))
    [notice] = printed(edition, "talk", 1, audience="players")
    assert "Gold in the well" in notice.text and "A lie" not in notice.text


def test_a_creature_shown_to_players_has_no_statistics_or_secrets(printed, tmp_path):
    wolf = 'description: Grey <span class="gm">and cursed</span>\nhp: 17\n'
    edition = edition_of(write_book(tmp_path, {"a.md": "# A", "creatures/wolf.yaml": wolf}))
    [sheet] = printed(edition, "creatures", audience="players")
    assert "Grey" in sheet.text and "cursed" not in sheet.text and "17" not in sheet.text


def test_saved_results_keep_their_secrets_without_the_book(press, tmp_path):
    saved = read_saved(as_yaml(generate(book(tmp_path, CELLS[1]), "folk")), "folk.yaml")
    [notice] = sheets_of(print_batch(None, saved, press, {"audience": "players"}))
    assert "Tall" in notice.text and "spy" not in notice.text
