"""Binds laid-out parts into one PDF. Nothing here needs WeasyPrint."""

from collections.abc import Sequence
from itertools import accumulate

from pikepdf import Array, Dictionary, Name, Object, String

from rulepress.pdf.content import without_marks
from rulepress.pdf.fonts import FontPool
from rulepress.pdf.parts import (
    PAGE_MARK,
    POINTS_IN_A_PIXEL,
    LaidOut,
    Link,
    Metadata,
    PageSetup,
    Slot,
)
from rulepress.pdf.slots import fill_slots, pull
from rulepress.pdf.volume import Volume

_ABOVE_TARGET = 6  # points shown above the place that a link leads to


def join_parts(
    parts: Sequence[LaidOut],
    metadata: Metadata,
    setups: Sequence[PageSetup],
    furniture: LaidOut | None,
) -> bytes:
    count = sum(part.pages for part in parts)
    if setups and len(setups) != count:
        raise ValueError(f"There are {count} pages, but {len(setups)} page set-ups.")
    return _Join(parts, setups or [PageSetup()] * count, furniture).finish(metadata)


class _Join:
    def __init__(
        self, parts: Sequence[LaidOut], setups: Sequence[PageSetup], furniture: LaidOut | None
    ) -> None:
        self.volume = Volume()
        self.fonts = FontPool(self.volume.pdf)
        self.setups = setups
        self.parts = list(zip(accumulate((p.pages for p in parts), initial=0), parts, strict=False))
        self.heights = [height for part in parts for _, height in part.sizes]
        self.targets = {
            name: anchor._replace(page=start + anchor.page)
            for start, part in reversed(self.parts)
            for name, anchor in part.anchors.items()
        }
        self.linked: set[str] = set()
        self.streams: dict[bytes, Object] = {}
        self.overlays: dict[str, Object] = {}
        self.pages: list[Object] = []
        self.heading_levels: list[int] = []  # of the headings that are open
        self.furniture = self._read_furniture(furniture) if furniture else []

    def finish(self, metadata: Metadata) -> bytes:
        for start, part in self.parts:
            self._add(start, part)
        self.fonts.merge()
        self.volume.name_destinations(
            {
                name: self._destination(target.page, target.x, target.y)
                for name, target in self.targets.items()
                if name in self.linked or not name.startswith("_")
            }
        )
        self.volume.outline(
            (mark.level, mark.label, self._destination(start + mark.page, mark.x, mark.y))
            for start, part in self.parts
            for mark in part.bookmarks
        )
        self._label_pages()
        return self.volume.finish(metadata)

    def _read_furniture(self, furniture: LaidOut) -> list[tuple[bytes, list[Slot], Object]]:
        pages = self.volume.open(furniture.pdf).pages[: furniture.pages]
        resources = self.volume.pdf.copy_foreign(pages[0].Resources)
        self._share(resources, furniture)
        return [
            (without_marks(page.Contents.read_bytes()), slots, resources)
            for page, slots in zip(pages, furniture.slots, strict=True)
        ]

    def _share(self, resources: Object, part: LaidOut) -> None:
        self.volume.share_pictures(resources)
        self.fonts.add(resources.Font, part.fonts)

    def _add(self, start: int, part: LaidOut) -> None:
        source = self.volume.open(part.pdf)
        for number, level in part.headings:
            # PDF/UA lets no level be skipped, so a heading's tag gives its depth.
            self.heading_levels = [
                *(above for above in self.heading_levels if above < level),
                level,
            ]
            source.get_object(number, 0).S = Name(f"/H{len(self.heading_levels)}")
        pages = self.volume.append(source, part.pages)
        self._share(pages[0].Resources, part)
        self.pages += pages
        for index, (slots, links) in enumerate(zip(part.slots, part.links, strict=True), start):
            self._draw(index, slots)
            self._link(index, links, slots)

    def _number(self, index: int) -> str:
        label = self.setups[index].label
        return label if label.isascii() and label.isdecimal() else str(index + 1)

    def _number_of(self, anchor: str) -> str:
        return self._number(self.targets[anchor].page) if anchor in self.targets else ""

    def _draw(self, index: int, slots: list[Slot]) -> None:
        page, setup = self.pages[index], self.setups[index]
        streams = [page.Contents]
        if slots:
            numbers = [self._number_of(slot.anchor) for slot in slots]
            streams = [self._stream(fill_slots(page.Contents.read_bytes(), slots, numbers))]
        if setup.shift:
            streams.insert(0, self._stream(f"1 0 0 1 {setup.shift:.2f} 0 cm\n".encode()))
        if setup.furniture:
            drawn = " ".join(f"{self._overlay(index, layer)} Do" for layer in setup.furniture)
            streams.append(self._stream(f"/Artifact <</Type/Pagination>> BDC {drawn} EMC".encode()))
        page.Contents = Array(streams)

    def _stream(self, content: bytes) -> Object:
        if content not in self.streams:
            self.streams[content] = self.volume.pdf.make_stream(content)
        return self.streams[content]

    def _overlay(self, index: int, layer: int) -> str:
        """Give a page the furniture's drawing, and return its name there."""
        page, (drawing, folios, resources) = self.pages[index], self.furniture[layer]
        number = self._number(index) if folios else ""
        name = f"/Furniture{layer}.{number}"
        if name not in self.overlays:
            self.overlays[name] = self.volume.pdf.make_stream(
                fill_slots(drawing, folios, [number] * len(folios)),
                Type=Name.XObject,
                Subtype=Name.Form,
                BBox=Array(page.MediaBox),
                Resources=resources,
            )
        page.Resources.XObject[name] = self.overlays[name]
        return name

    def _link(self, index: int, links: list[Link], slots: list[Slot]) -> None:
        starts, ends = ([self.setups[index].shift] * len(links) for _ in range(2))
        for slot in slots:
            distance = pull(slot, self._number_of(slot.anchor)) * POINTS_IN_A_PIXEL
            for shifts, moved in ((starts, slot.link_starts), (ends, slot.link_ends)):
                for at in moved:
                    shifts[at] -= distance
        notes = self.pages[index].get("/Annots", Array())
        for note, link, start, end in zip(notes, links, starts, ends, strict=True):
            if link.text:
                note.Contents = link.text.replace(PAGE_MARK, self._number_of(link.anchor))
            if link.anchor in self.targets:
                note.Dest = String(link.anchor)
                self.linked.add(link.anchor)
            if start or end:
                left, low, right, high = map(float, note.Rect)
                note.Rect = [round(left + start, 1), low, round(right + end, 1), high]

    def _destination(self, index: int, x: float, y: float) -> Object:
        top = self.heights[index] - max(y - _ABOVE_TARGET, 0)
        return Array([self.pages[index], Name.XYZ, int(x + self.setups[index].shift), int(top), 0])

    def _label_pages(self) -> None:
        ranges: list[object] = []
        expected = None
        for index, setup in enumerate(self.setups):
            number = int(self._number(index))
            if setup.label not in ("", self._number(index)):
                ranges += [index, Dictionary(P=setup.label)]
                expected = None
                continue
            if number != expected:
                ranges += [index, Dictionary(S=Name.D, St=max(number, 1))]
            expected = number + 1
        self.volume.pdf.Root.PageLabels = Dictionary(Nums=ranges)
