"""No table makes the readings crash, hang or drop a cell."""

import subprocess
import sys
from itertools import count

from hypothesis import given, settings
from hypothesis import strategies as st

from rulepress.book.blocks import Heading, ListBlock, ListItem, Paragraph
from rulepress.book.inlines import plain_text, words
from rulepress.book.tables import Column, Row, Table
from rulepress.book.walk import all_blocks, own_text
from rulepress.readings import read_blocks, read_table

DICE = ["d2", "d4", "2d6", "d66", "d4+", "d2 × d2", "d2/d4", "Roll", "999999d999999", "4dF", "d6!"]
KEYS = [
    "",
    "1",
    "2",
    "3",
    "4",
    "0",
    "1-2",
    "3-4",
    "4-1",
    "2+",
    "<=1",
    "1, 2",
    "1.2",
    "-",
    "9999999",
]
WORD = "WORD"  # each becomes a word that is found nowhere else
labels = st.sampled_from([*DICE, "", "", "1", "2", WORD])
cells = st.sampled_from([*KEYS, WORD, WORD, WORD, "d2", "02-Jan"]) | st.text(max_size=6)
prose = st.sampled_from(["Roll a d4:", "d2 things", "Roll d2 and d2", "Roll d4 + Luck", "Things"])
markers = st.sampled_from(["", "", "", "none", "yes", "nonsense", *DICE])


@st.composite
def tables(draw):
    width, numbers = draw(st.integers(1, 6)), count()

    def line(strategy):
        drawn = draw(st.lists(strategy, min_size=width, max_size=width))
        return tuple(words(f"<w{next(numbers)}w>" if text == WORD else text) for text in drawn)

    rows = [
        Row(line(cells), n, draw(st.integers(0, 9)) == 9) for n in range(draw(st.integers(0, 5)))
    ]
    return Table(tuple(map(Column, line(labels))), tuple(rows), marker=draw(markers))


def all_text(blocks):
    return " ".join(plain_text(text) for block in all_blocks(blocks) for text in own_text(block))


def assert_sound(written, read):
    after = all_text(read)
    assert all(word in after for word in all_text(written).split() if word.startswith("<w"))
    for table in (block for block in read if isinstance(block, Table)):
        assert all(len(row.cells) == len(table.columns) for row in table.rows)
        if table.rolling and not table.rolling.fault:
            assert sum(entry.chance for entry in table.rolling.entries) == 1
            assert all(entry.row < len(table.rows) for entry in table.rolling.entries)


@settings(max_examples=400)
@given(prose, tables())
def test_any_table(above, table):
    blocks = (Paragraph(words(above)), table)
    assert_sound(blocks, read_blocks(blocks, "Rules", []))
    assert_sound([table], read_table(table, []))


@given(prose, markers, st.lists(st.tuples(st.none() | st.integers(0, 5), cells), max_size=6))
def test_any_list(above, marker, items):
    listed = tuple(
        ListItem((Paragraph(words(f"{text}: <w{i}w>")),), number)
        for i, (number, text) in enumerate(items)
    )
    blocks = (Heading(2, words(above)), ListBlock(listed, marker=marker))
    assert_sound(blocks, read_blocks(blocks, "Rules", []))


def test_plain_dice_do_not_load_icepool():
    script = (
        "import sys; from rulepress.readings.faces import faces_of;"
        "[faces_of(die) for die in ('d6', '2d6', 'd66', '3d6+1')]; print('icepool' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "False"
