"""Dice that are not simply added up."""

from fractions import Fraction

import pytest

from support.tables import counting, only_table, pipes, tables_in

SIZES = "1-2|Hut ; 3-5|Mill ; 6|Fort"


@pytest.mark.parametrize(
    ("above", "header", "die"),
    [
        ("Roll 2d6 and use the lowest value.", "d6", "2d6kl1"),
        ("Places vary. Roll 3d6, keeping the highest:", "", "3d6kh1"),
        ("Wirf 2W6 und nimm das niedrigere Ergebnis.", "W6", "2d6kl1"),
        ("Roll a d6 with disadvantage.", "d6", "2d6kl1"),
        ("", "2d6 (take highest)", "2d6kh1"),
        ("In the hills, roll 2d6 and use the lowest.", "d6", "d6"),
        ("Roll 2d6 and use the lowest if you are lost.", "d6", "d6"),
        ("Roll 2d8 and use the lowest.", "d6", "d6"),
    ],
)
def test_one_die_is_kept_when_the_order_has_no_condition(above, header, die):
    assert only_table(f"{above}\n\n" + pipes(f"{header}|Size ; {SIZES}")).rolling.die == die


def test_the_lowest_of_two_has_its_own_odds():
    table = only_table("Roll 2d6 and use the lowest.\n\n" + pipes(f"d6|Size ; {SIZES}"))
    chances = [entry.chance for entry in table.rolling.entries]
    assert chances == [Fraction(20, 36), Fraction(15, 36), Fraction(1, 36)]


@pytest.mark.parametrize(
    ("short", "die", "first"),
    [
        ("2d6|Stall ; 11-26|Pies ; 31-66|Rope", "d66", Fraction(1, 3)),
        ("d66|Stall ; 11-26|Pies ; 31-66|Rope", "d66", Fraction(1, 3)),
        ("2d10|Stall ; 01-25|Pies ; 26-00|Rope", "d100", Fraction(1, 4)),
        ("d36|Stall ; 11-16|Pies ; 21-36|Rope", "d3×10+d6", Fraction(1, 3)),
        ("d36|Stall ; 1-9|Pies ; 10-36|Rope", "d36", Fraction(1, 4)),
    ],
)
def test_dice_are_digits_when_the_keys_say_so(short, die, first):
    rolling = only_table(pipes(short)).rolling
    assert (rolling.die, rolling.entries[0].chance) == (die, first)


def test_two_dice_over_two_columns_are_one_for_each():
    rolling = only_table(pipes(f"2d4|Look|Deed ; {counting(4, '{n}|Odd|Runs')}")).rolling
    assert (rolling.die, rolling.shape) == ("d4", "each-column")


def test_two_dice_over_one_column_are_a_mistake():
    _, findings = tables_in(pipes(f"2d4|Look ; {counting(4)}"))
    assert {finding.code for finding in findings} == {"table-gap", "table-unreachable"}
