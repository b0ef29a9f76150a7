"""Chapters as one flow of sized blocks, each in a column or across the page."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from rulepress.book.blocks import (
    Anchor,
    Block,
    Blocks,
    Break,
    Callout,
    DefinitionList,
    Figure,
    Heading,
    ListBlock,
    Paragraph,
    Quote,
    Region,
    Secret,
)
from rulepress.book.inlines import words
from rulepress.book.markers import is_secret_marker
from rulepress.book.model import Chapter
from rulepress.book.tables import Table
from rulepress.book.walk import all_blocks, with_children
from rulepress.render.grids import as_grid
from rulepress.typeset.filling import is_forced_break, sticks
from rulepress.typeset.html import CHAPTER_START, Job, PrintRenderer
from rulepress.typeset.marks import for_print, with_gm_marks, without_gm_marks
from rulepress.typeset.nodes import SetFigure, SetTable, Title
from rulepress.typeset.pages import Item, runs
from rulepress.typeset.pictures import fitted
from rulepress.typeset.ruler import Frame, Ruler
from rulepress.typeset.tables import TableSetter

_CONTAINERS = (Quote, Callout, Secret, Region, ListBlock, DefinitionList)
_TALLEST_PICTURE = 0.62  # of a column
_LINES_WORTH_COLUMNS = 7


class Compositor:
    def __init__(self, job: Job, ruler: Ruler) -> None:
        self._job = job
        self._ruler = ruler
        self._tables = TableSetter(job.design, ruler.gauge)

    def book(self, chapters: Sequence[Chapter]) -> list[Item]:
        items: list[Item] = []
        previous: Chapter | None = None
        for chapter in chapters:
            items += self._chapter(chapter, previous)
            previous = chapter
        return self.settled(items)

    def _chapter(self, chapter: Chapter, previous: Chapter | None) -> list[Item]:
        part, before = chapter.part, previous.part if previous else ()
        opened = tuple(name for at, name in enumerate(part) if part[: at + 1] != before[: at + 1])
        opened = tuple(name for name in opened if not is_secret_marker(name))  # it has its mark
        blocks = for_print(chapter.blocks, self._job.edition)
        blocks = tuple(map(without_gm_marks, blocks)) if chapter.secret else blocks
        one_column = "one-column" in chapter.hints
        group = part[-1] if part else self._job.edition.settings.title
        follows_note = previous and previous.run_on and before == part
        heads_group = not (part or follows_note) and chapter.title.casefold() == group.casefold()
        if not chapter.run_on or heads_group:
            renderer = PrintRenderer(self._job, chapter, len(part))
            title = Title(
                1, words(chapter.title), id=CHAPTER_START, kicker=" · ".join(opened),
                secret=chapter.secret, parts_opened=opened,
            )  # fmt: skip
            return [Item(title, renderer, True), *self.items(blocks, renderer, one_column)]
        renderer = PrintRenderer(self._job, chapter, max(len(part) - 1, 0))
        items = []
        if opened or not follows_note:
            outer = opened[:-1]
            title = Title(1, words(group), id=":part", kicker=" · ".join(outer), parts_opened=outer)
            items.append(Item(title, renderer, True))
        section = (Heading(2, words(chapter.title), id=CHAPTER_START), *map(_lowered, blocks))
        return items + self.items(
            (Secret(section),) if chapter.secret else section, renderer, one_column
        )

    def items(self, blocks: Blocks, renderer: PrintRenderer, wide: bool = False) -> list[Item]:
        wide = wide or self._job.design.columns == 1
        return [item for block in blocks for item in self._placed(block, renderer, wide)]

    def _placed(self, block: Block, renderer: PrintRenderer, wide: bool) -> Iterator[Item]:
        ruler = self._ruler
        if isinstance(block, Region):
            yield from self.items(block.blocks, renderer, wide or block.kind != "reference")
        elif is_forced_break(block):
            if (is_page := block == Break("page")) or not wide:
                yield Item(block, renderer, is_page)
        elif isinstance(block, _CONTAINERS) and not wide:
            (sized,) = self._sized(block, renderer, ruler.column, ruler.page)
            if any(map(_is_wide, all_blocks([sized]))):
                yield from self._placed(block, renderer, True)
            else:
                yield Item(sized, renderer)
        else:
            for sized in self._sized(
                block, renderer, ruler.page if wide else ruler.column, ruler.page
            ):
                yield Item(sized, renderer, wide or _is_wide(sized))

    def _sized(self, block: Block, renderer: PrintRenderer, frame: Frame, full: Frame) -> Blocks:
        if isinstance(block, Table):
            shown = renderer.shown_table(block)
            is_gm = self._job.edition.audience == "gm"
            shown = as_grid(shown, is_gm) if "grid" in block.hints else shown
            if not shown.columns:
                return (Anchor(block.id),)
            return tuple(
                self._tables.set(with_gm_marks(shown) if is_gm else shown, frame.width, full.width)
            )
        if isinstance(block, Figure):
            return (self._figure(block, frame, full),)
        if isinstance(block, _CONTAINERS):
            inner, inner_full = self._ruler.inside(block, frame), self._ruler.inside(block, full)

            def sized(children: Blocks) -> Blocks:
                kept = (child for child in children if not is_forced_break(child))
                return tuple(s for c in kept for s in self._sized(c, renderer, inner, inner_full))

            return (
                with_children(
                    without_gm_marks(block) if isinstance(block, Secret) else block, sized
                ),
            )
        return (block,)

    def _figure(self, figure: Figure, frame: Frame, full: Frame) -> Figure:
        """A broad picture with the pixels for it crosses the page."""
        shown = self._job.pictures.shown(figure.image)
        if shown is None:
            return figure
        is_broad = shown.width > 1.3 * shown.height and shown.width > 1.3 * full.width
        asked_for_more = (figure.image.width or 0) > 0 and shown.width > 1.5 * frame.width
        wide = (is_broad or asked_for_more) and full.width > frame.width
        tallest = self._job.design.column_height * _TALLEST_PICTURE
        width, height = fitted(shown, (full if wide else frame).width, tallest)
        return SetFigure(figure.image, figure.caption, width=width, height=height, wide=wide)

    def settled(self, items: list[Item]) -> list[Item]:
        """Headings go across with a wide block under them, as does too little text for columns."""
        stretches = runs(items)
        result: list[Item] = []
        for run, following in zip(stretches, [*stretches[1:], []], strict=False):
            start = len(run)
            if not run[0].wide and following and not _opens_afresh(following[0].block):
                after = following[0].block
                while start and sticks(run[start - 1].block, after):
                    start -= 1
                    after = run[start].block
                if self._is_scrap([item.block for item in run[:start]]):
                    start = 0
            result += [*run[:start], *(item._replace(wide=True) for item in run[start:])]
        return result

    def _is_scrap(self, blocks: list[Block]) -> bool:
        if not all(isinstance(block, Paragraph | Heading | Anchor) for block in blocks):
            return False
        column = self._ruler.column
        return self._ruler.stack(blocks, column) < _LINES_WORTH_COLUMNS * column.type.leading


def _is_wide(block: Block) -> bool:
    return isinstance(block, SetTable | SetFigure) and block.wide


def _opens_afresh(block: Block) -> bool:
    return isinstance(block, Title | Break)


def _lowered(block: Block) -> Block:
    if isinstance(block, Heading):
        return replace(block, level=min(block.level + 1, 6))
    return with_children(block, lambda children: tuple(map(_lowered, children)))
