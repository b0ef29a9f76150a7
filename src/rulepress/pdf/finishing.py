"""Turns WeasyPrint's pages into a `LaidOut`, doing in the worker all that the join need not."""

import re
import zlib
from collections import defaultdict
from typing import Any, NamedTuple

import pydyf

from rulepress.pdf import problems
from rulepress.pdf.content import Run, follow, read_runs, write_runs
from rulepress.pdf.cutting import SLOT_ATTRIBUTE, Reference, SlotCutter, closes_up
from rulepress.pdf.fetching import BASE_URL
from rulepress.pdf.letters import PaintedFonts, font_uses
from rulepress.pdf.list_labels import with_labels_in_place
from rulepress.pdf.parts import (
    PAGE_MARK,
    POINTS_IN_A_PIXEL,
    Anchor,
    Bookmark,
    LaidOut,
    Link,
    Slot,
)
from rulepress.pdf.slots import MARKER
from rulepress.pdf.specimens import read_specimens
from rulepress.pdf.tags import Tag, TagReader, TagWriter, merge_runs, paragraphs_of

_WEB_SCHEMES = ("http:", "https:", "mailto:", "tel:")
_LAST_ZEROS = re.compile(r"0+(?=[^0]*$)")
_MOST_LINK_TEXT = 200


class _LinkBox(NamedTuple):
    anchor: str  # "" for a link to the web
    element: Any
    is_link: bool  # otherwise only a page number inside one
    is_slot: bool
    closes_up: bool


def finish(document: Any, specimen: Any) -> LaidOut:
    """`specimen` is None, or a document of digits whose fonts this one is to share."""
    pages = document.pages
    document.metadata.attachments.clear()
    laid_out = {
        "sizes": [(_points(page.width), _points(page.height)) for page in pages],
        "fragments": _fragments(pages),
        "bookmarks": [
            Bookmark(level, " ".join(label.split()), number, _points(x), _points(y))
            for number, page in enumerate(pages)
            for level, label, (x, y), _ in page.bookmarks
        ],
    }
    finisher = _Finisher([_choose_links(page) for page in pages])
    for page in pages:
        page.anchors, page.bookmarks = {}, []  # the join writes these for the whole book
    whole = document.copy([*pages, *(specimen.pages if specimen else ())])
    whole.fonts = PaintedFonts()
    pdf = whole.write_pdf(finisher=finisher, pdf_tags=True, uncompressed_pdf=True)
    return LaidOut(
        **laid_out,  # type: ignore[arg-type]
        links=finisher.links,
        slots=finisher.slots,
        headings=finisher.headings,
        fonts=finisher.fonts,
        problems=finisher.problems,
        pdf=pdf,
    )


def _points(pixels: float) -> float:
    return round(pixels * POINTS_IN_A_PIXEL, 2)


def _fragments(pages: list[Any]) -> dict[str, list[Anchor]]:
    fragments = defaultdict(list)
    for number, page in enumerate(pages):
        for name, box in page.anchors.items():
            fragments[name].append(Anchor(number, *map(_points, box)))
    return dict(fragments)


def _choose_links(page: Any) -> list[_LinkBox]:
    """Keep one link for each `<a>` and page number, where WeasyPrint has one for every box in
    them. All are made external, or WeasyPrint would drop those that lead to other parts."""
    chosen, kept = [], []
    for kind, target, rectangle, box in page.links:
        is_slot = SLOT_ATTRIBUTE in box.element.attrib and "::" not in box.element_tag
        to_web = target.lower().startswith(_WEB_SCHEMES) and not target.startswith(BASE_URL)
        if (kind == "internal" or to_web) and (box.link or is_slot):
            anchor = target if kind == "internal" else ""
            chosen.append(_LinkBox(anchor, box.element, bool(box.link), is_slot, closes_up(box)))
            kept.append(("external", target, rectangle, box))
    page.links = kept
    return chosen


