"""Where the die is named, and how keys are written."""

from fractions import Fraction

import pytest

from rulepress.book.inlines import plain_text
from support.tables import counting, only_table, pipes, reading, tables_in

ROWS = "1|Moth ; 2|Wasp ; 3|Gnat ; 4|Flea"
INSECTS = "d4: 1 Moth; 2 Wasp; 3 Gnat; 4 Flea"


@pytest.mark.parametrize(
    "header",
    [
        *["d4", "1d4", "D4", "**d4**", "*1d4*", "d4 Roll", "Roll (d4)", "Pest (d4)", "1W4", "к4"],
        *["dice: 1d4", "`dice: 1d4`", "d2/d4", "d4 or d2", "1T4", "k4", "d 4", "１Ｄ４"],
    ],
)
def test_die_in_the_first_header(header):
    table = only_table(pipes(f"{header}|Pest ; {ROWS}"))
    assert reading(table) == INSECTS
    assert table.rolling.reason == "named in the header"


@pytest.mark.parametrize(
    ("above", "header", "reason"),
    [
        ("", "| ; **d4**|**Pest**", "named in the header"),
        ("", "| ; d4|Pest", "named in the header"),
        ("", "Cellar| ; d4|Pest", "named in the header"),
        ("", "|Pest on 1d4", "named in the header"),
        ("## What bit you? Roll 1d4:", "|", "named in the heading"),
        ("*Cellar pests (d4)*", "|", "named in the title"),
        ("Something stirs. Roll a d4 to see what.", "IN THE|CELLAR", "named in the text above"),
        ("Würfle 1W4.", "|", "named in the text above"),
        ("## Pests (d4)\n### Cellar", "|", "named in the heading “Pests (d4)”"),
        ("", "Roll|Pest", "inferred from the keys 1–4 under “Roll”"),
        ("", "Tirada|Bicho", "inferred from the keys 1–4 under “Tirada”"),
        ("", "出目|虫", "inferred from the keys 1–4 under “出目”"),
        ("#### Pests", "|", "inferred from the keys 1–4"),
        ("", "#|Pest", "inferred from the keys 1–4"),
        ("Roll on *Bad Bites*.\n\n## Rest", "BAD|BITES", "inferred from the keys 1–4"),
    ],
)
def test_die_elsewhere(above, header, reason):
    table = only_table(f"{above}\n\n" + pipes(f"{header} ; {ROWS}"))
    assert (reading(table), table.rolling.reason) == (INSECTS, reason)


@pytest.mark.parametrize(
    ("die", "keys", "spans"),
    [
        ("d100", "01-10 11-99 00", [(1, 10), (11, 99), (100, 100)]),
        ("d%", "01-95 96-00", [(1, 95), (96, 100)]),
        ("d100", "00-49 50-99", [(1, 49), (100, 100), (50, 99)]),
        ("Roll", "01-70 71-00", [(1, 70), (71, 100)]),
        ("d10", "1-6 7-0", [(1, 6), (7, 10)]),
        ("d10", "1-9 0", [(1, 9), (10, 10)]),
        ("d8", "1–2 3‒4 5_-_6 7_-8", [(1, 2), (3, 4), (5, 6), (7, 8)]),
        ("2d6", "4_or_less 5,_6 7-9 10_or_more", [(2, 4), (5, 6), (7, 9), (10, 12)]),
        ("2d6", "6- 7-9 10+", [(2, 6), (7, 9), (10, 12)]),
        ("2d6", "10+ 7-9 6-", [(10, 12), (7, 9), (2, 6)]),
        ("2d6", "5_tai_alle 6-8 9_tai_yli", [(2, 5), (6, 8), (9, 12)]),
        ("d20", "Natural_1 2-19 20_(crit)", [(1, 1), (2, 19), (20, 20)]),
        ("4dF", "-4_to_-1 0 +1_to_+4", [(-4, -1), (0, 0), (1, 4)]),
        ("d4", "1,_3 2,_4", [(1, 1), (3, 3), (2, 2), (4, 4)]),
        ("d6+Luck", "<=0 1-6 >=7", [(0, 0), (1, 6), (7, 7)]),
        ("d6+", "3-5 6-9", [(3, 5), (6, 9)]),
        ("2d6", "2-7 8-12 13+", [(2, 7), (8, 12), (13, 13)]),
        ("d66", "11-26 31-66", [(11, 26), (31, 66)]),
        ("d66", "11,_12 13-65,_66", [(11, 12), (13, 66)]),
        ("Roll", "11-36 41-66", [(11, 36), (41, 66)]),
        ("d666", "111-266 311-666", [(111, 266), (311, 666)]),
        ("d1000000", "1-10 11-1000000", [(1, 10), (11, 1000000)]),
    ],
)
def test_keys(die, keys, spans):
    rows = " ; ".join(f"{key.replace('_', ' ')}|Rain" for key in keys.split())
    entries = only_table(pipes(f"{die}|Sky ; {rows}")).rolling.entries
    assert [(entry.low, entry.high) for entry in entries] == spans
    assert sum(entry.chance for entry in entries) == 1


