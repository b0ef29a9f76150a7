"""How tall blocks will be. It follows `templates/print/book.css`, from the same Design."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from rulepress.book.blocks import (
    Anchor,
    Block,
    Blocks,
    Break,
    Callout,
    CodeBlock,
    Creature,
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
    Trait,
)
from rulepress.book.inlines import Inlines, SecretText, Styled, Text, words
from rulepress.book.tables import Table
from rulepress.typeset.design import Design, Type
from rulepress.typeset.nodes import (
    Listing,
    RestOfCreature,
    RestOfItem,
    SetFigure,
    SetTable,
    SmallPrint,
    Title,
)
from rulepress.typeset.text import CODE_LETTER, Gauge

BOX_BORDERS = 3.0  # a box's top and bottom borders together, at most
_GM_ONLY = (SecretText(words("only")),)


class Frame(NamedTuple):
    """Where blocks are set."""

    width: float
    type: Type


class Ruler:
    def __init__(self, design: Design, gauge: Gauge) -> None:
        self.design = design
        self.gauge = gauge
        self.column = Frame(design.column_width, design.theme.text)
        self.page = Frame(design.text_width, design.theme.text)
        # Each entry holds its block, so that the id is not used again.
        self._heights: dict[tuple[int, float], tuple[float, Block]] = {}

    def height(self, block: Block, frame: Frame) -> float:
        """Less the margins."""
        key = id(block), frame.width
        if key not in self._heights:
            self._heights[key] = self.measure(block, frame), block
        return self._heights[key][0]

    def margins(self, block: Block) -> tuple[float, float]:
        design = self.design
        match block:
            case Heading():
                style = design.heading(block.level)
                return style.before, style.after
            case Listing():
                return design.listings[block.kind].before, 0
            case SmallPrint():
                return design.wide_gap * block.ruled, design.item_gap
            case Paragraph() | ListBlock() | DefinitionList() | Region() | RestOfItem():
                return 0, design.gap
            case Anchor() | Break(kind="column" | "page"):
                return 0, 0
            case Table() if not block.title:
                return 0, design.wide_gap
        return design.wide_gap, design.wide_gap

    def stack(self, blocks: Iterable[Block], frame: Frame) -> float:
        """With the margins between the blocks, and after the last."""
        total = after = 0.0
        for block in blocks:
            before, next_after = self.margins(block)
            total += max(before, after) + self.height(block, frame)
            after = next_after
        return total + after

    def inside(self, block: Block, frame: Frame) -> Frame:
        design = self.design
        match block:
            case Callout(kind="read-aloud"):
                taken, style = 2 * design.inset, replace(design.theme.text, italic=True)
            case Callout() | Secret() | Creature():
                taken, style = 2 * design.inset, design.theme.table
            case ListBlock():
                taken, style = list_indent(block, design), frame.type
            case DefinitionList() | Quote():
                taken, style = design.indent, frame.type
            case _:
                return frame
        # The stylesheet stops indenting a few levels down.
        return Frame(max(frame.width - taken, design.column_width / 3), style)

    def text(self, content: Inlines, width: float, style: Type) -> float:
        return self.gauge.measure(content, style).height(width, style.leading)

    def item(self, item: ListItem | Definition, inner: Frame) -> float:
        """With the margin after it."""
        if isinstance(item, Definition):
            term = self.text(item.term, inner.width, replace(inner.type, bold=True))
            return term + self.stack(item.blocks, inner)
        total = self.stack(item.blocks, inner) or inner.type.leading
        return total - (self.design.gap - self.design.item_gap) * is_tight(item.blocks)

    def trim(self, block: Quote | Callout | Secret | Region, inner: Frame) -> float:
        """What a container adds to the stack inside it."""
        if isinstance(block, Quote | Region):
            return -self.design.gap
        title = _GM_ONLY + block.title if isinstance(block, Secret) else block.title
        return self.design.gap + BOX_BORDERS + self.text(title, inner.width, self.design.box_title)

    def table_height(self, table: SetTable, frame: Frame, span: range) -> float:
        title = _GM_ONLY + table.title if table.secret else table.title
        above = self.text(title, frame.width, self.design.box_title) + table.grid.head_height
        heights = table.grid.row_heights
        return above + 1 + max(sum(heights[r.start : r.stop]) for r in table.lengths(span))

    def trait(self, trait: Trait, inner: Frame, opens_group: bool) -> float:
        content = (Styled("strong", words(f"{trait.label}. ")), *trait.content)
        group = self.design.box_title.leading + self.design.item_gap if opens_group else 0
        return group + self.text(content, inner.width, inner.type) + self.design.item_gap

    def measure(self, block: Block, frame: Frame) -> float:
        """As `height`, for a block that will not be asked about again."""
        design = self.design
        match block:
            case Listing():
                style = design.listings[block.kind]
                numbers = words(" " + " 000," * len(block.places))
                width = frame.width - style.size * (1 if block.kind == "term" else 2)
                return (
                    self.text(block.content + numbers * (block.kind == "term"), width, style)
                    + style.rule
                )
            case SmallPrint():
                return (
                    self.text(block.content, frame.width, design.small) + design.gap * block.ruled
                )
            case Paragraph():
                return self.text(block.content, frame.width, frame.type)
            case Heading():
                return self._heading(block, frame)
            case SetTable():
                return self.table_height(block, frame, block.span)
            case ListBlock() | DefinitionList():
                inner = self.inside(block, frame)
                last_is_tight = isinstance(block, ListBlock) and is_tight(block.items[-1].blocks)
                total = sum(self.item(item, inner) for item in block.items)
                return total - (design.item_gap if last_is_tight else design.gap)
            case Quote() | Callout() | Secret() | Region():
                inner = self.inside(block, frame)
                return self.trim(block, inner) + self.stack(block.blocks, inner)
            case Figure():
                caption = self.text(block.caption, frame.width, design.small)
                shown = block.height if isinstance(block, SetFigure) else frame.type.leading
                return shown + (caption and caption + design.gap)
            case Creature():
                return self._creature(block, self.inside(block, frame))
            case CodeBlock():
                room = max(
                    1, int((frame.width - 2 * design.inset) / design.small.size / CODE_LETTER) - 4
                )
                lines = sum(len(line) // room + 1 for line in block.text.expandtabs().splitlines())
                return lines * design.small.leading + 2 * design.gap
            case Break(kind="rule"):
                return 1
        return 0

    def _heading(self, heading: Heading, frame: Frame) -> float:
        style = self.design.heading(heading.level)
        total = self.text(heading.content, frame.width, style) + style.rule
        if isinstance(heading, Title):
            above = _GM_ONLY * heading.secret + words(heading.kicker)
            total += self.text(above, frame.width, self.design.kicker)
        return total

    def _creature(self, creature: Creature, inner: Frame) -> float:
        design, width = self.design, inner.width
        total = 2 * design.gap + BOX_BORDERS
        if not isinstance(creature, RestOfCreature):
            beside_icon = width - design.icon * bool(creature.icon)
            name = _GM_ONLY * creature.secret + words(creature.name)
            top = self.text(name, beside_icon, design.creature_name)
            top += self.text(creature.subtitle, beside_icon, inner.type)
            total += max(top, design.icon * bool(creature.icon)) + design.item_gap
        elif creature.secret:
            total += design.creature_name.leading
        if creature.picture:
            total += self.text((creature.picture,), width, inner.type)
        if creature.stats:
            stats = tuple(
                node
                for stat in creature.stats
                for node in (
                    Styled("strong", words(f"{stat.label}\u00a0")),
                    *stat.content,
                    Text("m "),
                )
            )
            total += self.text(stats, width, inner.type) + 3 * design.item_gap + 1
        group = ""
        for trait in creature.traits:
            total += self.trait(trait, inner, trait.group not in ("", group))
            group = trait.group
        return total + self.text(creature.description, width, inner.type)


def is_tight(blocks: Blocks) -> bool:
    """Whether a list item is one paragraph, with at most a list under it."""
    match blocks:
        case (Paragraph(id=""),) | (Paragraph(id=""), ListBlock()):
            return True
    return False


def first_number(block: ListBlock) -> int:
    return 1 if block.items[0].number is None else block.items[0].number


def list_indent(block: ListBlock, design: Design) -> float:
    """Room for the longest number."""
    last = first_number(block) + len(block.items) - 1 if block.ordered else 0
    return design.indent * (1 + 0.36 * (len(str(last)) - 1))
