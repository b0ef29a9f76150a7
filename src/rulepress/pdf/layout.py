"""Lays out one part with WeasyPrint. Only workers import this."""

import logging
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from weasyprint import CSS, HTML
from weasyprint.css.counters import CounterStyle
from weasyprint.text.fonts import FontConfiguration

from rulepress.pdf import problems
from rulepress.pdf.cutting import SLOT_ATTRIBUTE
from rulepress.pdf.fetching import BASE_URL, AssetFetcher, short_url
from rulepress.pdf.finishing import finish
from rulepress.pdf.parts import LaidOut, Part
from rulepress.pdf.specimens import specimen_html

Problems = set[tuple[str, str]]

_STYLES_KEPT = 4
# WeasyPrint reports only by logging. Our code for each, by the start of its message's template.
_LOGGED = {
    ".notdef glyph": problems.MISSING_GLYPH,
    "Failed to load image": problems.BAD_PICTURE,
    "Failed to render SVG": problems.BAD_PICTURE,
    "Failed to load inline SVG": problems.BAD_PICTURE,
    "Font-face": problems.BAD_FONT,
}


class _Fonts(FontConfiguration):  # type: ignore[misc]
    faces_added = 0

    def add_font_face(self, rule_descriptors: object, url_fetcher: object) -> None:
        self.faces_added += 1
        super().add_font_face(rule_descriptors, url_fetcher)


@dataclass
class _Style:
    """A style sheet, parsed, with the fonts that it loaded."""

    sheet: Any
    fonts: _Fonts
    counters: Any
    fetcher: AssetFetcher
    problems: Problems


_styles: dict[str, _Style] = {}


def lay_out(part: Part) -> LaidOut:
    style = _styles.pop(part.css, None)
    fetcher = AssetFetcher(part.assets)
    if not style or any(fetcher.find(url) != data for url, data in style.fetcher.asked.items()):
        style = _parse(part.css, part.assets)
    faces = style.fonts.faces_added
    with _listening(fetcher) as found:
        laid_out = finish(*_render(part.html, style, fetcher))
    laid_out.problems[:] = sorted({*laid_out.problems, *found, *style.problems})
    if style.fonts.faces_added == faces:  # else this part's own fonts would reach the next
        _styles[part.css] = style
        if len(_styles) > _STYLES_KEPT:
            del _styles[next(iter(_styles))]
    return laid_out


def _parse(css: str, assets: Mapping[str, bytes]) -> _Style:
    fonts, counters, fetcher = _Fonts(), CounterStyle(), AssetFetcher(assets)
    with _listening(fetcher, problems.IGNORED_CSS) as found:
        sheet = CSS(
            string=css,
            base_url=BASE_URL,
            url_fetcher=fetcher,
            font_config=fonts,
            counter_style=counters,
        )
    return _Style(sheet, fonts, counters, fetcher, found)


def _render(html: str, style: _Style, fetcher: AssetFetcher) -> tuple[Any, Any]:
    """The document, and a second one that shows the digits its page references will need."""
    document = HTML(string=html, base_url=BASE_URL, url_fetcher=fetcher).render(
        font_config=style.fonts,
        counter_style=CounterStyle(style.counters),
        stylesheets=[style.sheet],
    )
    boxes = (box for page in document.pages for *_, box in page.links)
    digits = specimen_html(box.style for box in boxes if SLOT_ATTRIBUTE in box.element.attrib)
    if not digits:
        return document, None
    return document, HTML(string=digits, url_fetcher=fetcher).render(font_config=style.fonts)


class _Listener(logging.Handler):
    def __init__(self, otherwise: str) -> None:
        super().__init__(logging.WARNING)
        self.found: Problems = set()
        self.otherwise = otherwise

    def emit(self, record: logging.LogRecord) -> None:
        for start, code in _LOGGED.items():
            if record.msg.startswith(start) and isinstance(record.args, tuple):
                self.found.add((code, short_url(str(record.args[0]))))
                return
        if self.otherwise and not record.msg.startswith("Failed to load"):
            self.found.add((self.otherwise, record.getMessage()))


@contextmanager
def _listening(fetcher: AssetFetcher, otherwise: str = "") -> Iterator[Problems]:
    """Collects problems. What is logged and not known gets the code `otherwise`, if any."""
    listener = _Listener(otherwise)
    logger = logging.getLogger("weasyprint")
    logger.addHandler(listener)
    try:
        yield listener.found
    finally:
        logger.removeHandler(listener)
    for url in (short_url(url) for url, data in fetcher.asked.items() if data is None):
        listener.found.discard((problems.BAD_PICTURE, url))
        listener.found.add((problems.REFUSED_URL, url))
