"""Blocks as running text, for the places that can hold nothing else: cells, titles, footnotes."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from rulepress.book.blocks import (
    Block,
    Callout,
    CodeBlock,
    DefinitionList,
    Embed,
    Heading,
    ListBlock,
    Quote,
    Region,
    Secret,
)
from rulepress.book.inlines import (
    Code,
    Inline,
    Inlines,
    LineBreak,
    Link,
    SecretText,
    Styled,
    Text,
    bare_link,
)
from rulepress.book.tables import Row, Table
from rulepress.book.walk import own_text
from rulepress.read.secret_cells import mark_secret_cells


def as_inlines(blocks: Iterable[Block]) -> Inlines:
    joined: list[Inline] = []
    has_public = False
    for line in filter(None, (line for block in blocks for line in _lines(block))):
        if len(line) == 1 and isinstance(secret := line[0], SecretText):
            # Its line break is secret too, so that players see no gap.
            joined.append(SecretText((LineBreak(), *secret.content)) if joined else secret)
        else:
            joined += (LineBreak(), *line) if has_public else line
            has_public = True
    return tuple(joined)


def embed_as_link(embed: Embed) -> Link:
    return replace(bare_link(embed.target, embed.place), embeds=True)


def _lines(block: Block) -> Iterator[Inlines]:
    match block:
        case Secret():
            inner = as_inlines([Callout("", block.blocks, block.title)])
            yield (SecretText(inner),) if inner else ()
        case Callout() | Quote() | Region():
            yield from own_text(block)
            yield as_inlines(block.blocks)
        case Heading():
            yield (Styled("strong", block.content),)
        case ListBlock():
            for item in block.items:
                mark, content = Text(f"{item.number}. " if item.number else "• "), item.blocks
                is_secret = all(isinstance(inner, Secret) for inner in content)
                yield as_inlines(content) if is_secret else (mark, *as_inlines(content))
        case DefinitionList():
            for definition in block.items:
                yield from (definition.term, as_inlines(definition.blocks))
        case Table():
            yield from _table_lines(block)
        case CodeBlock():
            yield from ((Code(line),) for line in block.text.splitlines())
        case Embed():
            yield (embed_as_link(block),)
        case _:
            yield from own_text(block)


def _table_lines(table: Table) -> Iterator[Inlines]:
    table = mark_secret_cells(table, [])
    rows = [Row(tuple(column.label for column in table.columns)), *table.rows]
    for row in (Row((table.title,)), *rows):
        line: list[Inline] = []
        for column, cell in zip(table.columns, row.cells, strict=False):
            shown = (Text(" · "), *cell) if line and cell else cell
            line += [SecretText(shown)] if column.secret and cell else shown
        yield (SecretText(tuple(line)),) if line and (row.secret or table.secret) else tuple(line)
