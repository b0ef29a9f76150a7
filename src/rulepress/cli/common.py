"""What the commands share. The engine is imported only when a command needs it."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from pathlib import Path

    from rulepress.binding import Audience, Edition

BOOK_KEY = "rulepress.book"


def _remember_book(context: click.Context, _parameter: click.Parameter, book: str) -> str:
    context.meta[BOOK_KEY] = book  # so that a finding can show its line of source
    return book


book_argument = click.argument("book", default=".", type=click.Path(), callback=_remember_book)
book_option = click.option(
    "--book",
    default=".",
    type=click.Path(),
    callback=_remember_book,
    metavar="BOOK",
    help="The book's folder. The default is the current one.",
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON, for scripts.")
output_option = click.option(
    "-o",
    "--output",
    "out",
    type=click.Path(),
    metavar="OUT",
    help="The folder to write to. The default is output/NAME.",
)


def open_edition(path: str | Path, audience: Audience = "gm") -> Edition:
    """The bound book. Raises Refusal, with its errors, when it has any."""
    from pathlib import Path

    from rulepress.binding import bind
    from rulepress.diagnostics import Severity, stop_on_errors
    from rulepress.read.folder import read_book

    book, findings = read_book(Path(path))
    edition = bind(book, audience)
    stop_on_errors(f for f in (*findings, *edition.findings) if f.severity is Severity.ERROR)
    return edition


def output_folder(name: str, out: str | Path | None) -> Path:
    from pathlib import Path

    return Path(out) if out else Path("output", name)


def print_json(data: object) -> None:
    import json

    click.echo(json.dumps(data, indent=2, ensure_ascii=False))


@contextmanager
def progress() -> Iterator[Callable[[str, int, int], None]]:
    """Gives a function of a label, the work done and the whole. Only a terminal shows bars."""
    if not sys.stderr.isatty():
        yield lambda label, done, total: None
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TaskID, TextColumn

    columns = TextColumn("{task.description}", markup=False), BarColumn(), MofNCompleteColumn()
    tasks: dict[str, TaskID] = {}
    with Progress(
        *columns, console=Console(stderr=True), transient=True, refresh_per_second=4
    ) as bars:

        def show(label: str, done: int, total: int) -> None:
            if label not in tasks:
                tasks[label] = bars.add_task(label)
            bars.update(tasks[label], completed=done, total=total)

        yield show
