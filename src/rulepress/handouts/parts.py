"""The parts that faces are built from. Each adds strips to a column."""

from collections.abc import Iterable, Sequence
from math import ceil

from rulepress.handouts.column import SMALLEST_TYPE, Column, Strip, height_of
from rulepress.handouts.marks import POINT, Align, Art, Mark, Rect, Run, Shape, Type
from rulepress.render.panels import Fact, Panel, Price

_MOST_BOXES = 120  # nobody ticks more: a larger total gets a line to write on
_BOXES_IN_A_GROUP = 5
_GROUP_GAP = 0.35  # boxes
_GROUP_PITCH = _BOXES_IN_A_GROUP + _GROUP_GAP
_MARGIN_EMS = 8.5
_WIDE = 120  # a column this wide hangs its labels in a margin


def picture(panel: Panel, box: Rect) -> list[Mark]:
    """The icon in black, over a larger, pale backdrop when there is one."""
    if not panel.backdrop:
        return [Art(box, panel.icon)] if panel.icon else []
    front = box.inset(box.height * 0.16)
    front = front._replace(y=front.y + box.height * 0.08)
    return [Art(box, panel.backdrop, "pale"), *([Art(front, panel.icon)] if panel.icon else [])]


def badge(column: Column, number: int, right: float, size: float) -> list[Mark]:
    """The number in a disc, whose right edge is at `right`."""
    digits = (Run(str(number), "sans-bold", "white"),)
    height = size * POINT * 1.55
    width = max(height, column.ruler.width(digits, size) + height * 0.45)
    box = Rect(right - width, 0, width, height)
    return [Shape(box, fill="accent", radius=height / 2), Type(box, (digits,), size, "center")]


def _names(
    column: Column, panel: Panel, times: float, align: Align, left: float, right: float
) -> list[Strip]:
    title = [Run(panel.title, "title", "accent")]
    size, room = column.size(times), column.width - left - right
    # Smaller type is better than a word cut in two, or than a last word alone on its line.
    whole, longest = column.ruler.width(title, size), column.ruler.widest_word(title, size)
    needed = whole if whole * 0.82 < room else longest
    if needed > room:
        size = max(SMALLEST_TYPE, size * 0.6, int(size * room / needed * 10) / 10)
    return [
        *column.lines(title, size, leading=1.08, align=align, left=left, right=right, heading=True),
        *column.lines(
            [Run(panel.subtitle, "sans", "grey")],
            column.size(max(1, times * 0.48)),
            leading=1.15,
            align=align,
            left=left,
            right=right if align == "center" else 0,
        ),
    ]


def header(column: Column, panel: Panel, side: float, times: float = 1.6) -> None:
    """A square picture, the name beside it, and the number."""
    side = side if panel.icon or panel.backdrop else 0
    number = badge(column, panel.number, column.width, column.size())
    left = side + 0.7 * column.em if side else 0
    names = _names(column, panel, times, "left", left, number[0].box.width + 1)
    if height_of(clear := _names(column, panel, times, "left", left, 0)) < side - 4 * column.em:
        names = clear  # they start below the number
    spare = max(0, max(side, number[0].box.height) - height_of(names))
    top = Strip(spare / 2, [*picture(panel, Rect(0, 0, side, side)), *number])
    column.add([top, *names, Strip(spare / 2)])


def untitled_header(column: Column, panel: Panel) -> None:
    """For a result with no name, such as a rumour: its words start beside the number."""
    corner_number(column, panel)
    for index, text in enumerate(panel.flavour):
        lines = column.lines([Run(text)], column.size(1.1), right=3 * column.em)
        column.add(lines, 0.5 if index else 0.1)


def banner(column: Column, panel: Panel, share: float, times: float) -> None:
    """A picture that takes a share of the frame's height, with the name centred under it."""
    side = min(column.width * 0.8, column.height * share) * column.squeeze**3
    art = picture(panel, Rect(column.width * 0.12, 0, column.width * 0.76, side))
    if art:
        column.add([Strip(side + 0.5 * column.em, art)])
    clear = 0 if art else 2.6 * column.em  # of the number
    column.add(_names(column, panel, times, "center", clear, clear))


def corner_number(column: Column, panel: Panel) -> None:
    column.add([Strip(0, badge(column, panel.number, column.width, column.size()))])


def flavour(column: Column, texts: Iterable[str], align: Align = "left", times: float = 1) -> None:
    inset = column.width * 0.07 if align == "center" and column.width > _WIDE else 0
    for text in texts:
        runs, size = [Run(text, "italic")], column.size(times)
        column.add(column.lines(runs, size, align=align, left=inset, right=inset), 0.5)


def paragraphs(column: Column, facts: Iterable[Fact], align: Align = "left") -> None:
    margin = _MARGIN_EMS * column.em
    for label, value in facts:
        hung = (Run(label, "label", "accent"),)
        hangs = column.width > _WIDE and align == "left"
        lines = column.lines([Run(value)], column.size(), left=margin) if hangs else []
        if lines and column.ruler.width(hung, column.size()) < margin:
            box = Rect(0, 0, margin, lines[0].height)
            lines[0].marks.insert(0, Type(box, (hung,), column.size()))
        else:
            stop = " " if label.endswith((".", ":", "!", "?")) else ". "
            lead = [Run(label + stop, "bold")] if label else []
            runs = [*lead, Run(value)]
            lines = column.lines(runs, column.size(), align=align, left=margin * hangs)
        column.add(lines, 0.55 if hangs else 0.35)


