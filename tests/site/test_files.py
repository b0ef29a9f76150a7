"""What a site's files hold, and what they must not."""

import re
from fractions import Fraction
from urllib.parse import unquote

import pytest

from rulepress.bundled import TEMPLATES, font_file
from rulepress.cache import Cache
from rulepress.diagnostics import Refusal
from rulepress.dice import parse
from rulepress.read.words import translator
from rulepress.site import Attachment, fonts, make_site
from rulepress.site.pages import SCRIPT_PHRASES
from support.books import EXAMPLES, edition_of, run, write_book
from support.sites import data_in, png, site_of


def many_notes(count, folder="spells/"):
    return {
        f"{folder}{chr(97 + n * 26 // count)}{n}.md": f"# {chr(65 + n * 26 // count)} {n}\n\nText."
        for n in range(count)
    }


def dead_links(site):
    for path, data in site.items():
        for url in re.findall(r'(?:href|src)="([^"]*)"', data.decode()) if ".html" in path else ():
            file, _, anchor = unquote(url).partition("#")
            target = site.get(file or path)
            if ":" not in url and not (
                target and (not anchor or f'id="{anchor}"' in target.decode())
            ):
                yield path, url


@pytest.mark.parametrize("audience", ["players", "gm"])
@pytest.mark.parametrize("example", ["necrocarcerus", "guild-dogs"])
def test_every_link_in_an_example_leads_somewhere(example, audience):
    assert list(dead_links(site_of(EXAMPLES / example, {}, audience))) == []


@pytest.mark.parametrize("folder", ["", "spells/", "magic/spells/"])
def test_ten_times_the_chapters_make_no_page_longer(tmp_path, folder):
    intro = {"intro.md": "# Intro"}
    small, large = (site_of(tmp_path / str(n), many_notes(n, folder) | intro) for n in (52, 520))
    longest = [max(len(s[p]) for p in s if re.fullmatch(r"\w\d+\.html", p)) for s in (small, large)]
    assert longest[1] < longest[0] * 1.05
    assert list(dead_links(small)) == []
    listing = large["part_spells.html" if folder else "index.html"].decode()
    assert ('href="#_Z"' in listing) == bool(folder)
    assert len(set(re.findall(r'href="(\w\d+)\.html"', listing))) == 520


def test_the_same_book_gives_the_same_bytes_in_whatever_order_files_are_made():
    first = site_of(EXAMPLES / "guild-dogs", {}, "gm")
    again = make_site(edition_of(EXAMPLES / "guild-dogs"), (), Cache())
    assert {path: again[path]() for path in reversed(first)} == first


def test_a_page_is_made_without_making_the_others(tmp_path):
    files = {"a.md": "# A\n\n![x](x.png)", "x.png": png("red"), "b.md": "# B\n\n> [!note]\n> b"}
    files["theme/blocks/callout.html"] = "{{ no_such_thing }}"
    site = make_site(edition_of(write_book(tmp_path, files)), (), Cache())
    picture = re.search(r'src="(pictures/[^"]+)"', site["a.html"]().decode())[1]
    assert site[picture]().startswith(b"\x89PNG")
    assert "nowhere.html" not in site


SECRETS = """
    # Cave

    ![Mouth](mouth.png) ![Far](https://example.org/far.png) See [[Lair|the lair]] and [[unplaced]].

    > [!gm]
    > The {0} waits, with {1}d8 teeth. ![{0}](map.png)

    | d4 | Find | Truth (GM) | _note |
    |---|---|---|---|
    | 1-3 | [[loot]] | {0} | {0} ![x](map.png) [[unplaced]] |
    | 4 | (GM) The {0} | {0} | {0} |
"""


def secret_book(word, number):
    return {
        "cave.md": SECRETS.format(word, number),
        "gm/lair.md": f"# Lair\n\n{word}",
        "gm/plan.txt": word,
        "book.yaml": "title: Cave\ndownloads: [gm/plan.txt]",
        "tables/loot.csv": "d2,Loot\n1,Pearl\n2,Opal",
        "tables/unplaced.csv": f"d2,Thing\n1,{word}\n2,{number}d6",
        "creatures/beast.yaml": f"name: {word}\nhd: {number}",
        "recipes/foe.yaml": f"title: {word}\nfields:\n  hp: {number}d6",
        "mouth.png": png("white"),
        "map.png": png((number, 0, 0)),
    }


