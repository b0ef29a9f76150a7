from rulepress.book.blocks import RecipeView
from rulepress.book.inlines import plain_text
from rulepress.book.walk import all_blocks, own_text
from rulepress.roll.generating import generate
from rulepress.roll.views import recipe_view
from support.books import edition_of
from support.recipes import recipe_book


def printed(edition, field="", seed=None):
    blocks = all_blocks(recipe_view(edition, RecipeView("r", field, seed)))
    return "\n".join(plain_text(text) for block in blocks for text in own_text(block))


def test_formulas_print_with_their_labels(tmp_path):
    edition = edition_of(recipe_book(tmp_path))
    assert printed(edition, "cost") == "Cost = Equipment × HD + Morale (gp)"
    assert {"Quirk = Quirks", "Hit points = (HD)d8"} <= set(printed(edition).splitlines())


def test_a_worked_example_is_what_generate_gives(tmp_path):
    edition = edition_of(recipe_book(tmp_path))
    item = generate(edition, "r", seed=7).items[0]
    assert printed(edition, "cost", "7") == f"Cost: {item.fields['cost'].working} gp"
    assert item.values["name"] in printed(edition, seed="7")


def test_players_see_nothing_of_a_secret_table(tmp_path):
    files = {"tables/gm/dooms.csv": "d2,Doom\n1-2,Betrayal\n"}
    book = recipe_book(tmp_path, "doom: [[dooms]]", files)
    assert "Betrayal" in printed(edition_of(book), seed="1")
    assert printed(edition_of(book, "players"), seed="1") == ""
    assert printed(edition_of(book, "players")) == ""


def test_a_secret_row_says_to_ask_the_gm(tmp_path):
    files = {"tables/dooms.csv": "d2,Doom\n1,Rain\n2,(GM) Betrayal\n"}
    players = edition_of(recipe_book(tmp_path, "doom: [[dooms]]", files), "players")
    dooms = {item.values["doom"] for item in generate(players, "r", 20).items}
    assert dooms == {"Rain", "Ask the GM"}
