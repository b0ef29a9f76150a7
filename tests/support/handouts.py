"""Reading a handout's text and geometry back out of its PDF."""

import ctypes
import re
from typing import NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw

MM = 25.4 / 72


class Box(NamedTuple):
    """Millimetres from the page's top left."""

    left: float
    top: float
    right: float
    bottom: float

    @property
    def size(self):
        return self.right - self.left, self.bottom - self.top

    @property
    def centre(self):
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def holds(self, other, slack=0.0):
        starts = self.left - slack <= other.left and self.top - slack <= other.top
        return starts and other.right <= self.right + slack and other.bottom <= self.bottom + slack


class Letter(NamedTuple):
    text: str
    box: Box
    size: float  # points


class Sheet:
    """One page of a PDF."""

    def __init__(self, page):
        self.page = page
        self.width, self.height = (length * MM for length in page.get_size())
        self.letters = list(self._letters(page.get_textpage()))
        self.text = " ".join(page.get_textpage().get_text_range().replace("\ufffe", "-").split())

    def _box(self, left, bottom, right, top):
        return Box(left * MM, self.height - top * MM, right * MM, self.height - bottom * MM)

    def _letters(self, text):
        for index in range(text.count_chars()):
            letter = chr(raw.FPDFText_GetUnicode(text, index))
            letter = "-" if raw.FPDFText_IsHyphen(text, index) == 1 else letter
            if letter.strip():
                matrix = raw.FS_MATRIX()
                raw.FPDFText_GetMatrix(text, index, matrix)
                size = raw.FPDFText_GetFontSize(text, index) * abs(complex(matrix.a, matrix.b))
                yield Letter(letter, self._box(*text.get_charbox(index)), size)

    def outlines(self):
        """The box of every closed figure that is stroked, in the order drawn."""
        boxes = []
        for path in self.page.get_objects([raw.FPDF_PAGEOBJ_PATH]):
            fill, stroke = ctypes.c_int(), ctypes.c_int()
            raw.FPDFPath_GetDrawMode(path, fill, stroke)
            for points in _figures(path) if stroke.value else ():
                xs, ys = zip(*points, strict=True)
                boxes += [self._box(min(xs), min(ys), max(xs), max(ys))] if len(xs) > 3 else []
        return boxes

    def frames(self):
        """The borders of the panels and faces: the large outlines that hold no other."""
        large = [box for box in self.outlines() if min(box.size) > 15]
        return [a for a in large if not any(a.holds(b) for b in large if b is not a)]

    def letters_in(self, box):
        return [letter for letter in self.letters if box.holds(Box(*letter.box.centre * 2))]

    def text_in(self, box):
        """With no spaces."""
        return "".join(letter.text for letter in self.letters_in(box))


def _figures(path):
    figures = []
    for index in range(raw.FPDFPath_CountSegments(path)):
        segment, x, y = raw.FPDFPath_GetPathSegment(path, index), ctypes.c_float(), ctypes.c_float()
        raw.FPDFPathSegment_GetPoint(segment, x, y)
        point, holder = (x.value, y.value), path
        while holder is not None:
            point, holder = holder.get_matrix().on_point(*point), holder.container
        if raw.FPDFPathSegment_GetType(segment) == raw.FPDF_SEGMENT_MOVETO:
            figures.append([])
        figures[-1].append(point)
    return figures


def sheets_of(pdf):
    return [Sheet(page) for page in pdfium.PdfDocument(pdf)]


def squeezed(text):
    return re.sub(r"\s", "", text)


def assert_tidy(sheet):
    """Type is 7 pt or more, inside the printer's margins, and never across a frame."""
    printable = Box(6, 6, sheet.width - 6, sheet.height - 6)
    assert all(printable.holds(letter.box, 0.05) for letter in sheet.letters)
    assert all(printable.holds(box, 0.05) for box in sheet.outlines())
    assert min(letter.size for letter in sheet.letters) > 6.95
    for frame in sheet.frames():
        assert all(frame.holds(letter.box, -0.5) for letter in sheet.letters_in(frame))
