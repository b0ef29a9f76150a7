import pytest

from rulepress.pdf import PageSetup, concatenate, join
from support.pdfs import (
    ABOUT,
    assert_accessible,
    joined,
    laid,
    laid_here,
    opened,
    page_texts,
    part,
    picture,
    tag_tree,
)

TABLE = (
    "<table><caption>Loot</caption><thead><tr><th>d2<th>Find</thead>"
    "<tr><th>1<td><b>Gold</b><tr><td colspan=2></table>"
)
CIRCLE = '<circle r="9" cx="10" cy="10" opacity="0.5"/>'
SHAPES = {
    "<section><div><p>a <b>b <i>c</i></b><br>d</p></div></section>": "P",
    "<div>loose <em>text</em></div><div>more</div>": "P P",
    '<p>a <span style="display: inline-block">b</span>': "P",
    '<h2><a href="#x">a <b>b</b> <u>c</u></a></h2>': "H1(Link)",
    '<a href="#x" style="display: block"><div>a</div><div>b</div></a>': "P(Link)",
    "<ul><li>a<li><p>b<p>c</ul>": "L(LI(Lbl LBody) LI(Lbl LBody(P P)))",
    '<ul style="columns: 2; list-style: none"><li>a<li>b</ul>': "L(LI(LBody) LI(LBody))",
    "<dl><dt>a<dd>b</dl>": "L(LI(LBody) LI(LBody))",
    TABLE: "Table(Caption THead(TR(TH TH)) TBody(TR(TH TD) TR(TD)))",
    "<blockquote><p>a</blockquote><p></p><hr>": "BlockQuote(P)",
    f'<svg width="20" height="20"><title>Sun</title>{CIRCLE}</svg>': "Figure",
    f'<p>a<svg width="20" height="20">{CIRCLE}</svg>': "P",
    '<p style="opacity: 0.5; background: red">pale <u>text</u>': "P",
    '<div style="opacity: 0.5; background: red; height: 9pt"></div>': "",
}


@pytest.mark.parametrize(("body", "tree"), SHAPES.items())
def test_tags_follow_the_meaning_and_not_the_boxes(body, tree):
    assert tag_tree(joined(body)) == tree


def test_heading_levels_are_never_skipped_even_across_parts():
    pdf = joined("<h2>a</h2><h4>b</h4>", "<h4>c</h4><h6>d</h6><h3>e</h3><h1>f</h1>")
    assert tag_tree(pdf) == "H1 H2 H2 H3 H2 H1"


def test_headers_say_what_they_head():
    document = opened(joined(TABLE))
    _, head, body = document.Root.StructTreeRoot.K.K[0].K
    assert [cell.A.Scope for cell in head.K.K] == ["/Column", "/Column"]
    assert body.K[0].K[0].A.Scope == "/Row"


def test_margin_boxes_are_printed_but_not_read_aloud():
    pdf = joined("<p>text", css="@page { @bottom-center { content: 'footer' } }")
    assert page_texts(pdf) == ["text footer"]
    assert tag_tree(pdf) == "P"


def test_every_mark_leads_back_to_the_tag_that_holds_it():
    document = opened(joined("<p>a<p>b <a href='#x'>c</a> d", "<h1 id=x>e</h1><a href='#x'>f</a>"))
    pairs = list(document.Root.StructTreeRoot.ParentTree.Nums)
    parents = dict(zip(pairs[::2], pairs[1::2], strict=True))
    roles = [[str(tag.S) for tag in parents[page.StructParents]] for page in document.pages]
    assert roles == [["/P", "/P", "/Link", "/P"], ["/H1", "/Link"]]
    for page in document.pages:
        assert all(tag.Pg.objgen == page.objgen for tag in parents[page.StructParents])
        assert parents[page.Annots[0].StructParent].K[-1].Obj.objgen == page.Annots[0].objgen


def test_a_joined_book_is_accessible(tmp_path):
    pictures = part(
        '<h3 id="x">Art</h3><img src="a.png" alt="Red"><img src="a.png" alt="">'
        '<a href="#x">art<span data-page> 00</span></a><ol><li>a<ul><li>b</ul>c</ol>'
        "<table><thead><tr><th>d<th>e</thead>" + "<tr><td>1<td>2" * 40 + "</table>",
        "@page { @top-left { content: 'head' } } td { border: 1px dashed } h3 { outline: solid }",
        {"a.png": picture()},
    )
    parts = [*map(laid, SHAPES), laid_here(pictures)]
    setups = [PageSetup("", [0], 5)] * sum(result.pages for result in parts)
    furniture = laid('<p style="border-top: 1px solid"><a href="#folio" data-page>00</a>')
    book = join(parts, ABOUT, pages=setups, furniture=furniture)
    assert_accessible(tmp_path, book, concatenate([joined("<h1>a</h1>"), book], ["A", "B"]))


@pytest.mark.parametrize("style", ["", "li::marker {color: red} b {color: blue}"])
def test_a_list_copies_with_its_numbers_in_place(style):
    steps = "<ol><li><b>Dig</b><li>Light<ul><li>with flint</ul><li><p>Cook</ol>"
    (text,) = page_texts(joined(f"<style>{style}</style><p>Before</p>{steps}<p>After"))
    assert " ".join(text.split()) == "Before 1. Dig 2. Light ◦ with flint 3. Cook After"
