"""Works a formula out, and writes it down with its values or with its fields' labels."""

from collections.abc import Callable
from typing import Protocol

from rulepress.dice import Dice, Stream, find_dice
from rulepress.roll.formula import (
    COMPARISONS,
    LEVELS,
    Call,
    Chain,
    Constant,
    Name,
    Negative,
    Node,
    Roll,
)
from rulepress.roll.functions import FUNCTIONS, OPERATORS, filled
from rulepress.roll.mistakes import Mistake, unknown
from rulepress.roll.rows import RolledRow, text_in
from rulepress.roll.values import Value, from_text, is_true, number_of, text_of, whole_number

ADDING, MULTIPLYING, TIGHTEST = LEVELS.index(("+", "-")), LEVELS.index(("×", "÷")), len(LEVELS)
SPREAD_OUT = {"SUM": (" + ", ADDING), "PRODUCT": (" × ", MULTIPLYING)}
_WRITTEN_AS_CALLS = (
    "ROUND",
    "ROUNDUP",
    "ROUNDDOWN",
    "FLOOR",
    "CEILING",
    "INT",
    "MIN",
    "MAX",
    "MOD",
)

Written = tuple[str, int]  # the text, and the level of its loosest operator


class Scope(Protocol):
    field: Callable[[str], Value]
    stream: Stream

    def roll(self, dice: Dice) -> int: ...

    def fill(self, text: str) -> Value: ...


class Evaluation:
    def __init__(self, scope: Scope, values: dict[Node, Value]) -> None:
        self.scope = scope
        self.values = values  # takes the value of each part, for the working

    def value(self, node: Node) -> Value:
        if isinstance(node, Name):
            value = self.scope.field(node.field)
            value = _column(value, node) if node.column else value
        elif isinstance(node, Chain):
            value = self._chain(node)
        elif isinstance(node, Constant):
            value = node.value
        elif isinstance(node, Call):
            value = self._call(node)
        elif isinstance(node, Roll):
            value = self.scope.roll(node.dice)
        else:
            value = -number_of(self.value(node.operand))
        self.values[node] = value
        return value

    def _chain(self, chain: Chain) -> Value:
        left, sign = self.value(chain.first), chain.rest[0][0]
        if sign in ("and", "or"):
            rest = (is_true(self.value(operand)) for _, operand in chain.rest)
            return (is_true(left) and all(rest)) if sign == "and" else (is_true(left) or any(rest))
        for sign, operand in chain.rest:
            right = self.value(operand)
            if sign not in COMPARISONS:
                left = OPERATORS[sign](left, right)
            elif OPERATORS[sign](left, right):
                left = right  # 2 ≤ level ≤ 4
            else:
                return False
        return True if sign in COMPARISONS else left

    def _call(self, call: Call) -> Value:
        if apply := FUNCTIONS[call.function].apply:
            return apply(*map(self.value, call.arguments))
        first = self.value(call.arguments[0])
        if call.function == "FILL":
            return self.scope.fill(text_of(first))
        if call.function == "RANDBETWEEN":
            low, high = sorted(map(whole_number, (first, self.value(call.arguments[1]))))
            return low + self.scope.stream.below(high - low + 1)
        if call.function == "ROLL":
            found = next(find_dice(text_of(first)), None)
            return self.scope.roll(found[2]) if found else number_of(first)
        branch = _branch(call, first)
        return self.value(branch) if branch else None

    def working(self, node: Node) -> Written:
        """The arithmetic of a formula that has been worked out."""
        return written(node, self._working_of_part)

    def _working_of_part(self, node: Node) -> Written:
        if isinstance(node, Call):
            values = [self.values.get(argument) for argument in node.arguments]
            if node.function in ("IF", "CHOOSE") and (branch := _branch(node, values[0])):
                return self.working(branch)
            if node.function in SPREAD_OUT and len(terms := list(filled(values))) > 1:
                sign, level = SPREAD_OUT[node.function]
                return sign.join(text_of(number_of(term)) for term in terms), level
            if node.function in _WRITTEN_AS_CALLS:
                inner = ", ".join(self.working(argument)[0] for argument in node.arguments)
                return f"{node.function.lower()}({inner})", TIGHTEST
        value = self.values.get(node)
        try:
            return text_of(number_of(value)), TIGHTEST
        except Mistake:
            return text_of(value), TIGHTEST


def written(node: Node, part: Callable[[Node], Written]) -> Written:
    """Sets out the operators. `part` writes everything else."""
    if isinstance(node, Negative):
        return f"-{bracketed(written(node.operand, part), TIGHTEST)}", TIGHTEST
    if not isinstance(node, Chain):
        return part(node)
    text = bracketed(written(node.first, part), node.level)
    for sign, operand in node.rest:
        text = followed_by(text, sign, written(operand, part), node.level)
    return text, node.level


def followed_by(text: str, sign: str, operand: Written, level: int) -> str:
    right = bracketed(operand, level if sign in "+×" else level + 1)
    if right.startswith("-"):
        sign, right = ("-", right[1:]) if sign == "+" else (sign, f"({right})")
    return f"{text} {sign.replace('-', '−')} {right}"


def bracketed(operand: Written, level: int) -> str:
    return operand[0] if operand[1] >= level else f"({operand[0]})"


def _branch(call: Call, first: Value) -> Node | None:
    index = whole_number(first) if call.function == "CHOOSE" else 1 if is_true(first) else 2
    if call.function == "CHOOSE" and not 0 < index < len(call.arguments):
        message = f"CHOOSE is asked for choice {index} of {len(call.arguments) - 1}."
        raise Mistake("bad-formula", message, "Add a choice, or bound the number with MIN and MAX.")
    return call.arguments[index] if index < len(call.arguments) else None


def _column(value: Value, name: Name) -> Value:
    if isinstance(value, list):
        return [_column(item, name) for item in value]
    if value is None:
        return None
    if not isinstance(value, RolledRow):
        raise no_columns(name)
    if cell := value.columns.get(name.column):
        return from_text(cell.text) if cell.public is None else text_in(cell)
    if name.column not in value.table.known_columns:
        raise unknown("column", name.column, value.table.known_columns, value.table.title)
    return value.outcome.total if name.column == "roll" else None


def no_columns(name: Name) -> Mistake:
    message = f"“{name.field}” is not a row of a table, so it has no “{name.column}”."
    return Mistake("unknown-column", message, f"Write {name.field} alone.")
