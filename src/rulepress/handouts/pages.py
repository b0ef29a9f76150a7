"""Rosters and sheets: panels in a grid, under a heading."""

from collections.abc import Iterator
from math import ceil

from rulepress.handouts import faces
from rulepress.handouts.column import Column, Strip, height_of, stacked
from rulepress.handouts.job import Job, in_groups
from rulepress.handouts.margins import PAGE_MARGIN, small_print, text_pages
from rulepress.handouts.marks import Page, Rect, Run, Shape, Type, moved

# Panels on a page: columns, rows, and the size of the body type.
_GRIDS = {1: (1, 1, 12.5), 2: (1, 2, 11), 4: (2, 2, 9.8), 6: (2, 3, 9.5), 8: (2, 4, 9)}
_MOST_ROWS = 10
_GUTTER = 4.0
_PADDING = 3.6
_TALLEST_HEAD = 40
_TALLEST_FOOT = 12


def panel_pages(job: Job) -> Iterator[Page]:
    columns, rows, body = _GRIDS[int(job.options.get("per_page", job.kind.per_page or 6))]
    face = faces.poster if job.for_players else job.kind.face
    whole = Rect(0, 0, *job.paper).inset(PAGE_MARGIN if rows > 1 else PAGE_MARGIN + 4)
    head, first_pages = _head(job, whole.width, is_quiet=rows == 1)
    foot, last_pages = small_print(job, job.small_print, whole.width, _TALLEST_FOOT)
    foot_top = whole.y + whole.height + 2 - height_of(foot)
    furniture = moved([*stacked(head, whole.y), *stacked(foot, foot_top)], whole.x, 0)

    top = whole.y + height_of(head) + (3 if rows > 1 else 7)
    width = (whole.width + _GUTTER) / columns - _GUTTER
    height = foot_top - (2.5 if rows > 1 else 5) - top + _GUTTER
    if face is faces.entry and "per_page" not in job.options:
        rows = _rows_that_fit(job, Rect(0, 0, width - 2 * _PADDING, height), body, rows)
    cell = Rect(0, 0, width, height / rows - _GUTTER)
    frame = cell.inset(_PADDING) if rows > 1 else cell
    border = [Shape(cell, "accent", weight=0.25, radius=1.8)] if rows > 1 else []

    body = job.body_size(face, frame, body)

    yield from first_pages
    filled = (marks for panel in job.panels for marks in job.frames(face, panel, frame, body))
    for on_page in in_groups(filled, columns * rows):
        page = Page(*job.paper, list(furniture))
        for index, marks in enumerate(on_page):
            row, column = divmod(index, columns)
            x, y = whole.x + column * (cell.width + _GUTTER), top + row * (cell.height + _GUTTER)
            page.marks += [*moved([*border], x, y), *moved(marks, x + frame.x, y + frame.y)]
        yield page
    yield from last_pages


def _rows_that_fit(job: Job, space: Rect, body: float, fewest: int) -> int:
    """A long roster of short results gets more than six to a page."""
    rows = min(_MOST_ROWS, ceil(len(job.panels) / 2))
    for panel in job.panels:
        if rows <= fewest:
            break
        needed = (
            job.height(faces.entry, panel, space, body * job.type_scale) + 2 * _PADDING + _GUTTER
        )
        rows = min(rows, int(space.height / needed))
    return max(rows, fewest)


def _head(job: Job, width: float, is_quiet: bool) -> tuple[list[Strip], list[Page]]:
    """The heading of every page; or, when it would crowd them, pages of its own."""
    column = Column(job.ruler, width, _TALLEST_HEAD, 9, 9)
    heading = [Run(job.options["heading"], "title", "accent")]
    book = (Run(job.book_title, "label", "grey"),)
    size = 12 if is_quiet else 28 if job.for_players else 21
    if job.for_players and not is_quiet:
        column.add(column.lines(book, 10, align="center"))
        column.add(column.lines(heading, size, leading=1.1, align="center", heading=True))
        column.add(column.lines([Run(job.note, "italic")], 11, align="center"), 0.2)
    else:
        beside = column.ruler.width(book, 9.5) + 4
        if beside > width / 2:
            column.add(column.lines(book, 9.5))
            beside = 0
        column.add(column.lines(heading, size, leading=1.1, right=beside, heading=True))
        underline = Strip(0.6, [Shape(Rect(0, 0.6, width, 0), "accent", weight=0.5)])
        if beside and job.book_title:
            underline.marks.append(Type(Rect(width - beside, -4, beside, 4), (book,), 9.5, "right"))
        column.add([underline])
        column.add(column.lines([Run(job.note, "italic")], 9), 0.5)
    if height_of(column.strips) > _TALLEST_HEAD:
        return [], text_pages(job, [job.book_title, job.options["heading"], job.note])
    return column.strips, []
