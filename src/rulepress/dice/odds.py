"""Exact odds, as the number of ways to roll each total."""

import operator
from collections.abc import Callable
from functools import lru_cache
from itertools import accumulate
from math import log10

from rulepress.dice.terms import Dice, DiceLimitError, Pool, Product, Sum
from rulepress.limits import EXPLOSIONS, ODDS_DIGITS, ODDS_STEPS, ODDS_TOTALS

Weights = dict[int, int]


@lru_cache(maxsize=512)
def weights(dice: Dice) -> Weights:
    return dict(sorted(_Counter(dice).ways(dice).items()))


class _Counter:
    """Counts ways, and refuses before it takes too long. A step is about one addition."""

    def __init__(self, whole: Dice) -> None:
        self.whole = whole
        self.steps = 0.0
        self.digits = 0.0

    def _spend(self, steps: float, totals: int = 0) -> None:
        self.steps += steps * (1 + self.digits / 500)
        if self.steps > ODDS_STEPS or totals > ODDS_TOTALS or self.digits > ODDS_DIGITS:
            raise DiceLimitError(f"The exact odds of {self.whole} would take too long to work out.")

    def ways(self, dice: Dice) -> Weights:
        if isinstance(dice, Pool):
            return self._pool(dice)
        if isinstance(dice, Sum):
            ways = {0: 1}
            for sign, term in dice.terms:
                join = operator.add if sign > 0 else operator.sub
                ways = self._combine(ways, self.ways(term), join)
            return ways
        if isinstance(dice, Product):
            ways = {1: 1}
            for factor in dice.factors:
                ways = self._combine(ways, self.ways(factor), operator.mul)
            return ways
        return {dice.low: 1}

    def _combine(self, left: Weights, right: Weights, join: Callable[[int, int], int]) -> Weights:
        self._spend(2 * len(left) * len(right))
        ways: Weights = {}
        for a, a_ways in left.items():
            for b, b_ways in right.items():
                total = join(a, b)
                ways[total] = ways.get(total, 0) + a_ways * b_ways
            self._spend(0, len(ways))
        return ways

    def _pool(self, pool: Pool) -> Weights:
        throws = EXPLOSIONS + 1 if pool.explodes else 1
        self.digits += pool.thrown * throws * log10(len(pool.faces))
        self._spend(len(pool.faces) * throws, pool.high - pool.low + 1)
        die = _exploding(pool) if pool.explodes else dict.fromkeys(pool.faces, 1)
        if pool.keep:
            return self._best(die, pool)
        if isinstance(pool.faces, range) and not pool.explodes:
            return self._plain_sum(pool)
        ways = die
        for _ in range(pool.thrown - 1):
            ways = self._combine(ways, die, operator.add)
        return ways

    def _plain_sum(self, pool: Pool) -> Weights:
        """Each further die is a running total over a window as wide as the die."""
        sides = len(pool.faces)
        self._spend(pool.thrown**2 * sides / 2)
        ways = [1]
        for _ in range(pool.thrown):
            running = list(accumulate(ways + [0] * (sides - 1)))
            ways = list(map(operator.sub, running, [0] * sides + running))
        return dict(enumerate(ways, pool.low))

    def _best(self, die: Weights, pool: Pool) -> Weights:
        kept = abs(pool.keep)
        self._spend(len(die) * (500 * pool.thrown + kept**2 * pool.thrown * len(die)))
        if kept == 1:  # advantage, which is too common to wait for the import below
            faces = sorted(die, reverse=pool.keep < 0)
            no_better = [ways**pool.thrown for ways in accumulate(map(die.__getitem__, faces))]
            return dict(zip(faces, map(operator.sub, no_better, [0, *no_better]), strict=True))
        import icepool

        dice = icepool.Die(die).pool(pool.thrown)
        return dict((dice.highest(kept) if pool.keep > 0 else dice.lowest(kept)).sum().items())


def _exploding(pool: Pool) -> Weights:
    top, sides = pool.faces[-1], len(pool.faces)
    return {
        top * depth + face: sides ** (EXPLOSIONS - depth)
        for depth in range(EXPLOSIONS + 1)
        for face in pool.faces
        if face != top or depth == EXPLOSIONS
    }
