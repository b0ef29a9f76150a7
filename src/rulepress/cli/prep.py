"""`rulepress prep`: tonight's handouts, in one packet."""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from rulepress.cli.common import (
    book_argument,
    open_edition,
    output_folder,
    output_option,
    progress,
)

if TYPE_CHECKING:
    from pathlib import Path

    from rulepress.binding import Edition
    from rulepress.pdf import Press


@click.command("prep")
@book_argument
@output_option
@click.option("--seed", metavar="S", help="Roll the same packet again. The default is a new seed.")
def command(book: str, out: str | None, seed: str | None) -> None:
    """Roll all the handouts afresh, as one dated PDF.

    The packet goes in OUT/gm/packets/, beside the earlier ones.
    """
    from rulepress import handouts
    from rulepress.cache import Cache
    from rulepress.cli.report import report, say
    from rulepress.diagnostics import stop_on_errors
    from rulepress.dice import new_seed
    from rulepress.pdf import Press

    seed = new_seed() if seed is None else seed
    with progress() as show, Press(Cache(), show) as press:
        press.warm()
        edition = open_edition(book)
        stop_on_errors(findings := handouts.check_orders(edition))
        packet = _packet(edition, seed, "" if book == "." else book, press)
    report([*findings, *press.findings])
    path = _save(packet, output_folder(edition.name, out) / "gm" / "packets")
    say(f"Rolled with seed {seed}.")
    click.echo(path)


def _packet(edition: Edition, seed: str, book: str, press: Press) -> bytes:
    from concurrent.futures import ThreadPoolExecutor

    from rulepress import handouts
    from rulepress.book.names import title_from_name
    from rulepress.diagnostics import NOWHERE, Refusal, error
    from rulepress.pdf import concatenate

    orders = handouts.reseeded(handouts.orders(edition), seed)
    if not orders:
        hint = "Write a recipe in recipes/, or list some tables under handouts: in book.yaml."
        raise Refusal(error("no-handouts", NOWHERE, "This book has no handouts.", hint))
    pool = ThreadPoolExecutor(2)  # one handout is measured while another is laid out
    try:
        pdfs = list(pool.map(lambda o: handouts.make_handout(edition, o, press, book), orders))
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
    titles = [title_from_name(order.name) for order in orders]
    return concatenate(pdfs, titles, edition.settings.title)


def _save(packet: bytes, folder: Path) -> Path:
    """Under today's date, with a number when that is taken."""
    from contextlib import suppress
    from datetime import date

    from rulepress.build.writing import write_whole

    today = date.today().isoformat()
    folder.mkdir(parents=True, exist_ok=True)
    path, number = folder / f"{today}.pdf", 1
    while True:
        with suppress(FileExistsError):
            path.touch(exist_ok=False)  # claims the name, even against another `prep`
            break
        number += 1
        path = folder / f"{today}-{number}.pdf"
    try:
        write_whole(path, packet)
    except BaseException:
        path.unlink()
        raise
    return path
