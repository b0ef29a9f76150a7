from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulepress.dice import DiceError, DiceLimitError, Stream, find_dice, parse


@pytest.mark.parametrize(
    ("typed", "canonical", "low", "high"),
    [
        ("1D6", "d6", 1, 6),
        (" 2D6 + 1 ", "2d6+1", 3, 13),
        ("d4 − 1", "d4-1", 0, 3),
        ("d%", "d100", 1, 100),
        ("d00", "d100", 1, 100),
        ("d66", "d66", 11, 66),
        ("d666", "d666", 111, 666),
        ("4d6k3", "4d6kh3", 3, 18),
        ("4d6dl1", "4d6kh3", 3, 18),
        ("3d6dh1", "3d6kl2", 2, 12),
        ("d20 with advantage", "2d20kh1", 1, 20),
        ("1d20dis+2", "2d20kl1+2", 3, 22),
        ("Disadvantage", "2d20kl1", 1, 20),
        ("4df", "4dF", -4, 4),
        ("d6!", "d6!", 1, 66),
        ("3d6 x 10", "3d6×10", 30, 180),
        ("d6*1,000", "d6×1000", 1000, 6000),
        ("(2d6+6)×5", "(2d6+6)×5", 40, 90),
        ("10-(d4+1)", "10-(d4+1)", 5, 8),
        ("2W6", "2d6", 2, 12),
        ("к6", "d6", 1, 6),
    ],
)
def test_notation(typed, canonical, low, high):
    dice = parse(typed)
    assert (str(dice), dice.low, dice.high) == (canonical, low, high)
    assert parse(canonical) == dice


@pytest.mark.parametrize(
    "typed", ["", "7", "d", "d0", "0d6", "2d6+", "d6 d6", "(d6", "4d6kh5", "d1!", "d6 rats", "d²"]
)
def test_what_is_not_dice(typed):
    with pytest.raises(DiceError):
        parse(typed)


@pytest.mark.parametrize(
    "typed",
    [
        "999999d999999",
        "d1000001",
        "600d6+600d6",
        "d1000000×d1000000×d1000000",
        "(" * 50 + "d6" + ")" * 50,
        "9" * 5000 + "d6",
    ],
)
def test_limits(typed):
    with pytest.raises(DiceLimitError):
        parse(typed)


@pytest.mark.parametrize(
    ("prose", "found"),
    [
        ("Takes 9 (2d8 + 2) damage.", ["2d8 + 2"]),
        ("Roll a d6! Then d6! damage.", ["d6", "d6!"]),
        ("3d6gp or 1d6 x 1,000 gp", ["3d6", "1d6 x 1,000"]),
        ("2 x 1d6 claws on a d4 × d10 grid", ["1d6", "d4", "d10"]),
        ("R2D2 reads a PDF in room D7, with two d6s.", []),
        ("d6p, d6 x 10p, d4+1kg", ["d6", "d6 x 10", "d4+1"]),
        ("Wirf 2W6, брось к20.", ["2W6", "к20"]),
        ("999999d999999 and d0", []),
    ],
)
def test_dice_in_prose(prose, found):
    assert [prose[start:end] for start, end, _ in find_dice(prose)] == found


@settings(max_examples=400)
@given(st.text() | st.lists(st.sampled_from([*"d0126F%!+-×() ,", "kh", "dl", "adv"])).map("".join))
def test_any_text_is_read_or_refused(text):
    assert all(parse(text[start:end]) == dice for start, end, dice in find_dice(text))
    with suppress(DiceError):
        dice = parse(text)
        assert dice.low <= dice.roll(Stream(text)) == dice.throw(Stream(text))[0] <= dice.high
        assert parse(str(dice)) == dice
