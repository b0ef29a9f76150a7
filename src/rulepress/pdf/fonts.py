"""Gives the whole book one copy of each font, where every part brought its own subset."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import groupby

from pikepdf import Array, Name, Object, Pdf

from rulepress.pdf.parts import FontUse
from rulepress.pdf.subsets import Subset, merge_subsets

_TEXTS_IN_A_BLOCK = 100  # the most that a CMap allows
_NO_TEXT = "\N{ZERO WIDTH SPACE}"  # for a glyph whose letters went to its neighbour
_CMAP = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <ffff> endcodespacerange
{}endcmap CMapName currentdict /CMap defineresource pop end end"""


@dataclass
class _Font:
    """A font dictionary, and what all the parts that share it print."""

    dictionary: Object
    use: FontUse

    def can_print(self, dictionary: Object, use: FontUse) -> bool:
        """A glyph can have two texts, as a small capital does, and then needs two dictionaries.
        A font with missing letters has an encoding of its own."""
        return (
            self.dictionary.BaseFont == dictionary.BaseFont
            and all(isinstance(font.Encoding, Name) for font in (self.dictionary, dictionary))
            and all(self.use.texts.get(glyph, text) == text for glyph, text in use.texts.items())
        )


@dataclass
class _Program:
    """One font file."""

    subsets: list[Subset] = field(default_factory=list)
    fonts: list[_Font] = field(default_factory=list)


class FontPool:
    def __init__(self, pdf: Pdf) -> None:
        self._pdf = pdf
        self._programs: dict[str, _Program] = {}

    def add(self, fonts: Object, uses: Mapping[str, FontUse]) -> None:
        """Point a part's font resources at shared dictionaries, which `merge` completes."""
        for name, use in uses.items():
            dictionary = fonts[f"/{name}"]
            if dictionary.Subtype != Name.Type0:  # a bitmap font has no file
                continue
            descriptor = _descriptor(dictionary)
            program = self._programs.setdefault(use.file, _Program())
            program.subsets.append(Subset(descriptor[_file_key(descriptor)].read_bytes, use.widths))
            font = next((font for font in program.fonts if font.can_print(dictionary, use)), None)
            if font is None:
                program.fonts.append(font := _Font(dictionary, FontUse(use.file, {}, {})))
            font.use.widths.update(use.widths)
            font.use.texts.update(use.texts)
            fonts[f"/{name}"] = font.dictionary

    def merge(self) -> None:
        for program in self._programs.values():
            data = merge_subsets(program.subsets)
            key = _file_key(_descriptor(program.fonts[0].dictionary))
            if key == "/FontFile2":
                file = self._pdf.make_stream(data, Length1=len(data))
            else:
                file = self._pdf.make_stream(data, Subtype=Name.CIDFontType0C)
            for font in program.fonts:
                _descriptor(font.dictionary)[key] = file
                font.dictionary.DescendantFonts[0].W = _width_array(font.use.widths)
                font.dictionary.ToUnicode = self._pdf.make_stream(_text_map(font.use.texts))


def _descriptor(font: Object) -> Object:
    return font.DescendantFonts[0].FontDescriptor


def _file_key(descriptor: Object) -> str:
    return "/FontFile2" if "/FontFile2" in descriptor else "/FontFile3"


def _width_array(widths: Mapping[int, int]) -> Object:
    entries: list[object] = []
    for _, run in groupby(enumerate(sorted(widths)), lambda pair: pair[1] - pair[0]):
        glyphs = [glyph for _, glyph in run]
        entries += [glyphs[0], [widths[glyph] for glyph in glyphs]]
    return Array(entries)


def _text_map(texts: Mapping[int, str]) -> bytes:
    lines = [
        f"<{glyph:04x}> <{(text or _NO_TEXT).encode('utf-16-be').hex()}>\n"
        for glyph, text in sorted(texts.items())
    ]
    blocks = (lines[at : at + _TEXTS_IN_A_BLOCK] for at in range(0, len(lines), _TEXTS_IN_A_BLOCK))
    body = "".join(f"{len(block)} beginbfchar\n{''.join(block)}endbfchar\n" for block in blocks)
    return _CMAP.format(body).encode()
