import pytest

from rulepress.book.inlines import plain_text
from support.books import edition_of, write_book


def players_rows(tmp_path, markdown):
    edition = edition_of(write_book(tmp_path, {"a.md": markdown}), "players")
    (table,) = edition.tables.values()
    return table, [[plain_text(cell) for cell in row.cells] for row in table.rows]


@pytest.mark.parametrize(
    "cell",
    [
        "(GM) Lich",
        "[gm] Lich",
        "**(DM only)** Lich",
        "GM: Lich",
        "Lich (GM)",
        "(secert) Lich",
        "(GM Lich",
        "{{gm Lich}}",
    ],
)
def test_a_secret_row_keeps_its_key_and_the_table_still_rolls(tmp_path, cell):
    table, rows = players_rows(tmp_path, f"| d4 | Foe |\n|-|-|\n| 1-3 | Rat |\n| 4 | {cell} |")
    assert rows == [["1-3", "Rat"], ["4", ""]]
    assert table.rows[1].secret
    assert (table.rolling.die, table.rolling.fault) == ("d4", "")


@pytest.mark.parametrize(
    "header", ["GM", "Truth (GM)", "DM notes", "Secret", "referee only", "GM’s truth"]
)
def test_a_secret_column_is_cut(tmp_path, header):
    _, rows = players_rows(
        tmp_path, f"| d2 | Rumour | {header} |\n|-|-|-|\n| 1 | A | Lie |\n| 2 | B | Fact |"
    )
    assert rows == [["1", "A"], ["2", "B"]]


def test_a_column_of_yes_and_no_marks_rows(tmp_path):
    _, rows = players_rows(
        tmp_path, "| Item | Cost | gm |\n|-|-|-|\n| Awl | 1 | |\n| Bane | 900 | yes |"
    )
    assert rows == [["Awl", "1"]]


def test_a_table_about_secrets_is_public(tmp_path):
    _, rows = players_rows(
        tmp_path, "| d2 | Secret |\n|-|-|\n| 1 | A debt |\n| 2 | A door (secret) |"
    )
    assert rows == [["1", "A debt"], ["2", "A door (secret)"]]


def test_no_trace_shows_where_a_secret_stood(tmp_path):
    with_secrets = "# T ||x||\n\nA ||b|| c ||d||.\n\n- ||e||\n- f\n\n> > [!gm]\n> > g\n"
    books = [
        write_book(tmp_path / n, {"a.md": t})
        for n, t in (("a", with_secrets), ("b", "# T\n\nA c.\n\n\n- f\n"))
    ]
    cut, plain = (edition_of(book, "players").chapters[0] for book in books)
    assert cut.title == plain.title
    assert cut.blocks[0] == plain.blocks[0]
    assert (cut.blocks[1].items, len(cut.blocks)) == (plain.blocks[1].items, 2)


def test_a_chapter_of_nothing_but_secrets_does_not_show_its_title(tmp_path):
    write_book(tmp_path, {"a.md": "A", "the-duke-is-dead.md": "::: gm\nUnclosed."})
    assert [chapter.title for chapter in edition_of(tmp_path, "players").chapters] == ["A"]


def test_a_continuation_of_a_secret_row_is_secret(tmp_path):
    _, rows = players_rows(
        tmp_path, "| d2 | Foe |\n|-|-|\n| 1 | Rat |\n| 2 | (GM) The lich |\n| | of Ott |"
    )
    assert "Ott" not in str(rows)


def test_a_secret_column_is_cut_when_the_header_is_in_the_first_row(tmp_path):
    markdown = "| | | |\n|-|-|-|\n| **d2** | **Rumour** | **GM notes** |\n| 1 | A | Lie |\n| 2 | B | Fact |"
    assert players_rows(tmp_path, markdown)[1] == [["1", "A"], ["2", "B"]]
