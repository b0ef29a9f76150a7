"""Unites subsets of a font with PostScript outlines, as most Chinese, Japanese and Korean are."""

from collections.abc import Collection, Sequence
from io import BytesIO
from types import SimpleNamespace
from typing import Any

from fontTools.cffLib import CFFFontSet, FDArrayIndex, FDSelect, FontDict
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen


def merge_cff(subsets: Sequence[tuple[bytes, Collection[int]]]) -> bytes:
    """A font of only the printed glyphs, keyed by CID so that each keeps its old number."""
    fonts = [(_read(data), glyphs) for data, glyphs in subsets]
    programs: dict[int, Any] = {}
    for font, glyphs in fonts:
        for glyph in {0, *glyphs} - programs.keys():
            if glyph < len(font.charset):  # a missing letter has a number past the end
                programs[glyph] = _redrawn(font.CharStrings[font.charset[glyph]])
    names = {glyph: f"cid{glyph:05d}" if glyph else ".notdef" for glyph in sorted(programs)}
    first = fonts[0][0]
    builder = FontBuilder(round(1 / first.FontMatrix[0]), isTTF=False)
    builder.setupGlyphOrder(list(names.values()))
    about = {"FontBBox": first.FontBBox, "Notice": getattr(first, "Notice", "")}
    builder.setupCFF("Subset", about, {names[glyph]: programs[glyph] for glyph in names}, {})
    merged = builder.font["CFF "].cff
    _key_by_cid(merged[0], max(names) + 1)
    file = BytesIO()
    merged.compile(file, SimpleNamespace(recalcBBoxes=False))
    return file.getvalue()


def _read(data: bytes) -> Any:
    fonts = CFFFontSet()
    fonts.decompile(BytesIO(data), None)
    return fonts[0]


def _redrawn(program: Any) -> Any:
    """The same outline and width, free of its font's private settings."""
    program.draw(T2CharStringPen(None, None))  # reading it is what finds its width
    pen = T2CharStringPen(program.width, None, roundTolerance=0)
    program.draw(pen)
    return pen.getCharString(optimize=False)


def _key_by_cid(font: Any, count: int) -> None:
    font.ROS = ("Adobe", "Identity", 0)
    font.CIDCount = count
    settings = FontDict()
    settings.Private = font.Private
    del font.Private
    font.FDArray = FDArrayIndex()
    font.FDArray.append(settings)
    font.FDSelect = FDSelect(format=3)
    font.FDSelect.gidArray = [0] * len(font.charset)
