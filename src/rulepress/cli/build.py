from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click

from rulepress.book.settings import PAPERS
from rulepress.cli.common import book_argument, output_folder, output_option, progress
from rulepress.cli.report import counted, report, say, tally

if TYPE_CHECKING:
    from rulepress.build.options import BuildReport

_MOST_TITLES = 12


@click.command("build")
@book_argument
@output_option
@click.option(
    "--only", type=click.Choice(["pdf", "site", "handouts"], False), help="Make just this."
)
@click.option("--paper", type=click.Choice(PAPERS, False), help="In place of the book's own.")
@click.option("--booklet", is_flag=True, help="Also make a PDF to fold and staple.")
@click.option("--zip", "packs", is_flag=True, help="Also pack players/ as one file.")
@click.option("--strict", is_flag=True, help="Fail on any warning.")
@click.option("--no-cache", is_flag=True, help="Make everything afresh.")
def command(
    book: str,
    out: str | None,
    only: str | None,
    paper: str | None,
    booklet: bool,
    packs: bool,
    strict: bool,
    no_cache: bool,
) -> None:
    """Make the PDFs, the sites and the handouts of BOOK, a folder or one Markdown file.

    \b
    OUT/players/  the players' site and PDF: all of it is safe to upload
    OUT/gm/       your own site and PDF, with the secrets, and handouts/

    A build that fails leaves the earlier output as it was.
    """
    from rulepress.build.options import BuildOptions
    from rulepress.build.pipeline import build
    from rulepress.read.files import book_name

    folder = output_folder(book_name(Path(book)), out)
    options = BuildOptions(Path(book), folder, only, paper, booklet, packs, strict, not no_cache)
    with progress() as show:
        built = build(options, show)
    report(built.findings)
    _summarise(built, folder)


def _summarise(built: BuildReport, folder: Path) -> None:
    if titles := built.newly_public:
        more = f" and {len(titles) - _MOST_TITLES} more" if len(titles) > _MOST_TITLES else ""
        say(f"Newly public: {', '.join(titles[:_MOST_TITLES])}{more}.")
    withheld = ", ".join(counted(count, noun) for noun, count in built.withheld.items())
    say(f"Withheld from players: {withheld or 'nothing'}.")
    if built.removed:
        say(f"Removed {counted(len(built.removed), 'out-of-date file')} from players/.")
    findings = tally(built.findings)
    say(
        ("Up to date" if built.unchanged else "Built")
        + (f", with {findings}:" if findings else ":")
    )
    for path, size in sorted(
        built.files.items(),
        key=lambda file: (file[0].startswith("gm"), file[0].count("/"), file[0]),
    ):
        if path.endswith((".pdf", ".zip")) or path.partition("/")[2] == "index.html":
            say(
                f"  {folder / path}"
                + ("" if path.endswith(".html") else f"  ({size / 1000:,.0f} KB)")
            )
