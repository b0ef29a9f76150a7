"""The other tools, each given the same Markdown."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from measure import Cost, measure

HERE = Path(__file__).parent
SITE_PEERS = HERE / ".venv" / "bin"


def install_site_peers():
    if not (SITE_PEERS / "zensical").exists():
        subprocess.run([sys.executable, "-m", "venv", SITE_PEERS.parent], check=True)
        subprocess.run([SITE_PEERS / "pip", "install", "-qr", HERE / "peers.txt"], check=True)


def baseline(script: Path, book: Path, scratch: Path) -> Cost:
    """pandoc and stock WeasyPrint, in the version that Rulepress uses."""
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    return measure([script, book, scratch / "baseline.pdf"], PATH=path)


def site_peer(name: str, book: Path, scratch: Path) -> Cost:
    project = scratch / name
    shutil.rmtree(project, ignore_errors=True)
    shutil.copytree(book, project / "docs")
    theme = "theme:\n  name: material\n" if name == "mkdocs" else ""
    (project / "mkdocs.yml").write_text(f"site_name: Rules\n{theme}", encoding="utf-8")
    return measure([SITE_PEERS / name, "build"], project)


def _through_pandoc(book: Path, target: Path, *options, then) -> Cost:
    chapters = sorted(book.rglob("*.md"))
    reading = ["pandoc", "--from", "commonmark_x", "--file-scope", "--standalone", "--toc"]
    first, second = measure([*reading, *options, "-o", target, *chapters]), measure(then)
    return Cost(first.seconds + second.seconds, max(first.megabytes, second.megabytes))


def chromium(stylesheet: Path, book: Path, scratch: Path) -> Cost:
    page = scratch / "book.html"
    quiet = (
        "--disable-background-networking --disable-component-update --disable-sync --disable-quic"
    )
    as_root = ["--no-sandbox"] if os.geteuid() == 0 else []
    printing = ["chromium", "--headless", "--no-first-run", *quiet.split(), *as_root]
    printing += [
        f"--user-data-dir={scratch / 'profile'}",
        f"--print-to-pdf={scratch / 'c.pdf'}",
        page,
    ]
    options = ["--section-divs", "--metadata", "title=Rules", "--css", stylesheet]
    return _through_pandoc(book, page, *options, "--lua-filter", HERE / "plain.lua", then=printing)


def typst(book: Path, scratch: Path) -> Cost:
    source = scratch / "book.typ"
    options = [
        "-V",
        "columns=2",
        "-V",
        "papersize=a4",
        "-V",
        "fontsize=10pt",
        "-V",
        "mainfont=Libertinus Serif",
    ]
    options += ["--lua-filter", HERE / "plain.lua"]
    return _through_pandoc(book, source, *options, then=["typst", "compile", source])
