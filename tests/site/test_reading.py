"""Reading, searching and sorting in a real browser."""

from urllib.parse import urlsplit
from urllib.request import url2pathname

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from rulepress.site import Attachment
from support.books import EXAMPLES, shared_book, write_book
from support.browser import DESKTOP, PHONE, serving, visit
from support.sites import png, published, site_of

GEAR = [
    ("Rope", "1 gp"), ("Candle", "1 cp"), ("Lantern", "10 gp"), ("Chalk", "—"), ("Torch", "5 sp"),
    ("Épée", "1,000 gp"), *((f"Sack {n}", f"{n + 1} gp") for n in range(1, 7)),
]  # fmt: skip
LONG = "A long sentence that says what happens, and goes on for a while."
BOOK = {
    "book.yaml": "title: Fen\naccent: '#ffcc00'\nversion: '1'\ncover: art.png",
    "art.png": png("grey", (900, 300)),
    "1-combat.md": """
        # Combat

        Morale matters. Morale breaks. Morale, morale, morale.[^1] A **hit** is *2d6*, ***or more***.

        ## Grappling

        Seize a foe on the Straße with your Überraschung. ![A hold](art.png)

        > [!tip] Run
        > - [ ] Flee

        > [!note]- Aside
        > Folded away.

        > [!gm]
        > They cheat.

        ## Morale

        Check it when the leader falls.

        ![[eel]]

        [^1]: Mostly bravado.
    """,
    "2-gear.md": "# Gear\n\n| Item | Cost |\n|---|---|\n"
    + "".join(f"| {item} | {cost} |\n" for item, cost in GEAR)
    + "\n## Spells\n\n| | School | Effect | Mishap |\n|---|---|---|---|\n"
    + f"| Glow | Evocation | {LONG} | {LONG} |\n" * 4
    + f"\n## Levels\n\n|{' Level |' * 12}\n|{'---|' * 12}\n|{' 100 |' * 12}\n"
    + "\n## Weather\n\n| d2 | Sky |\n|---|---|\n| 1 | Rain |\n| 2 | (GM) Frogs |\n",
    "3-ja.md": "# 戦闘\n\n最大HPは毎ラウンド回復する。\n\n## ไทย\n\nผู้เล่นทอยลูกเต๋าทุกรอบ\n\n## 전투\n\n주사위를 굴립니다",
    "creatures/eel.yaml": "name: Marsh eel\nhd: 2\ndescription: It slithers.",
    "recipes/porter.yaml": "title: Porters\nfields:\n  name: Porter\n  coins: 1d1000",
}
PDF = b"%PDF-1.7 a stand-in"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    root = tmp_path_factory.mktemp("fen #1")
    published(root, BOOK, "gm", [Attachment("handouts/a.pdf", "Porters", 9, "handout")])
    site = published(root, BOOK, attachments=[Attachment("fen.pdf", "Fen", len(PDF), "book")])
    return write_book(site, {"fen.pdf": PDF})


@pytest.fixture(scope="module", params=["phone, from files", "desktop, under a prefix"])
def place(request, folder):
    if "phone" in request.param:
        yield f"{folder.as_uri()}/", PHONE
    else:
        with serving(folder.parent) as url:
            yield f"{url}players/", DESKTOP


def test_search_loads_when_used_and_forgives(place):
    url, device = place
    with visit(f"{url}index.html", device) as page:
        assert not [asked for asked in page.requested if "search" in asked or "roll" in asked]
        page.get_by_role("button", name="Search").click()
        for query, title, mark in [
            ("morale", "Morale", "Morale"),
            ("GRAP", "Grappling", "Grappling"),
            ("epee", "Épée", "Épée"),
            ("uberrasch strasse", "Grappling", "Straße"),
            ("lantren", "Lantern", "Lantern"),
            ("lntern", "Lantern", "Lantern"),
            ("leadder", "Morale", "leader"),
            ("slithers", "Marsh eel", "slithers"),
            ("bravado", "Combat", "bravado"),
            ("ラウンド", "戦闘", "ラウンド"),
            ("ลูกเต๋า", "ไทย", "ลูกเต๋า"),
            ("주사위", "전투", "주사위"),
        ]:
            page.get_by_role("combobox").fill(query)
            expect(page.locator(".result-title").first).to_have_text(title)
            expect(page.locator(".search mark").first).to_have_text(mark)
        page.get_by_role("combobox").fill("cheat")
        expect(page.locator(".search [role=status]")).to_have_text("Nothing found")
        page.get_by_role("combobox").fill("torch")
        page.get_by_role("option").first.click()
        expect(page.locator("tr.found")).to_contain_text("Torch")
        expect(page.locator("tr.found")).to_be_in_viewport()


def test_search_by_keyboard(folder):
    with visit((folder / "gear.html").as_uri()) as page:
        page.keyboard.type("/morale")
        expect(page.locator(".result-title")).to_have_text(["Morale", "Combat"])
        for key in ("ArrowDown", "ArrowDown", "Enter"):
            page.keyboard.press(key)
        page.wait_for_url("**/combat.html#morale")
        page.keyboard.press("Control+k")
        expect(page.get_by_role("combobox")).to_be_focused()
        page.keyboard.press("Escape")
        expect(page.get_by_role("dialog")).to_be_hidden()


