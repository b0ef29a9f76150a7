import pytest

from rulepress.diagnostics import Place
from rulepress.read.markdown import parse_inlines
from rulepress.roll.cells import Reference, cell_parts
from support.books import edition_of
from support.recipes import recipe_book


@pytest.fixture(scope="module")
def marked(tmp_path_factory):
    edition = edition_of(recipe_book(tmp_path_factory.mktemp("book")))

    def mark(part):
        if isinstance(part, Reference):
            return f"<{part.draws} {part.table.id} {part.column}>"
        return part if isinstance(part, str) else f"<{part}>"

    def marked(text, header=""):
        content = parse_inlines(text, Place("rules.md", 1), [])
        return "".join(map(mark, cell_parts(content, edition, header)))

    return marked


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("**d6** rats on d4 rafts, for 1d6+1 days", "<d6> rats on <d4> rafts, for <d6+1> days"),
        (
            "[[names]] with [[gear|Armour]]; see [[Rules]]",
            "<1 names None> with <1 gear 3>; see Rules",
        ),
        ("`dice: 1d4[[names]]`", "<d4 names None>"),
        ("`d6` rats", "d6 rats"),
    ],
)
def test_what_is_rolled(marked, text, parts):
    assert marked(text) == parts


@pytest.mark.parametrize(
    "text",
    [
        "Axe (medium, d6/d8)",
        "2d6 fire damage",
        "lose d4 STR",
        "d8 usage die",
        "roll CHA on 4d6",
        "Roll d20 under morale",
        "creates 1d6 vials of acid a week",
        "W6 Schaden",
    ],
)
def test_dice_that_state_a_rule_stay(marked, text):
    assert marked(text) == text


def test_the_header_can_show_a_rule(marked):
    assert [marked("d6", header) for header in ("Damage", "Number")] == ["d6", "<d6>"]
