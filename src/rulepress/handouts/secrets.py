"""Keeps the GM-only parts of a table's cells off the faces that players read.

Results are plain text, so each such cell is found again by its words, whatever its dice gave.
"""

import re
from collections.abc import Callable
from dataclasses import replace
from itertools import groupby

from rulepress.binding import Edition
from rulepress.book.blocks import Block
from rulepress.book.inlines import Inlines, SecretText, plain_text
from rulepress.book.recipes import field_key
from rulepress.book.walk import nested_inlines, own_text
from rulepress.dice import Dice
from rulepress.render.panels import Panel, panels
from rulepress.roll import Batch, Plain, Result
from rulepress.roll.cells import cell_parts
from rulepress.roll.english import after_number

_ANY_ROLL = r"[\w+×%-]{1,16}"
_ANY_ROW = r".{0,400}?"
_ENOUGH_TO_KNOW = 12  # characters


def guarded_panels(edition: Edition, batch: Batch) -> list[Panel]:
    """A notice loses its secrets. A clue's move to the GM's face."""
    language = edition.settings.language
    if batch.options.get("audience") == "players":
        hidden = ", ".join([batch.options.get("hide", ""), *_secret_columns(edition)])
        options = {**batch.options, "hide": hidden}
        return panels(replace(_without_secrets(edition, batch), options=options), language)
    whole = panels(batch, language)
    if not any(panel.clue for panel in whole):
        return whole
    public = panels(_without_secrets(edition, batch), language)
    return [
        replace(
            panel,
            clue=seen.clue,
            flavour=(*panel.flavour, *(clue for clue in panel.clue if clue not in seen.clue)),
        )
        for panel, seen in zip(whole, public, strict=True)
    ]


def _secret_columns(edition: Edition) -> list[str]:
    columns = (column for table in edition.tables.values() for column in table.columns)
    return [field_key(plain_text(column.label)) for column in columns if column.secret]


def _without_secrets(edition: Edition, batch: Batch) -> Batch:
    holders: tuple[Block, ...] = (*edition.tables.values(), *edition.creatures.values())
    cells = (content for holder in holders for content in own_text(holder))
    patterns = [_pattern(cell, edition) for cell in cells if _holds_secret(cell)]
    if not patterns:
        return batch

    def cleaned(text: str) -> str:
        for pattern in patterns:
            text = pattern.sub(lambda found: " ".join(map(str.strip, found.groups())), text)
        return text.strip()

    items = (
        replace(item, fields={name: _changed(r, cleaned) for name, r in item.fields.items()})
        for item in batch.items
    )
    return replace(batch, items=tuple(items))


def _holds_secret(content: Inlines) -> bool:
    return any(isinstance(node, SecretText) for node in nested_inlines(content))


def _pattern(cell: Inlines, edition: Edition) -> re.Pattern[str]:
    """Matches the cell, rolled or not, with a group for each part that players may read."""
    pieces = []
    for is_secret, nodes in groupby(cell, key=lambda node: _holds_secret((node,))):
        words = _words(tuple(nodes), edition)
        pieces.append(words if is_secret else f"({words})")
    whole = r"\s*".join(pieces)
    if whole.endswith(_ANY_ROW):  # with nothing after it to stop at, it takes all that it can
        whole = whole.removesuffix("?")
    # So few words could belong to anything, unless they are the whole text.
    is_short = len(plain_text(cell)) < _ENOUGH_TO_KNOW
    return re.compile(f"^{whole}$" if is_short else whole, re.IGNORECASE)


def _words(content: Inlines, edition: Edition) -> str:
    pieces = []
    for part in cell_parts(content, edition):
        if isinstance(part, str):
            forms = dict.fromkeys((part, after_number(1, part)))  # "d6 wolves" gives "1 wolf"
            spelt = (r"\s*".join(map(re.escape, form.split())) for form in forms)
            pieces.append(f"(?:{'|'.join(spelt).replace('a/an', 'an?').replace('A/an', 'an?')})")
        else:
            pieces.append(_ANY_ROLL if isinstance(part, Dice) else _ANY_ROW)
    return r"\s*".join(pieces)


def _changed(result: Result, change: Callable[[str], str]) -> Result:
    def changed(value: Plain) -> Plain:
        if isinstance(value, list):
            return [changed(item) for item in value]
        return change(value) if isinstance(value, str) else value

    columns = {key: replace(cell, text=change(cell.text)) for key, cell in result.columns.items()}
    return replace(result, value=changed(result.value), columns=columns)
