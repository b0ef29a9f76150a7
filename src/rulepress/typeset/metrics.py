"""How wide text is, from the bundled fonts, without laying it out.

Kerning and hyphenation are left out, so text measures a little long rather than short.
"""

import re
import unicodedata
from functools import cache

from rulepress.render.glyphs import font_glyphs

_UNSPACED = "\u2e80-\ud7ff\uf900-\ufaff\uff00-\uffef"  # a line may break after any of these
_THAI = "\u0e00-\u0eff"
# A word with the spaces after it. A line may also break after a hyphen between letters.
WORD = re.compile(
    rf"(?:[{_UNSPACED}]|[{_THAI}]{{1,6}}|[^ \t\n{_UNSPACED}{_THAI}]+?"
    rf"(?:[-—/](?=[^\W\d]{{2}})|(?=[ \t\n{_UNSPACED}{_THAI}]|$)))[ \t\n]*|[ \t\n]+"
)
LETTER_SPACING = 0.03  # of capitals
_UNKNOWN_LETTER = 0.66
_WORDS_REMEMBERED = 100_000


class Face:
    """Widths are in ems."""

    def __init__(self, name: str, capitals: str) -> None:
        names, advances = font_glyphs(name)
        glyphs = dict(names)
        if capitals:
            for letter, glyph in glyphs.items():
                is_small = capitals == "small" and f"{glyph}.sc" in advances
                glyphs[letter] = f"{glyph}.sc" if is_small else glyphs.get(letter.upper(), glyph)
        spacing = LETTER_SPACING * bool(capitals)
        self._letters: dict[str, float] = {c: advances[g] + spacing for c, g in glyphs.items()}
        if "zero.tf" in advances:  # figures are set tabular
            self._letters |= dict.fromkeys("0123456789", advances["zero.tf"] + spacing)
        self.space = self._letters["\n"] = self._letters["\t"] = self._letters[" "]
        self._words: dict[str, float] = {}

    def lacks(self, text: str) -> int:
        """How many of the letters will come from another font."""
        return 0 if text.isascii() else sum(letter not in self._letters for letter in text)

    def width(self, word: str) -> float:
        known = self._words.get(word)
        if known is None:
            if len(self._words) > _WORDS_REMEMBERED:
                self._words.clear()
            letters = self._letters
            known = self._words[word] = sum(letters.get(c) or _guessed_width(c) for c in word)
        return known


@cache
def face(family: str, bold: bool, italic: bool, capitals: str) -> Face:
    style = "Bold" * bold + "Italic" * italic or "Regular"
    return Face(f"{family.replace(' ', '')}-{style}", capitals)


@cache
def _guessed_width(letter: str) -> float:
    if unicodedata.category(letter) in ("Mn", "Cf"):
        return 0
    return 1 if unicodedata.east_asian_width(letter) in "WF" else _UNKNOWN_LETTER
