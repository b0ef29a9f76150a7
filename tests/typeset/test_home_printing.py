"""Papers, booklets, binding margins, themes, and the parts that the cache keeps."""

from dataclasses import replace

import pytest

from rulepress import bundled
from rulepress.book.blocks import Paragraph
from rulepress.book.inlines import words
from rulepress.book.model import Chapter
from rulepress.cache import Cache
from rulepress.pdf import Press
from rulepress.typeset import make_book
from support.books import edition_of, write_book
from support.printing import Box, Printed, print_book
from support.prose import picture, prose, table


@pytest.mark.parametrize(
    ("paper", "size"),
    [("a4", (595, 842)), ("letter", (612, 792)), ("a5", (420, 595)), ("digest", (396, 612))],
)
def test_paper_sizes(printed, paper, size):
    page = printed({"a.md": "Text.", "book.yaml": f"paper: {paper}"}).pages[0]
    assert (page.width, page.height) == pytest.approx(size, abs=1)


def test_a_folded_booklet_has_its_pages_in_order_at_full_size(tmp_path, press):
    text = "".join(f"Leaf{n}\n\n::: page-break\n:::\n\n" for n in range(1, 7))
    edition = edition_of(write_book(tmp_path, {"a.md": text, "book.yaml": "paper: a4"}))
    sides = Printed(print_book(edition, press, booklet=True)["-booklet"]).pages
    assert (sides[0].width, sides[0].height) == pytest.approx((842, 595), abs=1)

    def leaf(side, is_right):
        half = Box("", 421 * is_right, 0, 421 * (1 + is_right), 595)
        return "".join(w.text for w in side.words if half.holds(w) and w.text.startswith("Leaf"))

    going_in = [leaf(side, number % 2 == 0) for number, side in enumerate(sides)]
    coming_out = [leaf(side, number % 2 == 1) for number, side in enumerate(sides)][::-1]
    assert going_in + coming_out == [*(f"Leaf{n}" for n in range(1, 7)), "", ""]
    assert sides[0].type_size("Leaf1") >= 9.5


def test_a_binding_margin_moves_text_away_from_the_spine(printed):
    def edges(settings):
        book = printed({"a.md": prose(60), "book.yaml": f"paper: a4\n{settings}"})
        even, odd = book.pages[1:3]
        return min(w.left for w in odd.words), even.width - max(w.right for w in even.words)

    plain, bound = edges(""), edges("binding_margin: 10")
    assert [b - p for p, b in zip(plain, bound, strict=True)] == pytest.approx([28.3, 28.3], abs=3)


def test_large_print_is_large(printed):
    book = printed({"a.md": "Lantern oil.", "book.yaml": "theme: large-print"})
    assert book.pages[0].type_size("Lantern") >= 16


def fonts(book):
    return {
        str(font.BaseFont) for page in book.objects.pages for font in page.Resources.Font.values()
    }


def test_a_font_in_the_theme_folder_sets_the_headings(printed):
    files = {
        "a.md": "# Rules\n\nText.",
        "book.yaml": "heading_font: Alegreya Sans Black",
        "theme/fonts/black.ttf": bundled.font_file("AlegreyaSans-Black").read_bytes(),
    }
    assert "Alegreya-Sans-Heavy" in " ".join(fonts(printed(files)))


def test_a_font_name_cannot_add_css(printed):
    name = 'x"} html { display: none } p { font-family: "y'
    assert "Lantern" in printed({"a.md": "Lantern", "book.yaml": f"text_font: '{name}'"}).text


def test_a_damaged_font_is_a_finding(tmp_path, press):
    findings = []
    make_book(
        edition_of(write_book(tmp_path, {"a.md": "Text.", "theme/fonts/x.ttf": "no"})),
        press,
        findings,
    )
    assert [(f.code, f.file) for f in findings] == [("bad-font", "theme/fonts/x.ttf")]


