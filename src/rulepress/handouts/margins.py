"""The text around the panels and cards: the heading and the small print."""

from collections.abc import Sequence

from rulepress.handouts.column import SMALLEST_TYPE, Column, Strip, fit, height_of
from rulepress.handouts.job import Job
from rulepress.handouts.marks import Page, Rect, Run, moved

PAGE_MARGIN = 11.0


def small_print(
    job: Job, texts: Sequence[str], width: float, height: float
) -> tuple[list[Strip], list[Page]]:
    """Strips for the margin of every page, and a last page for text that is too long for it."""
    column = Column(job.ruler, width, height, SMALLEST_TYPE, SMALLEST_TYPE)

    def set_small(text: str) -> list[Strip]:
        return column.lines([Run(text, "sans", "grey")], SMALLEST_TYPE, leading=1.15)

    for separator in ("\n", " · "):
        strips = set_small(separator.join(texts))
        if height_of(strips) <= height:
            return strips, []
    return set_small(job.say("The seed and credits are on the last page.")), text_pages(job, texts)


def text_pages(job: Job, texts: Sequence[str]) -> list[Page]:
    def compose(column: Column) -> None:
        for text in texts:
            column.add(column.lines([Run(text, "sans")], column.size()), 1)

    area = Rect(0, 0, *job.paper).inset(2 * PAGE_MARGIN)
    frames = fit(compose, job.ruler, area, 11, job.say("continued"))
    return [Page(*job.paper, moved(marks, area.x, area.y)) for marks in frames]
