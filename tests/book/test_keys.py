import pytest

from rulepress.book.keys import is_date, parse_key

SPELLINGS = {
    ((3, 3),): ["3", "03", "3.", "3)", "(3)", "３", "๓", " 3\u00a0"],
    ((3, 5),): [
        "3-5",
        "3–5",
        "3‒5",
        "3 - 5",
        "3 -5",
        "3--5",
        "3..5",
        "3 to 5",
        "3 bis 5",
        "３～５",
    ],
    ((-2, -1),): ["-2 to -1", "−2 – −1"],
    ((None, 3),): ["<=3", "≤ 3", "<4", "3 or less", "3 oder weniger", "3 ou moins", "3以下"],
    ((9, None),): ["9+", ">=9", "> 8", "9 or more", "9 o más", "9 или больше", "9 이상"],
    ((1, 1), (3, 4)): ["1, 3-4", "1/3-4", "1 or 3-4"],
}


@pytest.mark.parametrize(("key", "text"), [(k, t) for k, all in SPELLINGS.items() for t in all])
def test_spellings_of_a_key(key, text):
    assert parse_key(text) == key


@pytest.mark.parametrize("text", ["", "-", "1=4", "5-", "1st", "0 - 10ft", "d6", "1.5", "9" * 99])
def test_what_is_no_key(text):
    assert parse_key(text) is None


@pytest.mark.parametrize(
    "text", ["01-Feb", "Jan-20", "02. Mrz", "1/2/2024", "2024-01-02", "1月2日"]
)
def test_ranges_that_became_dates(text):
    assert is_date(text)
    assert parse_key(text) is None


@pytest.mark.parametrize("text", ["1-2", "2 mice", "3 marbles", "2 Octopi", "1 decoy", "1/2/3"])
def test_what_is_no_date(text):
    assert not is_date(text)
