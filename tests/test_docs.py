"""Runs the manual's examples: each page's titled files are written, and its commands are run."""

import re
import shlex

import pytest
from markdown_it import MarkdownIt

from rulepress import limits
from rulepress.cli import commands
from support.books import ROOT, run

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def tokens(page):
    return MarkdownIt("js-default").parse(page.read_text(encoding="utf-8"))


def fences(page):
    return [token for token in tokens(page) if token.type == "fence"]


@pytest.mark.parametrize(
    "page",
    [p for p in PAGES if any(f.info == "console" for f in fences(p))],
    ids=lambda page: page.name,
)
def test_examples(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for fence in fences(page):
        if title := re.search(r'title="([^"]+)"', fence.info):
            (tmp_path / title[1]).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / title[1]).write_text(fence.content, encoding="utf-8")
        for example in re.split(r"(?m)^\$ ", fence.content)[1:] if fence.info == "console" else []:
            command, *expected = example.splitlines()
            program, *arguments = shlex.split(command, comments=True)
            result = run(*arguments)
            assert (program, result.exit_code) == ("rulepress", 0), result.stderr
            printed = " ".join(result.output.split())
            assert [line for line in expected if " ".join(line.split()) not in printed] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_and_pictures_lead_somewhere(page):
    inlines = (child for token in tokens(page) for child in token.children or [])
    targets = (token.attrs.get("href") or token.attrs.get("src") or "" for token in inlines)
    files = [target.partition("#")[0] for target in targets if "://" not in target]
    assert [file for file in files if not (page.parent / file).exists()] == []


def test_every_command_and_option_is_in_the_reference():
    reference = (ROOT / "docs/commands.md").read_text(encoding="utf-8")
    manual = " ".join(page.read_text(encoding="utf-8") for page in PAGES)
    for name in commands.list_commands(None):
        assert f"rulepress {name}" in reference
        for parameter in commands.get_command(None, name).params:
            assert parameter.param_type_name != "option" or any(
                flag in manual for flag in parameter.opts
            ), parameter.opts


def test_every_limit_is_stated():
    stated = (ROOT / "docs/limits.md").read_text(encoding="utf-8")
    values = {
        name: value for name, value in vars(limits).items() if name.isupper() and name != "MB"
    }
    spelt = {
        n: f"{v // limits.MB} MB" if n.endswith("BYTES") else f"{v:,}" for n, v in values.items()
    }
    assert [name for name, text in spelt.items() if text not in stated] == []
