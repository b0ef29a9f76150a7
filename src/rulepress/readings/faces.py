"""What a die can roll, in the form that checking a table needs."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate

from rulepress import dice

_MOST_THROWN = 12
_WIDEST_SUM = 6_000
_COMMON = ("d4", "d6", "d8", "d10", "d12", "d20", "d100", "2d6")
_RARE = ("d2", "d3", "d30", "d1000", "2d4", "2d8", "2d10", "2d12", "3d6")


@dataclass(frozen=True, slots=True)
class Faces:
    name: str
    outcomes: Sequence[int]  # ascending
    below: Sequence[Fraction] = ()  # the chance of less than each outcome; empty when all are even

    @property
    def low(self) -> int:
        return self.outcomes[0]

    @property
    def high(self) -> int:
        return self.outcomes[-1]

    def within(self, low: int, high: int) -> Sequence[int]:
        return self.outcomes[bisect_left(self.outcomes, low) : bisect_right(self.outcomes, high)]

    def chance(self, low: int, high: int) -> Fraction:
        start, end = bisect_left(self.outcomes, low), bisect_right(self.outcomes, high)
        if end <= start:
            return Fraction(0)
        if self.below:
            return self.below[end] - self.below[start]
        return _share(end - start, len(self.outcomes))


@lru_cache(maxsize=1024)
def _share(part: int, whole: int) -> Fraction:
    return Fraction(part, whole)


@lru_cache(maxsize=256)
def faces_of(name: str) -> Faces:
    """Raises DiceError for dice that no table is rolled with, such as a dragon's 40d12."""
    die = dice.parse(name)
    if die.low == 1 and str(die) == f"d{die.high}":
        return even_faces(die.high)
    if die.thrown > _MOST_THROWN or die.high - die.low > _WIDEST_SUM:
        raise dice.DiceLimitError(f"{die} is too many dice for a table.")
    odds = sorted(die.odds().items())
    below = accumulate((chance for _, chance in odds), initial=Fraction(0))
    return Faces(str(die), tuple(outcome for outcome, _ in odds), tuple(below))


def even_faces(count: int) -> Faces:
    """For a list of any length, even 66."""
    return Faces(f"d{count}", range(1, count + 1))


def die_spanning(low: int, high: int, rare: bool = False) -> Faces | None:
    """The die that people own and that rolls from `low` to `high`."""
    for name in ("d66", "d666", *_COMMON, *(_RARE if rare else ())):
        if _ends(name) == (low, high):
            return faces_of(name)
    return None


@lru_cache(maxsize=32)
def _ends(name: str) -> tuple[int, int]:
    die = dice.parse(name)
    return die.low, die.high
