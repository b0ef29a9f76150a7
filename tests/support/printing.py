"""Printing books, and reading the PDFs back."""

import ctypes
import io
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

import pikepdf
import pypdfium2
from pypdfium2 import raw

from rulepress.cache import Cache
from rulepress.pdf import Press
from rulepress.typeset import make_book


def with_settings(edition, **changes):
    return replace(edition, settings=replace(edition.settings, **changes))


def print_book(edition, press=None, **options):
    """The edition's PDFs, by the ending of their names."""
    if press:
        return make_book(edition, press, [], **options)
    with Press(Cache()) as own:
        return make_book(edition, own, [], **options)


class Box(NamedTuple):
    """In points from the page's top left."""

    text: str
    left: float
    top: float
    right: float
    bottom: float

    def holds(self, other):
        x, y = (other.left + other.right) / 2, (other.top + other.bottom) / 2
        return self.left <= x <= self.right and self.top <= y <= self.bottom


class Spot(NamedTuple):
    page: int  # from 0
    x: float
    y: float


class Page:
    def __init__(self, page):
        self._page = page
        self.width, self.height = page.get_size()

    @cached_property
    def words(self):
        """The ink of each word, in the order drawn. A word that is hyphenated ends in "-"."""
        text = self._page.get_textpage()
        found, letters = [], []
        for index in range(text.count_chars()):
            letter = chr(raw.FPDFText_GetUnicode(text, index))
            left, bottom, right, top = text.get_charbox(index)
            box = Box(
                letter.replace("\x02", "-"), left, self.height - top, right, self.height - bottom
            )
            last = letters[-1] if letters else box
            reach = max(8, last.bottom - last.top)
            if letter.isspace() or not last.left - 12 < box.left < last.right + reach:
                found += _joined(letters)
                letters = []
            if not letter.isspace():
                letters.append(box)
        return found + _joined(letters)

    @cached_property
    def pictures(self):
        bounds = (o.get_bounds() for o in self._page.get_objects([raw.FPDF_PAGEOBJ_IMAGE]))
        return [Box("", x0, self.height - y1, x1, self.height - y0) for x0, y0, x1, y1 in bounds]

    @property
    def text(self):
        return " ".join(word.text for word in self.words)

    def find(self, text):
        return [word for word in self.words if word.text == text]

    def type_size(self, word):
        """In points, as printed."""
        text = self._page.get_textpage()
        index, _ = text.search(word, match_whole_word=True).get_next()
        matrix = raw.FS_MATRIX()
        raw.FPDFText_GetMatrix(text, index, ctypes.byref(matrix))
        return raw.FPDFText_GetFontSize(text, index) * abs(matrix.a)


def _joined(letters):
    if not letters:
        return []
    text, left, top, right, bottom = zip(*letters, strict=True)
    return [Box("".join(text), min(left), min(top), max(right), max(bottom))]


class Printed:
    def __init__(self, data):
        self.data = data
        self.pages = [Page(page) for page in pypdfium2.PdfDocument(data)]
        self.objects = pikepdf.open(io.BytesIO(data))
        self._numbers = {page.objgen: number for number, page in enumerate(self.objects.pages)}

    @property
    def text(self):
        return " ".join(page.text for page in self.pages)

    def where(self, word):
        """The page and box of a word's last appearance, which is never in the contents."""
        return [(n, box) for n, page in enumerate(self.pages) for box in page.find(word)][-1]

    @cached_property
    def anchors(self):
        names = self.objects.Root.get("/Names", {}).get("/Dests")
        return (
            {name: self._spot(to) for name, to in pikepdf.NameTree(names).items()} if names else {}
        )

    def links(self, number):
        """The box of each link into the book, with where it leads."""
        height = self.pages[number].height
        for link in self.objects.pages[number].get("/Annots", []):
            if (to := link.get("/Dest")) is not None:
                x0, y0, x1, y1 = map(float, link.Rect)
                is_named = isinstance(to, pikepdf.String)
                box = Box(str(to) * is_named, x0, height - max(y0, y1), x1, height - min(y0, y1))
                yield box, self.anchors[str(to)] if is_named else self._spot(to)

    def _spot(self, destination):
        number = self._numbers[destination[0].objgen]
        return Spot(
            number, float(destination[2]), self.pages[number].height - float(destination[3])
        )
