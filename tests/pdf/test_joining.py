import pikepdf
import pytest

from rulepress.pdf import Metadata, PageSetup, concatenate, join
from support.pdfs import (
    ABOUT,
    box_of,
    joined,
    laid,
    laid_here,
    numbered_pages,
    opened,
    page_texts,
    part,
    picture,
    pixels,
)

FURNITURE = (
    '<p style="margin: 320pt 0 0">Combat <a href="#folio" data-page="left">000</a></p>'
    '<p class="page" style="margin: 320pt 0 0; text-align: right">'
    'Magic <a href="#folio" data-page="right">000</a></p>'
)


def destinations(document):
    pairs = list(document.Root.Names.Dests.Names)
    pages = [page.objgen for page in document.pages]
    return {
        str(name): pages.index(place[0].objgen)
        for name, place in zip(pairs[::2], pairs[1::2], strict=True)
    }


def test_parts_follow_each_other_and_may_repeat():
    assert page_texts(joined("one", "", numbered_pages(2), "", "one")) == [
        *("one", "", "leaf1", "leaf2", "", "one")
    ]


def test_anchors_and_fragments_are_in_points_from_the_top_left():
    result = laid('<div id="a" style="height: 20pt"></div><div id="b">' + "line<br>" * 30)
    assert result.pages == 2
    assert result.sizes[0] == (300, 400)
    assert result.anchors["a"] == (0, 30, 30, 270, 50)
    assert [box.page for box in result.fragments["b"]] == [0, 1]
    assert result.fragments["b"][1].bottom == pytest.approx(30 + 8 * 14)


def test_links_cross_parts_in_both_directions():
    document = opened(
        joined(
            '<p id="start"><a href="#zoë">On <b>to</b> it</a> <a href="https://example.org/a">web</a>',
            '<p id="_ruler">x<p class="page" id="zoë"><a href="#start">back</a>',
        )
    )
    assert destinations(document) == {"start": 0, "zoë": 2}
    onward, web = document.pages[0].Annots
    assert (onward.Dest, onward.Contents) == ("zoë", "On to it")
    assert web.A.URI == "https://example.org/a"
    assert document.pages[2].Annots[0].Dest == "start"


@pytest.mark.parametrize("target", ["javascript:alert(1)", "file:///notes.txt", "notes.txt"])
def test_only_links_to_the_web_leave_the_document(target):
    pdf = joined(f'<a href="{target}">here</a>')
    assert page_texts(pdf) == ["here"]
    with opened(pdf) as document:
        assert "/Annots" not in document.pages[0]


def test_bookmarks_nest_across_parts():
    document = opened(joined("<h1>Rules</h1><h3>Luck</h3>", "<h2>Combat</h2><h1>Magic</h1>"))
    with document.open_outline() as outline:
        found = [(top.title, [kid.title for kid in top.children]) for top in outline.root]
        assert outline.root[1].destination[0] == document.pages[1].obj
    assert found == [("Rules", ["Luck", "Combat"]), ("Magic", [])]


def test_metadata_stays_text():
    about = Metadata("Dogs & <Rats>\x01", "de", ["Zoë", "A & B"], "House rules")
    document = opened(join([laid("x")], about))
    assert document.Root.Lang == "de"
    assert document.docinfo.Author == "Zoë, A & B"
    assert document.docinfo.Subject == "House rules"
    assert document.open_metadata()["dc:title"].strip() == "Dogs & <Rats>"
    assert document.open_metadata()["dc:creator"] == ["Zoë", "A & B"]


def test_furniture_carries_each_pages_own_number():
    setups = [PageSetup("Cover"), PageSetup("", [0]), PageSetup("", [1]), PageSetup("120", [1])]
    pdf = joined(numbered_pages(4), pages=setups, furniture=laid(FURNITURE))
    assert page_texts(pdf) == ["leaf1", "leaf2 Combat 2", "leaf3 Magic 3", "leaf4 Magic 120"]
    assert box_of(pdf, 2, "Magic 3")[2] == pytest.approx(270, abs=0.5)
    document = opened(pdf)
    assert [page.label for page in document.pages] == ["Cover", "2", "3", "120"]
    assert all("/Annots" not in page for page in document.pages)


def test_a_binding_shift_moves_text_furniture_and_links_alike():
    def positions(shift):
        body = '<a id="a" href="#a">here</a>'
        pdf = joined(body, pages=[PageSetup("", [0], shift)], furniture=laid(FURNITURE))
        document = opened(pdf)
        link = float(document.pages[0].Annots[0].Rect[0])
        return box_of(pdf, 0, "here")[0], box_of(pdf, 0, "Combat")[0], link

    assert positions(-12) == pytest.approx([x - 12 for x in positions(0)], abs=0.1)


def test_page_setups_must_match_the_pages():
    with pytest.raises(ValueError, match="2 pages"):
        joined(numbered_pages(2), pages=[PageSetup()])


def pictures_in(pdf):
    with opened(pdf) as document:
        streams = [item for item in document.objects if isinstance(item, pikepdf.Stream)]
        return sum(stream.get("/Subtype") == "/Image" for stream in streams)


def test_each_picture_is_stored_once_whatever_its_name():
    def showing(name, colour):
        return laid_here(part(f'<img src="{name}" alt="A">', assets={name: picture(colour)}))

    pdf = join([showing("a.png", "red"), showing("b.png", "red"), showing("a.png", "blue")], ABOUT)
    assert pictures_in(pdf) == 2
    assert [pixels(pdf, page).getpixel((70, 70)) for page in range(3)] == [
        *((255, 0, 0), (255, 0, 0), (0, 0, 255))
    ]
    assert pictures_in(concatenate([pdf, pdf], ["A", "B"])) == 2


def test_the_same_parts_give_the_same_bytes():
    bodies = ('<h1 id="a">A</h1><a href="#b">b</a>', '<h2 id="b">B</h2>')
    assert joined(*bodies) == joined(*bodies)
    assert b"/ObjStm" in joined(*bodies)


def test_concatenated_documents_keep_their_own_links():
    one = joined('<a href="#end">go</a><p class="page" id="end">first')
    two = joined('<a href="#end">go</a><p class="page" id="end">second')
    pdf = concatenate([one, two], ["Roster", "Deck"], "Game night")
    assert page_texts(pdf) == ["go", "first", "go", "second"]
    document = opened(pdf)
    assert document.docinfo.Title == "Game night"
    for start in (0, 2):
        assert document.pages[start].Annots[0].Dest[0].objgen == document.pages[start + 1].objgen
    with document.open_outline() as outline:
        assert [item.title for item in outline.root] == ["Roster", "Deck"]
