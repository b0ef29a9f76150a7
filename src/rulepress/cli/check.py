from pathlib import Path

import click

from rulepress.cli.common import book_argument, json_option, print_json
from rulepress.cli.report import report, say, tally
from rulepress.diagnostics import Refusal, Severity


@click.command("check")
@book_argument
@json_option
@click.option(
    "--all", "everything", is_flag=True, help="Show every finding, however many are alike."
)
def command(book: str, as_json: bool, everything: bool) -> None:
    """Find the mistakes in BOOK: gaps and overlaps in tables, dead links, broken recipes,
    doubtful secrets and unknown settings.

    Exits with 1 when there is an error or a warning. A note only informs.
    """
    from rulepress.build.editions import open_editions
    from rulepress.build.pictures import check_pictures
    from rulepress.read.folder import BookReader

    try:
        editions = open_editions(BookReader(Path(book)))
        findings = editions.findings + check_pictures(editions.gm)
    except Refusal as refusal:
        findings = list(refusal.findings)
    findings.sort(key=lambda finding: finding.place)
    if as_json:
        print_json([finding._asdict() for finding in findings])
    else:
        report(findings, everything)
        say(f"Found {tally(findings)}." if findings else "No mistakes found.")
    if any(finding.severity is not Severity.NOTE for finding in findings):
        raise SystemExit(1)
