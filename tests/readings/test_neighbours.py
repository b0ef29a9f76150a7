"""What the blocks beside a table add to it."""

import pytest

from support.tables import only_table, pipes, reading, tables_in

PAST_THE_DIE = pipes("d6|Mood ; 1-4|Calm ; 5-6|Wary ; 7-8|Cross")


@pytest.mark.parametrize("between", ["", "\\column\n\n", "---\n\n"])
def test_a_table_cut_in_parts_is_one(between):
    parts = (pipes(f"d6|Fish ; {row}") for row in ("1-2|Cod", "3-4|Dab", "5-6|Eel"))
    assert reading(only_table(f"\n{between}".join(parts))) == "d6: 1–2 Cod; 3–4 Dab; 5–6 Eel"


@pytest.mark.parametrize(
    "second",
    [
        pipes("d4|Fish ; 1-2|Dab"),
        pipes("d4|Bird ; 3-4|Tern"),
        "## Rivers\n\n" + pipes("d4|Fish ; 3-4|Eel"),
        "::: gm\n" + pipes("d4|Fish ; 3-4|Eel") + ":::\n",
    ],
)
def test_another_table_stays_apart(second):
    tables, _ = tables_in(pipes("d4|Fish ; 1-2|Cod") + f"\n{second}")
    assert len(tables) == 2


@pytest.mark.parametrize(
    "text",
    [
        f"- +1 if armed\n- +1 for each hound\n\n{PAST_THE_DIE}",
        f"{PAST_THE_DIE}\n- At night: +2\n",
        f"{PAST_THE_DIE}\nAdd 2 to the roll at night.\n",
    ],
)
def test_modifiers_beside_a_table_take_it_past_its_die(text):
    assert only_table(text).rolling.modifier == ""


def test_other_sums_do_not_excuse_a_row():
    _, [finding] = tables_in(f"{PAST_THE_DIE}\nAdd the price of a horse.\n\n- +1 sword\n")
    assert finding.code == "table-unreachable"