def stats(column: Column, facts: Sequence[Fact]) -> None:
    """Figures under their labels, in as few bands as will hold them."""
    sizes = column.size(0.88), column.size(1.3)

    def cell_width(fact: Fact) -> float:
        pairs = zip(_cell(fact), sizes, strict=True)
        return max(column.ruler.width([run], size) for run, size in pairs) + 0.5 * column.em

    cells = [(fact, cell_width(fact)) for fact in facts if cell_width(fact) <= column.width]
    for index, row in enumerate(_balanced_rows(cells, column.width)):
        column.add([_band(row, column.width, sizes)], 0.15 if index else 0.7)
    column.add([Strip(0.15 * column.em)] if cells else [])
    paragraphs(column, [fact for fact in facts if cell_width(fact) > column.width])


def _cell(fact: Fact) -> tuple[Run, Run]:
    label, value = (" ".join(text.split()) for text in fact)
    return Run(label, "label", "accent"), Run(value, "sans-bold")


def _balanced_rows(cells: list[tuple[Fact, float]], width: float) -> list[list[tuple[Fact, float]]]:
    def packed(most: int) -> list[list[tuple[Fact, float]]]:
        rows: list[list[tuple[Fact, float]]] = []
        for cell in cells:
            if not rows or len(rows[-1]) >= most or sum(w for _, w in rows[-1]) + cell[1] > width:
                rows.append([])
            rows[-1].append(cell)
        return rows

    fewest = packed(len(cells))
    even = packed(ceil(len(cells) / max(1, len(fewest))))
    return even if len(even) == len(fewest) else fewest


def _band(row: list[tuple[Fact, float]], width: float, sizes: tuple[float, float]) -> Strip:
    label_height, value_height = sizes[0] * POINT * 1.1, sizes[1] * POINT * 1.1
    padding = value_height * 0.14
    height = label_height + value_height + 2 * padding
    marks: list[Mark] = [Shape(Rect(0, 0, width, height), fill="tint", radius=1)]
    # Cells are equal, but for those that need more.
    share, spare = width / len(row), width
    for others, needed in zip(
        range(len(row) - 1, 0, -1), sorted((n for _, n in row), reverse=True), strict=False
    ):
        if needed > share:
            spare -= needed
            share = spare / others
    left = 0.0
    for fact, needed in row:
        room = max(needed, share)
        label, value = _cell(fact)
        marks += [
            Type(Rect(left, padding, room, label_height), ((label,),), sizes[0], "center"),
            Type(
                Rect(left, padding + label_height, room, value_height),
                ((value,),),
                sizes[1],
                "center",
            ),
        ]
        left += room
    return Strip(height, marks)


def tracks(column: Column, rows: Sequence[tuple[str, int]]) -> None:
    """For each label and count: the label, that many boxes to tick, and a line to write on."""
    size = column.size(0.95)
    labels = [(Run(label, "sans-bold"),) for label, _ in rows]
    widest = max((column.ruler.width(label, size) for label in labels), default=0)
    left = max(widest + 0.4 * column.em, (_MARGIN_EMS if column.width > _WIDE else 3) * column.em)
    # The boxes are sized so that a full row of groups reaches the right edge.
    room = column.width - left if left <= column.width / 2 else column.width
    groups = max(1, round(room / (_GROUP_PITCH * max(2.2, 0.8 * column.em))))
    side = room / (groups * _GROUP_PITCH - _GROUP_GAP)
    for index, (label, (_, count)) in enumerate(zip(labels, rows, strict=True)):
        if left > column.width / 2:
            strips = [*column.lines(label, size), *_boxes(count, side, 0, column.width)]
        else:
            strips = _boxes(count, side, left, column.width)
            strips[0].marks.append(Type(Rect(0, 0, left, side), (label,), size))
        column.add(strips, 0.25 if index else 0.5)


def _boxes(count: int, side: float, left: float, width: float) -> list[Strip]:
    count = count if count <= _MOST_BOXES else 0
    pitch = side * _GROUP_PITCH
    in_a_row = max(1, round((width - left) / pitch))
    strips, end = [Strip(side * 1.3)], left
    for group, first in enumerate(range(0, count, _BOXES_IN_A_GROUP)):
        if group and group % in_a_row == 0:
            strips.append(Strip(side * 1.3))
        start, boxes = left + group % in_a_row * pitch, min(_BOXES_IN_A_GROUP, count - first)
        end = start + boxes * side
        walls = [Rect(start + box * side, 0, 0, side) for box in range(1, boxes)]
        for box in [Rect(start, 0, boxes * side, side), *walls]:
            strips[-1].marks.append(Shape(box, "grey", weight=0.18))
    if width - end > 3 * side:
        line = Rect(end + side * 0.6, side, width - end - side * 0.6, 0)
        strips[-1].marks.append(Shape(line, "faint", weight=0.15))
    return strips


def hit_point_rows(panel: Panel, word: str) -> list[tuple[str, int]]:
    return [(f"{word} {points}", points) for points in panel.tracks]


def price(column: Column, cost: Price | None, align: Align = "right") -> None:
    if cost is None:
        return
    lead = f"{cost.working} = " if cost.working else ""
    runs = [
        Run(lead if " " in cost.amount else f"{cost.label}: {lead}", "sans", "grey"),
        Run(cost.amount, "sans-bold", "accent"),
    ]
    rule = Strip(0.35 * column.em, [Shape(Rect(0, 0, column.width, 0), "accent", weight=0.25)])
    size = column.size(1.2 if cost.working else 1.4)
    column.add([rule, *column.lines(runs, size, leading=1.15, align=align)], 0.5)
