"""What the blocks beside a table add to it."""

import re
from dataclasses import replace

from rulepress.book.blocks import Block, Blocks, Break, ListBlock, Paragraph, Secret
from rulepress.book.tables import Table
from rulepress.readings import vocabulary
from rulepress.readings.cells import key_of, label_of, text_of
from rulepress.readings.layouts import follows
from rulepress.readings.mentions import die_label

_SIGNED = re.compile(r"^[-+−–]\d+ (?:if|for|when|per)\b|: [-+−–]\d+\.?$")


def rejoined(blocks: Blocks) -> Blocks:
    """A dice table that its author cut in two, to fit a page, is one table again."""
    runs: list[list[Block]] = []
    last: Table | None = None
    for block in blocks:
        if last and isinstance(block, Table) and _carries_on(last, block):
            while isinstance(runs[-1][0], Break):
                runs.pop()
            runs[-1].append(block)
        else:
            runs.append([block])
        last = block if isinstance(block, Table) else last if isinstance(block, Break) else None
    return tuple(map(_as_one, runs))


def _carries_on(first: Table, second: Table) -> bool:
    is_its_own = second.id or second.title or second.marker or first.secret != second.secret
    if is_its_own or first.columns != second.columns or not first.rows or not second.rows:
        return False
    keys = key_of(first.rows[-1].cells[0]), key_of(second.rows[0].cells[0])
    return bool(die_label(label_of(first)) and follows(*keys) and keys[1] != ((0, 0),))


def _as_one(run: list[Block]) -> Block:
    tables = [block for block in run if isinstance(block, Table)]
    if len(tables) < 2:
        return run[0]
    return replace(tables[0], rows=tuple(row for table in tables for row in table.rows))


def lists_modifiers(blocks: Blocks, index: int) -> bool:
    """True when the block above or below says what is added to the roll."""
    for step in (-1, 1):
        beside = index + step
        while 0 <= beside < len(blocks) and isinstance(blocks[beside], Secret):
            beside += step
        if 0 <= beside < len(blocks) and _gives_modifiers(blocks[beside]):
            return True
    return False


def _gives_modifiers(block: Block) -> bool:
    if isinstance(block, ListBlock):
        return any(_gives_modifiers(inner) for item in block.items for inner in item.blocks)
    text = text_of(block.content) if isinstance(block, Paragraph) else ""
    is_order = vocabulary.MODIFIED.match(text) and vocabulary.ROLL.search(text)
    return bool(is_order or _SIGNED.search(text))
