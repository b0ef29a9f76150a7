"""The cover, the contents, the index, page references, notes and the reference sheet."""

import re

import pytest

from rulepress.render.icons import icon_authors
from support.books import edition_of, write_book
from support.printing import Printed, print_book
from support.prose import picture, prose, table


def outline(items):
    return [(item.title, outline(item.children)) if item.children else item.title for item in items]


def test_the_cover_says_what_the_book_is(printed):
    settings = f"""
        title: Deep Roads
        subtitle: A crawl
        authors: [Ada, Bo]
        version: "2.1"
        url: https://example.org/roads
        cover: {min(icon_authors())}
    """
    cover = printed({"book.yaml": settings, "a.md": "# One\n\nText."}).pages[0]
    for text in (
        "deep roads",
        "a crawl",
        "ada · bo",
        "version 2.1",
        "gm’s edition",
        "game-icons.net",
    ):
        assert text in cover.text.lower()
    assert len(cover.pictures) == 1  # the QR code


@pytest.mark.parametrize("theme", ["classic", "zine", "large-print"])
def test_a_crowded_cover_still_fits_a_small_page(printed, theme):
    settings = f"""
        title: The Unabridged Compendium of Subterranean Bureaucracies and Their Discontents
        subtitle: Being a full and faithful account of every form that must be filled in below ground
        description: {prose(1).strip()}
        authors: [Ada Lovelace-Okonkwo, Bo Andersson, Cyrus Featherstonehaugh]
        url: https://example.org/roads
        cover: art.png
        paper: a5
        theme: {theme}
    """
    book = printed({"book.yaml": settings, "a.md": "# One\n\nText.", "art.png": picture(600, 900)})
    assert "discontents" in book.pages[0].text.lower()


def test_contents_longer_than_a_page_are_right(printed):
    def chapter(n):
        return f"# Chapter {n}\n\n" + "".join(f"## Rule {n}x{k}\n\nText.\n\n" for k in range(9))

    book = printed(
        {f"chapter-{n}.md": chapter(n) for n in range(1, 13)} | {"book.yaml": "paper: a5"}
    )
    assert book.anchors["chapter-1::start"].page > 2
    listed = re.search(r"Rule 12x8 (\d+)", book.text)
    assert int(listed[1]) == book.anchors["chapter-12:rule-12x8"].page + 1


def test_a_page_reference_follows_its_target(printed):
    files = {"1.md": "# Start\n\nSee [[Traps]].", "3.md": "# Traps\n\nPits."}
    assert "Traps (p. 1)" in printed(files).text
    longer = printed(files | {"2.md": f"# Between\n\n{prose(45)}"})
    page = longer.where("Pits.")[0] + 1
    assert page > 3 and f"Traps (p. {page})" in longer.text


def test_parts_hold_their_chapters_in_the_contents_and_the_bookmarks(printed):
    files = {
        "1-play/1.md": f"# Moves\n\n## Running\n\n{prose(20)}",
        "1-play/2.md": f"# Fights\n\n{prose(20)}",
        "2-world/1.md": "# Towns\n\nText.",
    }
    book = printed(files)
    with book.objects.open_outline() as marks:
        assert outline(marks.root)[-2:] == [
            ("Play", [("Moves", ["Running"]), "Fights"]),
            ("World", ["Towns"]),
        ]
    assert re.search("play moves .* world towns", book.pages[0].text.lower())
    assert book.pages[2].words[-1].text.lower() == "moves"  # the running head


def test_many_short_notes_are_sections_under_their_part(printed):
    book = printed(
        {f"spells/Charm {n}.md": f"Lasts {n} turns." for n in range(20)} | {"about.md": "Magic."}
    )
    with book.objects.open_outline() as marks:
        assert outline(marks.root)[-1] == ("Spells", [f"Charm {n}" for n in range(20)])


@pytest.mark.parametrize("in_one_file", [False, True])
def test_many_short_notes_in_no_part_are_sections_under_the_books_title(printed, in_one_file):
    notes = {f"Charm {n}.md": f"# Charm {n}\n\nLasts {n} turns.\n\n" for n in range(60)}
    files = {"all.md": "# Charms\n\n" + "".join(notes.values())} if in_one_file else notes
    book = printed(files | {"book.yaml": "title: Charms"})
    with book.objects.open_outline() as marks:
        assert outline(marks.root)[-1] == ("Charms", [f"Charm {n}" for n in range(60)])
    assert len(book.pages) <= 5


