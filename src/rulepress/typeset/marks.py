"""What print adds to a chapter's text before measuring it: notes, index anchors and GM marks."""

from dataclasses import replace
from itertools import count, pairwise, starmap

from rulepress.binding import Edition
from rulepress.book.blocks import Block, Blocks, Creature, DefinitionList, Heading, RecipeView
from rulepress.book.inlines import (
    Inline,
    Inlines,
    Link,
    Note,
    SecretText,
    Styled,
    Text,
    plain_text,
    words,
)
from rulepress.book.tables import Table
from rulepress.book.walk import all_blocks, all_inlines, rewrite, with_children, with_text
from rulepress.render.tables import ShownTable
from rulepress.typeset.nodes import NoteMark, SmallPrint, Term


def for_print(blocks: Blocks, edition: Edition) -> Blocks:
    """With recipes written out, defined terms anchored, and the notes numbered and at the end."""
    terms = count(1)

    def printable(block: Block) -> Blocks:
        if isinstance(block, RecipeView):
            from rulepress.roll.views import recipe_view

            return recipe_view(edition, block)
        if isinstance(block, DefinitionList):
            items = (Term(item.term, item.blocks, id=f"term:{next(terms)}") for item in block.items)
            return (DefinitionList(tuple(items)),)
        return (block,)

    if any(isinstance(block, RecipeView | DefinitionList) for block in all_blocks(blocks)):
        blocks = rewrite(blocks, printable)
    blocks = blocks[:1] + tuple(starmap(_named_once, pairwise(blocks)))
    has_notes = any(isinstance(node, Note) for node in all_inlines(blocks))
    return _with_endnotes(blocks) if has_notes else blocks


def _named_once(above: Block, block: Block) -> Block:
    """A stat block directly under a heading of its own name does not say it again."""
    if isinstance(above, Heading) and isinstance(block, Creature):
        holds_icon = block.subtitle or not block.icon
        if holds_icon and plain_text(above.content).casefold() == block.name.casefold():
            return replace(block, name="")
    return block


def _with_endnotes(blocks: Blocks) -> Blocks:
    notes: list[Inlines] = []

    def numbered(node: Inline) -> Inline:
        if isinstance(node, Note):
            notes.append(node.content)
            return NoteMark((), number=len(notes))
        if isinstance(node, Styled | Link | SecretText):
            return replace(node, content=marked(node.content))
        return node

    def marked(content: Inlines) -> Inlines:
        return tuple(map(numbered, content))

    def in_reading_order(children: Blocks) -> Blocks:
        return tuple(with_children(with_text(b, marked), in_reading_order) for b in children)

    text = list(in_reading_order(blocks))
    for number, content in enumerate(notes, 1):  # a note that cites another lengthens the list
        line = (Styled("strong", words(str(number))), Text("\u2002"), *marked(content))
        text.append(SmallPrint(line, id=f"note:{number}", ruled=number == 1))
    return tuple(text)


def without_gm_marks(block: Block) -> Block:
    """For a block in a chapter or a box that is marked already."""
    if isinstance(block, Table | Creature) and block.secret:
        return replace(block, secret=False)
    return with_children(block, lambda children: tuple(map(without_gm_marks, children)))


def with_gm_marks(shown: ShownTable) -> ShownTable:
    """Shading alone does not survive every printer, so secret rows and columns are labelled."""
    columns = tuple(
        replace(column, label=(SecretText(column.label),)) if column.secret else column
        for column in shown.columns
    )
    at = next((index for index, column in enumerate(columns) if column.style != "key"), 0)
    rows = tuple(
        replace(row, cells=(*row.cells[:at], (SecretText(row.cells[at]),), *row.cells[at + 1 :]))
        if row.secret
        else row
        for row in shown.rows
    )
    return ShownTable(shown.table, columns, rows)
