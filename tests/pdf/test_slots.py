import pytest
from PIL import ImageChops

from rulepress.pdf import PageSetup
from support.pdfs import box_of, joined, laid, opened, page_texts, pixels

TARGET = '<p id="t">Maps'


def referring(body, number, css=""):
    return joined(body, TARGET, css=css, pages=[PageSetup(), PageSetup(str(number))])


@pytest.mark.parametrize("number", [7, 42, 365, 1890])
def test_a_reference_reads_in_order_and_keeps_to_its_room(number):
    body = 'See <a href="#t">10 maps<span data-page>&nbsp;(p.&nbsp;00)</span></a>, then rest.'
    pdf = referring(body, number)
    assert page_texts(pdf)[0] == f"See 10 maps (p. {number}), then rest."
    assert box_of(pdf, 0, ")")[2] == pytest.approx(box_of(pdf, 0, ",")[0], abs=0.3)
    document = opened(pdf)
    assert [note.Contents for note in document.pages[0].Annots] == [f"10 maps (p. {number})"]


@pytest.mark.parametrize(
    "style",
    [
        "font: italic bold 14pt 'Alegreya Sans'; color: #a00",
        "font-variant-numeric: oldstyle-nums",
        "font-feature-settings: 'onum', 'tnum'; letter-spacing: 1pt",
        "font-variant-caps: all-small-caps",
        "font-family: monospace",
    ],
)
def test_digits_look_as_if_they_had_been_typed(style):
    css = f"p:first-child {{ {style}; font-kerning: none }}"
    css += "p a { color: inherit; text-decoration: none }"
    stamped = referring('<p><a href="#t" data-page="left">000</a>', 39, css)
    typed = referring('<p><a href="#t">39</a>', 39, css)
    assert page_texts(stamped) == page_texts(typed)
    assert ImageChops.difference(pixels(stamped), pixels(typed)).convert("L").getextrema()[1] < 100


@pytest.mark.parametrize(("align", "share"), [("left", 0), ("center", 0.5), ("right", 1), ("", 1)])
def test_spare_room_goes_where_it_is_asked(align, share):
    body = f'<a href="#t" data-page="{align}" style="font-variant-numeric: tabular-nums">000</a>'
    left, _, right, _ = box_of(referring(body, 5), 0, "5")
    assert left - 30 == pytest.approx(share * 2 * (right - left), abs=0.3)


def test_a_ragged_line_closes_up_as_if_the_number_had_been_typed():
    def text(number, attribute):
        link = f'<a href="#t">maps<span {attribute}>&nbsp;(p.&nbsp;{number})</span></a>'
        return (
            f"<p>See {link}, <mark>and</mark><sup>1</sup> {link}.<br>Next {link}<p>Last"
            f'<table style="table-layout: fixed; width: 100%"><tr><td>{link}, <u>b</u><td>c</table>'
        )

    css = "a:link { text-decoration: none } body { font-kerning: none }"
    stamped, typed = referring(text("000", "data-page"), 7, css), referring(text(7, ""), 7, css)
    assert page_texts(stamped) == page_texts(typed)
    assert ImageChops.difference(pixels(stamped), pixels(typed)).convert("L").getextrema()[1] < 100
    with opened(stamped) as ours, opened(typed) as theirs:
        for note, expected in zip(ours.pages[0].Annots, theirs.pages[0].Annots, strict=True):
            assert [*map(float, note.Rect)] == pytest.approx([*map(float, expected.Rect)], abs=0.2)


def test_a_justified_line_still_reaches_the_margin():
    body = '<p>See <a href="#t">maps<span data-page>&nbsp;(p.&nbsp;000)</span></a> end'
    css = "a:link { text-decoration: none } p { text-align: justify; text-align-last: justify }"
    assert box_of(referring(body, 7, css), 0, "end")[2] == pytest.approx(270, abs=0.5)


def test_references_are_filled_wherever_they_are_drawn():
    def link(number):
        return f'<a href="#p{number}">to <span data-page>00</span></a>'

    body = (
        f'<p style="position: relative">{link(1)}</p><p>{link(2)}</p>'
        f"<table><tr><td>{link(3)}</table>"
        f'<p style="display: flex"><a href="#p4" data-page style="display: block">00</a></p>'
    )
    targets = "".join(f'<p class="page" id="p{number}">x' for number in range(1, 5))
    pdf = joined(body, targets)
    tops = [box_of(pdf, 0, words)[3] for words in ("to 2", "to 3", "to 4", "5")]
    assert tops == sorted(tops, reverse=True)
    assert "0" not in page_texts(pdf)[0]


def test_a_number_that_cannot_be_filled_is_reported():
    result = laid('<a href="#t" style="opacity: 0.5; display: block">a <b data-page>00</b></a>')
    assert result.problems == [("no-page-number", "t")]
