import pypdfium2
import pytest

from rulepress.pdf import PageSetup, booklet
from support.pdfs import box_of, joined, laid, numbered_pages


def halves(side):
    width, height = side.get_size()
    text = side.get_textpage()
    spans = ((0, width / 2), (width / 2, width))
    return [" ".join(text.get_text_bounded(a, 0, b, height).split()) for a, b in spans]


def fold(pdf):
    """Stack the sheets, fold them down the middle, and turn the pages."""
    sides = [halves(side) for side in pypdfium2.PdfDocument(pdf)]
    first_half, second_half = [], []
    for (outer_left, outer_right), (inner_left, inner_right) in zip(
        sides[::2], sides[1::2], strict=True
    ):
        first_half += [outer_right, inner_left]
        second_half = [inner_right, outer_left, *second_half]
    return first_half + second_half


@pytest.mark.parametrize(("count", "blanks"), [(1, 3), (4, 0), (6, 2), (13, 3)])
def test_the_folded_booklet_reads_in_order(count, blanks):
    pages = fold(booklet(joined(numbered_pages(count))))
    assert pages == [f"leaf{number}" for number in range(1, count + 1)] + [""] * blanks


def test_pages_are_scaled_to_the_sheet_with_their_folios():
    furniture = laid('<p style="margin-top: 300pt"><a href="#folio" data-page>00</a>')
    book = joined(numbered_pages(4), pages=[PageSetup("", [0])] * 4, furniture=furniture)
    pdf = booklet(book, (300, 200))
    assert pypdfium2.PdfDocument(pdf)[0].get_size() == (300, 200)
    assert fold(pdf) == ["leaf1 1", "leaf2 2", "leaf3 3", "leaf4 4"]
    assert box_of(pdf, 0, "leaf1")[0] == pytest.approx(150 + 15, abs=0.5)
    assert pdf == booklet(book, (300, 200))
