"""Where the book is divided, so that an edit leaves most of its pages in the cache.

A stretch starts a new page, at a place that depends only on the text near it. Its pages are planned
together, then laid out in parts of a few pages each, which workers can share evenly.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, pairwise
from typing import NamedTuple
from zlib import crc32

from rulepress.book.blocks import Heading
from rulepress.book.inlines import plain_text
from rulepress.typeset.design import Design
from rulepress.typeset.filling import Filler, sticks
from rulepress.typeset.nodes import Title
from rulepress.typeset.pages import Item, Page
from rulepress.typeset.ruler import Ruler

# In sheets: see Design.sheets.
LONGEST_STRETCH = 15.0
_SHORTEST_STRETCH = 4.0
_LONG_CHAPTER = 2.6
_LARGEST_PART = 5.0


class Stretch(NamedTuple):
    items: list[Item]
    last_page_share: float  # how much of its last page should be filled


def sheets(item: Item, ruler: Ruler) -> float:
    frame = ruler.page if item.wide else ruler.column
    return ruler.design.sheets(ruler.stack([item.block], frame) * frame.width)


def stretches(items: Sequence[Item], filler: Filler) -> Iterator[Stretch]:
    pieces = [piece for item in items for piece in _within_limit(item, filler)]
    starts = [0.0, *accumulate(sheets(item, filler.ruler) for item in pieces)]
    titles = [(at, item.block) for at, item in enumerate(pieces) if isinstance(item.block, Title)]
    for (first, title), (end, _) in pairwise([*titles, (len(pieces), Title(1, ()))]):
        if starts[end] - starts[first] >= _LONG_CHAPTER:
            pieces[first] = pieces[first]._replace(block=replace(title, is_long=True))
    spans = [(0, len(pieces))]
    while spans:
        first, end = spans.pop()
        if middle := _best_boundary(pieces, starts, first, end):
            spans += [(middle, end), (first, middle)]
        elif end == len(pieces):
            yield Stretch(pieces[first:], 0)
        else:
            yield Stretch(pieces[first:end], 0.4 if isinstance(pieces[end].block, Title) else 1)


def parts(pages: Sequence[Page], design: Design) -> list[list[Page]]:
    """A chapter at the top of a page starts a part: an edit before it seldom changes that part."""
    most = _LARGEST_PART / design.sheets(design.text_width * design.column_height)
    groups: list[list[Page]] = [[]]
    for page in pages:
        opens_chapter = isinstance(page.bands and page.bands[0].columns[0][0].block, Title)
        if len(groups[-1]) >= (most / 3 if opens_chapter else most):
            groups.append([])
        groups[-1].append(page)
    if len(groups) > 1 and len(groups[-1]) < most / 3:  # every part pays for its own fonts
        groups[-2:] = [groups[-2] + groups[-1]]
    return groups


def _best_boundary(items: list[Item], starts: list[float], first: int, end: int) -> int | None:
    """The highest heading. Among equals its words decide, since they outlast most edits."""
    if starts[end] - starts[first] <= LONGEST_STRETCH:
        return None

    def rank(index: int) -> tuple[bool, int, float]:
        block = items[index].block
        smaller = min(starts[index] - starts[first], starts[end] - starts[index])
        if not isinstance(block, Heading):
            return smaller >= _SHORTEST_STRETCH, -7, smaller
        level = 0 if isinstance(block, Title) and block.is_long else block.level
        words = plain_text(block.content).encode(errors="replace")
        return smaller >= _SHORTEST_STRETCH, -level, crc32(words)

    places = range(first + 1, end)
    allowed = [i for i in places if not sticks(items[i - 1].block, items[i].block)]
    return max(allowed or places, key=rank, default=None)


def _within_limit(item: Item, filler: Filler) -> Iterator[Item]:
    """A block longer than a stretch, such as a table of 10,000 rows, is halved until it is not."""
    ruler = filler.ruler
    frame = ruler.page if item.wide else ruler.column
    too_long = sheets(item, ruler) > LONGEST_STRETCH
    halves = too_long and filler.cut(item.block, frame, ruler.height(item.block, frame) / 2, True)
    if not halves:
        yield item
        return
    for half in halves:
        yield from _within_limit(item._replace(block=half), filler)
