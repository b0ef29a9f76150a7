"""Where things land on the page. The `printed` fixture also audits every book."""

from random import Random

import pikepdf
import pytest

from support.prose import picture, prose, sentence, table, word

MIDDLE = 297  # of an A4 page
A4 = {"book.yaml": "paper: a4"}


def a4(text):
    return A4 | {"rules.md": f"# Rules\n\n{text}"}


def test_three_thousand_words_with_no_break_are_all_printed(printed):
    random = Random(1)
    book = printed(a4(" ".join(word(random) for _ in range(3000))))
    assert 3 <= len(book.pages) <= 6


def test_a_word_longer_than_a_line_stays_on_the_page(printed):
    book = printed(a4(f"{'ab' * 300}\n\n" + table(["Site", "Use"], [["xy" * 90, "Maps"]])))
    assert len(book.pages) == 1


def test_prose_a_wide_grid_and_prose_keep_their_order(printed):
    grid = table([f"Head{n}" for n in range(9)], [["Leftmost", *["middle"] * 7, "Rightmost"]])
    book = printed(a4(f"{prose(4)}Before\n\n{prose(1)}{grid}{prose(1, 2)}After\n\n{prose(3, 3)}"))
    before, left, right, after = (
        book.where(w)[1] for w in ("Before", "Leftmost", "Rightmost", "After")
    )
    assert before.bottom < left.top == pytest.approx(right.top, abs=2) and left.bottom < after.top
    assert left.left < MIDDLE / 2 and right.right > MIDDLE * 1.5


def test_a_small_table_stays_in_its_column_with_numbers_to_the_right(printed):
    prices = table(["Item", "Cost"], [["Rope", "7"], ["Horse", "1,250"]])
    book = printed(a4(prices + prose(8)))
    small, large = book.where("7")[1], book.where("1,250")[1]
    assert small.right == pytest.approx(large.right, abs=1) and large.right < MIDDLE


def test_a_d100_of_names_folds_side_by_side(printed):
    book = printed(a4(table(["d100", "Name"], [[n, f"Nym{n}"] for n in range(1, 101)])))
    starts = {round(box.left) for box in book.pages[0].words if box.text.startswith("Nym")}
    assert len(book.pages) == 1 and len(starts) >= 4
    assert book.where("Nym2")[1].top > book.where("Nym1")[1].top


def test_a_long_table_flows_and_repeats_its_header(printed):
    random = Random(2)
    rows = [[n, sentence(random, 12)] for n in range(1, 101)]
    book = printed(a4(table(["d100", "Omen"], rows)))
    assert [len(page.find("Omen")) for page in book.pages[1:]] == [2] * (len(book.pages) - 1)
    assert len(book.pages) >= 3


@pytest.mark.parametrize("paper", ["a4", "a5"])
def test_a_very_wide_table_is_whole_and_legible(printed, paper):
    rows = [[f"Row{r}", *(f"Value{r}x{c}" for c in range(30))] for r in range(3)]
    text = table(["Name", *(f"Head{c}" for c in range(30))], rows)
    book = printed({"rules.md": text, "book.yaml": f"paper: {paper}"})
    assert book.pages[book.where("Value2x29")[0]].type_size("Value2x29") >= 7.5


@pytest.mark.parametrize("paragraphs", range(6, 11))
def test_a_short_table_keeps_its_heading_and_its_rows_together(printed, paragraphs):
    rows = [[n, f"Cloud{n} over the hills"] for n in range(1, 7)]
    text = f"{prose(paragraphs)}## Weather\n\n{table(['d6', 'Sky'], rows)}{prose(9, 1)}"
    book = printed(a4(text))
    places = [book.where(word) for word in ("Weather", "Cloud1", "Cloud6")]
    assert len({(page, box.left < MIDDLE) for page, box in places}) == 1


def test_a_stat_block_stays_in_one_piece_unless_it_is_very_tall(printed):
    def block(name, count):
        traits = "".join(
            f"  - name: {name}{n}\n    desc: {prose(1, n).strip()}\n" for n in range(count)
        )
        return f"```statblock\nname: {name}\nhp: 9\ntraits:\n{traits}```\n\n"

    book = printed(a4(prose(7) + block("Imp", 3) + block("Dragon", 30)))
    first, last = book.where("Imp"), book.where("Imp2.")
    assert first[0] == last[0] and first[1].left == pytest.approx(last[1].left, abs=2)
    assert book.where("Dragon29.")[0] > book.where("Dragon")[0]


def test_a_row_taller_than_a_page_loses_nothing(printed):
    long = prose(25).replace("\n", " ")
    assert len(printed(a4(table(["Case", "Ruling"], [["First", long], ["Next", "No."]]))).pages) > 1


