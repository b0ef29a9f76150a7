"""The functions and operators of formulas."""

import math
import operator
import re
import statistics
from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from functools import reduce
from typing import NamedTuple

from rulepress import limits
from rulepress.book.names import slug
from rulepress.roll import english
from rulepress.roll.guarded import guarding, joined
from rulepress.roll.mistakes import Mistake
from rulepress.roll.values import (
    Number,
    Value,
    bounded,
    first_number,
    is_same,
    is_true,
    number_of,
    rounded,
    text_of,
    too_large,
    whole_number,
)

_MANY = limits.FORMULA_LENGTH


class Function(NamedTuple):
    fewest: int
    most: int
    apply: Callable[..., Value] | None = None  # None when it needs more than its arguments' values


def filled(values: Iterable[Value]) -> Iterator[Value]:
    for value in values:
        if isinstance(value, list):
            yield from filled(value)
        elif value is not None and value != "":
            yield value


def _numbers(values: Iterable[Value]) -> list[Number]:
    return [number_of(value) for value in filled(values)]


def _divisor(value: Value) -> Number:
    if not (number := number_of(value)):
        raise Mistake("bad-formula", "This divides by zero.", "Guard it with IF or MAX.")
    return number


def _power(base: Number, exponent: Number) -> Number:
    if not base:
        return int(not exponent) if exponent >= 0 else _divisor(0)
    if base < 0 and exponent.denominator != 1:
        raise Mistake("bad-formula", "A negative number has no such root.", "Use ABS.")
    if exponent * math.log10(math.fabs(base)) > math.log10(limits.LARGEST_NUMBER) + 1:
        raise too_large()
    if exponent.denominator == 1 and -100 <= exponent <= 100:
        return Fraction(base) ** int(exponent)
    return Fraction(f"{math.pow(base, exponent):.15g}")


def _to_step(direction: Callable[[Fraction], int], value: Value, step: Value = 1) -> Number:
    return bounded(direction(Fraction(number_of(value), _divisor(step))) * number_of(step))


def _to_places(direction: Callable[[Fraction], int], value: Value, places: Value = 0) -> Number:
    number = number_of(value)
    size = _to_step(
        direction, abs(number), Fraction(10) ** -max(min(whole_number(places), 15), -15)
    )
    return size if number >= 0 else -size


def _has(whole: Value, part: Value) -> bool:
    if isinstance(whole, list):
        return any(is_same(item, part) for item in whole)
    return f"-{slug(text_of(part))}-" in f"-{slug(text_of(whole))}-"


def _joined(texts: list[str], separator: str = "") -> str:
    if sum(map(len, texts)) + len(separator) * len(texts) > limits.RESULT_LENGTH:
        raise Mistake("limit", f"A text can be {limits.RESULT_LENGTH:,} characters at the most.")
    return joined(texts, separator)


def _join(values: Value, separator: Value = None) -> str:
    texts = [text_of(value) for value in filled([values])]
    if separator is not None:
        return _joined(texts, text_of(separator))
    return guarding(_listed, *texts)


def _listed(*texts: str) -> str:
    *others, last = [text for text in texts if text] or [""]
    return f"{_joined(others, ', ')} and {last}" if others else last


def _concatenated(*values: Value) -> str:
    return _joined([text_of(value) for value in values])


def _left(text: Value, length: Value = 1) -> str:
    return guarding(lambda whole: whole[: max(whole_number(length), 0)], text_of(text))


def _proper(text: str) -> str:
    return re.sub(r"[^\W\d_]+(?:['’][^\W\d_]+)?", lambda word: word[0].capitalize(), text)


def _plural(noun: Value, number: Value = 2) -> str:
    return text_of(noun) if number_of(number) == 1 else guarding(english.plural, text_of(noun))


def _of_text(change: Callable[[str], Value]) -> Function:
    return Function(1, 1, lambda value: guarding(change, text_of(value)))


def _of_numbers(combine: Callable[[list[Number]], Number]) -> Function:
    return Function(1, _MANY, lambda *values: bounded(combine(_numbers(values))))


def _arithmetic(combine: Callable[[Number, Number], Number]) -> Callable[[Value, Value], Value]:
    return lambda left, right: bounded(combine(number_of(left), number_of(right)))