def test_a_long_book_gains_an_index_and_a_list_of_tables(printed):
    def chapter(n):
        omens = table(["d4", "Omen"], [[k, "Crows"] for k in range(1, 5)])
        return f"# Realm {n}\n\n## Omens of {n}\n\n{omens}{prose(24, n)}"

    terms = "# Terms\n\nZeal\n: Keenness.\n\nÉlan\n: Dash.\n\nFear\n: Dread.\n\nDoom\n: Fate."
    book = printed({f"realm-{n}.md": chapter(n) for n in range(1, 10)} | {"terms.md": terms})
    back = " ".join(page.text for page in book.pages[book.anchors["@:Tables"].page :])
    assert f"Omens of 9 (d4) {book.anchors['realm-9:omens-of-9'].page + 1}" in back
    assert re.search(rf"Doom .* Élan .* Fear .* Zeal {book.where('Keenness.')[0] + 1}", back)
    assert (
        "@:Index"
        not in printed({f"realm-{n}.md": "# Short\n\nText." for n in range(1, 10)}).anchors
    )


def test_the_index_gives_a_page_once(printed):
    seasons = "".join(
        f"## Season {n}\n\n### Weather\n\nWet.\n\n### Events\n\nFew.\n\n" for n in range(6)
    )
    book = printed({"a.md": f"# Year\n\n{seasons}", "book.yaml": "index: true\ncover: octopus"})
    assert re.search(r"Weather 2(?!,)", book.pages[-1].text)


def test_notes_stand_at_the_end_of_their_chapter(printed):
    book = printed({"1.md": "# One\n\nRule.^[Aside.]\n\nLast.", "2.md": "# Two\n\nOther.^[Again.]"})
    assert re.search(r"Last\. 1 Aside\. .*Other.* 1 Again\.", book.text)


def test_odds_are_printed_when_rows_differ(printed):
    text = table(["2d6", "Mood"], [["2-6", "Foul"], ["7", "Flat"], ["8-12", "Fair"]])
    assert "2–6 Foul 42% 7 Flat 17%" in printed({"a.md": text, "book.yaml": "odds: true"}).text


def test_our_own_words_follow_the_language(printed):
    files = {
        "book.yaml": "language: de",
        "1.md": f'# Eins\n\n"Siehe" [[Zwei]].\n\n{prose(40)}',
        "2.md": "# Zwei\n\nText.",
    }
    text = printed(files).text
    assert "inhalt" in text.lower() and "„Siehe“ Zwei (S. " in text


def test_letters_of_other_scripts_are_printed(printed):
    book = printed("# Índice Őř ½ 10’000\n\n## Правила Ωμέγα\n\nText.")
    assert "Правила Ωμέγα" in book.text


def test_the_reference_sheet_gathers_what_is_marked_and_points_into_the_book(tmp_path, press):
    files = {
        "1.md": f"# Rules\n\n{prose(40)}## Light {{.reference}}\n\nTorches; see [[Dark]].\n\n## Dark\n\nGrues.",
        "gm/2.md": "# Plots\n\n## Twist {.reference}\n\nBetrayal.",
    }
    folder = write_book(tmp_path, files)
    made = print_book(edition_of(folder), press)
    (sheet,) = Printed(made["-reference"]).pages
    assert sheet.width > sheet.height and "Grues" not in sheet.text
    assert f"Dark (p. {Printed(made['']).where('Grues.')[0] + 1})" in sheet.text
    assert re.search("GM only.*Betrayal", sheet.text)
    assert (
        "Betrayal"
        not in Printed(print_book(edition_of(folder, "players"), press)["-reference"]).text
    )


def test_every_kind_of_gm_matter_is_labelled_in_words(printed):
    files = {
        "1.md": "# Rules\n\n> [!gm]\n> Boxed.\n\nOpen [Whispered]{.gm} text.\n\n![[loot]]\n\n![[ghoul]]\n\n"
        + table(["d2", "Seen", "Truth (GM)"], [[1, "Plain", "Odd"], [2, "Rowsecret (GM)", "Even"]]),
        "gm/loot.csv": "d2,Loot\n1,Gold\n2,Gems\n",
        "creatures/ghoul.yaml": "name: Ghoul\ngm: true\nhp: 4\n",
        "gm/2.md": f"# Plots\n\n{prose(30)}",
    }
    book = printed(files)
    for label in (
        "GM only Boxed",
        "GM Whispered",
        "GM Truth",
        "GM Rowsecret",
        "GM only Loot",
        "GM only Ghoul",
        "GM only Plots",
    ):
        assert label.lower() in book.text.lower()
    assert "GM only" in book.pages[-1].text
