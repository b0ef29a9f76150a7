"""Word files."""

import pytest

from rulepress import limits
from rulepress.render.markdown import to_markdown
from support.books import edition_of
from support.importing import docx, imported, png


def r(text, properties=""):
    return f'<w:r><w:rPr>{properties}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def p(inside, style="", properties=""):
    style = style and f'<w:pStyle w:val="{style}"/>'
    return f"<w:p><w:pPr>{style}{properties}</w:pPr>{inside if '<w:' in inside else inside and r(inside)}</w:p>"


def cell(inside, properties=""):
    return f"<w:tc><w:tcPr>{properties}</w:tcPr>{inside if '<w:p>' in inside else p(inside)}</w:tc>"


def table(*rows):
    cells = ("".join(c if "<w:tc>" in c else cell(c) for c in row) for row in rows)
    return f"<w:tbl>{''.join(f'<w:tr>{row}</w:tr>' for row in cells)}</w:tbl>"


def style(name, title, inside=""):
    return f'<w:style w:type="paragraph" w:styleId="{name}"><w:name w:val="{title}"/>{inside}</w:style>'


def relationships(*links):
    inside = "".join(f'<Relationship Id="{name}" Type="x" Target="{to}"/>' for name, to in links)
    xml = f'<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">{inside}</Relationships>'
    return {"word/_rels/document.xml.rels": xml}


STYLES = style("T", "Title") + style("H", "heading 1") + style("C", "toc 1")
NUMBERED = '<w:numPr><w:ilvl w:val="0"/><w:numId w:val="1"/></w:numPr>'
NUMBERING = (
    '<w:abstractNum w:abstractNumId="0"><w:lvl w:ilvl="0"><w:numFmt w:val="decimal"/></w:lvl></w:abstractNum>'
    '<w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>'
)
CITE = '<w:r><w:rPr>{}</w:rPr><w:footnoteReference w:id="2"/></w:r>'


def test_headings_lists_notes_and_pictures(tmp_path):
    picture = '<w:r><w:pict><v:imagedata r:id="a"/></w:pict></w:r>'
    body = p("River Rules", "T") + p("Boats 3", "C") + p("Boats", "H")
    body += p(r("Row ") + r("hard ", "<w:b/>") + r("at 50%%.") + CITE.format(""))
    body += p("Bail", "", NUMBERED) + p("Pray", "", NUMBERED) + (p(picture) + p("A map.")) * 2
    notes = f'<w:footnote w:id="2">{p("Or swim.")}</w:footnote>'
    files = relationships(("a", "media/a.png")) | {"word/media/a.png": png()}
    data = docx(body, files, styles=STYLES, numbering=NUMBERING, footnotes=notes)
    text, result = imported(tmp_path, "Rules.docx", data)
    assert text == (
        "# River Rules\n\n## Boats\n\nRow **hard** at 50\\%\\%.^[Or swim.]\n\n1. Bail\n2. Pray\n\n"
        "![](rules-pictures/1.png)\n\nA map.\n\n![](rules-pictures/1.png)\n\nA map.\n"
    )
    assert (tmp_path / "book/rules-pictures/1.png").read_bytes() == png()
    assert "Wrote 1 picture" in result.stdout


def test_merged_cells_and_automatic_keys(tmp_path):
    key = p("", "", NUMBERED)
    body = table(
        [cell("Catch", '<w:gridSpan w:val="3"/>')],
        ["d2", "Fish", "Water"],
        [key, "Eel", cell("Mud", '<w:vMerge w:val="restart"/>')],
        [key, "Pike", cell("", "<w:vMerge/>")],
    )
    text, result = imported(tmp_path, "a.docx", docx(body, numbering=NUMBERING))
    assert (
        "Table: Catch\n\n| d2 | Fish | Water |\n|---|---|---|\n| 1 | Eel | Mud |\n| 2 | Pike | Mud |"
        in text
    )
    assert "d2" in result.stdout


def test_tables_and_headings_that_were_only_typed(tmp_path):
    rows = (
        f"{r(a)}<w:r><w:tab/></w:r>{r(b)}"
        for a, b in [("Boat", "Cost"), ("Raft", "5"), ("Punt", "20")]
    )
    body = p("Intro.") + p(r("Fishing", "<w:b/>")) + p("Cast a line.") + "".join(map(p, rows))
    body += p(r("Fish", "<w:b/>") + r(", d2: 1) An ") + r("eel", "<w:i/>") + r(" 2) A pike"))
    text, _ = imported(tmp_path, "a.docx", docx(body))
    assert "## Fishing\n" in text
    assert "| Boat | Cost |\n|---|---|\n| Raft | 5 |\n| Punt | 20 |" in text
    assert "| 1 | An _eel_ |\n| 2 | A pike |" in text


