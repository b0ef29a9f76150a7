import pytest

from rulepress.site.sorting import ranks


@pytest.mark.parametrize(
    "ascending",
    [
        ["2", "10", "999", "1,000", "1.500", "10’000", "20 000"],
        ["1 cp", "5 cp", "1 sp", "25 cp", "2 gp", "1,500 gp"],
        ["3 pc", "1 pa", "2 po"],
        ["1/8", "1/4 lb.", "0.5 lb.", "1 lb.", "1½ lb.", "1 3/4 lb.", "2 lb."],
        ["0,25", "0.3", "0,5", "1"],
        ["−2", "-1", "+0", "+1", "$3"],
        ["d4", "d6", "d10"],
        ["50", "apple", "Éclair", "Fig", "varies"],
    ],
)
def test_cells_are_ranked_as_a_reader_would_order_them(ascending):
    assert ranks(ascending[::-1]) == list(range(len(ascending), 0, -1))


def test_equal_amounts_share_a_rank_and_blanks_have_none():
    assert ranks(["10 sp", "—", "1 gp", "", "2 gp"]) == [1, 0, 1, 0, 2]
