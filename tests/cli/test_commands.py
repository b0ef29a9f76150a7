import subprocess
import sys

import pytest

from rulepress.cli import commands
from support.books import run, write_book
from support.outputs import built, readable


@pytest.mark.parametrize("name", commands.list_commands(None))
def test_every_command_has_help(name):
    result = run(name, "--help")
    assert (result.exit_code, f"rulepress {name}" in result.stdout) == (0, True)


@pytest.mark.parametrize("arguments", [["--help"], ["roll", "2d6"]])
def test_quick_commands_import_nothing_heavy(arguments):
    command = [sys.executable, "-X", "importtime", "-m", "rulepress", *arguments]
    imported = subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stderr
    assert [
        n for n in ("weasyprint", "jinja2", "markdown_it", "yaml", "rich") if n in imported
    ] == []


def test_wrong_usage_exits_with_2_and_a_suggestion():
    result = run("biuld")
    assert (result.exit_code, "“build”" in result.stderr) == (2, True)
    assert run("build", "--paper", "a3").exit_code == 2


def test_a_folder_that_is_missing_or_no_book_is_an_error(tmp_path):
    for folder in (tmp_path, tmp_path / "missing"):
        result = run("build", folder, "-o", tmp_path / "out")
        assert (result.exit_code, "rulepress new" in result.stderr) == (1, True)


def test_a_new_book_builds_without_a_warning(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert run("new", "my rules").exit_code == 0
    assert run("build", "my rules", "--strict").exit_code == 0
    out = tmp_path / "output/my rules"
    assert {"my rules.pdf", "my rules-gm.pdf"} < {path.name for path in out.rglob("*.pdf")}
    assert list((out / "gm/handouts").glob("*.pdf"))


def test_new_never_overwrites(tmp_path):
    write_book(tmp_path, {"book.yaml": "title: Mine"})
    assert run("new", tmp_path).exit_code == 1
    assert (tmp_path / "book.yaml").read_text(encoding="utf-8") == "title: Mine"


def test_one_markdown_file_is_a_book(tmp_path):
    write_book(tmp_path, {"rules.md": "# Rules\n\nEels bite.", "diary.md": "Zinc."})
    built(tmp_path / "rules.md", tmp_path / "out")
    assert (tmp_path / "out/players/rules.pdf").exists()
    assert "eels bite" in readable(tmp_path / "out")
    assert "zinc" not in readable(tmp_path / "out")
