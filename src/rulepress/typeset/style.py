"""The one stylesheet that every part of a PDF shares."""

from typing import NamedTuple
from urllib.parse import unquote

from markupsafe import Markup

from rulepress.binding import Edition
from rulepress.pdf import font_css
from rulepress.render.look import SANS, SERIF, Look
from rulepress.render.templates import environment, render_template
from rulepress.typeset.design import Design, Type
from rulepress.typeset.metrics import LETTER_SPACING

OWN_CSS = "theme/print.css"
_CAPITALS = {
    "": "",
    "small": f"font-variant-caps: small-caps; letter-spacing: {LETTER_SPACING}em;",
    "all": f"text-transform: uppercase; letter-spacing: {LETTER_SPACING}em;",
}


class Stylesheet(NamedTuple):
    css: str
    assets: dict[str, bytes]


def stylesheet(edition: Edition, design: Design, look: Look) -> Stylesheet:
    settings, files = edition.settings, edition.files

    def font(style: Type, family: str = "") -> Markup:
        """The `font` of a Type. Without a family, that is its bundled face."""
        bundled = f'"{style.family}", {look.table_family}'
        slant, weight = "italic " * style.italic, 700 if style.bold else 400
        size = f"{style.size:.2f}pt/{style.leading:.2f}pt"
        more = (
            "font-variant-numeric: lining-nums; " * (style.family == SANS)
            + _CAPITALS[style.capitals]
        )
        return Markup(f"font: {slant}{weight} {size} {family or bundled}; {more}")

    context = {
        "design": design,
        "look": look,
        "font": font,
        "pt": lambda length: f"{length:.2f}pt",
        "text_family": look.text_family,
        "heading_family": look.heading_family if settings.heading_font else "",
    }
    sheets = [
        font_css([SERIF, SANS]),
        look.font_faces,
        *(
            str(render_template(environment(), f"print/{name}.css", **context))
            for name in ("book", "front", f"themes/{settings.theme}")
        ),
    ]
    assets = dict(look.assets)
    if OWN_CSS in files.paths:
        own = files.read_text(OWN_CSS)
        sheets.append(own)
        assets |= _named_files(own, edition)
    return Stylesheet("\n".join(sheets), assets)


def _named_files(css: str, edition: Edition) -> dict[str, bytes]:
    """The theme's own files that the CSS mentions. The press refuses every other URL."""
    text = unquote(css)
    names = (
        p.removeprefix("theme/") for p in sorted(edition.files.paths) if p.startswith("theme/")
    )
    return {name: edition.files.read_bytes(f"theme/{name}") for name in names if name in text}
