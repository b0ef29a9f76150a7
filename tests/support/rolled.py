"""Results of the example books' recipes, as `generate --json` gives them."""

import json
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product
from math import sqrt

from support.books import EXAMPLES, run


@cache
def rolled(recipe, count, *options, book="guild-dogs"):
    arguments = ("--book", EXAMPLES / book, "-n", count, "--seed", 1, "--json", *options)
    result = run("generate", recipe, *arguments)
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout)["items"]


def odds_of(dice, sides):
    """The chance of each total, by counting every way that the dice can fall."""
    totals = Counter(map(sum, product(range(1, sides + 1), repeat=dice)))
    return {total: Fraction(ways, sides**dice) for total, ways in totals.items()}


def assert_follows(values, odds):
    """Nothing impossible came up, and every count is within four standard deviations."""
    counts = Counter(values)
    assert counts and set(counts) <= set(odds)
    for outcome, chance in odds.items():
        expected = counts.total() * chance
        assert abs(counts[outcome] - expected) <= 4 * sqrt(expected * (1 - chance)) + 1, outcome
