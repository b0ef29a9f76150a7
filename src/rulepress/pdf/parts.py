"""What goes into the press and what comes out. Lengths are in points, from a page's top left."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple, Self

from rulepress.diagnostics import NOWHERE, Place

POINTS_IN_A_PIXEL = 0.75
FONT_SCHEME = "bundled-font:"
_FAMILIES = {"Spectral": "Spectral", "Alegreya Sans": "AlegreyaSans"}
_WEIGHTS = {400: "", 500: "Medium", 700: "Bold", 800: "ExtraBold"}
BUNDLED_FACES = {
    f"{stem}-{weight_name + slant or 'Regular'}": (family, weight, slant.lower() or "normal")
    for family, stem in _FAMILIES.items()
    for weight, weight_name in _WEIGHTS.items()
    for slant in ("", "Italic")
}


def font_css(families: Iterable[str]) -> str:
    """The `@font-face` rules for those of `families` that are bundled."""
    wanted = {family.casefold() for family in families}
    return "".join(
        f'@font-face {{ font-family: "{family}"; font-weight: {weight}; font-style: {style}; '
        f'src: url("{FONT_SCHEME}{face}") }}\n'
        for face, (family, weight, style) in BUNDLED_FACES.items()
        if family.casefold() in wanted
    )


@dataclass(frozen=True)
class Part:
    """A whole HTML document that starts on a new page and does not know which.

    `<a href="#id">` may point into any part. An element with `data-page`, inside such a link or
    the link itself, holds plain text on one line, whose last run of zeros becomes the target's
    page number: `<a href="#maps">Maps<span data-page> (p. 00)</span></a>`. `data-page` may be
    `left`, `center` or `right`. A ragged line closes up over room that is left over after the
    number; a justified one spreads it among the element's spaces.
    """

    html: str
    css: str  # parsed once in each worker, so parts should share it
    assets: Mapping[str, bytes] = field(default_factory=dict)  # by relative URL
    place: Place = NOWHERE  # where findings about this part point


class Anchor(NamedTuple):
    """The box of an element that has an id."""

    page: int  # from 0, within the part
    x: float
    y: float
    right: float
    bottom: float


class Metadata(NamedTuple):
    title: str
    language: str
    authors: Sequence[str] = ()
    subject: str = ""


class PageSetup(NamedTuple):
    label: str = ""  # digits are printed; a word is for the viewer only; "" counts from 1
    furniture: Sequence[int] = ()  # pages of the furniture part to lay over this one
    shift: float = 0.0  # to the right, for binding


class Link(NamedTuple):
    """Describes a link annotation; a page's links are in the order of its annotations."""

    anchor: str  # "" for a link to the web, which is complete already
    text: str  # with PAGE_MARK where the page number goes


PAGE_MARK = "\0"


class Bookmark(NamedTuple):
    level: int
    label: str
    page: int
    x: float
    y: float


class Slot(NamedTuple):
    """A run of text that waits for a page number. Widths are in thousandths of the type size."""

    anchor: str
    align: str
    before: str  # the runs around the number, as the contents of a PDF text array
    after: str
    room: float
    space: str  # the code of the space glyph, in hexadecimal
    digits: list[tuple[str, float]]  # from 0 to 9: the same kind of run, and its width
    size: float  # of the type, in CSS pixels
    link_starts: Sequence[int] = ()  # the page's links whose edges move when the line closes up
    link_ends: Sequence[int] = ()


class FontUse(NamedTuple):
    """What one part prints in one font, by glyph number."""

    file: str  # the same for all subsets of one font file
    widths: dict[int, int]
    texts: dict[int, str]


@dataclass(frozen=True, eq=False)
class LaidOut:
    """A part as pages. Callers need only `pages`, `sizes`, `anchors` and `fragments`."""

    sizes: list[tuple[float, float]]  # each page's width and height
    fragments: dict[str, list[Anchor]]  # by id, the element's box on each page that it touches
    bookmarks: list[Bookmark]
    links: list[list[Link]]  # for each page
    slots: list[list[Slot]]  # for each page
    headings: list[tuple[int, int]]  # the object number and level of each heading's tag
    fonts: dict[str, FontUse]  # by resource name
    problems: list[tuple[str, str]]  # a finding's code and what it is about
    pdf: bytes  # unfinished: only the join can read it

    @property
    def pages(self) -> int:
        return len(self.sizes)

    @cached_property
    def anchors(self) -> dict[str, Anchor]:
        """Where each id starts. One that begins with `_` gets no name in the PDF unless linked."""
        return {name: boxes[0] for name, boxes in self.fragments.items()}

    def to_bytes(self) -> bytes:
        facts = {name: getattr(self, name) for name in self.__dataclass_fields__ if name != "pdf"}
        return pack([json.dumps(facts).encode(), self.pdf])

    @classmethod
    def from_bytes(cls, data: bytes) -> Self:
        header, pdf = unpack(data)
        facts = json.loads(header)
        return cls(
            sizes=[(width, height) for width, height in facts["sizes"]],
            fragments={
                name: [Anchor(*box) for box in boxes] for name, boxes in facts["fragments"].items()
            },
            bookmarks=[Bookmark(*bookmark) for bookmark in facts["bookmarks"]],
            links=[[Link(*link) for link in page] for page in facts["links"]],
            slots=[[Slot(*slot) for slot in page] for page in facts["slots"]],
            headings=facts["headings"],
            fonts={
                name: FontUse(file, _by_number(widths), _by_number(texts))
                for name, (file, widths, texts) in facts["fonts"].items()
            },
            problems=facts["problems"],
            pdf=pdf,
        )


def _by_number(mapping: dict[str, Any]) -> dict[int, Any]:
    return {int(key): value for key, value in mapping.items()}


LENGTH_BYTES = 8


def pack(items: Iterable[bytes]) -> bytes:
    """Several strings of bytes as one, each after its length."""
    return b"".join(piece for item in items for piece in (len(item).to_bytes(LENGTH_BYTES), item))


def unpack(data: bytes) -> list[bytes]:
    items, end = [], 0
    while end < len(data):
        start = end + LENGTH_BYTES
        end = start + int.from_bytes(data[end:start])
        items.append(data[start:end])
    return items


def part_to_bytes(part: Part) -> bytes:
    """All that decides how a part is laid out."""
    assets = (item for url in sorted(part.assets) for item in (url.encode(), part.assets[url]))
    return pack([part.html.encode(errors="replace"), part.css.encode(errors="replace"), *assets])


def part_from_bytes(data: bytes) -> Part:
    html, css, *assets = unpack(data)
    urls = (url.decode() for url in assets[::2])
    return Part(html.decode(), css.decode(), dict(zip(urls, assets[1::2], strict=True)))
