import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulepress import limits
from rulepress.book.inlines import Link, Styled
from support.books import edition_of, write_book
from support.tables import read_file, reading, texts

CLEAN = 'd6,Dish,Price\n1-3,"Stew, thin",2\n4-5,Crème brûlée,-\n6,Goose,12\n'
SEMICOLONS = "d6;Dish;Price\n1-3;Stew, thin;2\n4-5;Crème brûlée;-\n6;Goose;12\n"
MENU = "d6: 1–3 Stew, thin/2; 4–5 Crème brûlée/-; 6 Goose/12"
SAVINGS = {
    "clean": CLEAN,
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "UTF-16": SEMICOLONS.replace(";", "\t").encode("utf-16"),
    "Windows": CLEAN.replace("\n", "\r\n").encode("cp1252"),
    "old Mac": CLEAN.replace("\n", "\r"),
    "semicolons": SEMICOLONS,
    "declared separator": "sep=;\n" + SEMICOLONS,
    "title": "Tonight, at the inn;;\n;;\n" + SEMICOLONS,
    "bare title": "At the inn\n" + CLEAN,
    "two headers": "Roll,Supper,\n" + CLEAN,
    "blank rows": "\n" + CLEAN.replace("\n", "\n,,\n\n"),
    "empty columns": "".join(f",,{line},,\n" for line in CLEAN.splitlines()),
    "spaces": CLEAN.replace(",2", " , 2 ").replace(',"', ', "'),
    "floats": CLEAN.replace("\n6,", "\n6.0,").replace("2\n", "2.0\n"),
    "decimal commas": SEMICOLONS.replace("2\n", "2,0\n"),
    "guarded ranges": CLEAN.replace("1-3", "'1-3").replace("4-5", '="4-5"'),
    "fenced": f"```csv\n{CLEAN}```\n",
}


def only(content, path="tables/menu.csv"):
    (table,), findings = read_file(path, content)
    assert findings == []
    return table


@pytest.mark.parametrize("name", SAVINGS)
def test_every_saving_reads_alike(name):
    table = only(SAVINGS[name])
    assert (reading(table), texts(table)[0]) == (MENU, ["d6", "Dish", "Price"])


def test_the_file_gives_the_id_and_the_title_unless_a_row_does():
    assert (only(CLEAN, "tables/Inn menu.csv").id, only(CLEAN).name) == ("inn-menu", "Menu")
    assert only("At the inn\n" + CLEAN).name == "At the inn"


@pytest.mark.parametrize(
    "content",
    [
        "Look\nTall, thin\nBald\nOld, grey\n",
        "Look\nTall, thin\n\nBald\nOld, grey\n",
        'Look\n"Tall, thin"\nBald\n"Old, grey"\n',
        "How they look\n\nLook\nTall, thin\nBald\nOld, grey\n",
        "# From the wiki\nLook\nTall, thin\nBald\nOld, grey\n",
    ],
)
def test_a_list_of_one_column_keeps_its_commas(content):
    assert reading(only(content)) == "d3: 1 Tall, thin; 2 Bald; 3 Old, grey"


def test_a_sheet_may_have_no_header():
    assert reading(only("1-3,Stew\n4,Goose\n")) == "d4: 1–3 Stew; 4 Goose"


def test_a_grid_may_have_an_empty_corner():
    rows = "".join(f"{n},Ash,Box,Cob,Elm\n" for n in range(1, 7))
    assert only(",1,2,3,4\n" + rows).rolling.die == "d4×d6"


def test_cells_are_markdown():
    bold, link = (row.cells[1][0] for row in only("d2,Dish\n1,**Stew**\n2,[[pies]]\n").rows)
    assert isinstance(bold, Styled)
    assert isinstance(link, Link)


def test_short_rows_are_filled_and_long_ones_lose_nothing():
    (table,), (finding,) = read_file("menu.csv", "d4,Dish,Note\n1-2,Stew\n3-4,Pie,hot, fresh\n")
    assert texts(table)[1:] == [["1-2", "Stew", ""], ["3-4", "Pie", "hot, fresh"]]
    assert (finding.code, finding.line) == ("table-surplus-cells", 3)


