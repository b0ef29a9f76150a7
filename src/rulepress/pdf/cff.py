"""Unites subsets of a font with PostScript outlines, as most Chinese, Japanese and Korean are."""

from collections.abc import Collection, Sequence
from io import BytesIO
from types import SimpleNamespace
from typing import Any

from fontTools.cffLib import CFFFontSet, FDArrayIndex, FDSelect, FontDict, PrivateDict
from fontTools.fontBuilder import FontBuilder


def merge_cff(subsets: Sequence[tuple[bytes, Collection[int]]]) -> bytes:
    """A font of only the printed glyphs, keyed by CID so that each keeps its old number.

    WeasyPrint's subsets have no subroutines or hints, so outlines are copied without being read.
    """
    fonts = [(_read(data), glyphs) for data, glyphs in subsets]
    outlines: dict[int, Any] = {}
    for font, glyphs in fonts:
        for glyph in {0, *glyphs} - outlines.keys():
            if glyph < len(font.charset):  # a missing letter has a number past the end
                outlines[glyph] = font.CharStrings[font.charset[glyph]]
    named = {f"cid{g:05d}" if g else ".notdef": outlines[g] for g in sorted(outlines)}
    # An outline gives its width relative to two numbers, which differ across a CID-keyed font.
    bases = [(own.private.defaultWidthX, own.private.nominalWidthX) for own in named.values()]
    first = fonts[0][0]
    builder = FontBuilder(round(1 / first.FontMatrix[0]), isTTF=False)
    builder.setupGlyphOrder(list(named))
    about = {"FontBBox": first.FontBBox, "Notice": getattr(first, "Notice", "")}
    builder.setupCFF("Subset", about, named, {})
    merged = builder.font["CFF "].cff
    _key_by_cid(merged[0], max(outlines) + 1, bases)
    file = BytesIO()
    merged.compile(file, SimpleNamespace(recalcBBoxes=False))
    return file.getvalue()


def _read(data: bytes) -> Any:
    fonts = CFFFontSet()
    fonts.decompile(BytesIO(data), None)
    return fonts[0]


def _key_by_cid(font: Any, count: int, width_bases: list[tuple[int, int]]) -> None:
    font.ROS = ("Adobe", "Identity", 0)
    font.CIDCount = count
    del font.Private
    distinct = sorted(set(width_bases))
    font.FDArray = FDArrayIndex()
    for default, nominal in distinct:
        group = FontDict()
        group.Private = PrivateDict()
        group.Private.defaultWidthX, group.Private.nominalWidthX = default, nominal
        font.FDArray.append(group)
    font.FDSelect = FDSelect(format=3)
    font.FDSelect.gidArray = [distinct.index(bases) for bases in width_bases]
