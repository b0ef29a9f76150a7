import pytest

from rulepress.book.blocks import ListBlock
from support.tables import only_table, read_markdown, reading, tables_in

ITEMS = ["Sleet", "Mist", "Gale", "Thaw"]


def listed(*numbers, form="{}. "):
    return "".join(
        form.format(n) + f"{item}\n" for n, item in zip(numbers, ITEMS * 9, strict=False)
    )


@pytest.mark.parametrize(
    "text",
    [
        "#### d4 skies\n\n" + listed(1, 2, 3, 4),
        "## Skies (d4)\n\nThey change at dawn.\n\n" + listed(1, 2, 3, 4),
        "Sky: roll a d4:\n" + listed(1, 2, 3, 4, form="{}) "),
        "**Skies (d4)**\n\n" + listed(1, 2, 3, 4),
        "Würfle 1W4:\n\n" + listed(1, 1, 1, 1),
        "#### d4 skies\n\n" + listed(1, 2, 3, 4, form="- "),
        "Roll a d4.\n\n" + listed(1, 2, 3, 4, form="- **{}** "),
        "> [!note] d4 skies\n" + listed(1, 2, 3, 4, form="> {}. "),
        listed(1, 2, 3, 4) + "{roll=d4}\n",
        listed(1, 2, 3, 4) + "{roll=yes}\n",
        listed(1, 2, 3, 4, form="- ") + "{roll=yes}\n",
    ],
)
def test_a_list_under_a_die_is_a_table(text):
    assert reading(only_table(text)) == "d4: 1 Sleet; 2 Mist; 3 Gale; 4 Thaw"


def test_bullets_may_hold_ranges():
    table = only_table("Roll 2d6:\n\n" + listed("2-6", "7-12", form="- {}: "))
    assert reading(table) == "2d6: 2–6 Sleet; 7–12 Mist"


@pytest.mark.parametrize(
    "text",
    [
        "#### Marsh captains\n\n" + listed(1, 2, 3, 4),
        "### Frost Pike (d4), 2 charges\n\n" + listed(1, 2, 3, 4),
        "5 HP, 9 STR, claw (d4)\n\n### Breaking camp\n\n" + listed(1, 2, 3, 4),
        "5 HP, 9 STR, claw (d4)\n\n" + listed(1, 2, 3, 4),
        "To attack, roll a d20:\n\n" + listed(1, 2, 3),
        "On a fall, roll d4 damage and then do this:\n\n" + listed(1, 2, 3, 4),
        "#### d4 skies\n\n" + listed(1, 2, 3, 4) + "   - with hail\n",
        "#### d4 skies\n\n" + listed(1, 2, 3, 4) + "{roll=none}\n",
    ],
)
def test_other_lists_stay_lists(text):
    blocks, findings = read_markdown(text)
    assert isinstance(blocks[-1], ListBlock)
    assert findings == []


def test_a_duplicate_number_is_reported():
    _, findings = tables_in("#### d4 skies\n\n" + listed(1, 2, 2, 4))
    assert [(f.code, f.line) for f in findings] == [("table-overlap", 5), ("table-gap", 6)]


def test_a_list_that_is_one_short_is_reported():
    _, (finding,) = tables_in("#### d12 skies\n\n" + listed(*range(1, 12)))
    assert finding.message == "No row covers 12 on the d12."


def test_a_marked_list_that_cannot_be_a_table_says_so():
    blocks, (finding,) = read_markdown("1. Sleet\n   - with hail\n2. Mist\n\n{roll=d2}\n")
    assert (isinstance(blocks[0], ListBlock), finding.code) == (True, "table-die")


def test_rules_for_a_roll_are_not_its_results():
    rules = "- Add 1 for a torch.\n- Subtract 1 in fog.\n- A 1 fails.\n- Ties are rerolled.\n"
    assert tables_in(f"To search, roll 1d4:\n\n{rules}") == ([], [])
