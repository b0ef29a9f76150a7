"""The style sheet, scripts, fonts and icon that every page shares."""

import json
import re
from collections.abc import Callable
from functools import partial

from rulepress.bundled import TEMPLATES
from rulepress.render.icons import icon
from rulepress.render.templates import environment, render_template
from rulepress.site import fonts

Maker = Callable[[], bytes]

_STYLES = ("base", "frame", "text", "tables", "front", "recipes", "tools", "print")
_CSS_SLACK = re.compile(
    rb"/\*.*?\*/|(?<=[;{}:])\s+| (?=\{)"
)  # comments and indents, in our own CSS
_SCRIPTS = {
    "site": ("page", "outline", "search-box", "taps", "lists", "pool"),
    "search": ("search",),
    "roll": ("draw", "tray"),
}


def fixed_assets() -> dict[str, Maker]:
    files: dict[str, Maker] = {}
    for name, sources in _SCRIPTS.items():
        files[f"assets/{name}.js"] = partial(_joined, "scripts", sources, ".js")
    for path in sorted(fonts.FOLDER.iterdir()):
        files[f"assets/fonts/{path.name}"] = path.read_bytes
    return files


def style_sheet(language: str, theme_css: str) -> bytes:
    ours = _CSS_SLACK.sub(b"", _joined("styles", _STYLES, ".css"))
    return (
        fonts.bundled_font_css(language).encode()
        + ours
        + b"\n"
        + theme_css.encode(errors="replace")
    )


def site_icon(cover: str, accent: str) -> bytes:
    return render_template(environment(), "site/icon.svg", icon=icon(cover), accent=accent).encode()


def data_script(name: str, data: object) -> bytes:
    """A script, because a page opened from a file may not fetch JSON."""
    compact = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    return f"rulepress.data.{name}={compact};\n".encode(errors="replace")


def _joined(folder: str, names: tuple[str, ...], suffix: str) -> bytes:
    return b"\n".join(
        (TEMPLATES / "site" / folder / (name + suffix)).read_bytes() for name in names
    )
