import pytest

from support.books import edition_of, shared_book
from support.tables import counting, pipes, tables_in

MISTAKES = [
    ("d12|Prize ; 1-5|Tin ; 9-12|Wax", "table-gap", 4, "6–8", "Add a row for 6–8"),
    ("d100|Prize ; 01-05|Tin ; 10-00|Wax", "table-gap", 4, "06–09", "Add a row"),
    ("d66|Prize ; 11-26|Tin ; 41-66|Wax", "table-gap", 4, "31–36", "Add a row"),
    ("d6+|Prize ; 2-7|Tin ; 10-12|Wax", "table-gap", 4, "8–9", "Add a row"),
    ("Roll|Prize ; 1-2|Tin ; 4-6|Wax", "table-gap", 4, "3 on the d6", "Add a row"),
    ("d8|Prize ; 1-5|Tin ; 5-8|Wax", "table-overlap", 4, "cover 5 ", "Change"),
    (f"d12|Prize ; {counting(6)}", "table-gap", 8, "7–12", "change d12 to d6"),
    ("d6|Prize ; 1-6|Tin ; 7-8|Wax", "table-unreachable", 4, "7–8", "change d6 to d8"),
    (f"d6|Prize ; {counting(10)}", "table-unreachable", 9, "7–10", "change d6 to d10"),
    ("2d6|Prize ; 1-6|Tin ; 7-12|Wax", "table-unreachable", 3, "roll 1.", "2d6 to d12"),
    ("d6|Prize ; 1=3|Tin ; 4-6|Wax", "table-key", 3, "1=3", "such as"),
    ("d6|Prize ; 1-3|Tin ; 4-|Wax ; 6|Jet", "table-key", 4, "4-", "such as"),
    ("d6|Prize ; 1-3|Tin ; 6-4|Wax", "table-key", 4, "backwards", "4-6"),
    ("d4|Prize ; 1-2|Tin ; |Wax ; 4|Jet", "table-key", 4, "no key", "such as"),
    ("d6|Prize ; 03-Jan|Tin ; 4-6|Wax", "table-date", 3, "spreadsheet", "again"),
    ("d2|d2|Prize ; 1|1|Tin ; 1|2|Wax ; 2|1|Jet", "table-gap", 5, "after 2 on the d2", "Add"),
]


@pytest.mark.parametrize(("short", "code", "line", "said", "mend"), MISTAKES)
def test_a_mistake_has_its_line_and_its_mend(short, code, line, said, mend):
    (table,), (finding,) = tables_in(pipes(short))
    assert (finding.severity, finding.code, finding.line) == ("warning", code, line)
    assert said in finding.message
    assert mend in finding.hint
    assert table.rolling.fault == finding.message
    assert len(table.rows) == short.count(" ; ")


def test_the_die_that_the_text_calls_for_is_checked():
    _, (finding,) = tables_in("Roll a d8:\n\n" + pipes(f"| ; {counting(6)}"))
    assert "change d8 to d6" in finding.hint


@pytest.mark.parametrize(
    ("book", "mistakes"),
    [
        ("mausritter", set()),
        ("cairn", set()),
        ("black-hack", set()),
        ("srd5e", {"71–80", "45–51", "06–10", "16–20"}),
    ],
)
def test_the_real_books_have_these_gaps_and_no_other_mistake(book, mistakes):
    findings = [f for f in edition_of(shared_book(book)).findings if f.code.startswith("table-")]
    assert {finding.message.split()[3] for finding in findings} == mistakes
