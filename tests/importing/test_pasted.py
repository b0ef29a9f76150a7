"""Text pasted from a blog: the shapes that are recovered, and those that are left alone."""

import re
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulepress.book.blocks import Heading, ListBlock
from rulepress.book.inlines import plain_text
from rulepress.book.settings import Settings
from rulepress.book.tables import Table
from rulepress.book.walk import all_blocks, own_text
from rulepress.importing.recovery import read_text
from rulepress.read.markdown import parse_document
from rulepress.readings import read_blocks
from rulepress.render.markdown import to_markdown
from support.books import ROOT, edition_of, run

PROSE = (
    "The ferry crosses twice a day, unless the river is high or the ferryman has been paid not to."
)


def read(text):
    """As the book reads the chapter that is written."""
    blocks = parse_document(to_markdown(read_text(text)), "a.md", Settings(), []).blocks
    return read_blocks(blocks, "", [])


def tables(text):
    """Each as `die: header/header; cell/cell; …`."""
    found = []
    for table in (block for block in read(text) if isinstance(block, Table)):
        rows = [[c.label for c in table.columns], *(row.cells for row in table.rows)]
        cells = "; ".join("/".join(map(plain_text, row)) for row in rows)
        found.append(f"{table.rolling.die if table.rolling else '-'}: {cells}")
    return found


def flat(table, between="\n"):
    return between.join(re.split("; |/", table.partition(": ")[2])).strip()


FLATTENED = [
    "d4: Roll/Fish; 1/Eel; 2/Pike; 3/Carp; 4/A boot",
    "d6: W6/Wetter/Folge; 1–2/Nebel/Sicht halbiert; 3–5/Regen/Keine; 6/Hagel/1W4 Schaden",
    "2d6: 2d6/Réaction; 2-5/Hostile; 6-8/Méfiant; 9-12/Amical",
    "d6: 1d6/天気; 1-3/晴れ; 4-6/雨",
    "d100: d100/Loot; 01-50/Dust; 51-99/Coins; 00/A crown",
    "d4: d4/Name/Legs; 1/Heron/2; 2/Newt/4; 3/Eel/0; 4/Crab/8",
    "d4: /; 1/Eel; 2/Pike; 3/Carp; 4/A boot",
    "-: Level/XP/Dice; 1/0/1; 2/2,000/2; 3/4,000/3",
    "-: Boat/Cost; Raft/5 gp; Punt/20 gp; Barge/300 gp",
    "-: Оружие/Цена/Свойства; Нож/2/Метательное; Багор/5/Длинное; Сеть/3/Опутывает",
    "-: Barca/Remos/Notas; Balsa/1/Lenta; Bote/2/Estable; Lancha/3/Rápida",
    "-: Boat/Kind/Cost; Raft/Flat/5; Log/Round/free; Punt/Flat/20; Barge/Flat/300",
    "d4×d4: d4 × d4/1/2/3/4; 1/a/b/c/d; 2/e/f/g/h; 3/i/j/k/l; 4/m/n/o/p",
]


@pytest.mark.parametrize("table", FLATTENED)
@pytest.mark.parametrize("between", ["\n", "\n\n", " \r\n"])
@pytest.mark.parametrize(
    ("above", "below"),
    [("", ""), (f"{PROSE}\n\n", f"\n\n{PROSE}"), ("Here it is:\n", f"\n{PROSE}")],
)
def test_a_table_with_a_cell_on_each_line(table, between, above, below):
    gap = "\n" * (between == "\n\n" and above.endswith(":\n"))
    assert tables(above + gap + flat(table, between) + gap + below) == [table]


@pytest.mark.parametrize("table", FLATTENED)
@pytest.mark.parametrize("separator", ["\t", " | ", "    "])
def test_a_table_with_a_row_on_each_line(table, separator):
    rows = table.partition(": ")[2].removeprefix("/; ").replace("/", separator).split("; ")
    assert tables("\n".join([PROSE, *rows, PROSE])) == [table]