def test_fields_and_equations_keep_their_text(tmp_path):
    fraction = (
        "<m:f><m:num><m:r><m:t>a+b</m:t></m:r></m:num><m:den><m:r><m:t>2</m:t></m:r></m:den></m:f>"
    )
    body = p(
        f'<w:fldSimple w:instr="REF x">{r("Toll is ")}</w:fldSimple><m:oMath>{fraction}</m:oMath>'
    )
    assert "Toll is (a+b)/2" in imported(tmp_path, "a.docx", docx(body))[0]


def test_nothing_hidden_becomes_public(tmp_path):
    vanish = "<w:vanish/>"
    styles = STYLES + style("V", "Unseen", f"<w:rPr>{vanish}</w:rPr>") + style("G", "GM Note")
    styles += style("W", "Heir", '<w:basedOn w:val="V"/>')
    body = p(
        r("Open ") + r("hush1", vanish) + r("hush2", '<w:rStyle w:val="V"/>') + CITE.format(vanish)
    )
    body += (
        p("hush4", "W")
        + p("hush5", "G")
        + p(r("hush6", vanish), "H")
        + table(["a", "b"], ["c", r("hush7", vanish)])
    )
    body += p(r("See ") + f'<w:hyperlink r:id="a">{r("this", vanish)}</w:hyperlink>')
    body += p(
        r("shown", '<w:vanish w:val="0"/>')
        + "<w:del><w:r><w:delText>gone</w:delText></w:r></w:del>"
    )
    body += p(
        f'<w:moveFrom>{r("gone")}</w:moveFrom><w:ins>{r("added")}</w:ins><w:r><w:commentReference w:id="1"/></w:r>'
    )
    data = docx(
        body,
        relationships(("a", "https://example.org/hush8"))
        | {"mammoth/style-map": "comment-reference => sup"},
        styles=styles,
        footnotes=f'<w:footnote w:id="2">{p("hush3")}</w:footnote>',
        comments=f'<w:comment w:id="1">{p("gone")}</w:comment>',
    )
    text, result = imported(tmp_path, "a.docx", data)
    public = to_markdown(edition_of(tmp_path / "book", "players").chapters[0].blocks)
    assert all(f"hush{number}" in text for number in range(1, 9))
    assert "hush" not in public
    assert "gone" not in text
    assert all(word in public for word in ("Open", "shown", "added"))
    assert "Comments in the Word file are left out" in result.stderr


def test_a_linked_picture_is_not_read(tmp_path):
    (tmp_path / "outside.png").write_bytes(png())
    drawing = (
        '<w:r><w:drawing xmlns:wp="http://schemas.openxmlformats.org/drawingml/2006/wordprocessingDrawing"'
        ' xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main" xmlns:pic="http://schemas.openxmlformats.org/drawingml/2006/picture">'
        '<wp:inline><a:graphic><a:graphicData><pic:pic><pic:blipFill><a:blip r:link="a"/></pic:blipFill></pic:pic></a:graphicData></a:graphic></wp:inline></w:drawing></w:r>'
    )
    data = docx(p("Text.") + p(drawing), relationships(("a", (tmp_path / "outside.png").as_uri())))
    text, result = imported(tmp_path, "a.docx", data)
    assert text == "# A\n\nText.\n"
    assert "not inside the Word file" in result.stderr


@pytest.mark.parametrize(
    ("name", "limit"), [("word/media/a.png", "UNPACKED_BYTES"), ("word/a.xml", "TEXT_FILE_BYTES")]
)
def test_a_file_that_inflates_is_refused(tmp_path, monkeypatch, name, limit):
    monkeypatch.setattr(limits, limit, limits.MB)
    text, result = imported(tmp_path, "a.docx", docx(p("Text."), {name: b" " * 2 * limits.MB}))
    assert (text, result.exit_code) == (None, 1)
    assert "error[limit]" in result.stderr


def test_a_note_that_is_cited_again_does_not_multiply(tmp_path):
    data = docx(
        p(r("Row") + CITE.format("") * 50),
        footnotes=f'<w:footnote w:id="2">{p("Swim")}</w:footnote>',
    )
    assert imported(tmp_path, "a.docx", data)[0].count("Swim") == 1


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b"\xd0\xcf\x11\xe0 an old file",
        docx(p("Text."))[:-30],
        docx("<w:p>"),
        docx(p(CITE.format(""))),
        docx("<w:smartTag>" * 5000 + "</w:smartTag>" * 5000),
        docx("", {"word/document.xml": '<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>'}),
    ],
    ids=range(7),
)
def test_a_damaged_file_gets_advice(tmp_path, data):
    text, result = imported(tmp_path, "a.docx", data)
    assert (text, result.exit_code) == (None, 1)
    assert "save it as .docx" in result.stderr
