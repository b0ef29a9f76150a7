import csv
import json
import shlex
import shutil
from dataclasses import replace
from pathlib import Path

import pypdfium2
import pytest
import yaml

from rulepress import limits
from rulepress.roll.generating import generate
from rulepress.roll.saved import as_yaml, read_saved
from support.books import EXAMPLES, edition_of, run
from support.recipes import recipe_book, refusal_of


@pytest.fixture(autouse=True)
def book(tmp_path, monkeypatch):
    monkeypatch.chdir(recipe_book(tmp_path))


def output(*arguments):
    result = run("generate", *arguments)
    assert result.exit_code == 0, result.stderr
    return result.stdout


def items(*arguments):
    return json.loads(output(*arguments, "--json"))["items"]


def edit(file, change):
    saved = yaml.safe_load(Path(file).read_text("utf-8"))
    change(saved)
    Path(file).write_text(yaml.safe_dump(saved, sort_keys=False), "utf-8")


def test_json_gives_a_seed_that_makes_it_again():
    first = json.loads(output("r", "--json"))
    assert items("r", "--seed", first["seed"]) == first["items"]
    assert isinstance(first["items"][0]["cost"], int)


@pytest.mark.parametrize("seed", ["7", "it's $HOME", "two words"])
def test_the_printed_command_makes_the_same_again(seed):
    asked = "--set", "quirk=Cursed One", "--where", 'gear <> "Rags"', "--reroll", 2
    listed = output("r", "-n", 3, "--seed", seed, *asked)
    command = listed.rpartition("The same again: ")[2]
    assert output(*shlex.split(command)[2:]) == listed
    assert "Rule: Cannot die." in listed
    assert max(map(len, listed.splitlines()[:-1])) < 100


def test_a_table_is_a_recipe():
    rows = sorted(items("gear", "-n", 4), key=lambda row: row["damage"])
    assert rows[3] == {"gear": "Sword", "damage": "d8", "armour": "+5"}


@pytest.mark.parametrize("recipe", ["hirelings", "beasts", "jungle-encounters", "specialists"])
def test_saving_loses_nothing(recipe):
    batch = generate(edition_of(EXAMPLES / "guild-dogs"), recipe, 45, "007")
    assert replace(read_saved(as_yaml(batch), "saved.yaml"), saved_as="") == batch


def test_saved_results_reroll_as_the_recipe_would():
    output("r", "--seed", 7, "--where", "hit_dice < 4", "-o", "saved.yaml")
    output("saved.yaml", "--reroll", 2, "-o", "saved.yaml")
    direct = "r", "--seed", 7, "--where", "hit_dice < 4"
    assert items("saved.yaml", "--reroll", 2) == items(*direct, "--reroll", 2, "--reroll", 2)
    assert len({item["name"] for item in items("saved.yaml", "-n", 12)}) == 12


def test_edits_are_kept_and_a_stale_working_is_dropped():
    output("r", "-n", 2, "-o", "saved.yaml")
    edit("saved.yaml", lambda saved: saved["items"][0].update(name="No", hit_dice=9, pet="Cat"))
    first = items("saved.yaml", "--reroll", 2)[0]
    assert (first["name"], first["hit_dice"], first["pet"]) == ("No", 9, "Cat")
    assert output("saved.yaml").count("×") == 1


def test_a_name_typed_into_saved_results_is_not_dealt_again():
    names = [item["name"] for item in items("r", "-n", 3, "--seed", 7)]
    output("r", "-n", 2, "--seed", 7, "-o", "saved.yaml")
    edit("saved.yaml", lambda saved: saved["items"][0].update(name=names[2]))
    assert len({item["name"] for item in items("saved.yaml", "-n", 11)}) == 11


def test_saved_results_print_without_their_tables():
    output("r", "--seed", 7, "--set", "quirk=Golem", "-o", "saved.yaml")
    names = [item["name"] for item in items("saved.yaml")]
    shutil.rmtree("tables")
    output("saved.yaml", "-o", "out/guards.pdf", "--paper", "letter")
    page = pypdfium2.PdfDocument("out/guards.pdf")[0]
    text = page.get_textpage().get_text_range()
    assert page.get_size() == (612, 792)
    assert all(words in text for words in (*names, "Never flees.", "+ 20 =", "saved.yaml"))


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"rulepress_results": 2}, "another version"),
        ({"items": "none"}, "A list belongs"),
        ({"items": [{"name": {"a": 1}}]}, "One value belongs"),
    ],
)
def test_a_damaged_file_is_refused_with_its_line(change, words):
    output("r", "-o", "saved.yaml")
    edit("saved.yaml", lambda saved: saved.update(change))
    result = run("generate", "saved.yaml")
    assert (result.exit_code, words in result.stderr) == (1, True)
    assert "saved.yaml:" in result.stderr


def test_text_stays_text_in_csv_markdown_and_the_terminal():
    output("r", "-n", 1, "--set", 'name="=1+1"', "--set", "damage=@é<b>*x*", "-o", "saved.yaml")
    output("saved.yaml", "-o", "out.csv")
    output("saved.yaml", "-o", "out.md")
    assert Path("out.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    [row] = csv.DictReader(Path("out.csv").read_text("utf-8-sig").splitlines())
    assert (row["name"], row["damage"], row["cost"].isdigit()) == ("'=1+1", "'@é<b>*x*", True)
    assert r"@é\<b\>\*x\*" in Path("out.md").read_text("utf-8")
    assert [chapter.file for chapter in edition_of(Path()).chapters] == ["rules.md"]
    assert "\x07" not in output("r", "--set", "damage=a\x07b")


@pytest.mark.parametrize("source", ["rules.md", "recipes/r.yaml", "tables/gear.csv"])
def test_a_source_is_never_overwritten(source):
    before = Path(source).read_bytes()
    assert run("generate", "r", "-o", source).exit_code == 1
    assert Path(source).read_bytes() == before


@pytest.mark.parametrize(
    "arguments", [["-o", "x.doc"], ["--set", "morale"], ["--card", "poker"], ["-n", 0]]
)
def test_wrong_usage(arguments):
    assert run("generate", "r", *arguments).exit_code == 2


@pytest.mark.parametrize("limit", ["YAML_VALUES", "TEXT_FILE_BYTES"])
def test_results_are_not_saved_if_they_could_not_be_read_back(monkeypatch, limit):
    batch = generate(edition_of(EXAMPLES / "necrocarcerus"), "hirelings", 100)
    monkeypatch.setattr(limits, limit, 1_000)
    finding = refusal_of(lambda: as_yaml(batch))
    assert (finding.code, "Save fewer than" in finding.hint) == ("limit", True)