def _link_text(element: Any) -> str:
    def pieces(node: Any) -> str:
        own = node.text or node.get("alt", "")
        if SLOT_ATTRIBUTE in node.attrib:
            own = _LAST_ZEROS.sub(PAGE_MARK, f" {own}")
        return str(own + "".join(pieces(child) + (child.tail or "") for child in node))

    return " ".join(pieces(element).split())[:_MOST_LINK_TEXT]


class _Finisher:
    """Called by WeasyPrint with the `pydyf.PDF`, just before it is written."""

    def __init__(self, boxes: list[list[_LinkBox]]) -> None:
        self._boxes = boxes
        self.links: list[list[Link]] = []
        self.slots: list[list[Slot]] = []
        self.problems: list[tuple[str, str]] = []

    def __call__(self, document: Any, pdf: Any) -> None:
        self._pdf = pdf
        self.fonts = font_uses(document.fonts)
        pages = [follow(pdf, reference) for reference in pdf.page_references]
        pages, specimens = pages[: len(self._boxes)], pages[len(self._boxes) :]
        self._specimens = read_specimens(run for page in specimens for run in self._runs(page))
        annotated = [
            [
                (follow(pdf, ref), box)
                for ref, box in zip(page.pop("Annots", ()), boxes, strict=True)
            ]
            for page, boxes in zip(pages, self._boxes, strict=True)
        ]
        kept = {note.number: note for notes in annotated for note, box in notes if box.is_link}
        reader = TagReader(pdf, kept)
        tags_by_page = reader.read()
        writer = TagWriter(pdf)
        for page, notes in zip(pages, annotated, strict=True):
            runs, tags = self._runs(page), tags_by_page.get(page.reference, [])
            self._cut_slots(
                runs, tags, [(reader.marks_in.get(n.number, []), box) for n, box in notes]
            )
            self._describe_links(page, [(note, box) for note, box in notes if box.is_link])
            self._redraw(page, write_runs(merge_runs(tags, with_labels_in_place(tags, runs))))
            writer.write_page(page, tags)
        self.headings = writer.headings

    def _runs(self, page: Any) -> list[Run]:
        pdf = self._pdf
        return read_runs(follow(pdf, page["Contents"]), follow(pdf, page["Resources"]), pdf)

    def _redraw(self, page: Any, content: bytes) -> None:
        stream = follow(self._pdf, page["Contents"])
        if MARKER not in content:  # so it is final, and the join can copy it as it is
            content, stream.extra["Filter"] = zlib.compress(content), "/FlateDecode"
        stream.stream = [content]

    def _cut_slots(
        self, runs: list[Run], tags: list[Tag], boxes: list[tuple[list[int], _LinkBox]]
    ) -> None:
        links = [marks for marks, box in boxes if box.is_link]
        cutter = SlotCutter(runs, paragraphs_of(tags), links, self.fonts, self._specimens)
        # An element may have several boxes, of which one holds its zeros.
        waiting = {box.element: box.anchor for _, box in boxes if box.is_slot and box.anchor}
        for marks, box in boxes:
            if box.is_slot and box.element in waiting:
                align = box.element.get(SLOT_ATTRIBUTE)
                if cutter.cut(Reference(box.anchor, align, box.closes_up, marks)):
                    del waiting[box.element]
        self.slots.append(cutter.slots)
        self.problems += [(problems.NO_PAGE_NUMBER, anchor) for anchor in waiting.values()]

    def _describe_links(self, page: Any, notes: list[tuple[Any, _LinkBox]]) -> None:
        for note, box in notes:
            note["Rect"] = pydyf.Array(round(edge, 1) for edge in note["Rect"])
            if box.anchor:
                del note["A"]
        if notes:
            page["Annots"] = pydyf.Array(note.reference for note, _ in notes)
        self.links.append([Link(box.anchor, _link_text(box.element)) for _, box in notes])
