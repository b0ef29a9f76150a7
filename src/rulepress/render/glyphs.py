"""The glyphs of the bundled fonts, for measuring text without laying it out."""

from functools import cache
from typing import NamedTuple

from rulepress import bundled


class Glyphs(NamedTuple):
    names: dict[str, str]  # by the character that each shows
    advances: dict[str, float]  # by name, in ems


@cache
def font_glyphs(face: str) -> Glyphs:
    from fontTools.ttLib import TTFont

    with TTFont(bundled.font_file(face), lazy=True) as font:
        em = font["head"].unitsPerEm
        return Glyphs(
            {chr(code): name for code, name in font.getBestCmap().items()},
            {name: advance / em for name, (advance, _) in font["hmtx"].metrics.items()},
        )
