"""Keeps the drawing of an SVG, and drops its scripts, metadata and references to other files."""

import re
from xml.etree import ElementTree

_SVG = "http://www.w3.org/2000/svg"
_XLINK_HREF = "{http://www.w3.org/1999/xlink}href"
_DRAWING = re.compile(
    r"svg|g|a|defs|symbol|use|switch|style|path|rect|circle|ellipse|line|polyline|polygon|text"
    r"|tspan|textPath|image|marker|pattern|clipPath|mask|linearGradient|radialGradient|stop"
    r"|filter|fe[A-Z]\w+"
)
_INSIDE = re.compile(r"#|data:image/(?:png|jpeg|gif|webp)[;,]")
_REACHES_OUT = re.compile(r"@import|\\|image-set|url\(\s*+[\"']?+(?!#)", re.IGNORECASE)
_HIDDEN = re.compile(r"display\s*:\s*none")
_LENGTH = re.compile(r"\s*(\d+\.?\d*)\s*(px|pt|mm|cm|in|)\s*")
_PIXELS = {"": 1, "px": 1, "pt": 4 / 3, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}


def safe_svg(data: bytes) -> tuple[bytes, int, int]:
    """The cleaned file, with its width and height in pixels."""
    root = ElementTree.fromstring(data)
    if _name(root) != "svg":
        raise ValueError("not an SVG")
    _clean(root)
    root.set("xmlns", _SVG)
    return ElementTree.tostring(root, encoding="utf-8"), *_size(root)


def _name(element: ElementTree.Element) -> str:
    return element.tag.removeprefix(f"{{{_SVG}}}")


def _clean(element: ElementTree.Element) -> None:
    element.tag = _name(element)
    target = element.get("href") or element.get(_XLINK_HREF) or ""
    element.attrib = {
        name: value
        for name, value in element.attrib.items()
        if not name.lower().startswith(("{", "on", "href")) and not _REACHES_OUT.search(value)
    }
    if _INSIDE.match(target):
        element.set("href", target)
    element[:] = [child for child in element if _is_drawn(child)]
    for child in element:
        _clean(child)


def _is_drawn(element: ElementTree.Element) -> bool:
    # A map's hidden layer may hold the traps.
    hidden = element.get("display") == "none" or _HIDDEN.search(element.get("style", ""))
    reaches_out = _name(element) == "style" and _REACHES_OUT.search("".join(element.itertext()))
    return bool(_DRAWING.fullmatch(_name(element))) and not hidden and not reaches_out


def _size(root: ElementTree.Element) -> tuple[int, int]:
    lengths = [_LENGTH.fullmatch(root.get(side, "")) for side in ("width", "height")]
    sides = [float(length[1]) * _PIXELS[length[2]] for length in lengths if length]
    if len(sides) < 2:
        sides = [float(n) for n in root.get("viewBox", "0 0 300 150").replace(",", " ").split()[2:]]
    width, height = (max(1, round(min(side, 1e6))) for side in sides)
    return width, height
