"""Rolling in a real browser."""

import os
import re
from collections import Counter

import pytest
from playwright.sync_api import expect

from support.browser import DESKTOP, PHONE, serving, visit
from support.sites import published

TABLES = """
    # Tables

    A trap deals 3d6+100. Then `dice: 2[[gems]]` fall out.

    ## Guard

    | 2d6 | Guard |
    |---|---|
    | 2 | Attacks |
    | 3-5 | Scowls |
    | 6-8 | Shrugs |
    | 9-11 | Nods |
    | 12 | Salutes |

    ## Chest

    | d2 | Chest |
    |---|---|
    | 1-2 | 1d4+10 coins, [[gems]] and [[gems]] |

    ## Aspect

    Roll a d2 and a d4.

    |  | 1 | 2 |
    |---|---|---|
    | 1 | Horned | Winged |
    | 2 | Scaled | Blind |
    | 3 | Hollow | Twin |
    | 4 | Molten | Tiny |

    ## Town

    Roll once for each column.

    | d4 | Front | Back |
    |---|---|---|
    | 1-2 | Mud | ford |
    | 3-4 | Crow | wick |

    ## Wind

    Choose a column and roll.

    | d4 | Coast | Hills |
    |---|---|---|
    | 1-2 | Spray | Wind |
    | 3-4 | Gale | Sleet |

    ## Voyage

    | d6+Luck | Voyage |
    |---|---|
    | <=1 | Becalmed |
    | 2-5 | Steady |
    | >=6 | Swift |

    ## Omen

    | d4 | Omen |
    |---|---|
    | 1-4 | (GM) Doom |

    ## Loot

    | d20 | Loot |
    |---|---|
    | 1-8 | Pins |
    | 13-20 | Soap |

    ## Echo

    | d2 | Echo |
    |---|---|
    | 1-2 | [[Echo]] and [[Echo]] |
"""
BOOK = {
    "rolls.md": TABLES,
    "treasure.md": "# Treasure\n\n![[gems]]",
    "tables/gems.csv": "d2,Gem\n1,Opal\n2,Pearl",
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return published(tmp_path_factory.mktemp("rolls"), BOOK)


@pytest.fixture(scope="module")
def page(folder):
    with visit((folder / "rolls.html").as_uri(), PHONE) as opened:
        yield opened


def rolled(page, control):
    """Use a control, and give the words that come up in the tray."""
    page.keyboard.press("Escape")
    control.click()
    expect(page.locator(".tray")).to_be_visible()
    return " ".join(page.locator(".latest").text_content().split())


def table(page, name):
    return page.locator(f"#{name}-table")


def test_a_tap_lights_the_row_and_the_history_follows_to_other_pages(folder):
    with serving(folder.parent) as url, visit(f"{url}players/rolls.html", DESKTOP) as page:
        first = rolled(page, table(page, "guard").get_by_text("Shrugs"))
        key, result = page.locator("tr.lit td").all_inner_texts()
        ends = [int(number) for number in re.findall(r"\d+", key)]
        assert ends[0] <= int(first.split()[1]) <= ends[-1] and first.endswith(result)
        page.get_by_role("button", name="Again").click()
        page.get_by_role("link", name="Next Treasure").click()
        rolled(page, page.get_by_role("button", name="Roll d2"))
        page.get_by_text("Earlier rolls").click()
        expect(page.locator(".tray li")).to_have_count(2)
        expect(page.locator(".tray li").last).to_have_text(first)


def test_dice_and_references_in_a_cell_are_rolled(page):
    text = rolled(page, table(page, "chest").locator(".roll"))
    assert re.fullmatch(r"Chest [12] 1[1-4] \(d4\+10\) coins, (Opal|Pearl) and (Opal|Pearl)", text)


def test_dice_and_tables_in_prose_roll(page):
    dice, gems = page.locator("article > p .dice").all()[:2]
    assert 103 <= int(rolled(page, dice).removeprefix("3d6+100")) <= 118
    assert re.search(r" (Opal|Pearl); (Opal|Pearl)$", rolled(page, gems))


def test_a_grid_lights_one_cell(page):
    grid = table(page, "aspect")
    for _ in range(4):
        *_, across, down, word = rolled(page, grid.locator(".roll")).replace(",", "").split()
        assert grid.locator(".lit").all_inner_texts() == [word]
        assert (
            grid.locator("tbody tr").nth(int(down) - 1).locator("td").nth(int(across)).inner_text()
            == word
        )


def test_each_column_has_its_own_roll(page):
    text = rolled(page, table(page, "town").locator(".roll"))
    assert re.fullmatch(
        r"Town ([12] Front Mud|[34] Front Crow) ([12] Back ford|[34] Back wick)", text
    )
    assert table(page, "town").locator("td.lit").count() == 2


def test_a_column_is_picked_by_tapping_it(page):
    wind = table(page, "wind")
    assert re.fullmatch(r"Wind: Hills \d (Wind|Sleet)", rolled(page, wind.get_by_text("Sleet")))
    wind.get_by_role("combobox").select_option(label="Coast")
    assert re.fullmatch(r"Wind: Coast \d (Spray|Gale)", rolled(page, wind.locator(".roll")))


@pytest.mark.parametrize(("luck", "result"), [("20", r"2[1-6] Swift"), ("-9", r"-[3-8] Becalmed")])
def test_a_modifier_is_added(page, luck, result):
    page.get_by_label("Luck").fill(luck)
    assert re.fullmatch(f"Voyage {result}", rolled(page, table(page, "voyage").locator(".roll")))


@pytest.mark.parametrize(
    ("name", "said"), [("omen", "Ask the GM"), ("loot", "9–12"), ("echo", "without end")]
)
def test_a_table_that_cannot_answer_says_why(page, name, said):
    assert said in rolled(page, table(page, name).locator(".roll"))


def test_thousands_of_taps_match_the_odds_of_2d6(page):
    totals = Counter(
        table(page, "guard").evaluate("""async (table) => {
            const totals = [];
            while (totals.length < 7200) {
                const before = document.querySelector(".latest > div");
                table.querySelector(".roll").click();
                while (document.querySelector(".latest > div") === before) {
                    await rulepress.load("data/rolls.js", "assets/roll.js");
                }
                totals.push(Number(document.querySelector(".latest .total").textContent));
            }
            return totals;
        }""")
    )
    expected = {total: 200 * (6 - abs(total - 7)) for total in range(2, 13)}
    assert totals.keys() == expected.keys()
    # With ten degrees of freedom, fair dice pass 63 once in a thousand million runs.
    assert sum((totals[n] - count) ** 2 / count for n, count in expected.items()) < 63


def test_draws_are_even_over_weights_past_what_a_float_holds(tmp_path):
    with visit((published(tmp_path, {"a.md": "Take 40d6."}) / "a.html").as_uri()) as page:
        rolled(page, page.locator(".dice"))
        totals = page.evaluate("Array.from({length: 2000}, () => rulepress.draw.dice('40d6'))")
    assert sum(totals) / 2000 == pytest.approx(140, abs=1.6)
    assert sum((total - 140) ** 2 for total in totals) / 2000 == pytest.approx(116.7, rel=0.2)


@pytest.mark.parametrize("audience", ["players", "gm"])
def test_scripts_in_a_book_never_run(tmp_path, audience):
    tag = "\"'></title></script><img src=x onerror=window.ran=1><script>window.ran=1</script>"
    typed = tag.replace("<", "\\<")
    link = (
        "[trap](javascript:window.ran=1) <a href='javascript:window.ran=1' onclick=ran=1>trap</a>"
    )
    name = (
        "trap' onfocus=window.ran=1 autofocus='"
        if os.name == "nt"
        else f"trap{tag}".replace("/", "")
    )
    files = {
        "book.yaml": f"title: >-\n  {tag}\nsubtitle: >-\n  {tag}",
        "a.md": f"# Trap {typed}\n\n{link} {typed}\n\n{tag}\n\n## Trap {typed}\n\n"
        f"| d2 | {typed} | {typed} |\n|---|---|---|\n| 1-2 | trap {typed} {link} | {tag} `{tag}` |",
        f"{name}/{name}.md": "trap",
        "recipes/a.yaml": f"title: >-\n  {tag}\nfields:\n  hp: d6",
    }
    site = published(tmp_path, files, audience)
    # With the policy off, so that the escaping is what is tried.
    with visit((site / "a.html").as_uri(), bypass_csp=True) as page:
        assert "<img src=x onerror" in rolled(page, page.locator(".roll"))
        page.keyboard.type("/trap")
        expect(page.locator(".result-title").first).to_contain_text("<img src=x onerror")
        for other in [None, *site.glob("*.html")]:
            if other:
                page.goto(other.as_uri())
            assert page.evaluate("window.ran") is None
            planted = "img, script:not([src]), [onerror], [onclick], [onfocus], [href^=javascript]"
            assert page.locator(planted).count() == 0


def test_the_policy_stops_an_inline_script_from_a_theme(tmp_path):
    files = {"a.md": "> [!note]\n> a", "theme/blocks/callout.html": "<script>ran=1</script>"}
    with visit((published(tmp_path, files) / "a.html").as_uri(), allow_errors=True) as page:
        assert page.locator("article script").count() == 1
        assert page.evaluate("window.ran") is None
