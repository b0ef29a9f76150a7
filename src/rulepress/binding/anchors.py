"""Gives a chapter's headings, tables and creatures their ids, and its headings their levels."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from rulepress.book.blocks import (
    Anchor,
    Block,
    Blocks,
    Creature,
    Embed,
    Heading,
    ListBlock,
    Paragraph,
)
from rulepress.book.inlines import Image, Link, plain_text
from rulepress.book.model import Chapter, per_chapter
from rulepress.book.names import slug, unique
from rulepress.book.secrets import public_text
from rulepress.book.tables import Table
from rulepress.book.walk import all_blocks, all_inlines, rewrite

Anchored = Heading | Paragraph | ListBlock | Table | Creature | Anchor
_LONGEST_ID = 80


@dataclass
class Anchors:
    """What a chapter offers to links."""

    by_name: dict[str, Anchored] = field(default_factory=dict)
    ordered: list[Anchored] = field(default_factory=list)
    tables: list[Table] = field(default_factory=list)
    has_embeds: bool = False


def loose_name(name: str) -> str:
    """Tools disagree about punctuation in anchors (`a--b`, `a-b`, `ab`), so links ignore it."""
    return slug(name).replace("-", "")


def title_of(node: Block) -> str:
    if isinstance(node, Heading):
        return plain_text(public_text(node.content))
    return node.name if isinstance(node, Table | Creature) else ""


def with_ids(blocks: Blocks) -> Blocks:
    """Ids are unique in the chapter, and heading levels start at 2 and skip none."""
    anchored = [block for block in all_blocks(blocks) if isinstance(block, Anchored)]
    reserved = {slug(block.id) for block in anchored if block.id}
    taken = dict.fromkeys(reserved, 0)
    levels: list[int] = []

    def give(block: Block) -> Iterator[Block]:
        if isinstance(block, Heading):
            while levels and levels[-1] >= block.level:
                levels.pop()
            levels.append(block.level)
            block = replace(block, level=min(len(levels) + 1, 6))
        if isinstance(block, Anchored) and (name := slug(block.id) or _natural_id(block, taken)):
            is_its_own = block.id and name in reserved
            reserved.discard(name)
            block = replace(block, id=name if is_its_own else unique(name, taken))
        yield block

    return rewrite(blocks, give)


def _natural_id(block: Anchored, taken: dict[str, int]) -> str:
    name = slug(title_of(block))[:_LONGEST_ID]
    if isinstance(block, Heading):
        return name or "section"
    if isinstance(block, Table | Creature):
        kind = "table" if isinstance(block, Table) else "creature"
        return f"{name}-{kind}" if name in taken else name or kind
    return ""


@per_chapter
def references_of(chapter: Chapter) -> list[Link | Image]:
    return [node for node in all_inlines(chapter.blocks) if isinstance(node, Link | Image)]


@per_chapter
def anchors_of(chapter: Chapter) -> Anchors:
    anchors = Anchors()
    for block in all_blocks(chapter.blocks):
        anchors.has_embeds |= isinstance(block, Embed)
        if isinstance(block, Anchored) and block.id:
            anchors.ordered.append(block)
            anchors.by_name.setdefault(block.id, block)
        if isinstance(block, Table):
            anchors.tables.append(block)
    for node in anchors.ordered:
        anchors.by_name.setdefault(loose_name(node.id), node)
        anchors.by_name.setdefault(loose_name(title_of(node)), node)
    anchors.by_name.pop("", None)
    return anchors
