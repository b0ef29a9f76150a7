"""A book's colour and faces, as CSS values that the book, the site and the handouts share."""

import io
from dataclasses import dataclass

from rulepress.book.model import Files
from rulepress.book.settings import Settings
from rulepress.cache import digest
from rulepress.diagnostics import Finding, Place, warning

SERIF, SANS = "Spectral", "Alegreya Sans"
_ACCENTS = {"classic": "#8a2b1e", "zine": "#d0104c", "large-print": "#17427a"}
_FONT_SUFFIXES = (".ttf", ".otf", ".woff", ".woff2")
_PALEST_READABLE = 0.16  # the luminance that still has a contrast of 5 against white


@dataclass(frozen=True, slots=True)
class Look:
    accent: str  # dark enough to read as text, also in greyscale
    tint: str  # a pale wash of it, for stripes and boxes
    text_family: str  # values for `font-family`
    heading_family: str
    table_family: str
    font_faces: str  # `@font-face` rules for `theme/fonts/`
    assets: dict[str, bytes]  # the files that those rules name, by relative URL


def book_look(settings: Settings, files: Files, findings: list[Finding]) -> Look:
    colour = list(bytes.fromhex((settings.accent or _ACCENTS[settings.theme])[1:]))
    tint = [round(255 - (255 - channel) * 0.085) for channel in colour]
    while _luminance(colour) > _PALEST_READABLE:
        colour = [int(channel * 0.95) for channel in colour]
    sans = f"{css_string(SANS)}, sans-serif"
    # Of the bundled faces, only the sans has Greek.
    own = f"{css_string(SERIF)}, {css_string(SANS)}, serif" if settings.theme == "classic" else sans
    text, heading = (
        f"{css_string(font)}, {own}" if font else own
        for font in (settings.text_font, settings.heading_font)
    )
    rules, assets = _theme_fonts(files, findings)
    return Look(
        f"#{bytes(colour).hex()}", f"#{bytes(tint).hex()}", text, heading, sans, rules, assets
    )


def css_string(text: str) -> str:
    """Any text as a CSS string, which cannot end the string, the rule or a `<style>`."""
    return '"' + "".join(c if c.isalnum() or c in " -" else f"\\{ord(c):06x} " for c in text) + '"'


def _luminance(colour: list[int]) -> float:
    red, green, blue = ((channel / 255) ** 2.2 for channel in colour)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def _theme_fonts(files: Files, findings: list[Finding]) -> tuple[str, dict[str, bytes]]:
    rules, assets = [], {}
    for path in sorted(path for path in files.paths if path.startswith("theme/fonts/")):
        if path.lower().endswith(_FONT_SUFFIXES):
            data = files.read_bytes(path)
            url = f"fonts/{digest(data)[:16]}.{path.rpartition('.')[2].lower()}"
            try:
                rules += [f'@font-face {{ {face}; src: url("{url}") }}\n' for face in _faces(data)]
            except Exception:  # fontTools raises whatever a damaged table leads it to
                hint = "Use a TrueType, OpenType or WOFF file."
                findings.append(warning("bad-font", Place(path), "This font cannot be read.", hint))
            else:
                assets[url] = data
    return "".join(rules), assets


def _faces(data: bytes) -> list[str]:
    """Font menus show a heavy or light face under either of two family names."""
    from fontTools.ttLib import TTFont

    font = TTFont(io.BytesIO(data), lazy=True)
    weight = min(900, max(100, round(font["OS/2"].usWeightClass, -2)))
    style = "italic" if font["OS/2"].fsSelection & 1 else "normal"
    names = sorted({font["name"].getBestFamilyName(), font["name"].getDebugName(1)} - {None})
    return [
        f"font-family: {css_string(name)}; font-weight: {weight}; font-style: {style}"
        for name in names
    ]
