"""Blocks dealt out to pages and columns, from their measured heights.

WeasyPrint lays out each CSS column at least twice, and many more times to balance a pair. Columns
that are decided here are laid out once.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from rulepress.book.blocks import Anchor, Block, Break, Heading, Paragraph
from rulepress.typeset.filling import Filler, sticks
from rulepress.typeset.html import PrintRenderer
from rulepress.typeset.nodes import SetTable
from rulepress.typeset.ruler import Frame
from rulepress.typeset.tables import TableSetter

_SHORTEST_PAGE = 0.88  # how far pages may be shortened so that the last is not left empty
_FEEBLE_START = 0.09  # with less of the page than this under it, a title waits for the next


class Item(NamedTuple):
    block: Block
    renderer: PrintRenderer  # its chapter's
    wide: bool = False


class Band(NamedTuple):
    """Columns side by side, or one that crosses the page."""

    columns: list[list[Item]]
    wide: bool
    before: float
    height: float


@dataclass
class Page:
    bands: list[Band] = field(default_factory=list)

    @property
    def items(self) -> list[Item]:
        return [item for band in self.bands for column in band.columns for item in column]

    @property
    def height(self) -> float:
        return sum(band.before + band.height for band in self.bands)


def runs(items: Sequence[Item]) -> list[list[Item]]:
    """Stretches that are all wide, or all in columns."""
    return [list(run) for _, run in groupby(items, key=lambda item: item.wide)]


class Planner:
    def __init__(self, filler: Filler) -> None:
        self._filler = filler
        self._ruler = filler.ruler
        self._design = filler.ruler.design

    def plan(
        self, items: Sequence[Item], last_page_share: float = 0, growth: float = 1
    ) -> list[Page]:
        """Pages are shortened a little, and evenly, if the last would fill less than its share."""
        full = self._design.column_height / growth
        best = self._pages(items, full)
        lacking = last_page_share - best[-1].height / full
        if lacking > 0 and len(best) > 1:
            most = min(1.5 * lacking / len(best), 1 - _SHORTEST_PAGE)
            for share in (0.33, 0.67, 1):
                pages = self._pages(items, full * (1 - most * share))
                if len(pages) == len(best) and pages[-1].height > best[-1].height:
                    best = pages
                if len(pages) > len(best) or best[-1].height > 0.85 * last_page_share * full:
                    break
        return best

    def _pages(self, items: Sequence[Item], height: float) -> list[Page]:
        waiting = runs(items)[::-1]
        pages = []
        while waiting:
            page = self._page(waiting, height)
            if page.height:
                pages.append(page)
            elif pages:  # only anchors and breaks
                pages[-1].bands += page.bands
        return pages or [Page()]

    def _page(self, waiting: list[list[Item]], height: float) -> Page:
        """Takes from `waiting`, whose next run is its last."""
        page = Page()
        while waiting:
            run = waiting.pop()
            before = self._space_before(page, run[0])
            leading_in = self._sticky_end(page, run[0])
            # Under nothing but headings, a block has nowhere better to go.
            forced = leading_in == sum(len(column) for b in page.bands for column in b.columns)
            band, rest = self._band(run, height - page.height - before, forced)
            is_lopsided = not band.wide and len(band.columns) == 1 < self._design.columns
            if rest and not forced and band.height <= _FEEBLE_START * height * bool(leading_in):
                waiting.append(run)
                self._take_back(page, leading_in, waiting)
                break
            if is_lopsided and (rest or waiting) and (widened := self._widened(band.columns[0])):
                waiting += [rest, widened] if rest else [widened]
            else:
                page.bands += [band._replace(before=before)] if band.columns else []
                waiting += [rest] if rest else []
                if rest or run[-1].block == Break("page"):
                    break
        return page

    def _space_before(self, page: Page, item: Item) -> float:
        if not page.bands:
            return 0
        last = page.bands[-1]
        after = (
            self._ruler.margins(last.columns[0][-1].block)[1]
            if last.wide
            else self._design.band_gap
        )
        return max(after, self._ruler.margins(item.block)[0])

    def _sticky_end(self, page: Page, following: Item) -> int:
        """How many wide blocks at the page's end must stay with what follows."""
        items = page.bands[-1].columns[0] if page.bands and page.bands[-1].wide else []
        count = 0
        for item in reversed(items):
            if not sticks(item.block, following.block):
                break
            count, following = count + 1, item
        return count

    def _take_back(self, page: Page, count: int, waiting: list[list[Item]]) -> None:
        if count:
            band = page.bands.pop()
            kept = band.columns[0][:-count]
            waiting.append(band.columns[0][-count:])
            page.bands += [band._replace(columns=[kept])] if kept else []

    def _band(self, run: list[Item], room: float, forced: bool) -> tuple[Band, list[Item]]:
        if run[0].wide:
            return self._columns(run, 1, self._ruler.page, room, forced)
        count, frame = self._design.columns, self._ruler.column
        band, rest = self._columns(run, count, frame, room, forced)
        if not rest or self._is_ragged(band):
            low, high = band.height / count - 1, band.height
            while high - low > 2:
                middle = (low + high) / 2
                shorter, over = self._columns(run, count, frame, middle, False)
                if len(over) != len(rest) or (over and over[0].block is not rest[0].block):
                    low = middle
                else:
                    band, high = shorter, min(middle, shorter.height)
        return band, rest

    def _is_ragged(self, band: Band) -> bool:
        last = band.columns[-1] if len(band.columns) == self._design.columns else []
        return (
            self._ruler.stack((item.block for item in last), self._ruler.column) < band.height / 2
        )

    def _widened(self, run: list[Item]) -> list[Item]:
        """A little text and a lone table go across the page, rather than leave a column empty."""
        width, items = self._design.text_width, []
        for item in run:
            block = item.block
            if isinstance(block, Heading | Paragraph | Anchor):
                items.append(item._replace(wide=True))
            elif isinstance(block, SetTable) and block.may_widen:
                across = TableSetter(self._design, self._ruler.gauge).set(block.shown, width, width)
                items += [Item(table, item.renderer, True) for table in across]
            else:
                return []
        return items

    def _columns(
        self, run: list[Item], count: int, frame: Frame, room: float, forced: bool
    ) -> tuple[Band, list[Item]]:
        columns: list[list[Item]] = []
        wide, height = run[0].wide, 0.0
        while run and len(columns) < count:
            filled = self._filler.fill([item.block for item in run], frame, room, forced)
            taken = len(filled.placed)
            if not taken:
                break
            last = run[taken - 1]
            columns.append([*run[: taken - 1], last._replace(block=filled.placed[-1])])
            run = [*([last._replace(block=filled.rest)] if filled.rest else []), *run[taken:]]
            height = max(height, filled.height)
        return Band(columns, wide, 0, height), run