def test_a_theme_adds_css_and_replaces_a_template(tmp_path):
    (tmp_path / "outside.png").write_bytes(picture(9, 9))
    css = """
        h1 { background: url(flourish.png) no-repeat }
        h2 { background: url(../../outside.png) }
    """
    files = {
        "a.md": "# Rules\n\n## Light\n\n> [!note] Torch\n> Burns.",
        "theme/print.css": css,
        "theme/flourish.png": picture(20, 20),
        "theme/blocks/callout.html": "<div>Hark: {{ title }} {{ body }}</div>",
    }
    with Press(Cache()) as press:
        book = Printed(print_book(edition_of(write_book(tmp_path / "book", files)), press)[""])
        assert [finding.code for finding in press.findings] == ["refused-url"]
    assert "Hark: Torch" in book.text and len(book.pages[0].pictures) == 1


def test_an_edition_with_no_chapters_still_prints(tmp_path, press):
    files = {"gm/a.md": "# Plots\n\nHidden.", "book.yaml": "title: Empty"}
    book = Printed(print_book(edition_of(write_book(tmp_path, files), "players"), press)[""])
    assert "empty" in book.text.lower() and "Hidden" not in book.text


def test_only_the_latest_changes_are_printed_and_errata_have_no_cover(tmp_path, press):
    edition = edition_of(write_book(tmp_path, {"a.md": prose(40)}))
    changes = [
        Chapter("", t, (Paragraph(words(t * 2)),), t, role="changes") for t in ("new", "old")
    ]
    edition = replace(edition, chapters=(*edition.chapters, *changes))
    book = Printed(print_book(edition, press, front_matter=False)[""])
    assert "newnew" in book.text and "oldold" not in book.text
    assert book.anchors["a::start"].page == 0


class Sent(Exception):
    pass


class Recorder:
    """Stands in for the press, and stops the build once every part has been sent."""

    cache = Cache()

    def __init__(self):
        self.parts = []

    def submit(self, part):
        self.parts.append(part.html)
        return self

    def result(self):
        raise Sent


def parts_of(folder, files, audience="gm"):
    recorder = Recorder()
    with pytest.raises(Sent):
        make_book(
            edition_of(write_book(folder, files | {"book.yaml": "title: T"}), audience),
            recorder,
            [],
        )
    return recorder.parts


@pytest.mark.parametrize("one_file", [False, True])
def test_an_edit_leaves_most_parts_as_they_were(tmp_path, one_file):
    def parts(extra):
        sections = [f"Realm {n}\n\n{prose(45 + extra * (n == 9), n)}" for n in range(30)]
        if one_file:
            return parts_of(tmp_path, {"a.md": "# A\n\n## " + "## ".join(sections), "b.md": "B."})
        return parts_of(tmp_path, {f"{n}.md": f"# {text}" for n, text in enumerate(sections)})

    before, after = parts(0), parts(12)
    assert len(before) > 20 and 1 <= len(set(after) - set(before)) <= 4


def test_the_editions_share_the_parts_with_no_gm_matter(tmp_path):
    files = {f"{n}.md": f"# Realm {n}\n\n{prose(50, n)}" for n in range(12)}
    files["5.md"] += f"::: gm\n{prose(3)}:::\n"
    players, gm = (parts_of(tmp_path, files, audience) for audience in ("players", "gm"))
    assert len(set(players) & set(gm)) > len(players) / 2


@pytest.mark.parametrize(
    "text",
    [
        table(["Item", "Use"], [[f"Thing {n}", "Opens any one door, once"] for n in range(4000)]),
        "".join(f"- Thing {n}\n" for n in range(5000)),
        prose(800).replace("\n", " "),
        f"::: gm\n{prose(800)}:::\n",
    ],
    ids=["table", "list", "paragraph", "box"],
)
def test_one_huge_block_is_spread_over_small_parts(tmp_path, text):
    sizes = [len(html) for html in parts_of(tmp_path, {"a.md": text})]
    assert max(sizes) < sum(sizes) / 5