def test_text_that_slides_out_of_a_gm_column_stays_secret(tmp_path):
    menu = "d2,GM notes,Dish\n1,Safe,Stew\n2,Warm, and poisoned,Pie\n"
    write_book(tmp_path, {"a.md": "![[menu]]", "tables/menu.csv": menu})
    assert reading(edition_of(tmp_path, "players").tables["menu"]) == "d2: 1 Stew; 2"


def test_speech_keeps_its_quotation_marks():
    assert texts(only('d2,Cry\n1,"Halt!" he says\n2,"Run, now"\n'))[1:] == [
        ["1", '"Halt!" he says'],
        ["2", "Run, now"],
    ]


def test_an_unclosed_quote_swallows_no_rows():
    (table,), (finding,) = read_file("cries.csv", 'd2,Cry\n1,"Halt\n2,Run\n')
    assert (len(table.rows), finding.code, finding.line) == (2, "bad-csv", 2)


def test_a_range_that_became_a_date_is_named_by_its_cell():
    (table,), (finding,) = read_file("menu.csv", "Menu\n,d6,Dish\n,01-Feb,Stew\n,3-6,Pie\n")
    assert (finding.code, finding.line) == ("table-date", 3)
    assert "B3" in finding.message
    assert table.rolling.fault


def test_a_column_of_real_dates_is_left_alone():
    assert texts(only("Day,Feast\n01-Feb,Candles\n01-May,Poles\n"))[1] == ["01-Feb", "Candles"]


@pytest.mark.parametrize("title", ["GM only", "secret,,", "Suppers (DM)", "Menu\nGM notes"])
def test_a_title_can_be_a_secret_marker(title):
    assert only(f"{title}\n{CLEAN}").secret


@pytest.mark.parametrize("content", ["GM only\nName\nAnn\nBo\n", "Secrets\nAnn\nBo\n"])
def test_so_can_that_of_a_list(content):
    table = only(content)
    assert (table.secret, reading(table)) == (True, "d2: 1 Ann; 2 Bo")


def test_a_misspelt_marker_hides_the_table():
    (table,), (finding,) = read_file("menu.csv", f"GM onyl\n{CLEAN}")
    assert (table.secret, finding.code) == (True, "unclear-secret")


def test_an_empty_file_is_reported():
    tables, (finding,) = read_file("menu.csv", "\n,,\n")
    assert (tables, finding.code) == ([], "empty-table")


@pytest.mark.parametrize("content", ["a,b\n" * 60, "a," * 50 + "\n" + "a,b\n" * 9])
def test_too_many_cells_are_refused(monkeypatch, content):
    monkeypatch.setattr(limits, "TABLE_CELLS", 100)
    tables, (finding,) = read_file("big.csv", content)
    assert (tables, finding.code) == ([], "limit")


@given(st.lists(st.sampled_from([*',;\t"\n\r 1-', "d6", "\n\n", "sep=", "<w>", "02-Jan"])))
def test_any_text_gives_a_table_or_a_finding(pieces):
    tables, findings = read_file("any.csv", "".join(pieces))
    assert tables or findings


@given(
    st.lists(
        st.lists(st.sampled_from(["", "1", "d6", "W", "W, W", "W;W"]), max_size=4), max_size=6
    ),
    st.sampled_from(",;\t"),
)
def test_no_cell_is_dropped(rows, separator):
    saved = io.StringIO()
    csv.writer(saved, delimiter=separator).writerows(rows)
    pieces = saved.getvalue().split("W")
    content = "".join(f"{piece}x{n}x" for n, piece in enumerate(pieces[:-1])) + pieces[-1]
    read = str([(table.title, texts(table)) for table in read_file("any.csv", content)[0]])
    assert all(f"x{n}x" in read for n in range(len(pieces) - 1))
