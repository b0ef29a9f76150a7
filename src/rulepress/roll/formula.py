"""Reads a formula, as a spreadsheet would, into a tree."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from rulepress import limits
from rulepress.book.recipes import field_key
from rulepress.dice import DIE_PATTERN, Dice, parse
from rulepress.roll.functions import FUNCTIONS, INSTEAD
from rulepress.roll.mistakes import Mistake, unknown
from rulepress.roll.values import Value, bounded

_IN_A_NAME = r"""[^\s\-+−–*×·/÷^%&=<>≤≥≠!(),;."'“”‘’{}\[\]:#@$\\|?`~]"""
_TOKEN = re.compile(
    rf"\s*(?:(?P<dice>{DIE_PATTERN}(?:!(?!=))?)(?=x[0-9]|(?!{_IN_A_NAME}))"
    r"|(?P<number>[0-9]+(?:\.[0-9]+)?|\.[0-9]+)"
    r"""|(?P<text>"(?:[^"]|"")*"|'[^']*'|“[^”]*”)"""
    r"|(?P<table>\[\[[^\[\]]+\]\])"
    r"|(?P<sign><>|=[<>]|&&|\|\||[<>!=]=|[-+−–*×·/÷^%&=<>≤≥≠(),;]|(?<=[0-9])x(?=[0-9]))"
    rf"|(?P<name>{_IN_A_NAME}+(?:\.{_IN_A_NAME}+)?))",
    re.IGNORECASE,
)
_SPELLINGS = {
    **{"−": "-", "–": "-", "*": "×", "·": "×", "x": "×", "/": "÷", ";": ","},
    **{"==": "=", "!=": "≠", "<>": "≠", "<=": "≤", ">=": "≥"},
    **{"=<": "≤", "=>": "≥", "&&": "and", "||": "or"},
}
COMPARISONS = ("=", "≠", "<", "≤", ">", "≥")
LEVELS = (("or",), ("and",), COMPARISONS, ("&",), ("+", "-"), ("×", "÷"), ("^",))  # loosest first
_CONSTANTS: dict[str, Value] = {"true": True, "false": False, "none": None, "null": None}
_WORD_SIGNS = ("and", "or", "x")
_HINTS = {  # for what is out of place
    "{": "A formula names fields without braces.",
    "[": "Name a field without brackets, and a column of its row as field.column.",
    "$": "A formula names fields, not cells, and its numbers have no currency.",
    ":": "There are no ranges. List the fields, with commas between them.",
    ",": "Write a number as 1000 or 1.5, with no comma.",
    "(": "To multiply, write *.",
}


@dataclass(frozen=True, eq=False, slots=True)
class Constant:
    value: Value


@dataclass(frozen=True, eq=False, slots=True)
class Roll:
    dice: Dice


@dataclass(frozen=True, eq=False, slots=True)
class Name:
    field: str
    column: str = ""


@dataclass(frozen=True, eq=False, slots=True)
class Negative:
    operand: "Node"


@dataclass(frozen=True, eq=False, slots=True)
class Call:
    function: str
    arguments: tuple["Node", ...]


@dataclass(frozen=True, eq=False, slots=True)
class Chain:
    """Operators of one level, applied from the left."""

    level: int
    first: "Node"
    rest: tuple[tuple[str, "Node"], ...]


Node = Constant | Roll | Name | Negative | Call | Chain


@lru_cache(maxsize=4096)
def parse_formula(text: str) -> Node:
    """The `=` in front is optional. Raises Mistake or DiceError."""
    if len(text) > limits.FORMULA_LENGTH:
        message = f"A formula can be {limits.FORMULA_LENGTH:,} characters long at the most."
        raise Mistake("limit", message, "Move part of it to a hidden field.")
    return _Parser(text.strip().removeprefix("=").strip()).whole()


def nodes_in(node: Node) -> Iterator[Node]:
    yield node
    match node:
        case Negative():
            yield from nodes_in(node.operand)
        case Call():
            for argument in node.arguments:
                yield from nodes_in(argument)
        case Chain():
            for operand in (node.first, *(operand for _, operand in node.rest)):
                yield from nodes_in(operand)


def names_in(node: Node) -> Iterator[Name]:
    return (inner for inner in nodes_in(node) if isinstance(inner, Name))


class _Parser:
    def __init__(self, text: str) -> None:
        self.text = text
        self.tokens = [("end", ""), *reversed(list(self._read()))]
        self.depth = 0

    def _read(self) -> Iterator[tuple[str, str]]:
        position = 0
        while position < len(self.text):
            match = _TOKEN.match(self.text, position)
            if not match or not match.lastgroup:
                raise self._unexpected(self.text[position:].lstrip()[:1])
            position = match.end()
            yield match.lastgroup, match[match.lastgroup]

    def _unexpected(self, word: str) -> Mistake:
        trouble = f"“{word}” is out of place" if word else "it stops short"
        hint = _HINTS.get(word, "Check its brackets, quotes and signs.")
        if re.fullmatch(DIE_PATTERN, word, re.IGNORECASE):
            hint = 'For a number of dice that a field gives, write ROLL(level & "d6").'
        elif "%" in self.text:
            hint = "% means per cent. For a remainder, use MOD(a, b)."
        return Mistake("bad-formula", f"The formula “{self.text}” cannot be read: {trouble}.", hint)

    def _take(self, *signs: str) -> str:
        kind, word = self.tokens[-1]
        sign = _SPELLINGS.get(word.lower(), word.lower())
        if kind not in ("sign", "name") or sign not in signs:
            return ""
        self.tokens.pop()
        return sign

    def _close(self) -> None:
        if not self._take(")"):
            raise self._unexpected(self.tokens[-1][1])

    def whole(self) -> Node:
        node = self._chain(0)
        if len(self.tokens) > 1:
            raise self._unexpected(self.tokens[-1][1])
        return node

    def _chain(self, level: int) -> Node:
        if level == len(LEVELS):
            return self._operand()
        first, rest = self._chain(level + 1), []
        while sign := self._take(*LEVELS[level]):
            rest.append((sign, self._chain(level + 1)))
        return Chain(level, first, tuple(rest)) if rest else first

    def _operand(self) -> Node:
        self.depth += 1
        if self.depth > limits.NESTING:
            raise Mistake("limit", f"A formula can nest {limits.NESTING} deep at the most.")
        if sign := self._take("-", "+"):
            node = Negative(self._operand()) if sign == "-" else self._operand()
        else:
            node = self._atom()
        if self._take("%"):
            node = Chain(LEVELS.index(("×", "÷")), node, (("÷", Constant(100)),))
        self.depth -= 1
        return node

    def _atom(self) -> Node:
        if self._take("("):
            inner = self._chain(0)
            self._close()
            return inner
        kind, word = self.tokens.pop()
        if kind == "dice":
            return Roll(parse(word))
        if kind == "number":
            return Constant(bounded(Fraction(word)))
        if kind in ("text", "table"):
            text = Constant(word if kind == "table" else word[1:-1].replace('""', '"'))
            return Call("FILL", (text,)) if re.search(r"\[\[.+\]\]", word) else text
        if kind != "name":
            raise self._unexpected(word)
        if self._take("("):
            return self._call(word.upper())
        if word.lower() == "not":
            return Call("NOT", (self._chain(LEVELS.index(COMPARISONS)),))
        if word.lower() in _CONSTANTS:
            return Constant(_CONSTANTS[word.lower()])
        while self.tokens[-1][0] == "name" and self.tokens[-1][1].lower() not in _WORD_SIGNS:
            word += f" {self.tokens.pop()[1]}"  # `hit dice` is `hit_dice`
        return Name(*map(field_key, word.split(".", 1)))

    def _arguments(self) -> list[Node]:
        if self._take(")"):
            return []
        arguments = [self._chain(0)]
        while self._take(","):
            if re.fullmatch(r"0\d\d", self.tokens[-1][1]):  # the end of 1,000
                raise self._unexpected(",")
            arguments.append(self._chain(0))
        self._close()
        return arguments

    def _call(self, name: str) -> Node:
        if name in INSTEAD:
            raise Mistake("unknown-function", f"There is no function “{name}”.", INSTEAD[name])
        if name not in (*FUNCTIONS, "IFS", "TRUE", "FALSE"):
            raise unknown("function", name, FUNCTIONS)
        arguments = self._arguments()
        if name == "IFS":
            return _first_that_holds(arguments)
        if name not in FUNCTIONS:
            return Constant(name == "TRUE")
        fewest, most, _ = FUNCTIONS[name]
        if not fewest <= len(arguments) <= most:
            wanted = f"at least {fewest}" if len(arguments) < fewest else f"at most {most}"
            message = f"{name} is given {len(arguments)} values, and takes {wanted}."
            raise Mistake("bad-formula", message, "Part them with commas, and write 1.5 for 1,5.")
        return Call(name, tuple(arguments))


def _first_that_holds(arguments: list[Node]) -> Node:
    if not arguments or len(arguments) % 2 or len(arguments) > 2 * limits.NESTING:
        message = f"IFS takes from 1 to {limits.NESTING} tests, each followed by its value."
        raise Mistake("bad-formula", message, "End with TRUE and a value for all other cases.")
    otherwise = [_first_that_holds(arguments[2:])] if arguments[2:] else []
    return Call("IF", (*arguments[:2], *otherwise))
