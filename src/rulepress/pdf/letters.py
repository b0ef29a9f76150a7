"""What each glyph says when it is copied or searched for.

A PDF gives a glyph one text, and WeasyPrint takes whatever the glyph stood for when it was first
drawn: a no-break space for all spaces, say, or a whole Thai syllable for its last mark.
"""

import unicodedata
from io import BytesIO
from typing import Any

from fontTools import agl
from fontTools.ttLib import TTFont

from rulepress.pdf.parts import FontUse
from rulepress.pdf.subsets import font_identity

_PLAIN = {
    **dict.fromkeys("\N{NO-BREAK SPACE}\N{NARROW NO-BREAK SPACE}\N{THIN SPACE}", " "),
    # Viewers rejoin a word that ends a line in a plain hyphen, but not in U+2010.
    **dict.fromkeys("\N{HYPHEN}\N{NON-BREAKING HYPHEN}\N{SOFT HYPHEN}", "-"),
    **{ligature: unicodedata.normalize("NFKC", ligature) for ligature in "ﬀﬁﬂﬃﬄﬅﬆ"},
}


class PaintedFonts(dict[Any, Any]):
    """For `Document.fonts`. Keeps each font's whole file, as a subset has no glyph names."""

    def __init__(self) -> None:
        self.whole_files: dict[Any, bytes] = {}

    def __setitem__(self, key: Any, font: Any) -> None:
        self.whole_files[key] = font.file_content
        super().__setitem__(key, font)


def font_uses(fonts: PaintedFonts) -> dict[str, FontUse]:
    """By resource name, from a document that WeasyPrint has painted."""
    uses: dict[str, FontUse] = {}
    for key, font in fonts.items():
        texts = font.to_unicode
        if any(not text or _is_mark(text[-1]) for text in texts.values()):
            own = _own_letters(fonts.whole_files[key], font.index)
            texts = {glyph: _mended(text, own.get(glyph, text)) for glyph, text in texts.items()}
        use = uses.setdefault(
            font.hash, FontUse(font_identity(font.file_content, font.index), {}, {})
        )
        use.widths.update(font.widths)
        use.texts.update((glyph, _PLAIN.get(text, text)) for glyph, text in texts.items())
    return uses


def _is_mark(text: str) -> bool:
    return len(text) == 1 and unicodedata.category(text) == "Mn"


def _own_letters(data: bytes, index: int) -> dict[int, str]:
    """The character that the font itself gives each glyph, the lowest where it gives several."""
    file = TTFont(BytesIO(data), fontNumber=index, lazy=True)
    # A mark has variants, set higher or lower, that are known by their names alone.
    named = enumerate(map(agl.toUnicode, file.getGlyphOrder()))
    return {glyph: letter for glyph, letter in named if _is_mark(letter)} | {
        file.getGlyphID(name): chr(code)
        for code, name in sorted((file.getBestCmap() or {}).items(), reverse=True)
        if unicodedata.category(chr(code)) != "Co"  # private use
    }


def _mended(text: str, own: str) -> str:
    """Where letters became several glyphs, the last was given them all and the others none, and
    marks that the font reorders were given each other's. Any other single letter is right, even
    where the font knows the glyph as something else, such as a superscript."""
    is_shared = len(text) != 1 or _is_mark(text)
    return own if is_shared or own in unicodedata.normalize("NFKD", text) else text
