"""Books for tests to work on."""

from pathlib import Path
from textwrap import dedent

import pytest
from click.testing import CliRunner

from rulepress.binding import Edition, bind
from rulepress.cli import commands
from rulepress.read.folder import read_book

ROOT = Path(__file__).resolve().parents[2]
EXAMPLES = ROOT / "rules_src"


def write_book(folder, files):
    """Write `{path: text or bytes}` under the folder, and return the folder."""
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(dedent(content).encode() if isinstance(content, str) else content)
    return folder


def edition_of(folder, audience="gm") -> Edition:
    book, _findings = read_book(folder)
    return bind(book, audience)


def shared_book(name):
    """One of the real rulebooks that may lie beside the checkout."""
    folder = ROOT.parent / "shared" / "books" / name
    if not folder.is_dir():
        pytest.skip("the real rulebooks are not beside this checkout")
    return folder


def run(*arguments):
    """Run a command in this process. The result has exit_code, stdout and stderr."""
    return CliRunner().invoke(commands, [str(a) for a in arguments], catch_exceptions=False)