@pytest.mark.parametrize(
    ("table", "ways"),
    [
        ("2d6|Mood ; 2-3|Foul ; 4-6|Wary ; 7|Calm ; 8-12|Glad", [3, 12, 6, 15]),
        ("d66|Mood ; 11-13|Foul ; 14-21|Wary ; 22-56|Calm ; 61-66|Glad", [3, 4, 23, 6]),
    ],
)
def test_chances_follow_the_dice(table, ways):
    entries = only_table(pipes(table)).rolling.entries
    assert [entry.chance for entry in entries] == [Fraction(n, 36) for n in ways]


@pytest.mark.parametrize(
    ("above", "header", "modifier"),
    [
        ("", "d6+Luck", "Luck"),
        ("", "d6+", ""),
        ("Roll d6 + Rank.", "d6", "Rank"),
        ("Roll a d6 and add your rank.", "d6", ""),
        ("Roll d6 + Rank.", "Roll", "Rank"),
    ],
)
def test_a_modifier_takes_rows_past_the_die(above, header, modifier):
    rolling = only_table(f"{above}\n\n" + pipes(f"{header}|Pay ; 2-5|Low ; 6-9|High")).rolling
    assert (rolling.die, rolling.modifier) == ("d6", modifier)


@pytest.mark.parametrize(
    ("above", "columns", "shape"),
    [
        ("", "Mount|Pace", "row"),
        ("Roll once for each column.", "First|Last", "each-column"),
        ("Roll once, or roll for each column.", "First|Last", "row"),
        ("Choose the column for the land.", "Marsh|Peak", "pick-column"),
        ("", "Summer|Winter", "pick-column"),
        ("", "Desert|Hills", "pick-column"),
    ],
)
def test_several_columns(above, columns, shape):
    table = only_table(f"{above}\n\n" + pipes(f"d4|{columns} ; 1-2|Ash|Bay ; 3-4|Cob|Dun"))
    assert reading(table) == "d4: 1–2 Ash/Bay; 3–4 Cob/Dun"
    assert table.rolling.shape == shape


def test_rows_that_are_no_results_stay_but_are_not_rolled():
    table = only_table(pipes("d4|Coins ; |gp ; **Poor**| ; 1-3|5 ; **Rich**| ; 4|50 ; Total|55"))
    assert reading(table) == "d4: 1–3 5; 4 50"
    assert len(table.rows) == 6


def test_a_block_id_and_a_pandoc_caption_are_not_rows():
    table = only_table(": 1W4 Beute\n\n1W4 | Ding\n---|---\n1-3 | Nagel\n4 | Kamm\n^beute\n")
    assert reading(table) == "d4: 1–3 Nagel; 4 Kamm"
    assert (table.name, table.id) == ("1W4 Beute", "beute")


def test_a_marker_overrides_the_readings():
    levels = pipes(f"Level|Pest ; {ROWS}")
    table = only_table(levels + "{roll=d4}\n")
    assert (reading(table), table.rolling.reason) == (INSECTS, "set by the author")
    assert reading(only_table(pipes(f"d4|Pest ; {ROWS}") + "{roll=none}\n")) is None


def test_a_roll_header_takes_any_number_of_rows():
    assert only_table(pipes(f"Roll|Thing ; {counting(7)}")).rolling.die == "d7"


def test_columns_named_after_the_results_above_are_chosen_from():
    kinds = pipes("d2|Room ; 1|Crypt ; 2|Well")
    (_, table), _ = tables_in(f"{kinds}\n" + pipes("d2|Crypt|Well ; 1|Dust|Rope ; 2|Urn|Frog"))
    assert table.rolling.shape == "pick-column"


def test_later_tables_of_a_section_are_named_after_their_results():
    inns, ales = (pipes(f"d2|{label} ; 1-2|Old") for label in ("Sign", "House ale"))
    tables, _ = tables_in(f"## Inns\n\n{inns}\n{ales}")
    assert [table.name for table in tables] == ["Inns", "House ale"]


@pytest.mark.parametrize(
    ("short", "read"),
    [
        ("2D|Loot ; ～6|Ash ; 7～9|Tin ; 10～|Gem", "2d6: ～6 Ash; 7–9 Tin; 10～ Gem"),
        ("Dé 6|Butin ; de 1 à 4|Sel ; 5 à 6|Or", "d6: 1–4 Sel; 5–6 Or"),
        ("к4|Клад ; от 1 до 3|Соль ; 4|Мёд", "d4: 1–3 Соль; 4 Мёд"),
        ("D4|宝 ; 1至3|盐 ; 4|金", "d4: 1–3 盐; 4 金"),
        ("d2|Loot ; ⚀|Ash ; ⚁|Tin", "d2: 1 Ash; 2 Tin"),
        ("d6|Loot ; 1-5|Ash ; 6¹|Tin", "d6: 1–5 Ash; 6 Tin"),
        ("d66|Loot ; 11-66|Ash ; 71+|Tin", "d66: 11–66 Ash; 71+ Tin"),
    ],
)
def test_other_games_have_other_spellings(short, read):
    assert reading(only_table(pipes(short))) == read


def test_a_dice_roller_header_prints_as_its_die():
    table = only_table(pipes("dice: 1d4|Tide ; 1-2|Ebb ; 3-4|Flood"))
    assert plain_text(table.columns[0].label) == "1d4"
    assert table.rolling
