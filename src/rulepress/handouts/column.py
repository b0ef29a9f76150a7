"""A column of strips, and fitting it into frames.

No strip is taller than a few lines or a picture, so a column of any length can be cut into frames
with nothing lost.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace

from rulepress.handouts.marks import POINT, Align, Mark, Rect, Run, Shape, Type, moved
from rulepress.handouts.ruler import Ruler

SMALLEST_TYPE = 7.0
_SHRINK = 0.95
_HOPELESS = 5  # frames; no amount of shrinking gets so much into one
_WRITING_LINE = 7
_FIRST_TALL_SCRIPT = "\u0590"  # Hebrew; Latin, Greek and Cyrillic come before it
_TALL_LEADING = 1.4


@dataclass
class Strip:
    height: float
    marks: list[Mark] = field(default_factory=list)  # measured from the strip's own top
    gap: float = 0  # above it, unless it starts a frame
    stretch: bool = False  # shares the frame's spare room
    ruled: bool = False  # that room gets lines to write on


class Column:
    """Sizes are given as multiples of the body type, which shrinks until the column fits."""

    def __init__(self, ruler: Ruler, width: float, height: float, body: float, full: float) -> None:
        self.ruler = ruler
        self.width = width
        self.height = height
        self.body = body
        self.squeeze = body / full  # 1 until the type has had to shrink
        self.strips: list[Strip] = []

    @property
    def em(self) -> float:
        return self.body * POINT

    def size(self, times: float = 1) -> float:
        return max(SMALLEST_TYPE, round(self.body * times, 1))

    def lines(
        self,
        runs: Iterable[Run],
        size: float,
        *,
        leading: float = 1.25,
        align: Align = "left",
        left: float = 0,
        right: float = 0,
        heading: bool = False,
    ) -> list[Strip]:
        """A strip for each line, not yet added."""
        runs = list(runs)
        alone = not self.ruler.is_bundled(runs)
        if alone and any(max(run.text, default="") >= _FIRST_TALL_SCRIPT for run in runs):
            leading = max(leading, _TALL_LEADING)
        box = Rect(left, 0, self.width - left - right, size * POINT * leading)
        wrap = self.ruler.wrap_evenly if align == "center" else self.ruler.wrap
        return [
            Strip(box.height, [Type(box, (line,), size, align, heading, alone)])
            for line in wrap(runs, size, box.width)
        ]

    def add(self, strips: list[Strip], gap: float = 0) -> None:
        """`gap` is in ems."""
        if strips:
            strips[0].gap = gap * self.em
            self.strips += strips

    def spare_room(self, ruled: bool = False) -> None:
        self.strips.append(Strip(0, stretch=True, ruled=ruled))


def stacked(strips: Iterable[Strip], top: float = 0) -> list[Mark]:
    """The strips' marks, one strip below another. Each paragraph becomes one mark."""
    marks: list[Mark] = []
    for index, strip in enumerate(strips):
        top += strip.gap if index else 0
        for mark in moved(strip.marks, 0, top):
            last = marks[-1] if marks else None
            if isinstance(mark, Type) and isinstance(last, Type) and _follows(last, mark):
                box = last.box._replace(height=last.box.height + mark.box.height)
                marks[-1] = replace(last, box=box, lines=last.lines + mark.lines)
            else:
                marks.append(mark)
        top += strip.height
    return marks


def _follows(above: Type, below: Type) -> bool:
    def setting(mark: Type) -> tuple[object, ...]:
        leading = round(mark.box.height / len(mark.lines), 3)
        return mark.box.x, mark.box.width, leading, mark.size, mark.align, mark.heading

    touches = abs(above.box.y + above.box.height - below.box.y) < 0.001
    return touches and not (above.alone or below.alone) and setting(above) == setting(below)


def height_of(strips: list[Strip]) -> float:
    return sum(strip.height for strip in strips) + sum(strip.gap for strip in strips[1:])


def fit(
    compose: Callable[[Column], None],
    ruler: Ruler,
    frame: Rect,
    body: float,
    continued: str,
) -> list[list[Mark]]:
    """Marks for one frame if the type can shrink enough, or else for as many as it takes.

    Marks are measured from the frame's top left. `continued` heads each frame after the first.
    """
    size = body
    while True:
        column = Column(ruler, frame.width, frame.height, size, body)
        compose(column)
        if height_of(column.strips) <= frame.height:
            return [_filled(column.strips, column)]
        if size <= SMALLEST_TYPE:
            return [_filled(strips, column) for strips in _cut(column, continued)]
        is_hopeless = height_of(column.strips) > _HOPELESS * frame.height
        size = SMALLEST_TYPE if is_hopeless else max(SMALLEST_TYPE, size * _SHRINK)


def _cut(column: Column, continued: str) -> list[list[Strip]]:
    header = column.lines([Run(continued, "label", "accent")], 9, leading=1.6)
    frames: list[list[Strip]] = [[]]
    used = 0.0
    for strip in column.strips:
        if strip.height and used + strip.gap + strip.height > column.height:
            frames.append([*header])
            used = height_of(header)
        frames[-1].append(strip)
        used += strip.gap + strip.height
    return frames


def _filled(strips: list[Strip], column: Column) -> list[Mark]:
    stretching = sum(strip.stretch for strip in strips)
    share = (column.height - height_of(strips)) / max(1, stretching)
    return stacked(_stretched(s, share, column.width) if s.stretch else s for s in strips)


def _stretched(strip: Strip, height: float, width: float) -> Strip:
    count = int((height - 1.5) / _WRITING_LINE)
    count = count if strip.ruled and count > 1 else 0  # one line alone looks like a divider
    tops = (height - 1.5 - index * _WRITING_LINE for index in range(count))
    return Strip(height, [Shape(Rect(0, top, width, 0), "faint", weight=0.15) for top in tops])
