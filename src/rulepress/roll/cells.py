"""What there is to roll in a cell: its dice, and the tables that it refers to."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from rulepress.binding import Edition
from rulepress.book.blocks import Creature
from rulepress.book.inlines import (
    Code,
    Inline,
    Inlines,
    LineBreak,
    Link,
    SecretText,
    Styled,
    Text,
    plain_text,
)
from rulepress.book.recipes import field_key
from rulepress.book.secrets import public_text
from rulepress.book.tables import Table
from rulepress.book.walk import nested_inlines
from rulepress.dice import Dice, DiceError, find_dice, parse
from rulepress.roll.guarded import Guarded

_HARM = "damage|dmg|schaden|урон[а-я]*|dégâts|daño|dano|danni"
_RULE_HEADER = re.compile(
    rf"(?:^|_)(?:{_HARM}|usage|die|dice|hd|attacks?|rules?|abilit(?:y|ies)|powers?)(?:_|$)"
)
_RULE_BEFORE = re.compile(
    r"(?:[(\[][^)\]]*|\b(?:(?:re-?)?roll(?:s|ed)?|würfle|брось\w*)\b(?:[^,;.:]* (?:on|with))? "
    rf"|\b(?:an?|die|deals?|{_HARM}|hd|atk):? )$",
    re.IGNORECASE,
)
_RULE_AFTER = re.compile(
    rf" (?:usage|(?:hit )?di(?:e|ce)|(?:\w+ ){{0,2}}(?:{_HARM})|(?-i:STR|DEX|CON|INT|WI[SL]|CHA))\b"
    r"|[^,;.]*\b(?:a|per|each|every) (?:round|turn|hour|day|night|week|month|level)\b",
    re.IGNORECASE,
)
_CONTEXT = 50  # characters on each side of a die that can show it to be a rule


class Reference(NamedTuple):
    table: Table
    draws: Dice | int = 1
    column: int | None = None  # an index into the table's columns


Part = str | Dice | Reference


class SecretParts(NamedTuple):
    parts: tuple[Part, ...]


class _Unrolled(NamedTuple):
    text: str


def cell_parts(content: Inlines, edition: Edition, header: str = "") -> tuple[Part, ...]:
    """Dice that state a rule, such as "d6 damage" or any under the header Damage, stay text."""
    parts: list[Part] = []
    run: list[Text | _Unrolled] = []
    is_rule = bool(_RULE_HEADER.search(field_key(header)))
    for piece in [*_pieces(content, edition), None]:
        if isinstance(piece, Text | _Unrolled):
            run.append(piece)
            continue
        text = "".join(node.text for node in run)
        rollable = "".join(n.text if isinstance(n, Text) else "\0" * len(n.text) for n in run)
        parts += [text] if is_rule else text_parts(text, rollable)
        parts += [piece] if piece else []
        run = []
    return tuple(part for part in parts if part != "")


def guarded_parts(
    content: Inlines, edition: Edition, header: str = ""
) -> Iterator[Part | SecretParts]:
    """The cell's parts, with those that are only for the GM set apart."""
    for is_secret, nodes in groupby(_unstyled(content), key=lambda node: _holds_secret((node,))):
        parts = cell_parts(tuple(nodes), edition, header)
        yield from [SecretParts(parts)] if is_secret else parts


def written_text(content: Inlines, edition: Edition) -> str:
    """The cell with nothing rolled."""
    text = "".join(
        piece.table.name if isinstance(piece, Reference) else piece.text
        for piece in _pieces(content, edition)
    ).strip()
    if _holds_secret(content):
        return Guarded(text, written_text(public_text(content), edition))
    return text


def _holds_secret(content: Inlines) -> bool:
    return any(isinstance(node, SecretText) for node in nested_inlines(content))


def _unstyled(content: Inlines) -> Iterator[Inline]:
    for node in content:
        yield from _unstyled(node.content) if isinstance(node, Styled) else [node]


def linked_creature(link: Link, edition: Edition) -> Creature | None:
    target = edition.resolve(link)
    return target.node if target and isinstance(target.node, Creature) else None


def text_parts(text: str, rollable: str) -> Iterator[str | Dice]:
    """`rollable` is the text with what must never be rolled blanked out."""
    done = 0
    for start, end, dice in find_dice(rollable):
        before, after = text[max(start - _CONTEXT, 0) : start], text[end : end + _CONTEXT]
        if not _RULE_BEFORE.search(before) and not _RULE_AFTER.match(after):
            yield text[done:start]
            yield dice
            done = end
    yield text[done:]


def _pieces(content: Inlines, edition: Edition) -> Iterator[Text | _Unrolled | Reference]:
    for node in content:
        if isinstance(node, Text):
            yield node
        elif isinstance(node, LineBreak):
            yield Text(" ")
        elif isinstance(node, Code):
            yield _Unrolled(node.text)
        elif isinstance(node, Styled | SecretText):
            yield from _pieces(node.content, edition)
        elif isinstance(node, Link):
            yield _linked(node, edition)


def _linked(link: Link, edition: Edition) -> _Unrolled | Reference:
    if creature := linked_creature(link, edition):
        return _Unrolled(plain_text(link.content) if link.labelled else creature.name)
    table = edition.table_for(link)
    if table is None or table.rolling is None:
        return _Unrolled(plain_text(edition.link_text(link)))
    wanted = field_key(link.column or (plain_text(link.content) if link.labelled else ""))
    headers = [field_key(plain_text(column.label)) for column in table.columns]
    column = headers.index(wanted) if wanted and wanted in headers else None
    return Reference(table, _draws(link.draws), column)


def _draws(written: str) -> Dice | int:
    try:
        return parse(written)
    except DiceError:
        return int(written[:9]) if written.isdecimal() else 1
