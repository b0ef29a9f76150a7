"""Tables that are folded, turned, stacked or take two dice."""

from fractions import Fraction
from itertools import product

import pytest

from rulepress.book.blocks import Paragraph
from rulepress.book.inlines import plain_text
from support.tables import only_table, pipes, read_markdown, reading, tables_in, texts

FISH = "d4: 1 Cod; 2 Dab; 3 Eel; 4 Gar"


@pytest.mark.parametrize(
    "table",
    [
        "||| ; 1|Cod|3|Eel ; 2|Dab|4|Gar",
        "d4|Fish|d4|Fish ; 1|Cod|3|Eel ; 2|Dab|4|Gar",
        "d4|Fish|| ; 1|Cod|3|Eel ; 2|Dab|4|Gar",
        "d4|Fish|d4|Fish ; 1|Cod|2|Dab ; 3|Eel|4|Gar",
        "d4|Fish||d4|Fish ; 1|Cod||3|Eel ; 2|Dab||4|Gar",
        "d4|Fish|d4|Fish ; 1|Cod|4|Gar ; 2|Dab|| ; 3|Eel||",
        "||||||| ; 1|Cod|2|Dab|3|Eel|4|Gar",
        "d4|1|2|3|4 ; Fish|Cod|Dab|Eel|Gar",
        "1|2|3|4 ; Cod|Dab|Eel|Gar",
        "Fish|d4 ; Cod|1 ; Dab|2 ; Eel|3 ; Gar|4",
        "d4|Fish ; |Cod ; |Dab ; |Eel ; |Gar",
        "d4 fish ; Cod ; Dab ; Eel ; Gar",
        "d4|Fish ; 1|Cod ; 2|Dab ; d4|Fish ; 3|Eel ; 4|Gar",
        "d4|Fish ; 1|Cod ; 2|Dab ; | ; 3|Eel ; 4|Gar ; |",
    ],
)
def test_layouts_of_one_table(table):
    assert reading(only_table(pipes(table))) == FISH


def test_folding_keeps_headers_that_differ():
    table = only_table(pipes("d4|Sea|d4|River ; 1|Cod|3|Eel ; 2|Dab|4|Gar"))
    assert texts(table)[0] == ["d4", "Sea / River"]


def test_a_mistake_in_a_folded_table_is_reported_on_its_line():
    folded = "d6|Fish|d6|Fish ; 1|Cod|4|Gar ; 2|Dab|4|Ide ; 3|Eel|6|Koi"
    _, findings = tables_in(pipes(folded))
    assert [(f.code, f.line) for f in findings] == [("table-overlap", 4), ("table-gap", 5)]


@pytest.mark.parametrize(
    ("above", "keys", "die"),
    [
        ("Roll 2d6 for the goat.", "2-4|5-9|10-12", "2d6"),
        ("", "2-4|5-9|10-12", "2d6"),
        ("", "1-4|5-19|20", "d20"),
    ],
)
def test_keys_along_the_top(above, keys, die):
    table = only_table(f"{above}\n\n" + pipes(f"|| ; {keys} ; Butts|Bleats|Naps"))
    assert table.rolling.die == die
    assert texts(table)[1:] == [
        list(pair) for pair in zip(keys.split("|"), ["Butts", "Bleats", "Naps"], strict=True)
    ]


def test_a_blank_key_continues_the_row_above():
    table = only_table(pipes("d4|Hex ; 1-3|You hiccup when ; |it rains ; 4|You moult"))
    assert reading(table) == "d4: 1–3 You hiccup when it rains; 4 You moult"


@pytest.mark.parametrize(
    "table",
    [
        "d2|Hat ; 1|Cap ; 2|Fez ; **d4**|**Shoe** ; 1-3|Clog ; 4|Mule",
        "d2|Hat|d4|Shoe ; 1|Cap|1-3|Clog ; 2|Fez|4|Mule",
    ],
)
def test_two_tables_written_as_one(table):
    tables, findings = tables_in(pipes(table))
    assert [(t.name, reading(t)) for t in tables] == [
        ("Hat", "d2: 1 Cap; 2 Fez"),
        ("Shoe", "d4: 1–3 Clog; 4 Mule"),
    ]
    assert findings == []


