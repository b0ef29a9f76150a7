import io
import zipfile
from datetime import date

import openpyxl
import pytest

from rulepress import limits
from support.books import edition_of, write_book
from support.tables import read_file, reading, texts

ROWS = [["d4", "Tool", "Weight"], ["1-3", "Awl", 0.1 + 0.2], [4, "Saw", 2.0]]
TOOLS = "d4: 1–3 Awl/0.3; 4 Saw/2"
OPEN_DOCUMENT = """<?xml version="1.0" encoding="UTF-8"?>
<office:document-content xmlns:office="urn:oasis:names:tc:opendocument:xmlns:office:1.0"
 xmlns:table="urn:oasis:names:tc:opendocument:xmlns:table:1.0"
 xmlns:text="urn:oasis:names:tc:opendocument:xmlns:text:1.0"><office:body><office:spreadsheet>
<table:table table:name="Sheet1">{}</table:table>
</office:spreadsheet></office:body></office:document-content>"""


def xlsx(sheets, hidden=(), cells=None, change=lambda _sheet: None):
    workbook = openpyxl.Workbook()
    workbook.remove(workbook.active)
    for name, rows in sheets.items():
        sheet = workbook.create_sheet(name)
        sheet.sheet_state = "hidden" if name in hidden else "visible"
        for row in rows:
            sheet.append(row)
        for reference, value in (cells or {}).items():
            sheet[reference] = value
        change(sheet)
    saved = io.BytesIO()
    workbook.save(saved)
    return saved.getvalue()


def ods(rows):
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr("content.xml", OPEN_DOCUMENT.format(rows))
    return saved.getvalue()


def ods_row(values, down=1, across=1):
    cells = "".join(
        f'<table:table-cell table:number-columns-repeated="{across}"'
        + (f' office:value-type="string"><text:p>{v}</text:p></table:table-cell>' if v else "/>")
        for v in values
    )
    return f'<table:table-row table:number-rows-repeated="{down}">{cells}</table:table-row>'


def test_a_sheet_with_a_title_and_margins():
    rows = [[], [None, "In the shed"], [], *([None, *row] for row in ROWS)]
    (table,), findings = read_file("tables/tools.xlsx", xlsx({"Sheet1": rows, "Empty": []}))
    assert (table.id, table.name, reading(table), findings) == ("tools", "In the shed", TOOLS, [])
    assert [row.line for row in table.rows] == [5, 6]


def test_each_sheet_is_a_table():
    tables, _ = read_file("tools.xlsx", xlsx({"Shed": ROWS, "Old barn": ROWS}))
    assert [(t.id, t.name) for t in tables] == [
        ("tools-shed", "Shed"),
        ("tools-old-barn", "Old barn"),
    ]


@pytest.mark.parametrize(("name", "hidden"), [("Traps", ["Traps"]), ("Traps (GM)", []), ("GM", [])])
def test_a_secret_sheet_does_not_rename_the_public_one(name, hidden):
    (public, secret), _ = read_file("tools.xlsx", xlsx({"Shed": ROWS, name: ROWS}, hidden))
    assert (public.id, public.name, public.secret, secret.secret) == ("tools", "Tools", False, True)


def test_a_range_that_became_a_date_is_named_by_its_cell():
    (table,), (finding,) = read_file("t.xlsx", xlsx({"Shed": ROWS}, cells={"A2": date(2024, 1, 3)}))
    assert finding.code == "table-date"
    assert "A2 of the sheet “Shed”" in finding.message
    assert table.rolling.fault


def test_formulas_without_results_and_errors_are_not_silently_blank():
    content = xlsx({"Shed": ROWS}, cells={"C2": "=1+1", "C3": "#DIV/0!"})
    (table,), (finding,) = read_file("tools.xlsx", content)
    assert (finding.code, texts(table)[2][2]) == ("table-formula", "#DIV/0!")
    assert "C2" in finding.message


def test_open_document_with_its_million_empty_rows():
    rows = "".join(map(ods_row, [["d2", "Tool"], ["1", "Awl"], ["2", "Saw"]]))
    (table,), findings = read_file("tools.ods", ods(rows + ods_row([""], 1_048_000, 1024)))
    assert (reading(table), findings) == ("d2: 1 Awl; 2 Saw", [])


