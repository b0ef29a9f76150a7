"""The books print the figures of the games that they adapt, and keep their secrets."""

import json
from functools import cache

import pytest

from rulepress.book.blocks import Creature, RecipeView
from rulepress.book.inlines import plain_text
from rulepress.book.tables import Table
from rulepress.book.walk import all_blocks, own_text, rewrite
from rulepress.roll.views import recipe_view
from support.books import EXAMPLES, ROOT, edition_of, run

NECROCARCERUS = EXAMPLES / "necrocarcerus"
GUILD_DOGS = EXAMPLES / "guild-dogs"
STARTER = ROOT / "templates" / "starter"


@cache
def blocks_of(book, audience="gm"):
    edition = edition_of(book, audience)
    chapters = tuple(block for chapter in edition.chapters for block in chapter.blocks)

    def printed(block):
        return recipe_view(edition, block) if isinstance(block, RecipeView) else (block,)

    return list(all_blocks(rewrite(chapters, printed)))


def text_of(book, audience):
    texts = (plain_text(text) for block in blocks_of(book, audience) for text in own_text(block))
    return " ".join(" ".join(texts).split())


def rows_of(book):
    tables = (block for block in blocks_of(book) if isinstance(block, Table))
    return ["|".join(map(plain_text, row.cells)) + "|" for t in tables for row in t.rows]


@pytest.mark.parametrize("book", [NECROCARCERUS, GUILD_DOGS, STARTER], ids=lambda path: path.name)
def test_check_finds_nothing(book):
    result = run("check", book, "--json")
    assert (result.exit_code, json.loads(result.stdout)) == (0, [])


@pytest.mark.parametrize(
    ("book", "rows"),
    [
        (
            NECROCARCERUS,
            """Bullseye Lantern|50|H|20m cone|4 hrs., Glow Button|250|L|40m beam|Infinite,
            Rushlight|1|L|2m radius|1d4 turns, Safety Lantern|50|H|10m radius|4 hrs.,
            Waterproof Torch|5|-|10m radius|6 turns, Underwater Flare|5|L|2m radius|1 turn,
            Backpack|10|8H|Stowed, Bandoleer|5|4L|Ready, Chest / Coffer|75|60H|Stowed,
            Frame Pack|50|12H|Stowed, Purse|1|1-|Stowed, Quiver|10|6L|Ready, Sack|1|3H|Stowed,
            Scabbard|1|1H or 1-|Ready, Scroll Case|10|2L|Ready, Utility Belt|15|4L + 1-|Ready,
            Webbing Belt|25|8L + 2-|Ready, Basic|50, Premium|100, Super|150,
            1|Murderous Cretin, 8|Free-Spirited Golemic, 12|Unwholesome Mystic""",
        ),
        (
            GUILD_DOGS,
            """Light|2|d4, Leather|3|d6, Medium|4|d6, Heavy|6|d8, Shield|1|d4,
            Light|+1, Medium|+3, Heavy|+5, Shield|+1, Under 10|0, 10–12|2, 13–15|4, 16–18|6""",
        ),
    ],
    ids=["necrocarcerus", "guild-dogs"],
)
def test_each_row_of_figures_is_printed_once(book, rows):
    printed = rows_of(book)
    for row in rows.split(","):
        assert sum(line.startswith(row.strip() + "|") for line in printed) == 1, row


def test_upgrades_cost_100_500_and_1000():
    endings = ("|d4|+1|100 gp|", "|d6|+3|500 gp|", "|d8|+5|1,000 gp|")
    assert [row[0] for row in rows_of(GUILD_DOGS) if row.endswith(endings)] == ["2", "3", "4"]


def test_the_stat_blocks():
    creatures = (block for block in blocks_of(GUILD_DOGS) if isinstance(block, Creature))
    assert {c.name: [plain_text(stat.content) for stat in c.stats] for c in creatures} == {
        "Lurking Man Trap": ["5", "12 (+2)", "14 (+4)"],
        "Jungle Dwarf": ["d6", "2", "+1", "+1", "d6"],
        "Barracudamen": ["d6", "2", "+1", "+2", "d8"],
        "Shrub Horror": ["d6", "1", "+1", "+2", "2 × 1d6"],
        "Giant Lizardman": ["d4", "4", "+2", "+2", "d12"],
    }


@pytest.mark.parametrize(
    ("book", "phrases"),
    [
        (NECROCARCERUS, ["45 degrees", "1,000 obols", "half share", "+1 to AC", "than medium"]),
        (NECROCARCERUS, ["Courtney Campbell", "2014", "Swords & Wizardry Complete"]),
        (GUILD_DOGS, ["Equipment score × Hit dice + Morale", "(4 × Hit dice + Morale) × Status"]),
        (GUILD_DOGS, ["250 ×", "five levels", "d6 days", "24 hours", "2016", "The Black Hack"]),
    ],
)
def test_players_can_read_the_rules_and_the_credits(book, phrases):
    text = text_of(book, "players")
    assert [phrase for phrase in phrases if phrase not in text] == []


@pytest.mark.parametrize(
    ("book", "secrets"),
    [
        (NECROCARCERUS, ["Platform Nought", "roaming charges", "pony", "Roll a fresh one"]),
        (GUILD_DOGS, ["Fungus Chemist", "Anglerfish", "Lodestone", "blowpipe", "haggling"]),
        (STARTER, ["The landlord"]),
    ],
)
def test_only_the_gm_can_read_the_secrets(book, secrets):
    gm, players = text_of(book, "gm"), text_of(book, "players")
    assert [secret for secret in secrets if secret not in gm or secret in players] == []


def test_players_get_no_foe_or_beast_to_roll():
    edition = edition_of(GUILD_DOGS, "players")
    assert set(edition.recipes) == {"hirelings", "specialists", "research"}
    assert not edition.creatures
    secret_kinds = ("beast-", "-foes", "-emanations", "-reactions")
    assert not [name for name in edition.tables if any(kind in name for kind in secret_kinds)]
