"""Visiting and rewriting the tree, so that only this module knows which node holds what."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import TypeVar

from rulepress.book.blocks import (
    Block,
    Blocks,
    Callout,
    Creature,
    DefinitionList,
    Figure,
    Heading,
    ListBlock,
    Paragraph,
    Quote,
    Region,
    Secret,
)
from rulepress.book.inlines import Inline, Inlines, Link, Note, SecretText, Styled, plain_text
from rulepress.book.tables import Table

AnyBlock = TypeVar("AnyBlock", bound=Block)
_HOLDS_BLOCKS = (Quote, Callout, Secret, Region)
_HOLDS_INLINES = (Styled, Link, Note, SecretText)


def all_blocks(blocks: Iterable[Block]) -> Iterator[Block]:
    """Every block, at any depth, in reading order."""
    for block in blocks:
        yield block
        if isinstance(block, _HOLDS_BLOCKS):
            yield from all_blocks(block.blocks)
        elif isinstance(block, ListBlock | DefinitionList):
            for item in block.items:
                yield from all_blocks(item.blocks)


def own_text(block: Block) -> list[Inlines]:
    """The runs of text that a block holds itself, less those of the blocks inside it."""
    match block:
        case Paragraph() | Heading():
            return [block.content]
        case Callout() | Secret():
            return [block.title]
        case Table():
            labels = [column.label for column in block.columns]
            return [block.title, *labels, *(cell for row in block.rows for cell in row.cells)]
        case DefinitionList():
            return [item.term for item in block.items]
        case Figure():
            return [(block.image,), block.caption]
        case Creature():
            traits = [trait.content for trait in block.stats + block.traits]
            picture = (block.picture,) if block.picture else ()
            return [picture, block.subtitle, *traits, block.description]
    return []


def nested_inlines(content: Inlines) -> Iterator[Inline]:
    for node in content:
        yield node
        if isinstance(node, _HOLDS_INLINES):
            yield from nested_inlines(node.content)


def all_inlines(blocks: Iterable[Block]) -> Iterator[Inline]:
    for block in all_blocks(blocks):
        for content in own_text(block):
            yield from nested_inlines(content)


def word_count(blocks: Iterable[Block]) -> int:
    runs = (content for block in all_blocks(blocks) for content in own_text(block))
    return sum(len(plain_text(content).split()) for content in runs)


def with_children(block: Block, change: Callable[[Blocks], Blocks]) -> Block:
    """The block, with `change` applied to each sequence of blocks directly inside it."""
    if isinstance(block, _HOLDS_BLOCKS):
        return replace(block, blocks=change(block.blocks))
    if isinstance(block, ListBlock):
        items = tuple(replace(item, blocks=change(item.blocks)) for item in block.items)
        return replace(block, items=items)
    if isinstance(block, DefinitionList):
        terms = tuple(replace(item, blocks=change(item.blocks)) for item in block.items)
        return replace(block, items=terms)
    return block


def rewrite(blocks: Blocks, change: Callable[[Block], Iterable[Block]]) -> Blocks:
    """Replace every block, innermost first, with the blocks that `change` gives for it."""

    def descend(children: Blocks) -> Blocks:
        return tuple(new for child in children for new in change(with_children(child, descend)))

    return descend(blocks)


def with_text(block: AnyBlock, change: Callable[[Inlines], Inlines]) -> AnyBlock:
    """The block, with `change` applied to each run of text that it holds itself."""
    changes: dict[str, object] = {}
    match block:
        case Paragraph() | Heading():
            changes = {"content": change(block.content)}
        case Callout() | Secret():
            changes = {"title": change(block.title)}
        case Figure():
            changes = {"caption": change(block.caption)}
        case DefinitionList():
            changes = {"items": tuple(replace(i, term=change(i.term)) for i in block.items)}
        case Table():
            changes = {
                "title": change(block.title),
                "columns": tuple(replace(c, label=change(c.label)) for c in block.columns),
                "rows": tuple(replace(r, cells=tuple(map(change, r.cells))) for r in block.rows),
            }
        case Creature():
            changes = {
                "subtitle": change(block.subtitle),
                "description": change(block.description),
                "stats": tuple(replace(t, content=change(t.content)) for t in block.stats),
                "traits": tuple(replace(t, content=change(t.content)) for t in block.traits),
            }
    return replace(block, **changes) if changes else block  # type: ignore[arg-type]


def section(blocks: Blocks, start: int) -> Blocks:
    """The heading at `start` and what follows it, up to the next heading as high."""
    heading = blocks[start]
    assert isinstance(heading, Heading)
    for end in range(start + 1, len(blocks)):
        block = blocks[end]
        if isinstance(block, Heading) and block.level <= heading.level:
            return blocks[start:end]
    return blocks[start:]


def sibling_runs(blocks: Blocks, in_secret: bool = False) -> Iterator[tuple[Blocks, bool]]:
    """Every sequence of sibling blocks, at any depth, and whether it lies in GM matter."""
    yield blocks, in_secret
    for block in blocks:
        if isinstance(block, _HOLDS_BLOCKS):
            yield from sibling_runs(block.blocks, in_secret or isinstance(block, Secret))
        elif isinstance(block, ListBlock | DefinitionList):
            for item in block.items:
                yield from sibling_runs(item.blocks, in_secret)