@pytest.mark.parametrize(
    ("path", "make"),
    [
        ("far.xlsx", lambda: xlsx({"Shed": ROWS}, cells={"XFD1048576": "x"})),
        ("repeated.ods", lambda: ods(ods_row(["x"], 1_000_000, 16_000))),
        ("long.ods", lambda: ods(ods_row(["x" * 10_000], 1_000, 100))),
    ],
)
def test_a_workbook_that_inflates_is_refused(path, make):
    tables, (finding,) = read_file(path, make())
    assert (tables, finding.code) == ([], "limit")


def test_so_is_one_that_unzips_past_the_limit(monkeypatch):
    monkeypatch.setattr(limits, "UNPACKED_BYTES", 1_000)
    assert [f.code for f in read_file("tools.xlsx", xlsx({"Shed": ROWS}))[1]] == ["limit"]


@pytest.mark.parametrize("damage", [lambda _: b"", lambda d: d[:900], lambda d: d[:99] + d[199:]])
def test_a_damaged_workbook_is_reported(damage):
    tables, (finding,) = read_file("tools.xlsx", damage(xlsx({"Shed": ROWS})))
    assert (tables, finding.code) == ([], "bad-workbook")


def test_a_result_merged_over_several_rows_belongs_to_each():
    rows = [["d3", "Tool"], [1, "Awl"], [2], [3, "Saw"]]
    content = xlsx({"Shed": rows}, change=lambda sheet: sheet.merge_cells("B2:B3"))
    (table,), _ = read_file("tools.xlsx", content)
    assert reading(table) == "d3: 1 Awl; 2 Awl; 3 Saw"


def ods_cell(text, attributes='office:value-type="string"'):
    return f"<table:table-cell {attributes}><text:p>{text}</text:p></table:table-cell>"


def test_so_it_does_in_open_document():
    merged = ods_cell("Awl", 'table:number-rows-spanned="2" office:value-type="string"')
    rows = (ods_cell(1) + merged, ods_cell(2) + "<table:covered-table-cell/>")
    body = "".join(f"<table:table-row>{cells}</table:table-row>" for cells in rows)
    (table,), _ = read_file("tools.ods", ods(ods_row(["d2", "Tool"]) + body))
    assert reading(table) == "d2: 1 Awl; 2 Awl"


def test_numbers_keep_their_formats():
    def set_formats(sheet):
        sheet["C2"].number_format, sheet["C3"].number_format = "0%", '0" lb"'

    (table,), _ = read_file("tools.xlsx", xlsx({"Shed": ROWS}, change=set_formats))
    assert reading(table) == "d4: 1–3 Awl/30%; 4 Saw/2 lb"
    half = ods_cell("50%", 'office:value-type="percentage" office:value="0.5"')
    body = f"<table:table-row>{ods_cell('1-2')}{half}</table:table-row>"
    (table,), _ = read_file("tools.ods", ods(ods_row(["d2", "Chance"]) + body))
    assert reading(table) == "d2: 1–2 50%"


def hiding_xlsx():
    def hide(sheet):
        sheet.column_dimensions["C"].hidden = True
        sheet.row_dimensions[1].hidden = sheet.row_dimensions[4].hidden = True

    return xlsx({"Sheet1": [["Cursed things"], *ROWS]}, change=hide)


def hiding_ods():
    hidden = 'table:visibility="collapse"'
    columns = '<table:table-column table:number-columns-repeated="2"/>'
    rows = [ods_row(row) for row in [["Cursed things"], *ROWS]]
    for index in (0, 3):
        rows[index] = rows[index].replace("table-row ", f"table-row {hidden} ", 1)
    return ods(f"{columns}<table:table-column {hidden}/>{''.join(rows)}")


@pytest.mark.parametrize(("name", "make"), [("t.xlsx", hiding_xlsx), ("t.ods", hiding_ods)])
def test_what_is_hidden_in_a_sheet_is_only_for_the_gm(tmp_path, name, make):
    write_book(tmp_path, {"a.md": "# A\n\n![[t]]\n", f"tables/{name}": make()})
    whole, public = (edition_of(tmp_path, audience).tables["t"] for audience in ("gm", "players"))
    assert texts(whole)[2][:2] == ["4", "Saw"]
    assert texts(public) == [["d4", "Tool"], ["1-3", "Awl"], ["4", ""]]
    assert "Cursed" in repr(whole) and "Cursed" not in repr(public)
    _, [finding] = read_file(name, make())
    assert (finding.code, "column C, row 4" in finding.message) == ("hidden-cells", True)
