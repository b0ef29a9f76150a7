"""Finding out which tables and lists are rolled, and with which dice.

`tables` holds the order of the readings, and `choice` the places where a die may be named.
A table that no reading is sure of stays as it was written.
"""

from dataclasses import replace
from functools import partial

from rulepress.book.blocks import (
    Anchor,
    Block,
    Blocks,
    Break,
    Callout,
    Figure,
    Heading,
    ListBlock,
    Paragraph,
    Secret,
)
from rulepress.book.tables import Table
from rulepress.book.walk import with_children
from rulepress.diagnostics import Finding
from rulepress.readings.context import Context
from rulepress.readings.lists import rolled_list
from rulepress.readings.neighbours import lists_modifiers, rejoined
from rulepress.readings.tables import as_plain_list, read_tables
from rulepress.readings.tidy import caption_in, name_in


def read_blocks(blocks: Blocks, title: str, findings: list[Finding]) -> Blocks:
    """A chapter's blocks, with every table named and every dice table given its `rolling`."""
    return _read_blocks(blocks, Context(((0, title),)), findings)


def read_table(table: Table, findings: list[Finding]) -> tuple[Table, ...]:
    """The same for a data file, whose rows can be drawn from even when it has no die."""
    return tuple(map(as_plain_list, read_tables(table, Context(in_file=True), findings)))


def _read_blocks(blocks: Blocks, context: Context, findings: list[Finding]) -> Blocks:
    read: list[Block] = []
    before_paragraph = context
    blocks = rejoined(blocks)
    for index, block in enumerate(blocks):
        if isinstance(block, Heading):
            context = context.under(block)
        elif isinstance(block, Paragraph):
            before_paragraph, context = context, context.after(block)
        elif isinstance(block, Table):
            if read and not block.title and (caption := caption_in(read[-1])):
                read.pop()
                block, context = replace(block, title=caption), before_paragraph
            around = replace(context, lists_modifiers=lists_modifiers(blocks, index))
            tables = _read_table(block, around, findings)
            read += tables
            context = context.after_table(tables[-1])
            continue
        elif isinstance(block, ListBlock) and (table := rolled_list(block, context, findings)):
            if read and (caption := caption_in(read[-1])):
                read.pop()
                table = replace(table, title=caption)
            read.append(_named(table, context))
            context = context.after_table(table)
            continue
        elif not isinstance(block, Anchor | Break | Figure):
            inside = partial(_read_blocks, context=_inside(block, context), findings=findings)
            block = with_children(block, inside)
            # What follows a secret must read as it does in the players' edition.
            context = context if isinstance(block, Secret) else context.after_other_matter()
        read.append(block)
    return tuple(read)


def _read_table(table: Table, context: Context, findings: list[Finding]) -> list[Table]:
    tables = read_tables(_named(table, context), context, findings)
    first = tables[0]
    if first.rolling and first.name == context.heading and not context.opens_section:
        # The heading already names the section's first table; this one's results name it.
        results = first.columns[first.rolling.key_columns :]
        if len(results) == 1 and not results[0].secret:
            tables[0] = replace(first, name=name_in(results[0].label) or first.name)
    # An id is there to be referred to, as Dice Roller does to draw a row from any table.
    return [as_plain_list(part) for part in tables] if table.id else tables


def _named(table: Table, context: Context) -> Table:
    return replace(table, name=name_in(table.title) or table.name or context.heading)


def _inside(block: Block, context: Context) -> Context:
    """A callout's title is a heading to what it holds. A list's items are on their own."""
    if isinstance(block, Callout | Secret) and block.title:
        return context.under(Heading(7, block.title))
    return context.after_other_matter() if isinstance(block, ListBlock) else context
