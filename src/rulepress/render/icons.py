"""The bundled game-icons.net art."""

import re
from functools import cache
from typing import NamedTuple

from rulepress import bundled

_FOLDER = bundled.TEMPLATES / "icons"


class Icon(NamedTuple):
    path_data: str  # an SVG path in a 512 × 512 box
    author: str  # to be credited wherever the icon is shown


@cache
def icon_authors() -> dict[str, str]:
    lines = (_FOLDER / "authors.tsv").read_text(encoding="utf-8").splitlines()
    pairs = (line.partition("\t") for line in lines)
    return {name: author for name, _, author in pairs if (_FOLDER / f"{name}.svg").is_file()}


@cache
def icon(name: str) -> Icon | None:
    if name not in icon_authors():
        return None
    svg = (_FOLDER / f"{name}.svg").read_text(encoding="utf-8")
    return Icon(" ".join(re.findall(r'\sd="([^"]+)"', svg)), icon_authors()[name])
