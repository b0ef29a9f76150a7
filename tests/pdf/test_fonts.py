import pikepdf
import pytest
from PIL import ImageChops

from rulepress.pdf import font_css
from support.pdfs import joined, laid, need_font_for, opened, page_texts, pixels


def font_files(pdf):
    with opened(pdf) as document:
        described = [item for item in document.objects if isinstance(item, pikepdf.Dictionary)]
        keys = ("/FontFile2", "/FontFile3")
        return len({item[key].objgen for item in described for key in keys if key in item})


def as_weasyprint_drew_it(body):
    """With the part's own subsets."""
    return pixels(laid(body).pdf)


def test_font_css_names_only_bundled_families():
    assert "Alegreya" not in font_css(["spectral", "Georgia"])
    assert "Spectral-BoldItalic" in font_css(["spectral"])


@pytest.mark.parametrize(
    "bodies",
    [
        ("abc fi", "xyz Å é ǻ", "Жук", '<span style="font-variant: small-caps">Caps</span>'),
        ("<p lang=ja>日本語", "<p lang=ja>漢字です"),
        ("ภาษา", "ไทย"),
    ],
)
def test_parts_share_one_file_that_draws_every_letter_as_before(bodies):
    need_font_for(bodies[0])
    pdf = joined(*bodies)
    assert font_files(pdf) == 1
    for page, body in enumerate(bodies):
        difference = ImageChops.difference(pixels(pdf, page), as_weasyprint_drew_it(body))
        assert difference.convert("L").getextrema()[1] < 100
        assert ImageChops.invert(pixels(pdf, page)).getbbox()


def test_faces_of_one_family_stay_apart():
    assert font_files(joined("a <b>a</b>", "<i>a</i> <b>b</b>", "<b><i>a</i></b>")) == 4


def test_ligatures_small_capitals_and_spaces_copy_as_plain_text():
    pdf = joined(
        "ﬁne&nbsp;first office, well&#x2010;fed half-orc",
        '<p style="font-variant-caps: all-small-caps">AXE',
        '<p style="font-variant-caps: all-small-caps">axe',
    )
    assert page_texts(pdf) == ["fine first office, well-fed half-orc", "AXE", "axe"]


def test_a_viewer_can_tell_that_a_word_was_hyphenated():
    pdf = joined('<p style="width: 60pt; hyphens: auto">the internationalisation')
    # U+FFFE is how PDFium marks a hyphen that it will skip.
    assert page_texts(pdf) == ["the interna\ufffetionalisation"]


def test_a_thai_vowel_made_of_two_glyphs_does_not_change_the_others():
    need_font_for("ทำ")
    assert "การ" in page_texts(joined("ทำ การ"))[0]


def test_thai_marks_that_the_font_reorders_keep_their_own_letters():
    need_font_for("ผู้")
    written = "อุ๊บ ผู้ ก๊ก รู้ อยู่ ก้อน"
    assert sorted("".join(page_texts(joined(written))[0].split())) == sorted(
        "".join(written.split())
    )


def test_a_missing_letter_spoils_no_other_part():
    bodies = ("a\U0010fffdb", "cd\U0010fffc", "ef")
    pdf = joined(*bodies)
    assert page_texts(pdf)[2] == "ef"
    for page, body in enumerate(bodies):
        assert not ImageChops.difference(pixels(pdf, page), as_weasyprint_drew_it(body)).getbbox()


def test_letters_built_from_other_glyphs_survive_the_merge():
    """In “+é” the accent is renumbered to follow “+”, which is the place of the bar in “=”."""
    sans = "<p style=\"font-family: 'Alegreya Sans'\">"
    bodies = [sans + letters for letters in ("abc=", "+é", "Å", "ệ", "Ё", "½")]
    pdf = joined(*bodies)
    for page, body in enumerate(bodies):
        assert not ImageChops.difference(pixels(pdf, page), as_weasyprint_drew_it(body)).getbbox()
