"""The players' view of a book: the same model, with every piece of GM matter cut out."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import filterfalse

from rulepress.book.blocks import (
    Block,
    Blocks,
    Callout,
    Creature,
    DefinitionList,
    Heading,
    ListBlock,
    Paragraph,
    Quote,
    Region,
    Secret,
)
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
from rulepress.book.keys import parse_key
from rulepress.book.markers import (
    is_secret_marker,
    marker_in_name,
    marker_in_path,
    without_marked_words,
)
from rulepress.book.model import Book, Chapter, per_chapter
from rulepress.book.recipes import Field, Recipe
from rulepress.book.tables import Row, Table
from rulepress.book.walk import all_blocks, nested_inlines, own_text, rewrite, with_text

_DIE = re.compile(r"1?[dwк]\d+", re.IGNORECASE)


def players_view(book: Book) -> Book:
    paths = frozenset(path for path in book.files.paths if not marker_in_path(path))
    chapters = [_cut_chapter(c) if holds_secrets(c) else c for c in book.chapters if not c.secret]
    return Book(
        name=book.name,
        settings=replace(book.settings, handouts=()),
        files=book.files.only(paths),
        chapters=tuple(chapter for chapter in chapters if chapter),
        tables={k: _public_table(v) for k, v in book.tables.items() if not v.secret},
        creatures={k: _public_creature(v) for k, v in book.creatures.items() if not v.secret},
        recipes={k: _public_recipe(v) for k, v in book.recipes.items() if not v.secret},
    )


@per_chapter
def holds_secrets(chapter: Chapter) -> bool:
    return any(map(is_or_holds_own_secret, all_blocks(chapter.blocks)))


def without_withheld_items(blocks: Blocks) -> Blocks:
    """For the lists that turned out not to be rolled."""

    def has_gaps(block: Block) -> bool:
        return isinstance(block, ListBlock) and any(item.withheld for item in block.items)

    def closed_up(block: Block) -> Iterator[Block]:
        if isinstance(block, ListBlock):
            block = replace(block, items=tuple(item for item in block.items if not item.withheld))
        yield block

    return rewrite(blocks, closed_up) if any(map(has_gaps, all_blocks(blocks))) else blocks


def _is_secret_text(node: Inline) -> bool:
    return isinstance(node, SecretText)


def public_text(content: Inlines, is_cut: Callable[[Inline], bool] = _is_secret_text) -> Inlines:
    """The text less its secrets, with no doubled space to show where one stood."""
    if not any(map(is_cut, nested_inlines(content))):
        return content
    kept = list(_public_nodes(content, is_cut))
    if kept and isinstance(kept[0], Text):
        kept[0] = Text(kept[0].text.lstrip())
    if kept and isinstance(kept[-1], Text):
        kept[-1] = Text(kept[-1].text.rstrip())
    return tuple(node for node in kept if node != Text(""))


def _public_nodes(content: Inlines, is_cut: Callable[[Inline], bool]) -> Inlines:
    kept: list[Inline] = []
    for node in filterfalse(is_cut, content):
        if isinstance(node, Styled | Link | Note) and node.content:
            inner = _public_nodes(node.content, is_cut)
            kept += [replace(node, content=inner)] if inner else []
        elif isinstance(node, Text) and kept and isinstance(before := kept[-1], Text):
            closes_up = node.text[:1] in " .,;:!?)"
            kept[-1] = Text((before.text.rstrip(" ") if closes_up else before.text) + node.text)
        else:
            kept.append(node)
    return tuple(kept)


def is_or_holds_own_secret(block: Block) -> bool:
    if isinstance(block, Secret) or (isinstance(block, Table | Creature) and block.secret):
        return True
    if isinstance(block, Table) and any(column.secret for column in block.columns):
        return True
    if isinstance(block, Table) and any(row.secret for row in block.rows):
        return True
    return any(isinstance(n, SecretText) for text in own_text(block) for n in nested_inlines(text))


@per_chapter
def _cut_chapter(chapter: Chapter) -> Chapter | None:
    """None when only its title would be left, which may itself tell too much."""
    blocks = rewrite(chapter.blocks, _public_block)
    return replace(chapter, blocks=blocks) if blocks else None


def _public_block(block: Block) -> Iterator[Block]:
    """Blocks inside it are already cut. One that held only secrets goes too."""
    if isinstance(block, Secret) or (isinstance(block, Table | Creature) and block.secret):
        return
    if isinstance(block, Table):
        table = _public_table(block)
        yield from [table] if table.columns else []
    elif isinstance(block, Creature):
        yield _public_creature(block)
    elif kept := _unless_empty(with_text(block, public_text)):
        yield kept


def _unless_empty(block: Block) -> Block | None:
    match block:
        case Paragraph() | Heading():
            return block if block.content else None
        case ListBlock():
            items = tuple(replace(item, withheld=not item.blocks) for item in block.items)
            return replace(block, items=items) if any(item.blocks for item in items) else None
        case DefinitionList():
            terms = tuple(item for item in block.items if item.term or item.blocks)
            return replace(block, items=terms) if terms else None
        case Callout():
            return block if block.blocks or block.title else None
        case Quote() | Region():
            return block if block.blocks else None
    return block


def _public_table(table: Table) -> Table:
    kept = [index for index, column in enumerate(table.columns) if not column.secret]
    keys = _key_columns(table, kept)
    rows = []
    for row in table.rows:
        cells = [row.cells[index] for index in kept]
        results = [cell for index, cell in zip(kept, cells, strict=True) if index not in keys]
        only_secrets = any(results) and not any(map(public_text, results))
        if not row.secret and not only_secrets:
            rows.append(replace(row, cells=tuple(cells)))
        elif keys or table.marker:
            # The keys stay, so that the table still adds up and a roll can say "ask the GM".
            shown = (_key_alone(row.cells[index]) if index in keys else () for index in kept)
            rows.append(Row(tuple(shown), row.line, secret=True))
    columns = tuple(table.columns[index] for index in kept)
    cut = with_text(replace(table, columns=columns, rows=tuple(rows)), public_text)
    return cut if cut.title == table.title else replace(cut, name=plain_text(cut.title))


def _key_columns(table: Table, kept: list[int]) -> list[int]:
    """The first column when it counts, and any other that a die heads."""
    firsts = [_key_alone(row.cells[kept[0]]) for row in table.rows] if len(kept) > 1 else []
    if not any(firsts):
        return []
    has_second_die = "×" in table.marker and len(kept) > 2
    labels = {index: plain_text(public_text(table.columns[index].label)) for index in kept}
    return [i for i in kept if i in kept[: 1 + has_second_die] or _DIE.fullmatch(labels[i].strip())]


def _key_alone(cell: Inlines) -> Inlines:
    text = plain_text(public_text(cell)).strip()
    return words(text) if parse_key(text) else ()


def _public_recipe(recipe: Recipe) -> Recipe:
    fields = tuple(field for field in recipe.fields if not _is_secret_field(field))
    return replace(recipe, title=without_marked_words(recipe.title), fields=fields)


def _is_secret_field(field: Field) -> bool:
    texts = (field.label, field.unit, field.roll, *field.choices)
    is_named = any(is_secret_marker(n) or marker_in_name(n) for n in (field.name, field.label))
    return is_named or any(without_marked_words(text) != text for text in texts)


def _public_creature(creature: Creature) -> Creature:
    cut = with_text(creature, public_text)
    stats, traits = (tuple(t for t in group if t.content) for group in (cut.stats, cut.traits))
    return replace(cut, stats=stats, traits=traits)