@pytest.mark.parametrize(
    "table",
    [
        "d2|d2|Job ; 1|1|Cook ; 1|2|Page ; 2|1|Monk ; 2|2|Bard",
        "d2|d2|Job ; 1|1|Cook ; |2|Page ; 2|1|Monk ; |2|Bard",
        "d2 × d2|Job ; 1, 1|Cook ; 1, 2|Page ; 2, 1|Monk ; 2, 2|Bard",
        "d2xd2|1|2 ; 1|Cook|Monk ; 2|Page|Bard",
    ],
)
def test_two_dice(table):
    assert reading(only_table(pipes(table))) == "d2×d2: 1, 1 Cook; 1, 2 Page; 2, 1 Monk; 2, 2 Bard"


def test_every_pair_of_faces_needs_no_die_in_the_header():
    rows = " ; ".join(f"{a}|{b}|Drover" for a, b in product(range(1, 7), repeat=2))
    rolling = only_table(pipes(f"Grit|Coins|Past ; {rows}")).rolling
    assert (rolling.die, rolling.key_columns, len(rolling.entries)) == ("d6×d6", 2, 36)


def test_dotted_keys_on_a_d66():
    table = only_table(pipes("d66|Dye ; 1-2.1-6|Woad ; 3-6.1-3|Weld ; 3-6.4-6|Madder"))
    assert [entry.chance for entry in table.rolling.entries] == [Fraction(1, 3)] * 3


def test_a_second_die_for_some_rows_only():
    table = only_table(pipes("d6|d2|Net ; 1-5|-|Weed ; 6|1|Crab ; |2|Pearl"))
    assert reading(table) == "d6×d2: 1–5 Weed; 6, 1 Crab; 6, 2 Pearl"
    assert [entry.chance * 12 for entry in table.rolling.entries] == [10, 1, 1]


def test_a_grid_has_one_die_across_and_one_down():
    grid = "|1|2 ; 1|Shy|Loud ; 2|Wet|Dry ; 3|Old|New ; 4|Fat|Thin"
    rolling = only_table("Roll a d4 and a d2.\n\n" + pipes(grid)).rolling
    assert (rolling.die, rolling.shape) == ("d2×d4", "grid")
    last = rolling.entries[-1]
    assert (last.row, last.column, last.faces, last.chance) == (
        3,
        2,
        ((2, 2), (4, 4)),
        Fraction(1, 8),
    )


def test_numbered_columns_under_one_die_are_no_grid():
    table = only_table(pipes("d2|1|2|3|4 ; 1|Rat|Orc|Ogre|Wyrm ; 2|Bat|Elf|Troll|Lich"))
    assert table.rolling.die == "d2"


def test_a_caption_becomes_the_title():
    (table,), _ = read_markdown("**Table- Pond Life**\n\n" + pipes("Kind|Size ; Newt|Small ; |"))
    assert (plain_text(table.title), table.name) == ("Table- Pond Life", "Pond Life")
    assert texts(table) == [["Kind", "Size"], ["Newt", "Small"]]


@pytest.mark.parametrize("line", ["**Mind the step.**", "**Speed** 30", "Pond life"])
def test_other_lines_stay_paragraphs(line):
    (first, table), _ = read_markdown(f"{line}\n\n" + pipes("Kind|Size ; Newt|Small"))
    assert isinstance(first, Paragraph)
    assert (table.title, table.name) == ((), "Rules")


def test_blank_rows_to_write_in_are_kept():
    assert len(only_table(pipes("Item|Slots ; Rope|1 ; | ; |")).rows) == 3


@pytest.mark.parametrize("above", ["", "Fish (d4)\n\n"])
def test_numbers_typed_into_the_cells(above):
    assert reading(only_table(above + pipes("| ; 1. Cod|3. Eel ; 2. Dab|4. Gar"))) == FISH


def test_two_tables_side_by_side_under_roll():
    tables, _ = tables_in(pipes("Roll|Fish|Roll|Bird ; 1-3|Cod|1|Tern ; 4|Dab|2-6|Rook"))
    assert [reading(table) for table in tables] == ["d4: 1–3 Cod; 4 Dab", "d6: 1 Tern; 2–6 Rook"]
