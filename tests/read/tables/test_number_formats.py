import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulepress.read.tables.number_formats import formatted


@pytest.mark.parametrize(
    ("value", "code", "shown"),
    [
        (0.125, "0%", "13%"),
        (0.07, "0.0#%", "7.0%"),
        (1200, r"[$$-409]#,##0.00;[RED]\-[$$-409]#,##0.00", "$1,200.00"),
        (-2.5, r"#,##0.00\ [$€-407]", "-2.50 €"),
        (9, '_("$"* #,##0_);_("$"* \\(#,##0\\)', "$9"),
        (12, 'General" gp"', "12 gp"),
        (1, "+0;-0", "+1"),
        (-1, "+0;-0", "-1"),
        (5, "00", "05"),
        (1.5, "# ?/?", "1 1/2"),
        (0.1 + 0.2, "General", "0.3"),
        (1500, "0.00E+00", "1500"),
        (3, "@", "3"),
    ],
)
def test_a_number_reads_as_the_spreadsheet_shows_it(value, code, shown):
    assert formatted(value, code) == shown


@given(st.floats(), st.text('0#?,.%;"\\[]$ /E_*'))
def test_any_format_gives_text(value, code):
    assert isinstance(formatted(value, code), str)