@pytest.mark.parametrize(
    ("text", "table"),
    [
        ("Fish, d4: 1) Eel 2) d6 pike 3) Carp 4) A boot", "d4: d4/; 1/Eel; 2/d6 pike; 3/Carp; 4/A boot"),
        ("Wetter (W6): 1-3. Nebel, 4-5. Regen, 6. Hagel", "d6: W6/; 1-3/Nebel; 4-5/Regen; 6/Hagel"),
        ("Tira un d4: (1) Sol; (2) Niebla; (3) Lluvia; (4) Nieve.", "d4: d4/; 1/Sol; 2/Niebla; 3/Lluvia; 4/Nieve."),
        ("天気 1d4：1）晴れ、2）雨、3）霧、4）雪", "d4: 1d4/; 1/晴れ; 2/雨; 3/霧; 4/雪"),
        ("Roll 2d6:\n2-6 Foe\n7-9 Stranger\n10+ Friend", "2d6: 2d6/; 2-6/Foe; 7-9/Stranger; 10+/Friend"),
        ("d4 fish\n1.\tEel\n2.\tPike\n3.\tCarp\n4.\tDace", "d4: d4/; 1/Eel; 2/Pike; 3/Carp; 4/Dace"),
        ("What boils? (d4) 1 soup, 2 stew, 3 socks, 4 air", "d4: d4/; 1/soup; 2/stew; 3/socks; 4/air"),
        ("Marks (d2)\n1. Horns\nThey curl.\n2. Tail\nIt wags.", "d2: d2/; 1/Horns They curl.; 2/Tail It wags."),
        ("d2\tOmen\n1\tFire, and\nmore fire\n2\tIce", "d2: d2/Omen; 1/Fire, and more fire; 2/Ice"),
        (f"Boat\nCost\nRaft\n5\nPunt\n9\nArk\n20\nTolls\n{PROSE}", "-: Boat/Cost; Raft/5; Punt/9; Ark/20"),
        (f"Boats\nBoat\nOars\nKind\nRaft\n1\nFlat\nPunt\n2\nFlat\nArk\n9\nTall\n{PROSE}", "-: Boat/Oars/Kind; Raft/1/Flat; Punt/2/Flat; Ark/9/Tall"),
        ("Boat\tCost\tNote\nRaft\t\tWet\nPunt\t20", "-: Boat/Cost/Note; Raft//Wet; Punt/20/"),
        ("Boat\t\tCost\nRaft\t\t\t5\nLongship\t900", "-: Boat/Cost; Raft/5; Longship/900"),
        ("| Boat | Cost |\n|---|---|\n| Raft | 5 |", "-: Boat/Cost; Raft/5"),
        ("Boats\nBoat\nCost\nKind\nRaft\n5\nFlat\nPunt\n20\nLong", "-: Boat/Cost/Kind; Raft/5/Flat; Punt/20/Long"),
        ("d4\nFish\nNote\n1\nEel\n\n2\nPike\nBites\n3\nCarp\n\n4\nDace\nSmall", "d4: d4/Fish/Note; 1/Eel/; 2/Pike/Bites; 3/Carp/; 4/Dace/Small"),
        (
            "Raft\nCrew: 1\nPace: slow\nPunt\nCrew: 2\nPace: fair\nBarge\nCrew: 6\nPace: slow",
            "-: /Crew/Pace; Raft/1/slow; Punt/2/fair; Barge/6/slow",
        ),
        (
            "Your score is no help, so roll:\n\n1\n2\n3\n4\n" + "".join(f"{n}\na\nb\nc\nd\n" for n in "1234"),
            "d4×d4: d4 × d4/1/2/3/4; 1/a/b/c/d; 2/a/b/c/d; 3/a/b/c/d; 4/a/b/c/d",
        ),
    ],
)  # fmt: skip
def test_other_shapes(text, table):
    assert tables(text) == [table]


@pytest.mark.parametrize(
    "text",
    [
        "Eel\nPike\nCarp\nDace\nRudd\nTench",
        "Roll\nFish\n1\nEel\n2\nPike\n3\nCarp,\nrather old\n4\nDace\n5\nRudd\n6\nTench",
        "d6\nFish\nNote\n1\nEel\nLong\n2\nPike\nBites\n3\nCarp\n4\nDace\nSmall",
        "Boat\nCost\nKind\nRaft\n5\nFlat\nPunt\n20\nBarge\n300\nWide\nSkiff\n40\nThin",
        "You may 1) row, 2) bail or 3) pray.",
        "Fish, d4: 1) Eel (see page 2) 2) Pike 3) Carp 4) Dace",
        "It deals d4 damage: 1) once 2) twice 3) thrice 4) always.",
        "Roll a d4: 1 or 2 means rain, 3 or 4 means sun.",
        f"Boats\nBoat\nOars\nKind\nRaft\n5\nFlat\nPunt\n20\nLong\n{PROSE}",
        "1 torch\n2 ropes\n3 spikes",
        "\tThe river rose.\n\tThe town fled.",
        "It rained.  We left.\nIt hailed.  We ran.\nIt snowed.  We hid.",
        "%%not a comment%% ||nor a secret|| <b>nor bold</b> [[nor a link]]\n::: gm\ngm: true",
    ],
)
def test_what_is_unclear_stays_as_it_is(text):
    blocks = read(text)
    assert not any(isinstance(block, Table | ListBlock) for block in blocks)
    assert " ".join(plain_text(block.content) for block in blocks).split() == text.split()


