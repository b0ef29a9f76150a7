"""What each glyph says when it is copied or searched for.

A PDF gives a glyph one text, and WeasyPrint takes whatever the glyph stood for when it was first
drawn: a no-break space for all spaces, say, or a whole Thai syllable for its last mark.
"""

import unicodedata
from io import BytesIO
from typing import Any

from fontTools.ttLib import TTFont

from rulepress.pdf.parts import FontUse
from rulepress.pdf.subsets import font_identity

_PLAIN = {
    **dict.fromkeys("\N{NO-BREAK SPACE}\N{NARROW NO-BREAK SPACE}\N{THIN SPACE}", " "),
    # Viewers rejoin a word that ends a line in a plain hyphen, but not in U+2010.
    **dict.fromkeys("\N{HYPHEN}\N{NON-BREAKING HYPHEN}\N{SOFT HYPHEN}", "-"),
    **{ligature: unicodedata.normalize("NFKC", ligature) for ligature in "ﬀﬁﬂﬃﬄﬅﬆ"},
}


def font_uses(document: Any) -> dict[str, FontUse]:
    """By resource name, from a document that WeasyPrint has painted."""
    uses: dict[str, FontUse] = {}
    for font in document.fonts.values():
        texts = font.to_unicode
        if "" in texts.values():
            texts = _split_clusters(texts, _own_letters(font))
        use = uses.setdefault(
            font.hash, FontUse(font_identity(font.file_content, font.index), {}, {})
        )
        use.widths.update(font.widths)
        use.texts.update((glyph, _PLAIN.get(text, text)) for glyph, text in texts.items())
    return uses


def _own_letters(font: Any) -> dict[int, str]:
    """The character that the font itself gives each glyph, the lowest where it gives several."""
    file = TTFont(BytesIO(font.file_content), fontNumber=font.index, lazy=True)
    return {
        file.getGlyphID(name): chr(code)
        for code, name in sorted((file.getBestCmap() or {}).items(), reverse=True)
        if unicodedata.category(chr(code)) != "Co"  # private use
    }


def _split_clusters(texts: dict[int, str], own: dict[int, str]) -> dict[int, str]:
    """Where letters became several glyphs, the last was given them all and the others none, and
    marks that the font reorders were given each other's. Any other single letter is right, even
    where the font knows the glyph as something else, such as a superscript."""

    def mended(glyph: int, text: str) -> str:
        letter = own.get(glyph, text)
        shared = len(text) != 1 or unicodedata.category(text) == "Mn"
        return letter if shared or letter in unicodedata.normalize("NFKD", text) else text

    result = {glyph: mended(glyph, text) for glyph, text in texts.items()}
    swapped = {
        result[glyph]: text
        for glyph, text in texts.items()
        if len(text) == 1 and unicodedata.category(text) == "Mn"
    }
    return {
        glyph: text if glyph in own else swapped.get(text, text) for glyph, text in result.items()
    }
