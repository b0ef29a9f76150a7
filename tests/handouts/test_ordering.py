"""Asking for handouts: options, commands, findings and limits."""

import re
import shlex

import pytest

from rulepress import handouts, limits
from rulepress.diagnostics import Refusal
from support.books import ROOT, edition_of, run, write_book
from support.handouts import assert_tidy, sheets_of

BOOK = {
    "rules.md": "# Rules\n\nText.",
    "tables/loot.csv": "d3,Item,Worth,Story\n1,Cup,5,It hums at night in the rain\n"
    "2,Comb,7,A mermaid wants it back\n3,Key,9,It fits no door yet built\n",
    "recipes/guards.yaml": "fields:\n  name: [Ash, Brack, Corm]\n  morale: 3d6\n  luck: d100\n",
}


def book_with(folder, **files):
    named = {name.replace("_", "/") + ".yaml": text for name, text in files.items()}
    return edition_of(write_book(folder, BOOK | named))


@pytest.mark.parametrize("layout", handouts.OPTIONS["layout"].values)
def test_a_table_prints_every_column_in_any_layout(printed, tmp_path, layout):
    [sheet] = printed(book_with(tmp_path), "loot", 1, layout=layout, set="item=Comb")
    assert all(words in sheet.text for words in ("Comb", "7", "A mermaid wants it back"))
    assert_tidy(sheet)


def test_short_results_share_a_page_unless_told_otherwise(printed, tmp_path):
    edition = book_with(tmp_path)
    assert [len(sheet.frames()) for sheet in printed(edition, "guards", 12)] == [12]
    assert [len(s.frames()) for s in printed(edition, "guards", 7, per_page="6")] == [6, 1]


def test_the_printed_command_remakes_the_sheet(press, tmp_path, monkeypatch):
    order = """
        handouts:
          - {recipe: guards, count: 2, seed: my seed, set: name=Corm, where: morale > 9,
             Per-Page: 4, heading: "Night; watch", hide: luck}
        """
    edition = book_with(tmp_path, book=order)
    [sheet] = sheets_of(handouts.make_handout(edition, handouts.orders(edition)[0], press))
    assert sheet.text.count("Night; watch") == 2 and "Seed my seed" in sheet.text
    monkeypatch.chdir(tmp_path)
    assert run(*shlex.split(re.search(r"rulepress (.*\.pdf)", sheet.text)[1])).exit_code == 0
    assert sheets_of((tmp_path / "guards.pdf").read_bytes())[0].text == sheet.text


@pytest.mark.parametrize(("paper", "width"), [("a5", 210), ("digest", 215.9)])
def test_a_small_book_has_full_size_handouts(printed, tmp_path, paper, width):
    [sheet] = printed(book_with(tmp_path, book=f"paper: {paper}"), "guards")
    assert sheet.width == pytest.approx(width, abs=0.05)


def test_handouts_take_the_books_accent_and_language(printed, tmp_path):
    edition = book_with(tmp_path, book="accent: '#003399'\nlanguage: de")
    [sheet] = printed(edition, "guards", hit_points="morale")
    assert "Startwert 1" in sheet.text and "TP " in sheet.text
    colours = sheet.page.render().to_pil().convert("RGB").getcolors(1 << 20)
    assert (0, 0x33, 0x99) in [colour for _, colour in colours]


@pytest.mark.parametrize(
    ("line", "code", "hint"),
    [
        ("handout: crads", "bad-option", "Did you mean “cards”?"),
        ("print: {card: bridge}", "bad-option", "poker, tarot, index"),
        ("print: {drift: 2in}", "bad-option", "millimetres"),
        ("print: {drift: '9,0'}", "bad-option", "at most 5"),
        ("print: {levels: 999999}", "bad-option", "up to 30"),
        ("print: {sizes: poker}", "unknown-option", "layout, audience, per_page"),
        ("print: {stats: [moral]}", "unknown-field", "“morale”"),
        ("print: {text: morale.storey}", "unknown-field", "“story”"),
    ],
)
def test_a_fault_in_print_is_reported_on_its_line(tmp_path, line, code, hint):
    edition = book_with(tmp_path, recipes_guards=f"fields:\n  morale: 3d6\n{line}\n")
    [finding] = handouts.check_orders(edition)
    assert (finding.code, finding.file, finding.line) == (code, "recipes/guards.yaml", 3)
    assert hint in finding.hint


def test_an_unknown_recipe_or_icon_is_reported(tmp_path):
    edition = book_with(
        tmp_path, book="handouts:\n  - gaurds\n", tables_pets="- {name: Rex, icon: hund}"
    )
    icon, recipe = handouts.check_orders(edition)
    assert (icon.code, icon.hint) == ("unknown-icon", "Did you mean “hound”?")
    assert (recipe.code, recipe.line, recipe.hint) == (
        "unknown-recipe",
        2,
        "Did you mean “guards”?",
    )


def test_too_many_results_are_refused(printed, tmp_path):
    with pytest.raises(Refusal, match="at most 1,000 results"):
        printed(book_with(tmp_path), "guards", limits.PRINTED_RESULTS + 1)


@pytest.mark.parametrize("layout", ["sheets", "cards"])
def test_too_many_pages_are_refused(printed, tmp_path, monkeypatch, layout):
    monkeypatch.setattr(limits, "PRINTED_PAGES", 2)
    with pytest.raises(Refusal, match="more than 2 pages"):
        printed(book_with(tmp_path), "guards", 30, layout=layout)


def test_the_tutorial_makes_a_deck_in_under_30_lines(tmp_path, monkeypatch):
    page = (ROOT / "docs" / "tutorial.md").read_text(encoding="utf-8")
    files = dict(re.findall(r'```\w+ title="(.+?)"\n(.*?)```', page, re.DOTALL))
    assert sum(len(text.splitlines()) for text in files.values()) < 30
    monkeypatch.chdir(write_book(tmp_path, files))
    assert run("check").exit_code == 0
    for command in re.findall(r"^\$ rulepress (.*)", page, re.MULTILINE):
        assert run(*shlex.split(command)).exit_code == 0
    sheets = sheets_of((tmp_path / "deck.pdf").read_bytes())
    assert [len(sheet.frames()) for sheet in sheets] == [4, 4, 4, 4]
    assert "harbour light" in sheets[0].text and "Wreckers" not in sheets[0].text
    assert "Wreckers" in sheets[1].text and "rudder" in sheets[1].text


def test_an_option_for_cards_makes_cards_of_a_roster(printed, tmp_path):
    front, back = printed(book_with(tmp_path), "guards", 2, drift="1,1")
    assert "Guards" in front.text
    assert [frame.size for frame in back.frames()] == [pytest.approx((58.2, 83.2), abs=0.1)] * 2
