"""Blocks as tidy Markdown, which reads back with the same text and the same secrets."""

import re
from collections.abc import Iterator
from dataclasses import replace

from rulepress.book.blocks import (
    Anchor,
    Block,
    Blocks,
    Break,
    Callout,
    CodeBlock,
    Creature,
    DefinitionList,
    Embed,
    Figure,
    Heading,
    ListBlock,
    Paragraph,
    Quote,
    RecipeView,
    Region,
    Secret,
)
from rulepress.book.inlines import Inlines, SecretText, Styled, Text, words
from rulepress.book.tables import Table
from rulepress.render.markdown_text import line_text, paragraph_text

_BREAKS = {"rule": "***", "page": "::: page-break\n:::", "column": "::: column-break\n:::"}
_DIVIDERS = {"": "---", "left": ":--", "center": ":-:", "right": "--:"}
_FOLDS = {None: "", True: "-", False: "+"}
_NAME = re.compile(r"\w[\w:-]*")


def to_markdown(blocks: Blocks) -> str:
    text = _blocks(blocks)
    return f"{text}\n" if text else ""


def _blocks(blocks: Blocks) -> str:
    parts, lists = [], 0
    for block in _with_clear_titles(blocks):
        # Two lists with one kind of marker would run together.
        if text := _list(block, lists % 2) if isinstance(block, ListBlock) else _block(block):
            parts.append(text)
            lists = lists + 1 if isinstance(block, ListBlock) else 0
    return "\n\n".join(parts)


def _with_clear_titles(blocks: Blocks) -> Iterator[Block]:
    """A `Table:` line under a table that has none might be read as its title. Bold is not."""
    is_under_untitled = False
    for block in blocks:
        if isinstance(block, Table) and block.title and is_under_untitled and not block.secret:
            yield Paragraph((Styled("strong", block.title),))
            block = replace(block, title=())
        is_under_untitled = isinstance(block, Table) and not line_text(block.title)
        yield block


def _block(block: Block) -> str:
    match block:
        case Paragraph():
            text = paragraph_text(block.content)
            return text and text + _attributes("\n", block.id)
        case Heading():
            text = line_text(block.content)
            return text and f"{'#' * block.level} {text}{_attributes(' ', block.id, block.hints)}"
        case Table():
            return (
                _block(Secret((replace(block, secret=False),))) if block.secret else _table(block)
            )
        case Quote() | Secret() | Callout():
            return _quoted(block)
        case DefinitionList():
            entries = ((paragraph_text(i.term), _blocks(i.blocks)) for i in block.items)
            return "\n\n".join(
                f"{term}\n{_hung(': ', body)}" if term and body else term or body
                for term, body in entries
            )
        case Figure():
            parts = paragraph_text((block.image,)), paragraph_text(block.caption)
            if block.caption in ((), words(block.image.title)):
                return parts[0]
            return "<figure>\n\n{}\n\n{}\n\n</figure>".format(*parts)
        case CodeBlock():
            fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", block.text))])
            return f"{fence}{block.language}\n{block.text}\n{fence}"
        case Creature():
            return _block(_stat_block(block))
    return _marker(block)


def _marker(block: Block) -> str:
    match block:
        case Region():
            return f"::: {block.kind}\n\n{_blocks(block.blocks)}\n\n:::"
        case Break():
            return _BREAKS[block.kind]
        case Anchor() if _NAME.fullmatch(block.id):
            return f'<a id="{block.id}"></a>'
        case Embed():
            return f"![[{block.target}{block.option and '|'}{block.option}]]"
        case RecipeView():
            example = "" if block.seed is None else f"example {block.seed}"
            return _marker(Embed(f"{block.recipe}{block.field and '#'}{block.field}", example))
    return ""


def _attributes(gap: str, name: str, hints: frozenset[str] = frozenset(), roll: str = "") -> str:
    parts = [f"#{name}"] if _NAME.fullmatch(name) else []
    parts += [f"roll={roll.replace(' ', '')}"] if roll else []
    parts += (f".{hint}" for hint in sorted(hints))
    return f"{gap}{{{' '.join(parts)}}}" if parts else ""


def _quoted(block: Quote | Secret | Callout) -> str:
    text = _blocks(block.blocks)
    if not isinstance(block, Quote):
        kind = f"[!{block.kind}]{_FOLDS[block.folded]}" if isinstance(block, Callout) else "[!gm]"
        title = line_text(block.title)
        title = "\\" * title.startswith(":") + title
        # A marker that holds nothing would hide the text after it.
        text = f"{kind} {title}\n{text}".rstrip() if text or title else ""
    return "\n".join(f"> {line}".rstrip() for line in text.split("\n")) if text else ""


def _list(block: ListBlock, style: int) -> str:
    items = []
    for index, item in enumerate(block.items, 1):
        number = index if item.number is None else item.number
        marker = f"{number}{'.)'[style]} " if block.ordered else f"{'-+'[style]} "
        box = {None: "", True: "[x] ", False: "[ ] "}[item.checked]
        items.append(_hung(marker, box + _item(item.blocks)))
    attributes = _attributes("\n", block.id, roll=block.marker)
    return "\n".join(items) + attributes


def _item(blocks: Blocks) -> str:
    """Bullets may follow their item's text with no blank line."""
    match blocks:
        case (Paragraph(id="") as text, ListBlock(ordered=False) as inner):
            lines = _block(text), _list(inner, 0)
            if lines[0] and re.match(r"- \w", lines[1]):
                return "\n".join(lines)
    return _blocks(blocks)


def _hung(marker: str, text: str) -> str:
    return (marker + re.sub(r"\n(?=.)", "\n" + " " * len(marker), text)).rstrip()


def _table(table: Table) -> str:
    def line(cells: tuple[Inlines, ...], secret_from: int) -> str:
        hidden = [
            index >= secret_from or column.secret or not column.printed
            for index, column in enumerate(table.columns)
        ]
        shown = ((SecretText(c),) if hide else c for c, hide in zip(cells, hidden, strict=True))
        return f"| {' | '.join(_cell(cell) for cell in shown)} |"

    width = len(table.columns)
    keys = table.rolling.key_columns if table.rolling else 0
    title = line_text(table.title)
    lines = [
        *([f"Table: {title}\n"] if title else []),
        line(tuple(column.label for column in table.columns), width),
        f"|{'|'.join(_DIVIDERS[column.align] for column in table.columns)}|",
        *(line(row.cells, keys if row.secret else width) for row in table.rows),
    ]
    return "\n".join(lines) + _attributes("\n", table.id, table.hints, table.marker)


def _cell(content: Inlines) -> str:
    text = line_text(content, in_cell=True)
    return text.replace("---", "\\-\\-\\-") if text.strip(":-+ ") == "" else text


def _stat_block(creature: Creature) -> Block:
    traits = [
        (Styled("strong", words(trait.label)), Text(" "), *trait.content)
        for trait in creature.stats + creature.traits
    ]
    picture = (creature.picture,) if creature.picture else ()
    texts = picture, creature.subtitle, *traits, creature.description
    box = Callout("statblock", tuple(map(Paragraph, texts)), words(creature.name))
    return Secret((box,)) if creature.secret else box
