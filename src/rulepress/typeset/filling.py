"""Filling a column: what stays whole, what stays together, and where the rest may be cut."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import accumulate
from typing import NamedTuple

from rulepress.book.blocks import (
    Anchor,
    Block,
    Break,
    Callout,
    CodeBlock,
    Creature,
    DefinitionList,
    Heading,
    ListBlock,
    Paragraph,
    Quote,
    Region,
    Secret,
)
from rulepress.book.inlines import plain_text
from rulepress.book.tables import Table
from rulepress.book.walk import word_count
from rulepress.typeset import text
from rulepress.typeset.nodes import (
    Listing,
    RestOfCreature,
    RestOfItem,
    SetFigure,
    SetTable,
    SmallPrint,
    Title,
)
from rulepress.typeset.ruler import Frame, Ruler, first_number

# Shares of a column's height.
SHORT_TABLE = 0.36
_SHORT_TABLE_OF_MANY_ROWS = 0.2
_MIDDLING_TABLE = 0.45
_HOLE_BEFORE_A_TABLE = (0.1, 0.17)  # better than cutting a long table, and a middling one
_SHORT_BOX = 0.25
_SHORT_STAT_BLOCK = 0.45
_ROOM_UNDER_A_TITLE = (0.14, 0.33)  # of a short chapter, and of a long one
_SMALLEST_PICTURE = 0.7  # of its chosen size, when it shrinks to close a hole
_MOST_ROWS_IN_A_SHORT_TABLE = 12
_FEWEST_ROWS = 3
_FEWEST_LINES = 2
_LONGEST_LEAD_IN = 200  # letters
_INTRODUCED = (Table, Creature, ListBlock, DefinitionList, Callout, Quote, CodeBlock)

Halves = tuple[Block, Block] | None


class Filled(NamedTuple):
    placed: list[Block]
    rest: Block | None  # of the last block placed, when that was cut
    height: float


def is_forced_break(block: Block) -> bool:
    return isinstance(block, Break) and block.kind != "rule"


def sticks(block: Block, following: Block | None) -> bool:
    """Whether the block must not end a column."""
    if isinstance(block, Listing):
        leads = isinstance(following, Listing) and following.kind == "section"
        return block.kind in ("part", "letter") or (block.kind == "chapter" and leads)
    if isinstance(block, Paragraph) and isinstance(following, _INTRODUCED):
        lead_in = plain_text(block.content).rstrip()
        introduces = isinstance(following, Table | Creature) or lead_in.endswith(":")
        return introduces and len(lead_in) < _LONGEST_LEAD_IN
    if isinstance(block, Callout) and isinstance(following, Creature):
        return word_count(block.blocks) < _LONGEST_LEAD_IN / 5
    if isinstance(following, SmallPrint) and following.ruled:
        return isinstance(block, Paragraph | Heading)
    return isinstance(block, Heading | Anchor) and following is not None


class Filler:
    def __init__(self, ruler: Ruler) -> None:
        self.ruler = ruler
        self._column = ruler.design.column_height

    def stays_whole(self, block: Block, frame: Frame) -> bool:
        match block:
            case SetTable():
                share = (
                    SHORT_TABLE
                    if len(block.span) <= _MOST_ROWS_IN_A_SHORT_TABLE
                    else _SHORT_TABLE_OF_MANY_ROWS
                )
            case Creature() | Callout(kind="statblock"):
                share = _SHORT_STAT_BLOCK
            case Callout() | Secret() | CodeBlock():
                share = _SHORT_BOX
            case _:
                return False
        # On a small page, a larger share still counts as short.
        column = min(max(self._column, 55 * frame.type.leading), 1.3 * self._column)
        return self.ruler.height(block, frame) <= share * column

    def fill(self, blocks: Sequence[Block], frame: Frame, room: float, forced: bool) -> Filled:
        """As many of the blocks as fit. `forced` is for a whole column, which must take some."""
        ends: list[float] = []
        after = 0.0
        for block in blocks:
            before, next_after = self.ruler.margins(block)
            top = ends[-1] + max(before, after) if ends else 0
            end = top + self.ruler.height(block, frame)
            wanted = (
                _ROOM_UNDER_A_TITLE[block.is_long] * self._column if isinstance(block, Title) else 0
            )
            if end + wanted > room:
                return self._close(blocks, ends, top, frame, room, forced)
            ends.append(end)
            after = next_after
            if is_forced_break(block):
                break
        return Filled(list(blocks[: len(ends)]), None, ends[-1] if ends else 0)

    def _close(
        self,
        blocks: Sequence[Block],
        ends: list[float],
        top: float,
        frame: Frame,
        room: float,
        forced: bool,
    ) -> Filled:
        """End the column at the first block that does not fit, which would start at `top`."""
        count = kept = len(ends)
        while kept and sticks(blocks[kept - 1], blocks[kept]):
            kept -= 1
        block, must = blocks[count], forced and not kept
        if isinstance(block, SetFigure) and (
            fitted := self._shrunk(block, frame, room - top, must)
        ):
            return Filled([*blocks[:count], fitted], None, room)
        if must or not self.stays_whole(block, frame):
            halves = self.cut(block, frame, room - top, False)
            if halves is None and must:
                halves = self.cut(block, frame, room - top, True)
            if halves:
                height = top + self.ruler.height(halves[0], frame)
                return Filled([*blocks[:count], halves[0]], halves[1], height)
        if must and (not count or self.ruler.height(block, frame) > room):
            return Filled(list(blocks[: count + 1]), None, room)
        kept = count if must else kept
        return Filled(list(blocks[:kept]), None, ends[kept - 1] if kept else 0)

    def _shrunk(self, figure: SetFigure, frame: Frame, room: float, must: bool) -> SetFigure | None:
        scale = 1 - (self.ruler.height(figure, frame) - room) / figure.height
        if scale < (0.2 if must else _SMALLEST_PICTURE):
            return None
        return replace(figure, width=figure.width * scale, height=figure.height * scale)

    def cut(self, block: Block, frame: Frame, room: float, forced: bool) -> Halves:
        """The block in two, the first no taller than `room`. `forced` allows an ugly cut."""
        match block:
            case SetTable():
                return self._cut_table(block, frame, room, forced)
            case Listing():
                return None
            case Paragraph():
                return self._cut_paragraph(block, frame, room)
            case ListBlock() | DefinitionList():
                return self._cut_list(block, frame, room, forced)
            case Quote() | Callout() | Secret() | Region():
                return self._cut_container(block, frame, room, forced)
            case Creature():
                return self._cut_creature(block, frame, room)
            case CodeBlock():
                lines = block.text.splitlines(keepends=True)

                def halves(count: int) -> tuple[Block, Block]:
                    return CodeBlock("".join(lines[:count])), CodeBlock("".join(lines[count:]))

                return self._longest(range(_FEWEST_LINES, len(lines) - 1), halves, frame, room)
        return None

    def _longest(
        self,
        places: Sequence[int],
        halves: Callable[[int], tuple[Block, Block]],
        frame: Frame,
        room: float,
    ) -> Halves:
        def height(at: int) -> float:
            return self.ruler.measure(halves(at)[0], frame)

        reach = 16  # doubled, so that the cost follows what fits and not what is left
        while reach < len(places) and height(places[reach]) <= room:
            reach *= 2
        count = bisect_right(places, room, hi=min(reach, len(places)), key=height)
        return halves(places[count - 1]) if count else None

    def _cut_table(self, table: SetTable, frame: Frame, room: float, forced: bool) -> Halves:
        def halves(count: int) -> tuple[Block, Block]:
            rest = replace(table, id="", title=(), span=table.span[count:])
            return replace(table, span=table.span[:count]), rest

        is_middling = self.ruler.height(table, frame) <= _MIDDLING_TABLE * self._column
        if not forced and room < _HOLE_BEFORE_A_TABLE[is_middling] * self._column:
            return None
        fewest = (1 if forced else _FEWEST_ROWS) * table.folds
        places = range(fewest, len(table.span) - fewest + 1, table.folds)
        return self._longest(places, halves, frame, room)

    def _cut_paragraph(self, paragraph: Paragraph, frame: Frame, room: float) -> Halves:
        """After a sentence, where the break looks meant; else after a word."""
        leading = frame.type.leading
        height = self.ruler.height(paragraph, frame)
        room = min(room, height - _FEWEST_LINES * leading)
        if room < _FEWEST_LINES * leading - 0.01:
            return None

        def halves(offset: int) -> tuple[Block, Block]:
            head, tail = text.cut(paragraph.content, offset)
            rest = SmallPrint(tail) if isinstance(paragraph, SmallPrint) else Paragraph(tail)
            return replace(paragraph, content=head), rest

        room += 0.01
        found = self._longest(text.sentence_ends(paragraph.content), halves, frame, room)
        taken = self.ruler.height(found[0], frame) if found else 0
        if room - taken > 4 * leading:
            found = self._longest(text.word_ends(paragraph.content), halves, frame, room)
        return found if found and self.ruler.height(found[0], frame) > 1.5 * leading else None

    def _cut_list(
        self, block: ListBlock | DefinitionList, frame: Frame, room: float, forced: bool
    ) -> Halves:
        inner = self.ruler.inside(block, frame)
        ends = list(accumulate(self.ruler.item(item, inner) for item in block.items))
        count = min(bisect_right(ends, room), len(ends) - 1)
        left = room - (ends[count - 1] if count else 0)
        if left > 6 * inner.type.leading or (forced and not count):
            item = block.items[count]
            left -= self.ruler.item(replace(item, blocks=()), inner)
            filled = self.fill(item.blocks, inner, left, forced and not count)
            if filled.placed and (remainder := left_over(item.blocks, filled)):
                started = (*block.items[:count], replace(item, blocks=tuple(filled.placed)))
                rest: Block = RestOfItem(tuple(remainder))
                if count + 1 < len(ends):
                    rest = Region("one-column", (rest, _from_item(block, count + 1)))
                return replace(block, items=started), rest  # type: ignore[arg-type]
        # One short item is not left alone, at either end.
        alone = 1.5 * inner.type.leading
        if not forced and count == len(ends) - 1 > 0 and ends[-1] - ends[-2] < alone:
            count -= 1
        if not count or (not forced and ends[count - 1] < alone):
            return None
        return replace(block, items=block.items[:count]), _from_item(block, count)  # type: ignore[arg-type]

    def _cut_container(
        self, block: Quote | Callout | Secret | Region, frame: Frame, room: float, forced: bool
    ) -> Halves:
        inner = self.ruler.inside(block, frame)
        room -= self.ruler.trim(block, inner) + 2 * self.ruler.design.wide_gap
        filled = self.fill(block.blocks, inner, room, forced)
        remainder = left_over(block.blocks, filled)
        if (
            not remainder
            or not filled.placed
            or (not forced and filled.height < 2 * inner.type.leading)
        ):
            return None
        rest = replace(block, blocks=tuple(remainder))
        if isinstance(rest, Callout | Secret):
            rest = replace(rest, title=())
        return replace(block, blocks=tuple(filled.placed)), rest

    def _cut_creature(self, creature: Creature, frame: Frame, room: float) -> Halves:
        def halves(count: int) -> tuple[Block, Block]:
            begun = creature.traits[count - 1].group
            traits = (
                replace(t, group="") if t.group == begun else t for t in creature.traits[count:]
            )
            rest = RestOfCreature(
                "", traits=tuple(traits), description=creature.description, secret=creature.secret
            )
            return replace(creature, traits=creature.traits[:count], description=()), rest

        return self._longest(range(1, len(creature.traits)), halves, frame, room)


def left_over(blocks: Sequence[Block], filled: Filled) -> list[Block]:
    return [*([filled.rest] if filled.rest else []), *blocks[len(filled.placed) :]]


def _from_item(block: ListBlock | DefinitionList, start: int) -> Block:
    if isinstance(block, DefinitionList):
        return DefinitionList(block.items[start:])
    numbered = replace(block.items[start], number=first_number(block) + start)
    return replace(block, id="", items=(numbered, *block.items[start + 1 :]))
