"""Stretches of the flow as HTML documents, sent to the press."""

import re
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future
from dataclasses import replace
from typing import NamedTuple

from markupsafe import Markup

from rulepress.book.blocks import Block, Paragraph
from rulepress.book.inlines import words
from rulepress.diagnostics import NOWHERE, Place
from rulepress.pdf import LaidOut, Part, Press
from rulepress.render.look import css_string
from rulepress.render.templates import environment, render_template
from rulepress.typeset.design import Design
from rulepress.typeset.filling import SHORT_TABLE, Filler, is_forced_break, sticks
from rulepress.typeset.html import Job
from rulepress.typeset.nodes import SetTable
from rulepress.typeset.pages import Band, Item, Page, Planner, runs
from rulepress.typeset.parts import Stretch, parts, stretches
from rulepress.typeset.ruler import Frame
from rulepress.typeset.style import Stylesheet
from rulepress.typeset.text import Gauge

_PICTURE = re.compile(r'src="(pictures/[^"]+)"')
_FIRST_TAG = re.compile(r"^\s*<\w+")
_MOST_PLANS = 3  # after these, WeasyPrint breaks the pages itself, which is much slower
_LOOSEST_PLAN, _LEAST_GROWTH, _MOST_GROWTH = 0.88, 0.5, 2
_CAUTION = 1.03
_SPECIMEN = "When the party has lost its way, roll two dice and add the skill of whoever leads."


class Sent(NamedTuple):
    """A stretch at the press."""

    results: list[Future[LaidOut]]
    revised: Callable[[], "Sent | None"] = lambda: None  # sends it again if its plan was wrong
    pages: Sequence[Page] = ()  # as planned


def collect(sent: Sequence[Sent]) -> list[LaidOut]:
    final = list(sent)
    unchecked = list(range(len(final)))
    while unchecked:
        revisions = {index: again for index in unchecked if (again := final[index].revised())}
        final = [revisions.get(index, one) for index, one in enumerate(final)]
        unchecked = list(revisions)
    return [result.result() for one in final for result in one.results]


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

    def with_real_breadth(self, design: Design, gauge: Gauge) -> Design:
        """The design, knowing from a line of print how wide the book's own text font runs."""
        line = f'<span id="_line" style="white-space:nowrap">{_SPECIMEN}</span>'
        box = self._press.submit(self.part(line)).result().anchors.get("_line")
        measured = gauge.measure(words(_SPECIMEN), design.theme.text).natural_width()
        breadth = (box.right - box.x) / measured * _CAUTION if box else 1
        text = replace(design.theme.text, breadth=min(max(breadth, _LEAST_GROWTH), _MOST_GROWTH))
        return replace(design, theme=replace(design.theme, text=text))

    def lacks_font(self, family: str) -> bool:
        """A family that is nowhere to be found leaves its line as wide as in the next one."""
        line = Markup('<p><span id="{}" style="font-family:{},Spectral">{}</span></p>').format
        text = f"{self._job.edition.settings.title[:9]} Rulebook"
        lines = line("_own", css_string(family), text) + line("_next", "Spectral", text)
        boxes = self._press.submit(self.part(str(lines))).result().anchors
        return family.casefold() != "spectral" and boxes["_own"].right == boxes["_next"].right

    def send(self, items: Sequence[Item], filler: Filler) -> list[Sent]:
        return [self._send(stretch, filler) for stretch in stretches(items, filler)]

    def _send(self, stretch: Stretch, filler: Filler, growth: float = 1, attempt: int = 1) -> Sent:
        """`growth` is how much taller than measured the text turned out last time."""
        design = filler.ruler.design
        pages = Planner(filler).plan(stretch.items, stretch.last_page_share, growth)
        groups = parts(pages, design)
        results = [self._press.submit(self._planned(group, filler)) for group in groups]

        def revised() -> Sent | None:
            """A book's own CSS can change any height, and a table's row can be too tall."""
            laid_out = [result.result() for result in results]
            found = _growth(groups, laid_out, design.column_height / growth)
            if sum(part.pages for part in laid_out) == len(pages):
                is_loose = attempt == 1 and len(pages) > 1 and found < _LOOSEST_PLAN
                return self._send(stretch, filler, found * _CAUTION, 2) if is_loose else None
            if attempt == _MOST_PLANS or found > _MOST_GROWTH:
                return Sent([self._flow(stretch.items, filler)])
            return self._send(stretch, filler, max(found, growth) * _CAUTION, attempt + 1)

        return Sent(results, revised, pages)

    def _planned(self, pages: Sequence[Page], filler: Filler) -> Part:
        sheets = ("".join(self._band(band, filler) for band in page.bands) for page in pages)
        body = (f'<div class="sheet" id="_{n}">{sheet}</div>' for n, sheet in enumerate(sheets))
        first = pages[0].bands[0].columns[0] if pages[0].bands else []
        return self.part("\n".join(body), _place(first))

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


def _growth(groups: list[list[Page]], laid_out: list[LaidOut], full: float) -> float:
    """The most that a well-filled page's real height exceeds its planned height, as a ratio."""
    ratios = (
        sum(box.bottom - box.y for box in part.fragments.get(f"_{number}", ())) / page.height
        for group, part in zip(groups, laid_out, strict=True)
        for number, page in enumerate(group)
        if page.height > full / 2
    )
    return max(_LEAST_GROWTH, max(ratios, default=1))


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
