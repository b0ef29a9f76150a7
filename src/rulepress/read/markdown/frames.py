"""A block that is still being filled, and what it becomes when it closes."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import Literal

from rulepress.book.blocks import (
    Anchor,
    Block,
    Blocks,
    Callout,
    Definition,
    DefinitionList,
    Figure,
    Heading,
    ListBlock,
    ListItem,
    Paragraph,
    Quote,
    Region,
    Secret,
)
from rulepress.book.inlines import Inlines
from rulepress.book.names import slug
from rulepress.book.tables import Table
from rulepress.diagnostics import Place
from rulepress.read.markdown.attributes import NO_ATTRIBUTES, Attributes
from rulepress.read.markdown.kinds import CALLOUTS

_SECRET_SECTION = "gm"  # a heading's hint, until its section is known and can be wrapped


@dataclass(slots=True, eq=False)
class Frame:
    place: Place
    make: Callable[["Frame", Blocks], Blocks] | None = None
    closer: str = ""  # `:::`, `}}` or a tag's name; empty when Markdown's own layout closes it
    attributes: Attributes = NO_ATTRIBUTES
    secret: bool = False
    yields: bool = False  # needs no closer of its own, like `<li>`
    kind: str = ""  # of callout
    title: Inlines = ()
    folded: bool | None = None
    number: int | None = None
    checked: bool | None = None
    blocks: list[Block] = field(default_factory=list)
    is_open: bool = True
    was_closed: bool = False  # by its own closer
    latest: int = 0  # where in `blocks` the latest piece of source began
    waiting: Attributes | None = None  # for the next piece
    carried: Attributes | None = None  # from a heading, for its first table or list
    closed_secrets: dict[str, int] = field(default_factory=dict)  # where the last one began

    @property
    def is_barrier(self) -> bool:
        """No closer but its own may end a secret."""
        return self.secret and not self.yields

    def finish(self) -> Blocks:
        is_wrapper = not (self.make or self.secret or self.kind)
        blocks = _with_secret_sections(_with_definitions_joined(self.blocks), is_wrapper)
        if self.secret:
            blocks = (Secret(blocks, self.title, self.place),)
        elif self.kind:
            blocks = (Callout(self.kind, blocks, self.title, self.folded, self.place),)
        if self.make:
            blocks = self.make(self, blocks)
        if self.attributes is NO_ATTRIBUTES:
            return blocks
        names = self.attributes.classes
        attributes = replace(self.attributes, classes=tuple(self.attributes.hints))
        is_boxed = self.secret or self.kind or not names
        return decorate(blocks, attributes if is_boxed else self.attributes, self.place)


def whole(frame: Frame, blocks: Blocks) -> Blocks:
    """For a frame that ends the sections begun in it, and adds nothing of its own."""
    return blocks


def quote(frame: Frame, blocks: Blocks) -> Blocks:
    return blocks if frame.secret or frame.kind or not blocks else (Quote(blocks),)


def item(frame: Frame, blocks: Blocks) -> Blocks:
    entry = ListItem(blocks, frame.number, frame.checked, frame.place.line)
    return (ListBlock((entry,), frame.number is not None, frame.place),)


def listed(frame: Frame, blocks: Blocks) -> Blocks:
    """Join the lists of one item that `item` made."""
    joined: list[Block] = []
    for is_list, group in groupby(blocks, lambda block: isinstance(block, ListBlock)):
        if not is_list:
            joined += group
            continue
        lists = [block for block in group if isinstance(block, ListBlock)]
        items = tuple(entry for block in lists for entry in block.items)
        joined.append(ListBlock(items, lists[0].ordered, lists[0].place))
    return tuple(joined)


def meaning(frame: Frame, blocks: Blocks) -> Blocks:
    return (DefinitionList((Definition((), blocks),)),)


def term(content: Inlines) -> DefinitionList:
    return DefinitionList((Definition(content, ()),))


def _with_definitions_joined(blocks: list[Block]) -> Iterable[Block]:
    """Terms and meanings arrive one at a time."""
    for is_list, group in groupby(blocks, lambda block: isinstance(block, DefinitionList)):
        if not is_list:
            yield from group
            continue
        entries: list[tuple[Inlines, list[Block]]] = []
        for part in (
            d for block in group if isinstance(block, DefinitionList) for d in block.items
        ):
            if part.term or not entries:
                entries.append((part.term, []))
            entries[-1][1].extend(part.blocks)
        yield DefinitionList(tuple(Definition(name, tuple(body)) for name, body in entries))


def _with_secret_sections(blocks: Iterable[Block], is_wrapper: bool) -> Blocks:
    """Wrap each marked heading's section. One begun in a mere wrapper goes on after it."""
    if is_wrapper:
        return tuple(blocks)
    kept: list[Block] = []
    start, marked = 0, None
    for block in (*blocks, None):
        if marked and (block is None or 0 < _level(block) <= marked.level):
            kept[start:] = [Secret(tuple(kept[start:]), place=marked.place)]
            marked = None
        if isinstance(block, Heading) and _SECRET_SECTION in block.hints:
            block = replace(block, hints=block.hints - {_SECRET_SECTION})
            if not marked:
                start, marked = len(kept), block
                while start and type(kept[start - 1]) is Anchor:  # the heading's other names
                    start -= 1
        if block:
            kept.append(block)
    return tuple(kept)


