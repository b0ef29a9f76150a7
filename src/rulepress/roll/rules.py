"""Reads the short forms of a field, and the effects of a row."""

import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple

from rulepress.book.recipes import field_key
from rulepress.diagnostics import did_you_mean
from rulepress.dice import Dice, DiceError, DiceLimitError, parse
from rulepress.roll.cells import text_parts
from rulepress.roll.formula import Call, Chain, Constant, Node, names_in, parse_formula
from rulepress.roll.mistakes import Mistake
from rulepress.roll.values import from_text

_SPECIAL = re.compile(
    r"\{\{|\}\}|`(?P<code>[^`]*)`|\[\[(?P<table>[^\[\]]+)\]\]|\{(?P<formula>[^{}]*)\}|\{"
)
_EFFECT = re.compile(
    r"(?P<new>new\s+)?(?P<fields>[^-+−–:=]+(?:-[^\W\d][^-+−–:=]*(?=[+:=]))?)"
    r"(?P<sign>[-+−–]=?|[:=])(?P<rest>.+)",
    re.IGNORECASE | re.DOTALL,
)


@dataclass(frozen=True, slots=True)
class TableRule:
    name: "TextRule"
    column: "TextRule | None" = None


@dataclass(frozen=True, slots=True)
class TextRule:
    parts: tuple["str | Dice | Node | TableRule", ...]
    is_dice: bool = False  # once it is filled in, as "{hit_dice}d8" is

    @property
    def fixed(self) -> str | None:
        """The text, when there is nothing to fill in."""
        texts = [part for part in self.parts if isinstance(part, str)]
        return "".join(texts) if len(texts) == len(self.parts) else None


@dataclass(frozen=True, slots=True)
class ChoiceRule:
    choices: tuple[str, ...]


Rule = Dice | Node | TableRule | TextRule | ChoiceRule


class Effect(NamedTuple):
    kind: Literal["add", "change", "new"]
    field: str  # as typed
    rule: Rule


def parse_rule(text: str, fields: Collection[str] = ()) -> Rule:
    """With the recipe's `fields`, a formula is known for one even without its `=`."""
    if text.startswith("="):
        return parse_formula(text)
    if not isinstance(constant := from_text(text), str):
        return Constant(constant)
    if dice := as_dice(text):
        return dice
    with suppress(Mistake, DiceError):
        if _is_surely_a_formula(node := parse_formula(text), text, fields):
            return node
    rule = parse_text(text)
    return rule.parts[0] if len(rule.parts) == 1 and isinstance(rule.parts[0], TableRule) else rule


def as_dice(text: str) -> Dice | None:
    """A word such as "advantage" is text here."""
    try:
        return parse(text) if re.search(r"[\d%]|dF", text) else None
    except DiceError as problem:
        is_only_dice = re.fullmatch(r"(?i)\d*d\d+[-+×*!khld\d ]*", text)
        if is_only_dice or (isinstance(problem, DiceLimitError) and len(text) < 100):
            raise
        return None


def _is_surely_a_formula(node: Node, text: str, fields: Collection[str]) -> bool:
    if text in fields:
        return True
    names = [name.field for name in names_in(node)]
    known = [name in fields for name in names]
    is_sum = any(sign in text for sign in "+*×^")
    calculates = isinstance(node, Call | Chain) and bool(re.search(r"[-+*×^/(]", text))
    if calculates and names and all(did_you_mean(name, fields) for name in names):
        # A misspelt field is then reported. "d6 + STR" beside `strength` is still text.
        return is_sum or " - " in text or all(known)
    return (calculates or "." in text) and any(known) and (all(known) or is_sum)


@lru_cache(maxsize=4096)
def parse_text(text: str, roll_dice: bool = True) -> TextRule:
    pattern = re.sub(r"\{[^{}]*\}", "1", text)
    is_dice = roll_dice and pattern != text and as_dice(pattern) is not None
    # Dice are judged by the words around them, so braces and links are blanked and not cut out.
    rollable = _SPECIAL.sub(lambda special: "\0" * len(special[0]), text)
    parts: list[str | Dice | Node | TableRule] = []
    for part in text_parts(text, rollable) if roll_dice and not is_dice else [text]:
        parts += _fillings(part) if isinstance(part, str) else [part]
    return TextRule(tuple(part for part in parts if part != ""), is_dice)


def _fillings(text: str) -> Iterator[str | Node | TableRule]:
    done = 0
    for special in _SPECIAL.finditer(text):
        yield text[done : special.start()]
        done = special.end()
        if special["table"]:
            name, _, column = (word.strip() for word in special["table"].partition("|"))
            yield TableRule(parse_text(name, False), parse_text(column, False) if column else None)
        elif special["formula"] is not None:
            yield parse_formula(special["formula"])
        elif special[0] == "{":
            hint = "Close it with }, or write {{ for a plain brace."
            raise Mistake("bad-formula", f"A {{ is not closed in “{text[:60]}”.", hint)
        else:
            yield special[0][0] if special["code"] is None else special["code"]
    yield text[done:]


def parse_effects(text: str, fields: Collection[str]) -> Iterator[Effect]:
    for part in re.findall(r"""(?:"[^"]*"|\([^()]*\)|[^;])+""", text):
        if part.strip() in ("", "-", "–", "—"):
            continue
        match = _EFFECT.fullmatch(part.strip())
        names = [name.strip() for name in match["fields"].split(",")] if match else []
        if not match or not all(map(field_key, names)):
            hint = "Write cost + 20, morale: 2d6 or new status: 4d6, and part several with ;"
            raise Mistake("bad-effect", f"“{part.strip()}” is not an effect.", hint)
        sign, rest = match["sign"][0], match["rest"].strip()
        for name in names:
            if sign in ":=":
                yield Effect("new" if match["new"] else "change", name, parse_rule(rest, fields))
            else:
                # The sign belongs to the first term alone: `attack - 1 + level`.
                yield Effect("add", name, parse_formula(rest if sign == "+" else f"-{rest}"))


def formulas_in(rule: Rule | str | None) -> Iterator[Node]:
    for part in _leaves(rule):
        if isinstance(part, Node):
            yield part


def tables_in(rule: Rule | str | None) -> Iterator[TableRule]:
    for part in _leaves(rule):
        if isinstance(part, TableRule):
            yield part


def _leaves(rule: Rule | str | None) -> Iterator[Rule | str | None]:
    yield rule
    if isinstance(rule, TextRule):
        for part in rule.parts:
            yield from _leaves(part)
    elif isinstance(rule, TableRule):
        yield from _leaves(rule.name)
        yield from _leaves(rule.column)
    elif isinstance(rule, ChoiceRule):
        for choice in rule.choices:
            yield from _leaves(parse_rule(choice))
