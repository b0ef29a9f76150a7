"""Where the book is divided into parts, each of which starts a page and is laid out alone.

A boundary depends only on the text near it, so that an edit leaves the other parts in the cache.
"""

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple
from zlib import crc32

from rulepress.book.blocks import Heading
from rulepress.book.inlines import plain_text
from rulepress.typeset.filling import Filler, sticks
from rulepress.typeset.nodes import Title
from rulepress.typeset.pages import Item
from rulepress.typeset.ruler import Ruler

# In sheets: see Design.sheets.
LARGEST_PART = 9.0
_LONG_CHAPTER = 2.6  # it starts a new page
_SMALLEST_PART = 2.0


class Stretch(NamedTuple):
    items: list[Item]
    ends_chapter: bool


def sheets(item: Item, ruler: Ruler) -> float:
    frame = ruler.page if item.wide else ruler.column
    return ruler.design.sheets(ruler.stack([item.block], frame) * frame.width)


def divide(items: Sequence[Item], filler: Filler) -> list[Stretch]:
    pieces = [piece for item in items for piece in _within_limit(item, filler)]
    starts = [0.0, *accumulate(sheets(item, filler.ruler) for item in pieces)]
    if starts[-1] <= LARGEST_PART:
        return [Stretch(pieces, True)]
    titles = [index for index, item in enumerate(pieces) if isinstance(item.block, Title)]
    bounds = [0]
    for first, end in pairwise([*titles, len(pieces)]):
        is_long = starts[end] - starts[first] >= _LONG_CHAPTER
        if is_long and starts[first] - starts[bounds[-1]] >= _SMALLEST_PART / 3:
            bounds.append(first)
    spans = list(pairwise([*bounds, len(pieces)]))[::-1]
    stretches = []
    while spans:
        first, end = spans.pop()
        middle = _best_boundary(pieces, starts, first, end)
        if middle:
            spans += [(middle, end), (first, middle)]
        else:
            ends_chapter = end == len(pieces) or isinstance(pieces[end].block, Title)
            stretches.append(Stretch(pieces[first:end], ends_chapter))
    return stretches


def _best_boundary(items: list[Item], starts: list[float], first: int, end: int) -> int | None:
    """The highest heading. Among equals its words decide, since they outlast most edits."""
    if starts[end] - starts[first] <= LARGEST_PART:
        return None

    def rank(index: int) -> tuple[bool, int, float]:
        block = items[index].block
        smaller = min(starts[index] - starts[first], starts[end] - starts[index])
        if isinstance(block, Heading):
            roomy = smaller >= _SMALLEST_PART * (1 if isinstance(block, Title) else 1.7)
            return roomy, -block.level, crc32(plain_text(block.content).encode(errors="replace"))
        return smaller >= _SMALLEST_PART, -7, smaller

    allowed = (i for i in range(first + 1, end) if not sticks(items[i - 1].block, items[i].block))
    return max(allowed, key=rank, default=None)


def _within_limit(item: Item, filler: Filler) -> Iterator[Item]:
    """A block larger than a part, such as a table of ten thousand rows, is halved until it fits."""
    ruler = filler.ruler
    frame = ruler.page if item.wide else ruler.column
    too_large = sheets(item, ruler) > LARGEST_PART
    halves = too_large and filler.cut(item.block, frame, ruler.height(item.block, frame) / 2, True)
    if not halves:
        yield item
        return
    for half in halves:
        yield from _within_limit(item._replace(block=half), filler)
