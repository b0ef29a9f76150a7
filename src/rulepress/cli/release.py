from datetime import date
from pathlib import Path

import click

from rulepress.cli.common import book_option
from rulepress.cli.report import say
from rulepress.diagnostics import NOWHERE, Refusal, Severity, error, stop_on_errors


@click.command("release")
@click.argument("version")
@book_option
@click.option("--note", metavar="TEXT", help="A few words to print above this version's changes.")
@click.option(
    "--amend", is_flag=True, help="Record a version again, in place of the earlier record."
)
def command(version: str, book: str, note: str | None, amend: bool) -> None:
    """Record the book as it is now as VERSION, in its editions/ folder, and set its version.

    Later builds and `rulepress changes` say what has changed since.
    """
    from rulepress.build.editions import open_editions
    from rulepress.build.writing import write_whole
    from rulepress.editions.release import release
    from rulepress.read.folder import BookReader

    folder = Path(book)
    if folder.is_file():
        message = "Versions are kept in a book's folder, and this book is a lone file."
        raise Refusal(error("no-book", NOWHERE, message, "Move it into a folder of its own."))
    editions = open_editions(BookReader(folder))
    stop_on_errors(finding for finding in editions.findings if finding.severity is Severity.ERROR)
    files = release(editions.players, editions.gm, version, date.today().isoformat(), note, amend)
    for path, data in files.items():
        write_whole(folder / path, data)
    say(f"Recorded version {version} in {folder / next(iter(files))}. It holds your secrets too.")
