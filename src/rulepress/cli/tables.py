"""`rulepress tables`: what was found, and why each die was chosen."""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from rulepress.cli.common import book_argument, json_option, open_edition, print_json

if TYPE_CHECKING:
    from rulepress.binding import Edition
    from rulepress.book.tables import Rolling, Table

_SHAPES = {"each-column": "roll once for each column", "pick-column": "choose a column"}


@click.command("tables")
@book_argument
@json_option
def command(book: str, as_json: bool) -> None:
    """List the book's tables, and why each has its die."""
    from rulepress.cli.report import counted, printable

    tables = _in_order(open_edition(book))
    if as_json:
        print_json([_record(name, table) for name, table in tables.items()])
        return
    width = min(max(map(len, tables), default=0), 40)
    file = None
    for name, table in tables.items():
        if table.place.file != file:
            file = table.place.file
            click.secho(printable(file), bold=True)
        rolling = table.own_rolling
        die = rolling.die if rolling else "-"
        rows = counted(len(table.rows), "row")
        line = f"{table.place.line:>6}  {name:<{width}}  {die:<7} {rows:>9}  {_remarks(table)}"
        click.echo(printable(line.rstrip()))
    rolled = sum(table.own_rolling is not None for table in tables.values())
    click.echo(f"{counted(len(tables), 'table')}, {rolled:,} with a die.")


def _in_order(edition: Edition) -> dict[str, Table]:
    """Those in chapters as the book has them, then the data files by name."""
    from rulepress.book.names import natural_order

    data_files = {table.place.file for table in edition.data_tables.values()}

    def order(named: tuple[str, Table]) -> tuple[str | int, ...]:
        file = named[1].place.file
        return natural_order(file) if file in data_files else ()

    return dict(sorted(edition.tables.items(), key=order))


def _remarks(table: Table) -> str:
    remarks = ["GM only"] if table.secret else []
    if rolling := table.own_rolling:
        remarks += [rolling.reason, _SHAPES.get(rolling.shape, "")]
        if rolling.modifier is not None:
            remarks.append(f"add {rolling.modifier or 'a modifier'}")
        if rolling.fault:
            remarks.append(f"does not roll: {rolling.fault}")
    return "; ".join(filter(None, remarks))


def _record(name: str, table: Table) -> dict[str, object]:
    rolling = table.own_rolling
    return {
        "id": name,
        "title": table.name,
        "file": table.place.file,
        "line": table.place.line,
        "die": rolling and rolling.die,
        "reason": rolling and rolling.reason,
        "modifier": rolling and rolling.modifier,
        "fault": (rolling and rolling.fault) or None,
        "rows": _rows(table, rolling),
    }


def _rows(table: Table, rolling: Rolling | None) -> list[dict[str, object]]:
    from rulepress.book.inlines import plain_text

    first = rolling.key_columns if rolling else 0
    shown = [i for i, column in enumerate(table.columns) if column.printed and i >= first]

    def record(
        low: int | None, high: int | None, row: int, column: int | None
    ) -> dict[str, object]:
        cells = (table.rows[row].cells[i] for i in (shown if column is None else [column]))
        return {"low": low, "high": high, "cells": [plain_text(cell).strip() for cell in cells]}

    entries = rolling.entries if rolling else ()
    rolled = [
        record(e.low, e.high, e.row, e.column) | ({"faces": e.faces} if e.faces else {})
        for e in entries
    ]
    reached = {entry.row for entry in entries}
    return rolled + [
        record(None, None, i, None) for i in range(len(table.rows)) if i not in reached
    ]