def test_a_grid_puts_the_first_die_across(printed):
    rows = "".join(f"{a},{b},Name{a}x{b},Does a thing\n" for a in range(1, 5) for b in range(1, 11))
    book = printed(a4("![[marks|grid]]") | {"tables/marks.csv": f"d4,d10,Mark,Rule\n{rows}"})
    corner, across, down = (book.where(name)[1] for name in ("Name1x1", "Name4x1", "Name1x10"))
    assert across.top == pytest.approx(corner.top, abs=1) and across.left > corner.right
    assert down.left == pytest.approx(corner.left, abs=1) and down.top > corner.top


def test_the_author_can_ask_for_a_break_or_the_whole_width(printed):
    text = f"First\n\n::: column-break\n:::\n\nSecond\n\n::: page-break\n:::\n\n::: wide\n{prose(1)}:::\n"
    book = printed(a4(text))
    assert book.where("First")[1].left < MIDDLE < book.where("Second")[1].left
    assert any(box.left < MIDDLE < box.right + 20 for box in book.pages[1].words if box.top > 50)


def test_a_one_page_document_is_one_page(printed):
    book = printed({"a.md": "# Light\n\nTorches burn.", "b.md": "# Dark\n\nGrues bite."} | A4)
    assert len(book.pages) == 1


def test_short_chapters_run_on_and_fill_their_pages(printed):
    book = printed({f"{n}.md": f"# Topic {n}\n\n{prose(5, n)}" for n in range(1, 19)} | A4)
    lowest = [max(b.bottom for b in page.words if b.bottom < 800) for page in book.pages[1:-1]]
    assert len(book.pages) <= 12 and min(lowest[1:]) > 600


def images(book):
    streams = (item for item in book.objects.objects if isinstance(item, pikepdf.Stream))
    return [stream for stream in streams if stream.get("/Subtype") == "/Image"]


def test_a_picture_on_thirty_pages_is_stored_once(printed):
    pages = "".join(f"![Map](map.png)\n\nPlace{n}\n\n::: page-break\n:::\n\n" for n in range(30))
    book = printed(a4(pages) | {"map.png": picture(900, 1400)})
    assert sum(bool(page.pictures) for page in book.pages) == 30
    assert len(images(book)) == 1


def test_a_large_photo_is_scaled_down_and_crosses_the_page(printed):
    book = printed(a4('![Ruins](ruins.jpg "At dusk")') | {"ruins.jpg": picture(5500, 3700, "JPEG")})
    (shown,), (stored,) = book.pages[0].pictures, images(book)
    assert stored.Width <= 1600 and shown.left < MIDDLE / 2 and shown.right > MIDDLE * 1.5
    assert book.where("dusk")[1].top > shown.bottom


ODD_TEXTS = {
    "empty items": "-\n-\n\n1.\n\n- [ ]\n\n>\n\n> [!note]\n\n```\n```\n\nEnd.",
    "a header alone": "| One | Two |\n|---|---|\n\n| | |\n|---|---|\n| | |\n\nEnd.",
    "deep lists": "".join(f"{'  ' * n}- Level {'word ' * 9}\n" for n in range(30)),
    "deep boxes": "".join(f"{'> ' * n}[!note] Box\n{'> ' * n}Words here.\n" for n in range(1, 18)),
    "only headings": "".join(f"## Heading {n}\n\n" for n in range(8)) + "End.",
    "breaks": "::: page-break\n\n::: column-break\n\nOne\n\n::: page-break\n\n::: page-break\n\nTwo\n\n::: page-break",
    "long code": "```\n" + f"{'x = 1; ' * 30}\n" * 60 + "```",
    "a long title": f"## {'Very long heading ' * 30}\n\nText.",
    "a table in a list in a box": "> [!tip]\n> - Item\n>\n"
    + "".join(
        f">   {line}\n"
        for line in table(
            ["d6", *"ABCDEFGH"], [[n, *["Several words"] * 8] for n in range(1, 7)]
        ).splitlines()
    ),
    "pictures in text": "A ![pin](p.png) b ![gone](none.png)\n\n"
    + table(["Art", "Name"], [["![pin](p.png)", "Pin"]] * 4),
    "numbers from 998": "".join(f"{n}. Entry\n" for n in range(998, 1100)),
}


@pytest.mark.parametrize("paper", ["a4", "digest"])
@pytest.mark.parametrize("name", ODD_TEXTS)
def test_odd_text_passes_the_audit(printed, name, paper):
    files = {
        "rules.md": ODD_TEXTS[name],
        "p.png": picture(700, 900),
        "book.yaml": f"paper: {paper}",
    }
    assert printed(files).pages


def test_a_numbered_list_counts_on_in_the_next_column(printed):
    book = printed(a4("".join(f"{n}. Step{n}\n" for n in range(5, 90))))
    for n in (5, 89):
        number, step = book.where(f"{n}.")[1], book.where(f"Step{n}")[1]
        assert number.top == pytest.approx(step.top, abs=3) and 0 < step.left - number.right < 9


def test_a_stat_block_does_not_repeat_the_heading_over_it(printed):
    book = printed(a4("## Imp\n\n```statblock\nname: Imp\nhp: 9\n```"))
    assert len(book.pages[0].find("Imp")) == 1
