"""The faces that serve any recipe or table."""

from collections.abc import Sequence

from rulepress.handouts import parts
from rulepress.handouts.column import Column
from rulepress.handouts.job import Job
from rulepress.render.panels import Panel


def entry(column: Column, panel: Panel, job: Job, tracks: Sequence[tuple[str, int]] = ()) -> None:
    """A compact panel. `tracks` are more rows of boxes, under those for hit points."""
    is_sparse = not (panel.stats or panel.tracks)
    parts.header(column, panel, 5.2 if is_sparse else 3.6)
    parts.flavour(column, panel.flavour)
    _body(column, panel, job, tracks)


def sheet(column: Column, panel: Panel, job: Job) -> None:
    """A large picture over everything else."""
    parts.corner_number(column, panel)
    is_whole_page = column.height > 200
    parts.banner(column, panel, 0.4 if is_whole_page else 0.31, 2.7 if is_whole_page else 1.9)
    parts.flavour(column, panel.flavour, "center", 1.1 if is_whole_page else 1)
    _body(column, panel, job)


def _body(column: Column, panel: Panel, job: Job, tracks: Sequence[tuple[str, int]] = ()) -> None:
    parts.stats(column, panel.stats)
    parts.paragraphs(column, panel.text)
    column.spare_room(ruled=True)
    parts.tracks(column, [*parts.hit_point_rows(panel, job.say("HP")), *tracks])
    parts.price(column, panel.price)


def poster(column: Column, panel: Panel, job: Job) -> None:
    """Centred, with no room for notes: for players to read."""
    parts.corner_number(column, panel)
    column.spare_room()
    parts.banner(column, panel, 0.45 if panel.backdrop else 0.24, 1.9)
    parts.flavour(column, panel.flavour, "center", 1.1)
    parts.stats(column, panel.stats)
    parts.paragraphs(column, panel.text, "center")
    parts.tracks(column, parts.hit_point_rows(panel, job.say("HP")))
    column.spare_room()
    parts.price(column, panel.price, "center")


def card(column: Column, panel: Panel, job: Job) -> None:
    is_brief = not panel.tracks and len(panel.stats) + len(panel.text) <= 2
    (poster if is_brief else entry)(column, panel, job)
