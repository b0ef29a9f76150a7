import webbrowser
from contextlib import suppress
from pathlib import Path
from threading import Thread

import click

from rulepress.cli.common import book_argument
from rulepress.cli.report import report, say
from rulepress.diagnostics import Finding


@click.command("serve")
@book_argument
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    help="The default is 8020, or any that is free.",
)
@click.option("--no-open", is_flag=True, help="Do not open a browser.")
def command(book: str, port: int | None, no_open: bool) -> None:
    """Preview BOOK in a browser. It reloads when you save, and writes nothing.

    Switch between the players' view and yours, see the PDF beside the site, and roll handouts.
    Only this computer can reach it.
    """
    from rulepress.serve.server import serve

    shown: set[Finding] = set()

    def started(address: str) -> None:
        say(f"Previewing at {address} (Ctrl-C stops it)")
        if not no_open:
            Thread(target=webbrowser.open, args=(address,), daemon=True).start()

    def refreshed(findings: list[Finding]) -> None:
        report(finding for finding in findings if finding not in shown)
        shown.clear()
        shown.update(findings)

    with suppress(KeyboardInterrupt):
        serve(Path(book), port, started, refreshed)
