"""The quick-reference sheet: whatever the author marked for it, on a page turned sideways."""

from collections.abc import Iterator
from dataclasses import replace

from rulepress.book.blocks import Block, Blocks, Break, Heading, Region, Secret
from rulepress.book.inlines import words
from rulepress.book.model import Chapter
from rulepress.book.tables import Table
from rulepress.book.walk import all_blocks, section


def reference_blocks(chapter: Chapter) -> Blocks:
    if "reference" in chapter.hints:
        found: Blocks = (Heading(2, words(chapter.title)), *_at_level(chapter.blocks, 3))
    else:
        found = tuple(_marked(chapter.blocks))
    found = tuple(block for block in found if not isinstance(block, Break))
    return (Secret(found),) if found and chapter.secret else found


def _marked(blocks: Blocks) -> Iterator[Block]:
    index = 0
    while index < len(blocks):
        block, length = blocks[index], 1
        if isinstance(block, Heading) and "reference" in block.hints:
            whole = section(blocks, index)
            length = len(whole)
            yield from _at_level(whole, 2)
        elif isinstance(block, Region) and block.kind == "reference":
            yield from _at_level(block.blocks, 2)
        elif isinstance(block, Table) and "reference" in block.hints:
            yield replace(block, title=block.title or words(block.name))
        elif isinstance(block, Secret):
            if inner := tuple(_marked(block.blocks)):
                yield replace(block, blocks=inner)
        elif children := getattr(block, "blocks", None):
            yield from _marked(children)
        index += length


def _at_level(blocks: Blocks, top: int) -> Blocks:
    """The blocks, with their highest heading at level `top`."""
    levels = [block.level for block in all_blocks(blocks) if isinstance(block, Heading)]
    shift = top - min(levels, default=top)
    return tuple(
        replace(block, level=min(block.level + shift, 6)) if isinstance(block, Heading) else block
        for block in blocks
    )