FUNCTIONS = {
    "IF": Function(2, 3),
    "CHOOSE": Function(2, _MANY),
    "ROLL": Function(1, 1),
    "RANDBETWEEN": Function(2, 2),
    "FILL": Function(1, 1),
    "AND": Function(1, _MANY, lambda *values: all(map(is_true, values))),
    "OR": Function(1, _MANY, lambda *values: any(map(is_true, values))),
    "NOT": Function(1, 1, lambda value: not is_true(value)),
    "ISBLANK": _of_text(lambda text: not text),
    "SUM": _of_numbers(sum),
    "PRODUCT": _of_numbers(
        lambda numbers: reduce(lambda a, b: bounded(a * b), numbers, bounded(1))
    ),
    "MIN": _of_numbers(lambda numbers: min(numbers, default=0)),
    "MAX": _of_numbers(lambda numbers: max(numbers, default=0)),
    "AVERAGE": _of_numbers(lambda numbers: Fraction(sum(numbers), _divisor(len(numbers)))),
    "MEDIAN": _of_numbers(lambda numbers: statistics.median(map(Fraction, numbers or [0]))),
    "COUNT": Function(1, _MANY, lambda *values: len(list(filled(values)))),
    "ROUND": Function(1, 2, lambda x, places=0: rounded(number_of(x), whole_number(places))),
    "ROUNDUP": Function(1, 2, lambda *values: _to_places(math.ceil, *values)),
    "ROUNDDOWN": Function(1, 2, lambda *values: _to_places(math.floor, *values)),
    "CEILING": Function(1, 2, lambda *values: _to_step(math.ceil, *values)),
    "FLOOR": Function(1, 2, lambda *values: _to_step(math.floor, *values)),
    "INT": Function(1, 1, lambda value: math.floor(number_of(value))),
    "ABS": Function(1, 1, lambda value: abs(number_of(value))),
    "MOD": Function(2, 2, lambda value, divisor: bounded(number_of(value) % _divisor(divisor))),
    "POWER": Function(2, 2, _arithmetic(_power)),
    "SQRT": Function(1, 1, lambda value: bounded(_power(number_of(value), Fraction(1, 2)))),
    "VALUE": _of_text(first_number),
    "HAS": Function(2, 2, _has),
    "JOIN": Function(1, 2, _join),
    "CONCATENATE": Function(1, _MANY, _concatenated),
    "LEN": _of_text(len),
    "LEFT": Function(1, 2, _left),
    "LOWER": _of_text(str.lower),
    "UPPER": _of_text(str.upper),
    "PROPER": _of_text(_proper),
    "CAPITAL": _of_text(lambda text: text[:1].upper() + text[1:]),
    "A": _of_text(lambda text: text and f"{english.article(text)} {text}"),
    "PLURAL": Function(1, 2, _plural),
    "SIGNED": Function(1, 1, lambda x: "+" * (number_of(x) >= 0) + text_of(number_of(x))),
}
FUNCTIONS |= {"CONCAT": FUNCTIONS["CONCATENATE"], "TRUNC": FUNCTIONS["ROUNDDOWN"]}

_LOOK_UP = "Give a field table: and row: to look a row up. Then field.column is any of its cells."
# What to write for the functions of a spreadsheet that have no place here.
INSTEAD = {
    **dict.fromkeys(("VLOOKUP", "HLOOKUP", "XLOOKUP", "LOOKUP", "INDEX", "MATCH"), _LOOK_UP),
    "RAND": "Write dice, such as d100, or RANDBETWEEN(1, 100).",
    "SWITCH": "Use IFS, or CHOOSE for the numbers from 1.",
    "IFERROR": "Test for the trouble with IF.",
    "COUNTIF": "A test counts as 1 or 0, so add tests up: (a > 3) + (b > 3).",
    "TEXT": "A field takes unit: and signed:, and & joins a number to text.",
}

OPERATORS: dict[str, Callable[[Value, Value], Value]] = {
    "+": _arithmetic(operator.add),
    "-": _arithmetic(operator.sub),
    "×": _arithmetic(operator.mul),
    "÷": _arithmetic(lambda left, right: Fraction(left, _divisor(right))),
    "^": _arithmetic(_power),
    "&": _concatenated,
    "=": is_same,
    "≠": lambda left, right: not is_same(left, right),
    "<": lambda left, right: number_of(left) < number_of(right),
    "≤": lambda left, right: number_of(left) <= number_of(right),
    ">": lambda left, right: number_of(left) > number_of(right),
    "≥": lambda left, right: number_of(left) >= number_of(right),
}