def test_a_price_list_sorts_and_filters(place):
    url, device = place
    with visit(f"{url}gear.html", device) as page:
        table = page.locator(".table").first

        def items():
            return table.locator("tbody tr:visible td:first-child").all_inner_texts()

        table.get_by_role("button", name="Cost").click()
        assert items()[:3] + items()[-3:] == ["Candle", "Torch", "Rope", "Lantern", "Épée", "Chalk"]
        table.get_by_role("button", name="Cost").click()
        assert items()[:1] + items()[-2:] == ["Épée", "Candle", "Chalk"]
        table.get_by_role("button", name="Cost").click()
        assert items() == [item for item, _ in GEAR]
        table.get_by_role("searchbox").fill("EPE")
        assert items() == ["Épée"]


def test_the_pdf_is_one_tap_from_the_front_page(folder):
    with serving(folder.parent) as url, visit(f"{url}players/", PHONE) as page:
        link = page.get_by_role("link", name="Download the PDF 1 KB")
        expect(link).to_be_in_viewport()
        with page.expect_download() as download:
            link.tap()
        assert download.value.path().read_bytes() == PDF


def test_it_reads_without_scripts(folder):
    with visit((folder / "index.html").as_uri(), PHONE, java_script_enabled=False) as page:
        page.get_by_role("button", name="Contents").click()
        page.locator("nav").get_by_role("link", name="Combat").click()
        expect(page.locator("article")).to_contain_text("A hit is 2d6")
        expect(page.get_by_text("Folded away")).to_be_hidden()
        page.get_by_text("Aside").click()
        expect(page.get_by_text("Folded away")).to_be_visible()
        page.get_by_role("link", name="Next Gear").click()
        expect(page.get_by_role("cell", name="Lantern")).to_be_visible()
        assert page.locator("button:visible, input:visible").count() == 1  # the menu's


def test_wide_tables_fit_a_phone(folder):
    with visit((folder / "gear.html").as_uri(), PHONE) as page:
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        sentence = page.get_by_text(LONG).first.bounding_box()
        assert sentence["width"] > 280 and sentence["x"] + sentence["width"] <= 360
        page.locator(".broad .scroll").evaluate("box => box.scrollLeft = 200")
        assert page.locator(".broad td").first.bounding_box()["x"] == 16


def test_the_choice_of_dark_is_kept_but_not_printed(place):
    url, device = place
    with visit(f"{url}combat.html", device) as page:
        expect(page.locator("body")).to_have_css("background-color", "rgb(255, 254, 251)")
        page.get_by_role("button", name="Light or dark").click()
        page.reload()
        expect(page.locator("body")).to_have_css("background-color", "rgb(24, 23, 26)")
        page.emulate_media(media="print")
        expect(page.locator("body")).to_have_css("background-color", "rgb(255, 255, 255)")
        expect(page.locator(".bar")).to_be_hidden()


def test_a_generator_deals_a_new_result_on_each_tap(folder):
    with visit((folder.parent / "gm" / "index.html").as_uri(), PHONE) as page:
        page.locator(".tiles").get_by_role("link", name="Porters").tap()
        for count in range(1, 6):
            expect(page.locator(".hand .panel")).to_have_count(count)
            page.get_by_role("button", name="Draw another").tap()
        assert len(set(page.locator(".hand .panel").all_inner_texts())) >= 4


@pytest.mark.parametrize(("scheme", "device"), [("light", DESKTOP), ("dark", PHONE)])
def test_axe_finds_nothing(folder, scheme, device):
    def check(page):
        page.wait_for_function("() => document.getAnimations().every(a => a.timeline.source)")
        results = Axe().run(page)
        assert results.violations_count == 0, results.generate_report()

    with serving(folder.parent / "gm") as site, visit(site, device, color_scheme=scheme) as page:
        for name in ("index", "recipe_porter", "combat", "gear"):
            page.goto(f"{site}{name}.html")
            if name == "gear":
                page.get_by_role("button", name="Roll d2").click()
                expect(page.locator(".lit")).to_be_visible()
            check(page)
        page.keyboard.type("/morale")
        expect(page.get_by_role("option").first).to_be_visible()
        check(page)


@pytest.mark.parametrize("book", ["guild-dogs", "srd5e"])
def test_the_longest_chapters_first_load_is_under_200_kb(tmp_path, book):
    source = shared_book(book) / "Gameplay" if book == "srd5e" else EXAMPLES / book
    site = site_of(source, {})
    longest = max((path for path in site if path.endswith(".html")), key=lambda p: len(site[p]))
    with visit((write_book(tmp_path, site) / longest).as_uri()) as page:
        page.evaluate("document.fonts.ready")
        files = [tmp_path / url2pathname(urlsplit(url).path) for url in set(page.requested)]
    assert any(file.suffix == ".woff2" for file in files)
    assert sum(file.stat().st_size for file in files if file.is_file()) < 200_000


def test_a_russian_page_fetches_no_latin_font(tmp_path):
    files = {
        "book.yaml": "title: Топь\nlanguage: ru",
        "a.md": "# Бой\n\nУдар — **2d6**, *«или»* 7.",
    }
    with visit((published(tmp_path, files) / "a.html").as_uri()) as page:
        page.evaluate("document.fonts.ready")
        assert {url.rpartition("-")[2] for url in page.requested if ".woff2" in url} == {
            "cyrillic.woff2"
        }