def test_each_title_stays_with_its_table():
    text = "Boat\tCost\nRaft\t5\n\nFish, d2: 1) Eel 2) Pike\n\nd2 birds - 1) Coot 2) Tern"
    assert [b.name for b in read(text) if isinstance(b, Table)] == ["", "Fish", "birds"]


def test_lists():
    lists = [
        b for b in read("Steps:\n1. Row\n2. Bail\n\n• Oar\n•\tRope") if isinstance(b, ListBlock)
    ]
    assert [(block.ordered, len(block.items)) for block in lists] == [(True, 2), (False, 2)]


@pytest.mark.parametrize(
    "date", ["Mar 3, 2021", "Montag, 3. Mai 2021", "3 de mayo de 2021", "2021年5月3日"]
)
def test_headings(date):
    text = f"{date}\n\nRiver rules!\n\n{PROSE}\n\nTolls\n{PROSE}\n\nSee the map. (It is large)\n\n{PROSE}\n\nMarl"
    headings = [(b.level, plain_text(b.content)) for b in read(text) if isinstance(b, Heading)]
    assert headings == [(2, "River rules!"), (3, "Tolls")]


def test_wrapped_lines_are_joined_and_short_ones_are_not():
    text = f"{PROSE[:50]}\n{PROSE[51:]}\nLight: 2\nHeavy: 4"
    assert to_markdown(read_text(text)) == f"{PROSE}<br>\nLight: 2<br>\nHeavy: 4\n"


def lost_words(text, blocks):
    """Only a label that every record repeats may come fewer times, as a header."""
    shown = []
    for block in all_blocks(blocks):
        shown += map(plain_text, own_text(block))
        shown += [str(i.number) for i in block.items] if isinstance(block, ListBlock) else []
    had, has = (Counter(re.findall(r"[^\W_]+", t)) for t in (text, " ".join(shown)))
    labels = set(re.findall(r"[^\W_]+", " ".join(re.findall(r"(?m)^.*?[:：]", text))))
    return {word for word in had - has if word not in has or word not in labels}


PIECES = [
    *"1234",
    "1)",
    "2)",
    "3)",
    "4)",
    "1.",
    "2.",
    "1-2",
    "3-4",
    "d4",
    "d4:",
    "Eel",
    "Pike",
    "Cost: 5",
    "Oar: x",
]
PIECES += ["Roll", "•", "-", "#", "|", "%%", "||", "<b>", "[[", "Mar 3, 2021", "火", "(", PROSE]
SPACES = ["\n", "\n", "\n", "\n\n", " ", " ", "\t", "   "]
soup = st.lists(
    st.tuples(st.sampled_from(PIECES), st.sampled_from(SPACES)).map("".join), max_size=30
)


@st.composite
def damaged_tables(draw):
    lines = flat(draw(st.sampled_from(FLATTENED))).split("\n")
    at = draw(st.integers(0, len(lines)))
    lines[at : at + draw(st.integers(0, 2))] = draw(
        st.lists(st.sampled_from([*PIECES, ""]), max_size=2)
    )
    return "\n".join(lines)


@settings(max_examples=400)
@given(soup.map("".join) | damaged_tables() | st.text())
def test_no_text_loses_a_word(text):
    blocks = parse_document(to_markdown(read_text(text)), "a.md", Settings(), []).blocks
    assert not lost_words(text, blocks)


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("necrocarcerus", [("d12", 12, 2), ("", 6, 5), ("", 11, 4), ("", 3, 3)]),
        ("guild-dogs", [("d4", 4, 2), ("d4×d10", 10, 5), ("", 3, 2), *[("d4", 4, 2), ("d6", 6, 2)] * 4, ("", 6, 5)]),
    ],
)  # fmt: skip
def test_real_blogs(tmp_path, name, expected):
    source = ROOT.parent / "shared" / "sources" / f"{name}.txt"
    if not source.exists():
        pytest.skip("the real blog posts are not beside this checkout")
    assert run("import", source, "--book", tmp_path).exit_code == 0
    found = edition_of(tmp_path).tables.values()
    assert [
        (t.rolling.die if t.rolling else "", len(t.rows), len(t.columns)) for t in found
    ] == expected
    blocks = parse_document((tmp_path / f"{name}.md").read_text("utf-8"), "", Settings(), []).blocks
    assert not lost_words(source.read_text("utf-8"), blocks)
