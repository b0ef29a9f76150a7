"""Cards on sheets: where each face goes, and the marks to cut and fold by."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import zip_longest
from typing import NamedTuple

from rulepress.handouts import faces, parts
from rulepress.handouts.calibration import calibration_sheet
from rulepress.handouts.column import Column, height_of, stacked
from rulepress.handouts.job import Composer, Job, in_groups
from rulepress.handouts.margins import small_print
from rulepress.handouts.marks import PRINTER_MARGIN, Mark, Page, Rect, Shape, Type, moved
from rulepress.handouts.options import drift_of
from rulepress.render.panels import Panel

# Width, height, and the size of the body type.
_CARDS = {"poker": (63.0, 88.0, 8.5), "tarot": (70.0, 120.0, 9.8), "index": (76.2, 127.0, 10.5)}
_BORDER = 2.4  # from the cut, so that a little drift between the sides does not show
_PADDING = 4.6
_MARK_GAP, _MARK_LENGTH = 0.6, 3.4
_TWO_LINES = 5.8  # of small print

_Faces = list[list[Mark]]  # of one card


class Grid(NamedTuple):
    """Equal cells that touch, so that one cut parts two cards."""

    page: tuple[float, float]
    cell: tuple[float, float]
    columns: int
    rows: int
    left: float
    top: float

    @property
    def size(self) -> int:
        return self.columns * self.rows

    def place(self, index: int, mirrored: bool = False) -> Rect:
        row, column = divmod(index, self.columns)
        column = self.columns - 1 - column if mirrored else column
        return Rect(self.left + column * self.cell[0], self.top + row * self.cell[1], *self.cell)


def card_pages(job: Job) -> Iterator[Page]:
    width, height, body = _CARDS[job.options.get("card", "poker")]
    card = Rect(0, 0, width, height)
    is_two_sided = job.options.get("sides", "fold") != "fold"
    clue_face = job.kind.clue_face or (_deck_name if is_two_sided else None)
    if job.for_players:
        faces_printed = [job.kind.clue_face or faces.poster]
    else:
        faces_printed = [clue_face, job.kind.face] if clue_face else [job.kind.face]
    body = job.body_size(faces_printed[-1], card.inset(_PADDING), body)
    cards = (
        sides for panel in job.panels for sides in _cards_for(job, panel, faces_printed, card, body)
    )
    if is_two_sided and len(faces_printed) == 2:
        return _two_sided(job, cards, card)
    return _one_sided(job, cards, card, len(faces_printed))


def _deck_name(column: Column, panel: Panel, job: Job) -> None:
    """The back of a card with no clue, the same for the whole deck."""
    column.spare_room()
    parts.banner(column, Panel(0, job.options["heading"], job.book_title), 0, 2.2)
    column.spare_room()


def _cards_for(
    job: Job, panel: Panel, composers: list[Composer], card: Rect, body: float
) -> list[_Faces]:
    """The faces of one card; or of several, when the text continues."""
    frame = card.inset(_PADDING)
    border = Shape(card.inset(_BORDER), "accent", weight=0.3, radius=2)
    each_face = [job.frames(compose, panel, frame, body) for compose in composers]
    cards: list[_Faces] = []
    for sides in zip_longest(*each_face):
        marked = [side or job.frames(_continued, panel, frame, body)[0] for side in sides]
        cards.append([[border, *moved(marks, frame.x, frame.y)] for marks in marked])
    return cards


def _continued(column: Column, panel: Panel, job: Job) -> None:
    faces.poster(column, Panel(panel.number, "", job.say("continued")), job)


def _grid(page: tuple[float, float], cell: tuple[float, float]) -> Grid:
    columns, rows = (int((page[axis] - 2 * PRINTER_MARGIN) / cell[axis]) for axis in (0, 1))
    left, top = (page[0] - columns * cell[0]) / 2, (page[1] - rows * cell[1]) / 2
    return Grid(page, cell, columns, rows, left, top)


def _one_sided(job: Job, cards: Iterable[_Faces], card: Rect, across: int) -> Iterator[Page]:
    cell = (card.width * across, card.height)
    grid = max(_grid(job.paper, cell), _grid(job.paper[::-1], cell), key=lambda grid: grid.size)
    # With no backs to line up, the cards can move over to let the small print clear the cut marks.
    needed = PRINTER_MARGIN + _TWO_LINES + _MARK_GAP + _MARK_LENGTH
    margin, last_pages = _margin_text(job, grid)
    if _is_sideways(grid):
        grid = grid._replace(left=max(grid.left, min(needed, 2 * grid.left - PRINTER_MARGIN - 2)))
    else:
        grid = grid._replace(top=min(grid.top, max(2 * grid.top - needed, PRINTER_MARGIN + 2)))
    for on_sheet in in_groups(cards, grid.size):
        page = Page(*grid.page, _cut_marks(grid, len(on_sheet)))
        for index, sides in enumerate(on_sheet):
            place = grid.place(index)
            for side, marks in enumerate(sides):
                left = place.x + side * card.width
                page.marks += moved(marks, left, place.y)
                if side:
                    page.marks.append(
                        Shape(Rect(left, place.y, 0, card.height), "grey", dashed=True)
                    )
        page.marks += margin
        yield page
    yield from last_pages


def _two_sided(job: Job, cards: Iterable[_Faces], card: Rect) -> Iterator[Page]:
    grid = _grid(job.paper, (card.width, card.height))
    right, down = drift_of(job.options.get("drift", "0")) or (0, 0)
    # A short-edge flip is a long-edge flip and a half turn.
    turned = job.options["sides"] == "short-edge"
    margin, last_pages = _margin_text(job, grid)
    if job.options.get("calibration") == "yes":
        yield from calibration_sheet(job, turned)
    for on_sheet in in_groups(cards, grid.size):
        front = Page(*grid.page, _cut_marks(grid, len(on_sheet)))
        back = Page(*grid.page, upside_down=turned)
        for index, (clue, face) in enumerate(on_sheet):
            place, behind = grid.place(index), grid.place(index, mirrored=True)
            front.marks += moved(clue, place.x, place.y)
            back.marks += moved(face, behind.x + right, behind.y + down)
        back.marks += margin
        yield from (front, back)
    yield from last_pages


def _is_sideways(grid: Grid) -> bool:
    return grid.top < PRINTER_MARGIN + _TWO_LINES + 2 and grid.left > grid.top


def _margin_text(job: Job, grid: Grid) -> tuple[list[Mark], list[Page]]:
    """The small print: along the foot, or up the left side where that has more room."""
    sideways = _is_sideways(grid)
    length = grid.page[sideways] - 4 * PRINTER_MARGIN
    room = (grid.left if sideways else grid.top) - PRINTER_MARGIN - _MARK_GAP - _MARK_LENGTH
    texts = [text for text in (job.note, *job.small_print) if text]
    strips, last_pages = small_print(job, texts, length, max(room, _TWO_LINES))
    if not sideways:
        top = grid.page[1] - PRINTER_MARGIN - height_of(strips)
        return moved(stacked(strips, top), 2 * PRINTER_MARGIN, 0), last_pages
    marks = moved(stacked(strips), PRINTER_MARGIN, grid.page[1] - 2 * PRINTER_MARGIN)
    return [replace(mark, sideways=True) for mark in marks if isinstance(mark, Type)], last_pages


def _cut_marks(grid: Grid, count: int) -> list[Mark]:
    """A hairline round each card, for scissors, and ticks in the margins, for a ruler."""
    places = [grid.place(index) for index in range(count)]
    right, bottom = max(p.x + p.width for p in places), max(p.y + p.height for p in places)
    ticks = []
    for x in sorted({round(x, 3) for p in places for x in (p.x, p.x + p.width)}):
        ticks += [Rect(x, y, 0, size) for y, size in _ticks(grid.top, bottom, grid.page[1])]
    for y in sorted({round(y, 3) for p in places for y in (p.y, p.y + p.height)}):
        ticks += [Rect(x, y, size, 0) for x, size in _ticks(grid.left, right, grid.page[0])]
    outlines = [Shape(place, "faint", weight=0.1) for place in places]
    return [*outlines, *(Shape(tick, "ink", weight=0.15) for tick in ticks)]


def _ticks(start: float, end: float, paper: float) -> list[tuple[float, float]]:
    """The start and length of the ticks before and after a span, clear of the printer's margin."""
    before = min(_MARK_LENGTH, start - _MARK_GAP - PRINTER_MARGIN - 0.1)
    after = min(_MARK_LENGTH, paper - end - _MARK_GAP - PRINTER_MARGIN - 0.1)
    return [(start - _MARK_GAP - before, before), (end + _MARK_GAP, after)]
