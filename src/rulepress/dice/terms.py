"""What a dice expression is made of, and how each part is rolled."""

from math import prod
from typing import TYPE_CHECKING

from rulepress.dice.stream import Stream
from rulepress.limits import EXPLOSIONS

if TYPE_CHECKING:
    from fractions import Fraction

# Their dice are read as digits, not added.
DIGIT_DICE = frozenset({"44", "66", "88", "444", "666", "888", "6666"})


class DiceError(ValueError):
    """Its message is a sentence for the user."""


class DiceLimitError(DiceError):
    """Good notation, but too much to roll or to work out."""


class Dice:
    """A whole expression or a part of one. `str()` is its canonical notation."""

    low: int
    high: int
    thrown = 0  # how many dice a roll takes

    def roll(self, stream: Stream) -> int:
        return self.throw(stream)[0]

    def throw(self, stream: Stream) -> tuple[int, str]:
        """The total, and the dice that made it: `(8, "3 + 4 + 1")`."""
        raise NotImplementedError

    def weights(self) -> dict[int, int]:
        """How many ways give each total, in order. Raises DiceLimitError when too costly."""
        from rulepress.dice.odds import weights

        return dict(weights(self))

    def odds(self) -> "dict[int, Fraction]":
        from fractions import Fraction

        ways = self.weights()
        whole = sum(ways.values())
        return {total: Fraction(count, whole) for total, count in ways.items()}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Dice) and str(self) == str(other)

    def __hash__(self) -> int:
        return hash(str(self))

    def __repr__(self) -> str:
        return f"parse({str(self)!r})"


class Number(Dice):
    def __init__(self, value: int) -> None:
        self.low = self.high = value

    def throw(self, stream: Stream) -> tuple[int, str]:
        return self.low, str(self.low)

    def __str__(self) -> str:
        return str(self.low)


class Pool(Dice):
    """Dice of one kind. `keep` is how many count: the highest, or if negative the lowest."""

    def __init__(self, count: int, sides: str, keep: int = 0, explodes: bool = False) -> None:
        self.thrown, self.sides, self.explodes = count, sides, explodes
        self.keep = keep if abs(keep) < count else 0
        self.faces = _faces(sides)
        counted = abs(self.keep) or count
        self.low = counted * self.faces[0]
        self.high = counted * self.faces[-1] * (EXPLOSIONS + 1 if explodes else 1)

    def roll(self, stream: Stream) -> int:
        return sum(self._kept([self._one(stream) for _ in range(self.thrown)]))

    def throw(self, stream: Stream) -> tuple[int, str]:
        shown = [self._one(stream) for _ in range(self.thrown)]
        kept = self._kept(shown)
        working = " + ".join(map(str, kept)).replace("+ -", "- ")
        if self.keep:
            working += f" [of {', '.join(map(str, shown))}]"
        return sum(kept), working

    def _one(self, stream: Stream) -> int:
        total = face = self.faces[stream.below(len(self.faces))]
        if self.explodes:
            for _ in range(EXPLOSIONS):
                if face != self.faces[-1]:
                    break
                face = self.faces[stream.below(len(self.faces))]
                total += face
        return total

    def _kept(self, shown: list[int]) -> list[int]:
        return sorted(shown, reverse=self.keep > 0)[: abs(self.keep)] if self.keep else shown

    def __str__(self) -> str:
        count = self.thrown if self.thrown != 1 else ""
        keep = f"k{'h' if self.keep > 0 else 'l'}{abs(self.keep)}" if self.keep else ""
        return f"{count}d{self.sides}{'!' * self.explodes}{keep}"


def _faces(sides: str) -> range | list[int]:
    if sides == "F":
        return range(-1, 2)
    if sides not in DIGIT_DICE:
        return range(1, int(sides) + 1)
    faces = [0]
    for digit in sides:
        faces = [face * 10 + last for face in faces for last in range(1, int(digit) + 1)]
    return faces


class Sum(Dice):
    """Each term has a sign, 1 or -1."""

    def __init__(self, terms: list[tuple[int, Dice]]) -> None:
        self.terms = terms
        self.thrown = sum(term.thrown for _, term in terms)
        self.low = sum(term.low if sign > 0 else -term.high for sign, term in terms)
        self.high = sum(term.high if sign > 0 else -term.low for sign, term in terms)

    def throw(self, stream: Stream) -> tuple[int, str]:
        total, working = 0, ""
        for sign, term in self.terms:
            value, shown = term.throw(stream)
            total += sign * value
            working += f" + {shown}" if sign > 0 else f" - {_bracketed(shown)}"
        return total, working.removeprefix(" +").strip().replace("+ -", "- ")

    def __str__(self) -> str:
        signed = (("+" if sign > 0 else "-") + _as_factor(term) for sign, term in self.terms)
        return "".join(signed).removeprefix("+")


class Product(Dice):
    def __init__(self, factors: list[Dice]) -> None:
        self.factors = factors
        self.thrown = sum(factor.thrown for factor in factors)
        self.low = self.high = 1
        for factor in factors:
            ends = [a * b for a in (self.low, self.high) for b in (factor.low, factor.high)]
            self.low, self.high = min(ends), max(ends)

    def throw(self, stream: Stream) -> tuple[int, str]:
        thrown = [factor.throw(stream) for factor in self.factors]
        return prod(v for v, _ in thrown), " × ".join(_bracketed(shown) for _, shown in thrown)

    def __str__(self) -> str:
        return "×".join(map(_as_factor, self.factors))


def _as_factor(term: Dice) -> str:
    return f"({term})" if isinstance(term, Sum) else str(term)


def _bracketed(working: str) -> str:
    return working if working.isdigit() else f"({working})"
