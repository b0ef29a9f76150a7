"""Stretches of the flow as HTML documents, sent to the press."""

import re
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future
from functools import partial
from typing import NamedTuple

from markupsafe import Markup

from rulepress.book.blocks import Block, Paragraph
from rulepress.diagnostics import NOWHERE, Place
from rulepress.pdf import LaidOut, Part, Press
from rulepress.render.templates import environment, render_template
from rulepress.typeset.filling import SHORT_TABLE, Filler, is_forced_break, sticks
from rulepress.typeset.html import Job
from rulepress.typeset.nodes import SetTable
from rulepress.typeset.pages import Band, Item, Planner, runs
from rulepress.typeset.parts import Stretch, parts, stretches
from rulepress.typeset.ruler import Frame
from rulepress.typeset.style import Stylesheet

_PICTURE = re.compile(r'src="(pictures/[^"]+)"')
_FIRST_TAG = re.compile(r"^\s*<\w+")


class Sent(NamedTuple):
    """A stretch at the press."""

    results: list[Future[LaidOut]]
    planned_pages: int = 0
    again: Callable[[], Future[LaidOut]] | None = None  # sends it with no plan

    def overran(self) -> bool:
        return sum(result.result().pages for result in self.results) != self.planned_pages


def collect(sent: Sequence[Sent]) -> list[LaidOut]:
    """A stretch that ran over its plan is laid out again, with WeasyPrint breaking the pages."""
    groups = [[one.again()] if one.again and one.overran() else one.results for one in sent]
    return [result.result() for group in groups for result in group]


class Printer:
    def __init__(self, job: Job, sheet: Stylesheet, press: Press) -> None:
        self._job = job
        self._sheet = sheet
        self._press = press

    def part(self, body: str, place: Place = NOWHERE) -> Part:
        edition = self._job.edition
        html = render_template(
            environment(edition),
            "print/document.html",
            language=edition.settings.language,
            body=Markup(body),
        )
        known = self._job.pictures.assets
        pictures = {url: known[url] for url in _PICTURE.findall(body) if url in known}
        return Part(str(html), self._sheet.css, self._sheet.assets | pictures, place)

    def send(self, items: Sequence[Item], filler: Filler) -> list[Sent]:
        return [self._send(stretch, filler) for stretch in stretches(items, filler)]

    def _send(self, stretch: Stretch, filler: Filler) -> Sent:
        flow = partial(self._flow, stretch.items, filler)
        if not self._sheet.is_measured:
            return Sent([flow()])
        pages = Planner(filler).plan(stretch.items, stretch.last_page_share)
        results = []
        for group in parts(pages, filler.ruler.design):
            sheets = ("".join(self._band(band, filler) for band in page.bands) for page in group)
            body = "".join(f'<div class="sheet">{sheet}</div>\n' for sheet in sheets)
            first = group[0].bands[0].columns[0] if group[0].bands else []
            results.append(self._press.submit(self.part(body, _place(first))))
        return Sent(results, len(pages), flow)

    def _band(self, band: Band, filler: Filler) -> str:
        columns = [
            "\n".join(self._html(item) for item in column if not is_forced_break(item.block))
            for column in band.columns
        ]
        if band.wide:
            return columns[0]
        columns += [""] * (filler.ruler.design.columns - len(columns))
        cells = '<div class="gutter"></div>'.join(f'<div class="column">{c}</div>' for c in columns)
        style = f"margin-top:{band.before:.1f}pt;width:{filler.ruler.design.text_width:.2f}pt"
        return f'<div class="band" style="{style}">{cells}</div>'

    def _flow(self, items: Sequence[Item], filler: Filler) -> Future[LaidOut]:
        ruler, body = filler.ruler, []
        for run in runs(items):
            html = "\n".join(
                self._flowing(run, filler, ruler.page if run[0].wide else ruler.column)
            )
            style = f"columns:{ruler.design.columns}"
            body.append(
                html if run[0].wide else f'<div class="columns" style="{style}">{html}</div>'
            )
        return self._press.submit(self.part("".join(body), _place(items)))

    def _flowing(self, run: list[Item], filler: Filler, frame: Frame) -> Iterator[str]:
        for item, following in zip(run, [*(item.block for item in run[1:]), None], strict=True):
            for block in _short_folds(item.block, filler, frame):
                html = self._html(item._replace(block=block))
                if _is_folded(block) or filler.stays_whole(block, frame):
                    html = f'<div class="whole">{html}</div>'
                elif isinstance(block, Paragraph) and sticks(block, following):
                    html = f'<div class="lead-in">{html}</div>'
                yield html

    def _html(self, item: Item) -> str:
        html, language = str(item.renderer.block(item.block)), item.renderer.chapter.language
        if not language:
            return html
        attribute = str(Markup(' lang="{}"').format(language))
        return _FIRST_TAG.sub(lambda tag: tag[0] + attribute, html)


def _place(items: Sequence[Item]) -> Place:
    return Place(items[0].renderer.chapter.file) if items else NOWHERE


def _is_folded(block: Block) -> bool:
    return isinstance(block, SetTable) and block.folds > 1


def _short_folds(block: Block, filler: Filler, frame: Frame) -> Iterator[Block]:
    """WeasyPrint would break each length of a folded table apart, so it gets short whole pieces."""
    room = SHORT_TABLE * filler.ruler.design.column_height
    while _is_folded(block) and filler.ruler.height(block, frame) > room:
        halves = filler.cut(block, frame, room, False)
        if halves is None:
            break
        piece, block = halves
        yield piece
    yield block