def test_no_byte_of_the_players_site_depends_on_a_secret(tmp_path):
    one = site_of(tmp_path / "1" / "cave", secret_book("basilisk", 3))
    assert one == site_of(tmp_path / "2" / "cave", secret_book("wyvern", 7))
    assert not any(b"basilisk" in data for data in one.values())
    assert len([path for path in one if path.startswith("pictures/")]) == 1
    assert b"Pearl" in one["data/rolls.js"] and b"Pearl" in one["data/search.js"]
    assert b'<a class="external" href="https://example.org/far.png">Far</a>' in one["cave.html"]


def test_the_gms_site_has_the_secrets_marked(tmp_path):
    site = site_of(tmp_path, secret_book("basilisk", 3), "gm")
    for path in ("cave.html", "lair.html", "data/search.js", "data/rolls.js", "downloads/plan.txt"):
        assert b"basilisk" in site[path]
    assert b"GM only" in site["cave.html"] and b"GM only" in site["lair.html"]
    assert b"noindex" in site["lair.html"] and b"recipe_foe.html" in site["index.html"]


def test_a_gm_with_no_secrets_is_sent_to_the_players_chapters(tmp_path):
    files = {"a.md": "# A\n\nText.", "recipes/foe.yaml": "fields:\n  hp: 2d6"}
    site = site_of(tmp_path, files, "gm", players_site="../players/")
    assert [path for path in site if path.endswith(".html")] == ["index.html", "recipe_foe.html"]
    assert b'href="../players/a.html"' in site["index.html"]


def test_a_book_of_secrets_alone_has_a_front_page(tmp_path):
    assert b"<h1>" in site_of(tmp_path, {"gm/a.md": "# A\n\nText."})["index.html"]


def test_weights_are_exact_past_what_a_float_holds(tmp_path):
    rolls = data_in(site_of(tmp_path, {"a.md": "It has 33d20+330, not 900d1000."}), "rolls")
    assert list(rolls["dice"]) == ["33d20+330"]
    chance = rolls["dice"]["33d20+330"]
    weights = [int(weight, 16) for weight in rolls["weights"][chance["weights"]].split()]
    odds = {n: Fraction(weight, 20**33) for n, weight in enumerate(weights, chance["first"])}
    assert odds == parse("33d20+330").odds()


def test_the_front_page_and_link_previews(tmp_path):
    files = {
        "book.yaml": "title: Fen\nversion: '2'\nurl: https://example.org/fen\ncover: c.png\n"
        "downloads:\n  - {file: Big Map.PNG, title: The map}",
        "a.md": "# Boats\n\nA punt carries four. See [the map](Big%20Map.PNG).",
        "c.png": png("green"),
        "Big Map.PNG": png("blue"),
    }
    site = site_of(
        tmp_path, files, attachments=[Attachment("my fen.pdf", "Fen", 1_234_567, "book")]
    )
    front, page = site["index.html"].decode(), site["a.html"].decode()
    assert all(text in front for text in ("Version 2", 'href="my%20fen.pdf"', "1.2 MB", "The map"))
    assert site["downloads/big-map.png"] == files["Big Map.PNG"]
    assert 'href="downloads/big-map.png"' in front and 'href="downloads/big-map.png"' in page
    assert 'og:description" content="A punt carries four. See the map."' in page
    assert 'og:url" content="https://example.org/fen/a.html"' in page
    assert re.search(r'og:image" content="https://example.org/fen/(.+?)"', page)[1] in site


def test_the_front_page_says_what_changed_newest_first(tmp_path):
    book = tmp_path / "fen"
    for version, cost in (("1", 5), ("2", 6), ("3", 7)):
        write_book(book, {"a.md": f"# Boats\n\nA punt costs {cost} coins."})
        assert run("release", version, "--book", book).exit_code == 0
    assert run("build", book, "--only", "site", "-o", tmp_path / "out").exit_code == 0
    front = (tmp_path / "out/players/index.html").read_text(encoding="utf-8")
    news = front.partition('class="changes"')[2].partition("</section>")[0]
    assert "<s>6</s>" in news
    assert re.findall(r"What changed in (\d)", news) == ["3", "2"]


