"""`rulepress import`: a Word file, a web page or pasted text, as a chapter."""

from pathlib import Path

import click

from rulepress.cli.common import book_option


@click.command("import")
@click.argument("file", type=click.Path(path_type=Path))
@book_option
def command(file: Path, book: str) -> None:
    """Turn FILE into a chapter that you can edit, and find its tables.

    FILE is a Word file (.docx), a saved web page (.html) or text pasted into a .txt file.
    BOOK may be a new folder. No file is ever overwritten.
    """
    from rulepress.cli.report import counted, printable, report
    from rulepress.diagnostics import Finding
    from rulepress.importing import import_file

    findings: list[Finding] = []
    imported = import_file(file, Path(book), findings)
    report(findings)
    lines = [f"Wrote {imported.chapter}{', for the GM alone' * imported.is_secret}"]
    if imported.pictures:
        pictures = counted(len(imported.pictures), "picture")
        lines.append(f"Wrote {pictures} in {imported.pictures[0].parent}")
    lines.append(f"Found {counted(len(imported.tables), 'table')}{':' if imported.tables else '.'}")
    for table in imported.tables:
        die = table.rolling.die if table.rolling else "-"
        rows = counted(len(table.rows), "row")
        lines.append(f"  line {table.place.line:<5} {die:<7} {rows:>9}  {table.name}")
    click.echo(printable("\n".join(lines)))
