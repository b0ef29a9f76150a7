import json
import re
import subprocess
import sys
from fractions import Fraction

import pytest

from support.books import run
from support.recipes import assert_frequencies, recipe_book

RULES = """\
# Rules

## Guard

| 2d6 | Guard |
|---|---|
| 2 | Attacks |
| 3-8 | Scowls |
| 9-12 | Nods |

## Band

| d2 | Band |
|---|---|
| 1-2 | [[names]], then [[names]] & [[guard]]! |

## Towns

Roll once for each column.

| d2 | Front | Back |
|---|---|---|
| 1 | Mud | Ford |
| 2 | Crow | Wick |

## Looks

Roll a d2 and a d4.

|  | 1 | 2 |
|---|---|---|
| 1 | Horned | Winged |
| 2 | Scaled | Blind |
| 3 | Hollow | Twin |
| 4 | Molten | Tiny |

## Loot

| d20 | Loot |
|---|---|
| 1-8 | Pins |
| 13-20 | Soap |

## Hydra

| d2 | Head |
|---|---|
| 1-2 | [[hydra]] and [[hydra]] |

## Levels

| Level | XP |
|---|---|
| 1 | 0 |
| 2 | 900 |
"""


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    swarms = {f"tables/swarm{n}.csv": f"d2,A\n1-2,{f'[[swarm{n + 1}]] ' * 9}\n" for n in range(9)}
    return recipe_book(tmp_path_factory.mktemp("book"), files={"rules.md": RULES, **swarms})


def results(book, *arguments):
    result = run(*arguments, "--book", book, "--json")
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout)


def texts(book, *arguments):
    return [roll["text"] for roll in results(book, "roll", *arguments, "--seed", 1)]


def test_dice_need_no_book(tmp_path):
    assert results(tmp_path, "roll", "2d1", "+", "1") == [{"roll": 3, "text": "3"}]
    assert run("roll", "3d1", "-n", 2).stdout == "3\n3\n"
    assert sorted(texts(tmp_path, "d6", "-n", 6, "--unique")) == list("123456")


def test_rolling_dice_imports_no_engine():
    script = "import sys; from rulepress.cli import commands; commands(['roll', '2d6'], standalone_mode=False); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "rulepress.dice" in loaded
    assert not {"rulepress.book", "fractions", "rich", "yaml", "icepool"} & set(loaded)


@pytest.mark.parametrize("asked", [["guard"], ["looks"], ["guard", "--modifier", "-3"]])
def test_rolls_follow_the_odds_of_the_rows(book, asked):
    odds = {row["outcome"]: Fraction(row["probability"]) for row in results(book, "odds", *asked)}
    assert sum(odds.values()) == 1
    assert_frequencies(texts(book, *asked, "-n", 3000), odds)


def test_odds(book):
    assert results(book, "odds", "2d6")[0] == {"outcome": 2, "probability": "1/36"}
    assert [row["probability"] for row in results(book, "odds", "guard")] == [
        "1/36",
        "25/36",
        "5/18",
    ]
    assert re.search(r"3–8 +69.44% +25/36 +█+ +Scowls", run("odds", "guard", "--book", book).stdout)


def test_references_are_rolled_and_the_text_between_is_kept(book):
    bands = texts(book, "band", "-n", 20)
    assert all(re.fullmatch(r"\w{3}, then \w{3} & (Attacks|Scowls|Nods)!", text) for text in bands)
    assert any(text[:3] != text[10:13] for text in bands)


def test_columns(book):
    assert texts(book, "gear", "--die", "d1") == ["Rags; Damage: d2; Armour: +0"]
    assert texts(book, "gear", "--modifier", 9, "--column", "armour") == ["+5"]
    assert len(set(texts(book, "towns", "-n", 60))) == 4
    assert len(set(texts(book, "names", "-n", 12, "--unique"))) == 12


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["roll", "names", "-n", 13, "--unique"], "only 12"),
        (["roll", "d6", "-n", 7, "--unique"], "only 6"),
        (["roll", "loot"], "9–12"),
        (["odds", "loot"], "9–12"),
        (["roll", "levels"], "not a dice table"),
        (["roll", "gaurd"], "Did you mean “guard”"),
        (["roll", "2d6+"], "is not dice"),
        (["roll", "looks", "--modifier", 1], "modifier"),
        (["roll", "hydra"], "error[limit]"),
        (["roll", "swarm0"], "error[limit]"),
        (["roll", "999999d999999"], "error[limit]"),
        (["roll", "d6", "-n", 10**9], "error[limit]"),
        (["roll", "1000d1000", "-n", 100_000], "error[limit]"),
        (["odds", "900d900"], "error[limit]"),
    ],
)
def test_refusals(book, arguments, words):
    result = run(*arguments, "--book", book)
    assert (result.exit_code, result.stdout) == (1, "")
    assert words in result.stderr


def test_a_table_under_no_heading_goes_by_its_results(tmp_path):
    (tmp_path / "notes.md").write_text("| d2 | Smell |\n|-|-|\n| 1-2 | Tar |\n")
    assert "Tar" in run("roll", "smell", "--book", tmp_path).stdout


def test_odds_keep_apart_the_columns_that_are_rolled_apart(tmp_path):
    table = "| d2 | Front | Back |\n|-|-|-|\n| 1 | Mud | ford |\n| 2 | Ash | by |\n"
    (tmp_path / "towns.md").write_text(f"Roll for each column.\n\n{table}")
    odds = json.loads(run("odds", "towns", "--book", tmp_path, "--json").stdout)
    assert (odds[0]["outcome"], odds[0]["probability"]) == ("Front: Mud; Back: ford", "1/2")


@pytest.mark.parametrize("command", ["roll", "generate"])
def test_many_long_results_are_refused(tmp_path, command):
    book = recipe_book(tmp_path, files={"tables/saga.csv": f"d2,Saga\n1-2,{'la ' * 20_000}\n"})
    result = run(command, "saga", "--book", book, "-n", 100_000)
    assert (result.exit_code, "error[limit]" in result.stderr) == (1, True)
