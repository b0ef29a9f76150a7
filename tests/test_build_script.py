"""The set-up itself runs in CI, where `python build.py` starts from nothing."""

import io
import os
import runpy
import sys
import tomllib

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from support.books import ROOT

script = runpy.run_path(str(ROOT / "build.py"))


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.mark.skipif(os.name == "nt", reason="there is no root")
@pytest.mark.parametrize(
    ("user", "typed", "installs"),
    [(0, None, True), (1000, None, False), (0, "\n", False), (1000, "Y\n", True)],
)
def test_it_installs_unasked_only_as_root_with_no_terminal(
    tmp_path, monkeypatch, capfd, user, typed, installs
):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(os, "geteuid", lambda: user)
    monkeypatch.setattr(sys, "stdin", io.StringIO() if typed is None else Terminal(typed))
    script["offer"]("It is missing.", ["mkdir installed"])
    assert "mkdir installed" in capfd.readouterr().err
    assert (tmp_path / "installed").exists() == installs


def test_every_dependency_is_pinned_to_a_version_that_it_allows():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    lines = (ROOT / "constraints.txt").read_text(encoding="utf-8").splitlines()
    pins = {
        canonicalize_name(name): version
        for name, _, version in (line.partition("==") for line in lines)
    }
    for needed in map(
        Requirement, project["dependencies"] + project["optional-dependencies"]["dev"]
    ):
        assert pins[canonicalize_name(needed.name)] in needed.specifier
