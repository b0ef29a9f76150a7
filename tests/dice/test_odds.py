from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from rulepress.dice import DiceLimitError, Stream, parse
from support.recipes import assert_frequencies

D4, D6 = range(1, 5), range(1, 7)


@pytest.mark.parametrize(
    ("typed", "faces", "total"),
    [
        ("3d6", [D6] * 3, sum),
        ("d6-d4+1", [D6, D4], lambda dice: dice[0] - dice[1] + 1),
        ("d66", [D6] * 2, lambda dice: dice[0] * 10 + dice[1]),
        ("4d6kh3", [D6] * 4, lambda dice: sum(dice) - min(dice)),
        ("d4 dis", [D4] * 2, min),
        ("3d6kh1", [D6] * 3, max),
        ("4dF", [(-1, 0, 1)] * 4, sum),
        ("(d4+1)×d6", [D4, D6], lambda dice: (dice[0] + 1) * dice[1]),
    ],
)
def test_odds_match_a_count_of_every_throw(typed, faces, total):
    ways = Counter(map(total, product(*faces)))
    assert parse(typed).odds() == {n: Fraction(count, ways.total()) for n, count in ways.items()}


def test_exploding_odds():
    odds = parse("d6!").odds()
    assert (odds[5], odds.get(6), odds[7]) == (Fraction(1, 6), None, Fraction(1, 36))
    assert sum(odds.values()) == 1


@pytest.mark.parametrize(
    "typed", ["d6", "2d6+1", "d%", "d66", "4d6kh3", "d20 adv", "4dF", "2d4!", "3d6×10", "3d4!kl2"]
)
def test_rolls_follow_the_odds(typed):
    dice = parse(typed)
    assert_frequencies([dice.roll(Stream(typed, n)) for n in range(6000)], dice.odds())


@pytest.mark.parametrize("typed", ["500d100", "d1000000", "200d20kh100", "d9999×d9999", "300d6!"])
def test_costly_odds_are_refused(typed):
    with pytest.raises(DiceLimitError, match="too long"):
        parse(typed).odds()


def test_a_seed_gives_the_same_numbers_everywhere():
    stream = Stream("7", 1, "morale")
    assert [stream.below(1000) for _ in range(4)] == [806, 332, 543, 353]
    assert Stream(7, 1).branch("morale").below(1000) == 806
