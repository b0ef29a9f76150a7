"""Pages of marks to HTML parts for the press."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from rulepress import bundled
from rulepress.binding import Edition
from rulepress.handouts.art import Gallery
from rulepress.handouts.job import in_groups
from rulepress.handouts.marks import Art, Colour, Face, Page, Rect, Shape, Type
from rulepress.pdf import Part, Press, font_css
from rulepress.render.icons import icon
from rulepress.render.look import SANS, SERIF, Look
from rulepress.render.templates import environment, render_template

_PAGES_IN_A_PART = 6
_ICON_SIZE = 512
_PROBE_SIZE = 100  # points, as the style sheet has it

_Element = tuple[str, dict[str, object]]


class _Text(NamedTuple):
    element: str
    classes: str
    style: str
    spans: list[tuple[str, str]]


class Painter:
    def __init__(self, edition: Edition | None, look: Look, gallery: Gallery) -> None:
        self._templates = environment(edition)
        self._language = edition.settings.language if edition else "en"
        self._gallery = gallery
        self._fonts = look.assets
        self._colours: dict[Colour, str] = {
            "ink": "#161413",
            "grey": "#55504c",
            "faint": "#b8b4b0",
            "white": "#ffffff",
            "accent": look.accent,
            "pale": _tinted(look.accent, 0.24),
            "tint": look.tint,
        }
        families = {
            "text-font": look.text_family,
            "heading-font": look.heading_family,
            "table-font": look.table_family,
        }
        variables = [
            f"--{name}: {value}" for name, value in (*self._colours.items(), *families.items())
        ]
        self._css = (
            f"{font_css([SERIF, SANS])}{look.font_faces}:root {{ {'; '.join(variables)} }}\n"
            + (bundled.TEMPLATES / "handouts" / "handouts.css").read_text(encoding="utf-8")
        )

    def measure(self, characters: list[tuple[Face, str]], press: Press) -> list[float]:
        """The width in ems of each character, in whichever font the engine finds for it."""
        html = self._render("probe.html", characters=characters)
        anchors = press.submit(Part(html, self._css, self._fonts)).result().anchors
        boxes = (anchors[f"_{index}"] for index in range(len(characters)))
        return [(box.right - box.x) / _PROBE_SIZE for box in boxes]

    def parts(self, pages: list[Page], title: str) -> Iterator[Part]:
        for (width, height), group in groupby(pages, key=lambda page: (page.width, page.height)):
            for chunk in in_groups(group, _PAGES_IN_A_PART):
                assets = dict(self._fonts)
                painted = [self._page(p, assets) for p in chunk]
                html = self._render(
                    "pages.html", title=title, width=width, height=height, pages=painted
                )
                yield Part(html, self._css, assets)

    def _render(self, name: str, **context: object) -> str:
        return str(
            render_template(self._templates, f"handouts/{name}", language=self._language, **context)
        )

    def _page(self, page: Page, assets: dict[str, bytes]) -> dict[str, object]:
        drawing = self._shapes([mark for mark in page.marks if isinstance(mark, Shape)])
        pictures = []
        for art in (mark for mark in page.marks if isinstance(mark, Art)):
            if found := icon(art.name):
                drawing.append(self._icon(art, found.path_data))
            elif picture := self._gallery.picture(art.name):
                url, assets[url] = picture
                pictures.append(
                    {"url": url, "style": f"{_placed(art.box)}height:{art.box.height:.2f}mm"}
                )
        return {
            "upside_down": page.upside_down,
            "drawing": drawing,
            "pictures": pictures,
            "texts": [_text(mark) for mark in page.marks if isinstance(mark, Type)],
        }

    def _icon(self, art: Art, path_data: str) -> _Element:
        x, y, width, height = art.box
        side = min(width, height)
        corner = f"{x + (width - side) / 2:.2f} {y + (height - side) / 2:.2f}"
        transform = f"translate({corner}) scale({side / _ICON_SIZE:.5f})"
        return "path", {"d": path_data, "fill": self._colours[art.colour], "transform": transform}

    def _shapes(self, shapes: list[Shape]) -> list[_Element]:
        """Plain lines of one style share a path: a page of tick boxes has thousands."""
        elements: list[_Element] = []
        paths: dict[Shape, list[str]] = {}
        for shape in shapes:
            x, y, width, height = (round(length, 2) for length in shape.box)
            if shape.fill or shape.radius:
                box = {
                    "x": x,
                    "y": y,
                    "width": width,
                    "height": height,
                    "rx": round(shape.radius, 2),
                }
                elements.append(("rect", {**box, **self._paint(shape)}))
            else:
                style = Shape(Rect(0, 0, 0, 0), shape.stroke, None, shape.weight, 0, shape.dashed)
                line = f"h{width}v{height}h{-width}z" if width and height else f"l{width} {height}"
                paths.setdefault(style, []).append(f"M{x} {y}{line}")
        lines = (("path", {"d": "".join(d), **self._paint(style)}) for style, d in paths.items())
        return [*elements, *lines]

    def _paint(self, shape: Shape) -> dict[str, object]:
        return {
            "fill": self._colours[shape.fill] if shape.fill else "none",
            "stroke": shape.stroke and self._colours[shape.stroke],
            "stroke-width": shape.weight if shape.stroke else None,
            "stroke-dasharray": "1.2 1.2" if shape.dashed else None,
        }


def _tinted(colour: str, strength: float) -> str:
    channels = bytes.fromhex(colour.removeprefix("#"))
    return "#" + bytes(round(255 - (255 - channel) * strength) for channel in channels).hex()


def _placed(box: Rect) -> str:
    return f"left:{box.x:.2f}mm;top:{box.y:.2f}mm;width:{box.width:.2f}mm;"


def _text(mark: Type) -> _Text:
    # The commonest face goes on the paragraph itself, which saves the engine a box for each line.
    last = mark.lines[-1][-1] if mark.lines[-1] else None
    own = f"{last.face} {last.colour}" if last else ""
    spans: list[tuple[str, str]] = []
    for index, line in enumerate(mark.lines):
        spans += [("", "\n")] if index else []
        looks = ((f"{run.face} {run.colour}", run.text) for run in line)
        spans += [("" if look == own else look, text) for look, text in looks]
    leading = mark.box.height / len(mark.lines)
    return _Text(
        "h2" if mark.heading else "p",
        f"{own} {mark.align}{' sideways' * mark.sideways}",
        f"{_placed(mark.box)}font-size:{mark.size:g}pt;line-height:{leading:.3f}mm",
        spans,
    )
