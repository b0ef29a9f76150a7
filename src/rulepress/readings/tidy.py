"""Readings that hold for any table, rolled or not: its caption, its header, its last row."""

import re
from dataclasses import replace

from rulepress.book.blocks import Block, Paragraph
from rulepress.book.inlines import Inlines, words
from rulepress.book.tables import Row, Table
from rulepress.readings.cells import (
    emphasised,
    filled_rows,
    has_header,
    joined,
    key_of,
    label_of,
    text_of,
)
from rulepress.readings.mentions import die_label, has_letters, names_a_roll

_LONGEST_CAPTION = 90
_CAPTION_PREFIX = re.compile(r"^tab(?:le|elle|la|ela|ella|leau) ?[\d.]*\s*[-–—:]\s*(?=\S)", re.I)
_DICE_ROLLER_PREFIX = re.compile(r"^dice:\s*")


def caption_in(block: Block) -> Inlines | None:
    """A short line in bold or italics that is not a sentence."""
    if not isinstance(block, Paragraph) or block.id:
        return None
    content = emphasised(block.content)
    text = text_of(content) if content else ""
    is_sentence = text.endswith((".", "。")) and not text.endswith("..")
    return content if text and len(text) <= _LONGEST_CAPTION and not is_sentence else None


def name_in(title: Inlines) -> str:
    """The name of "Table 3: Well water" is "Well water"."""
    return _CAPTION_PREFIX.sub("", text_of(title)).rstrip(": ")


def header_in_first_row(table: Table) -> Table:
    """Converters from Word and HTML leave the header empty, and put the real one below it."""
    if has_header(table) or len(table.rows) < 2 or not _is_header(*table.rows[:2]):
        return table
    labels = (emphasised(cell) or cell for cell in table.rows[0].cells)
    columns = (replace(c, label=label) for c, label in zip(table.columns, labels, strict=True))
    return replace(table, columns=tuple(columns), rows=table.rows[1:])


def title_in_header(table: Table) -> Table:
    """`Loot |` over `d6 | Item`: Markdown has one header row, so the title took it."""
    if table.title or len(table.rows) < 2 or die_label(label_of(table)):
        return table
    named = die_label(text_of(table.rows[0].cells[0]))
    if not (named and named.is_alone and _is_header(*table.rows[:2])):
        return table
    title = joined((column.label for column in table.columns), " ")
    if any(column.secret and column.label for column in table.columns):
        return table
    columns = tuple(replace(column, label=()) for column in table.columns)
    return replace(table, title=title, name=name_in(title) or table.name, columns=columns)


def without_dice_prefix(table: Table) -> Table:
    """`dice: 1d6` is how Obsidian's Dice Roller wants a header. A reader wants the die alone."""
    first, *others = table.columns
    label, is_prefixed = _DICE_ROLLER_PREFIX.subn("", label_of(table))
    if not is_prefixed or not die_label(label) or first.label != words(label_of(table)):
        return table
    return replace(table, columns=(replace(first, label=words(label)), *others))


def _is_header(first: Row, second: Row) -> bool:
    if first.secret or key_of(first.cells[0]) or not any(first.cells):
        return False
    label = text_of(first.cells[0])
    if key_of(second.cells[0]) and (die_label(label) or names_a_roll(label)):
        return True
    if not label and key_of(second.cells[0]) and all(map(key_of, first.cells[1:])):
        return True
    is_worded = any(has_letters(text_of(cell)) for cell in first.cells)
    return len(first.cells) > 1 and is_worded and _is_bold(first) and not _is_bold(second)


def _is_bold(row: Row) -> bool:
    return all(emphasised(cell) for cell in row.cells if cell)


def without_blank_last_row(table: Table) -> Table:
    """Several blank rows stay: they are there to be written in."""
    filled = filled_rows(table.rows)
    is_stray = filled and len(filled) == len(table.rows) - 1 and filled[-1] is table.rows[-2]
    return replace(table, rows=filled) if is_stray else table
