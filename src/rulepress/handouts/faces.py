"""The faces that serve any recipe or table."""

from collections.abc import Sequence

from rulepress.handouts import parts
from rulepress.handouts.column import Column, Strip
from rulepress.handouts.job import Job
from rulepress.render.panels import Panel

_BRIEF = 260  # characters; more are hard to read when centred
_WHOLE_PAGE = 170  # millimetres


def entry(column: Column, panel: Panel, job: Job, tracks: Sequence[tuple[str, int]] = ()) -> None:
    """A compact panel. `tracks` are more rows of boxes, under those for hit points."""
    is_crowded = column.height < 78 and (panel.stats or panel.tracks)
    if panel.flavour and not (panel.title or panel.subtitle or panel.icon or panel.backdrop):
        parts.untitled_header(column, panel)
    else:
        parts.header(column, panel, (3.6 if is_crowded else 5) * column.em)
        parts.flavour(column, panel.flavour)
    parts.stats(column, panel.stats)
    parts.paragraphs(column, panel.text)
    column.spare_room(ruled=True)
    parts.tracks(column, [*parts.hit_point_rows(panel, job.say("HP")), *tracks])
    parts.price(column, panel.price)


def sheet(column: Column, panel: Panel, job: Job) -> None:
    """A large picture over the name, or beside it when sheets share a page."""
    if column.height > _WHOLE_PAGE:
        parts.corner_number(column, panel)
        parts.banner(column, panel, 0.39, 2.8)
        parts.flavour(column, panel.flavour, "center", 1.1)
        column.add([Strip(0)], 0.5)
    else:
        side = min(column.width * 0.44, column.height * 0.32) * column.squeeze**2
        parts.header(column, panel, side, 2.1)
        parts.flavour(column, panel.flavour)
    parts.stats(column, panel.stats)
    parts.tracks(column, parts.hit_point_rows(panel, job.say("HP")))
    parts.paragraphs(column, panel.text)
    column.spare_room(ruled=True)
    parts.price(column, panel.price)


def poster(column: Column, panel: Panel, job: Job) -> None:
    """Centred, with no room for notes: for players to read."""
    parts.corner_number(column, panel)
    if panel.icon and column.height <= _WHOLE_PAGE:
        column.add([Strip(0)], 0.4 if panel.price else 2.5)  # so that a row of pictures lines up
    else:
        column.spare_room()
    parts.banner(column, panel, 0.45 if panel.backdrop else 0.3 if panel.price else 0.36, 1.9)
    parts.flavour(column, panel.flavour, "center", 1.1)
    parts.stats(column, panel.stats)
    parts.paragraphs(column, panel.text, "center")
    parts.tracks(column, parts.hit_point_rows(panel, job.say("HP")))
    column.spare_room()
    parts.price(column, panel.price, "center")


def card(column: Column, panel: Panel, job: Job) -> None:
    length = sum(map(len, (*panel.flavour, *(fact.value for fact in panel.text))))
    is_brief = not panel.tracks and len(panel.stats + panel.text) <= 2 and length <= _BRIEF
    (poster if is_brief else entry)(column, panel, job)