def _level(block: Block) -> int:
    if isinstance(block, Region) and block.blocks:
        return _level(block.blocks[0])
    return block.level if isinstance(block, Heading) else 0


def decorate(blocks: Blocks, attributes: Attributes, place: Place) -> Blocks:
    """Give attributes to the blocks that one piece of source made."""
    if attributes is NO_ATTRIBUTES:
        return blocks
    if not blocks:
        return (Anchor(attributes.id),) if attributes.id and not attributes.secret else ()
    last = blocks[-1]
    is_alone = all(isinstance(block, Anchor) for block in blocks[:-1])
    if is_alone and isinstance(last, Heading):
        hints = last.hints | attributes.hints | ({_SECRET_SECTION} if attributes.secret else set())
        return (*blocks[:-1], replace(last, id=attributes.id or last.id, hints=hints))
    blocks = _with_own_attributes(blocks, attributes, is_alone)
    names = [slug(name) for name in attributes.classes]
    kind = next((CALLOUTS[name] for name in names if name in CALLOUTS), "")
    for region in ("one-column", "wide", "reference"):
        if region in names and not (
            is_alone and isinstance(last, Table) and region != "one-column"
        ):
            blocks = _in_region(region, blocks)
    if attributes.secret:
        return (Secret(_with_secret_sections(blocks, False), place=place),)
    if kind and is_alone and isinstance(last, Paragraph | Quote):
        inner = last.blocks if isinstance(last, Quote) else blocks
        return (Callout(kind, inner, place=place),)
    return blocks


def _with_own_attributes(blocks: Blocks, attributes: Attributes, is_alone: bool) -> Blocks:
    last, anchor = blocks[-1], attributes.id
    if is_alone and isinstance(last, Table | ListBlock | Paragraph):
        last, anchor = replace(last, id=anchor or last.id), last.id if anchor else ""
    if isinstance(last, Table | ListBlock) and attributes.roll:
        last = replace(last, marker=attributes.roll)
    if is_alone and isinstance(last, Table):
        last = replace(last, hints=last.hints | attributes.hints - {"one-column"})
    if isinstance(last, Figure) and attributes.width:
        last = replace(last, image=replace(last.image, width=attributes.width))
    if anchor and isinstance(last, Secret) and len(blocks) == 1:
        return (replace(last, blocks=(Anchor(anchor), *last.blocks)),)
    return (*([Anchor(anchor)] if anchor else []), *blocks[:-1], last)


def _in_region(kind: Literal["wide", "one-column", "reference"], blocks: Blocks) -> Blocks:
    """A secret section stays outside the region, so that it can run on to its true end."""
    marked = (isinstance(b, Heading) and _SECRET_SECTION in b.hints for b in blocks)
    cut = next((index for index, is_marked in enumerate(marked) if is_marked), len(blocks))
    if len(blocks) == 1 and isinstance(blocks[0], Region) and blocks[0].kind == kind:
        return blocks
    return (*([Region(kind, blocks[:cut])] if cut else []), *blocks[cut:])