def test_theme_css_reaches_the_books_pictures_and_fonts_and_nothing_else(tmp_path):
    (tmp_path / "outside.png").write_bytes(png("black"))
    css = r"""
        @import "https://example.org/a.css"; @\69mport url(//example.org/b.css);
        h1 { color: teal; background: url(paper.png), URL("../../outside.png"), url(../gm/map.png) }
        @media screen { h2 { background: image-set("https://example.org/c.png" 1x) } }
        h3 { --x: \75rl(http://example.org/d.png); background: url('../a.md') }
        @font-face { font-family: Mine; src: url("mine.ttf") }
    """
    font = font_file("Spectral-Light").read_bytes()
    files = {"a.md": "# A", "theme/site.css": css, "theme/paper.png": png("white")}
    site = site_of(tmp_path / "b", files | {"gm/map.png": png("red"), "theme/mine.ttf": font})
    theirs = site["assets/site.css"].decode().rpartition("--gm-word")[2]
    assert "color: teal" in theirs and "example.org" not in theirs and "import" not in theirs
    [picture] = [path for path in site if path.startswith("pictures/")]
    assert picture.partition("/")[2][:16] in theirs
    assert font in site.values()


def test_theme_css_nested_past_the_limit_is_refused(tmp_path):
    with pytest.raises(Refusal) as refusal:
        site_of(tmp_path, {"a.md": "# A", "theme/site.css": "p {}\n" + "a {" * 5000})
    assert [finding[1:4] for finding in refusal.value.findings] == [("limit", "theme/site.css", 2)]


def test_a_books_own_font_is_published_and_used(tmp_path):
    font = font_file("AlegreyaSans-Black").read_bytes()
    files = {"a.md": "# A", "book.yaml": "heading_font: Alegreya Sans", "theme/fonts/a.ttf": font}
    site = site_of(tmp_path, files)
    [path] = [path for path in site if site[path] == font]
    assert f'url("{path.removeprefix("assets/")}")' in site["assets/site.css"].decode()
    assert b'--heading-font: "Alegreya Sans"' in site["assets/site.css"]


def test_a_damaged_picture_leaves_its_words(tmp_path):
    site = site_of(tmp_path, {"a.md": "# A\n\nSee ![the ford](x.png).", "x.png": b"not a picture"})
    assert b"the ford" in site["a.html"] and b"<img" not in site["a.html"]


def test_our_words_follow_the_books_language(tmp_path):
    site = site_of(tmp_path, {"book.yaml": "language: de", "a.md": "# A", "b.md": "# B"})
    assert all(text in site["a.html"].decode() for text in ('lang="de"', "Weiter", "Suchen"))


def test_every_phrase_is_translated():
    def phrases(pattern):
        sources = (p.read_text(encoding="utf-8") for p in (TEMPLATES / "site").rglob(pattern))
        return {m[1] for s in sources for m in re.findall(r"""(?:word|say)\((["'])(.+?)\1\)""", s)}

    assert phrases("*.js") == set(SCRIPT_PHRASES)
    wanted = phrases("*.html") | phrases("*.js")
    assert [p for p in wanted if translator("site", "ru")(p) == translator("blocks", "ru")(p)] == []


def test_the_committed_fonts_are_those_that_the_style_sheet_names():
    licences = {f"{family}-OFL.txt" for family in fonts.FAMILIES}
    named = set(re.findall(r"fonts/(.+?)\)", fonts.bundled_font_css("en")))
    assert {path.name for path in fonts.FOLDER.iterdir()} == named | licences


def test_a_price_list_in_a_file_sorts_and_is_rolled_only_by_a_reference(tmp_path):
    files = {
        "shop.md": "![[gear]]\n\n| d2 | Find |\n|-|-|\n| 1 | Dust |\n| 2 | [[gear]] |",
        "tables/gear.csv": "Item,Cost\nAxe,5\nCup,1\nNet,9\nOar,2\nPot,3",
    }
    site = site_of(tmp_path, files)
    page = site["shop.html"].decode()
    assert re.findall(r"Roll (d\d+)<", page) == ["d2"]
    assert page.count("data-ranks=") == 1
    assert len(data_in(site, "rolls")["tables"]["shop#gear"]["entries"]) == 5
