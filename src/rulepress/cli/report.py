"""Findings on standard error, as a compiler shows them: the place, the source and the mend."""

import errno
import re
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

import click

from rulepress import limits
from rulepress.cli.common import BOOK_KEY
from rulepress.diagnostics import Finding, Refusal, Severity, file_problem

_SHOWN_OF_A_KIND = {Severity.ERROR: 50, Severity.WARNING: 5, Severity.NOTE: 3}
_COLOURS = {Severity.ERROR: "red", Severity.WARNING: "yellow", Severity.NOTE: "cyan"}
_LONGEST_SOURCE = 160
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def report_failure(problem: Exception) -> bool:
    """False when the problem is not one that the user can mend."""
    if isinstance(problem, Refusal):
        report(problem.findings)
    elif isinstance(problem, OSError) and problem.errno != errno.EPIPE:
        report([file_problem(problem)])
    else:
        return False
    return True


def report(findings: Iterable[Finding], everything: bool = False) -> None:
    """Errors come last, where they are seen. Many of one kind are summarised."""
    book = Path(click.get_current_context().meta.get(BOOK_KEY, "."))
    kinds: dict[tuple[Severity, str], list[Finding]] = {}
    for finding in sorted(dict.fromkeys(findings), key=lambda f: -list(Severity).index(f.severity)):
        kinds.setdefault((finding.severity, finding.code), []).append(finding)
    for (severity, code), kind in kinds.items():
        shown = kind if everything else kind[: _SHOWN_OF_A_KIND[severity]]
        for finding in shown:
            _show(finding, book if book.is_dir() else book.parent)
        if rest := kind[len(shown) :]:
            files = counted(len({finding.file for finding in rest}), "file")
            say(f"…and {len(rest)} more of [{code}], in {files}: rulepress check --all\n")
    _source_lines.cache_clear()


def tally(findings: Iterable[Finding]) -> str:
    counts = Counter(finding.severity for finding in set(findings))
    return ", ".join(counted(counts[s], s.value) for s in Severity if counts[s])


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def say(text: str) -> None:
    click.echo(printable(text), err=True)


def printable(text: str) -> str:
    """A book's text must not be able to drive the terminal."""
    return _CONTROLS.sub("\ufffd", text)


def _show(finding: Finding, folder: Path) -> None:
    label = click.style(
        f"{finding.severity}[{finding.code}]", _COLOURS[finding.severity], bold=True
    )
    click.echo(f"{label}: {printable(finding.message)}", err=True)
    if finding.file:
        say(f"  --> {folder / finding.file}" + (f":{finding.line}" if finding.line else ""))
        lines = _source_lines(folder / finding.file) if finding.line else []
        if 0 < finding.line <= len(lines):
            source = lines[finding.line - 1].rstrip()
            ending = "…" if len(source) > _LONGEST_SOURCE else ""
            say(f"{finding.line:>5} | {source[:_LONGEST_SOURCE]}{ending}")
    say(f"  hint: {finding.hint}\n" if finding.hint else "")


@lru_cache(maxsize=8)
def _source_lines(file: Path) -> list[str]:
    from rulepress.read.files import decode

    with suppress(OSError, UnicodeError):
        if (
            file.suffix.lower() not in (".xlsx", ".ods")
            and file.stat().st_size <= limits.TEXT_FILE_BYTES
        ):
            return re.split(r"\r\n?|\n", decode(file.read_bytes()))
    return []
